//go:build !purego

package kernel

import "dice.example/pipwise.git/sim/playbook"

var (
	threesAVX2 = threesLoops{
		makeCountersAVX2, rollHandsAVX2, rollForOrderAVX2, findPagesAVX2,
		findMovesAVX2, makeMovesAVX2, walkFlatAVX2, settleTurnsAVX2, findTiesAVX2,
	}
	threesAVX512 = threesLoops{
		makeCountersAVX512, rollHandsAVX512, rollForOrderAVX512, findPagesAVX512,
		findMovesAVX512, makeMovesAVX512, walkFlatAVX512, settleTurnsAVX512, findTiesAVX512,
	}
)

// Package gen describes these loops. Each does what its namesake in Go does.

func makeCountersAVX2(counters, games *[Batch]uint64, lanes int)
func rollHandsAVX2(h *hands, counters *[Batch]uint64, key uint64, lanes int)
func rollForOrderAVX2(r *round, key uint64, contenders, lanes int)
func findPagesAVX2(r *round, shelf playbook.Shelf[moves], lanes int) (found int)
func findMovesAVX2(r *round, rolls, rerolls *column, dice, lanes int)
func makeMovesAVX2(r *round, shared *moves, lanes int)
func walkFlatAVX2(r *round, flat *flatMoves, lanes int)
func settleTurnsAVX2(r *round, inLead *column, position, lanes int)
func findTiesAVX2(r *round, size, lanes int)

func makeCountersAVX512(counters, games *[Batch]uint64, lanes int)
func rollHandsAVX512(h *hands, counters *[Batch]uint64, key uint64, lanes int)
func rollForOrderAVX512(r *round, key uint64, contenders, lanes int)
func findPagesAVX512(r *round, shelf playbook.Shelf[moves], lanes int) (found int)
func findMovesAVX512(r *round, rolls, rerolls *column, dice, lanes int)
func makeMovesAVX512(r *round, shared *moves, lanes int)
func walkFlatAVX512(r *round, flat *flatMoves, lanes int)
func settleTurnsAVX512(r *round, inLead *column, position, lanes int)
func findTiesAVX512(r *round, size, lanes int)
