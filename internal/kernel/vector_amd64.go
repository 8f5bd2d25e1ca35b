//go:build !purego

package kernel

import (
	"golang.org/x/sys/cpu"

	"dice.example/pipwise.git/sim"
)

// vectorLoops lists the assembly loops that this processor runs, slowest first.
func vectorLoops() (all []loops) {
	if cpu.X86.HasAVX2 {
		all = append(all, loops{sim.AVX2, 32, lcrAVX2, rollHandsAVX2, walkFlatAVX2, settleTurnsAVX2})
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512DQ {
		all = append(all, loops{sim.AVX512, 64, lcrAVX512, rollHandsAVX512, walkFlatAVX512, settleTurnsAVX512})
	}
	return all
}

// Package gen describes these loops. Each does what its namesake in Go does,
// and may work on to the end of its last vector.

func rollHandsAVX2(h *hands, counters *[Batch]uint64, key uint64, lanes int)
func walkFlatAVX2(r *round, flat *flatMoves, states *column, lanes int)
func settleTurnsAVX2(r *round, ranks *column, position, lanes int)

func rollHandsAVX512(h *hands, counters *[Batch]uint64, key uint64, lanes int)
func walkFlatAVX512(r *round, flat *flatMoves, states *column, lanes int)
func settleTurnsAVX512(r *round, ranks *column, position, lanes int)
