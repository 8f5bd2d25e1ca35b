//go:build !purego

package kernel

import "math"

var (
	lcrAVX2 = lcrLoops{
		math.MaxUint8, playTurnAVX2, markStoppedAVX2, locateChipsAVX2, sumProductsAVX2,
		stealAVX2, countVictimsAVX2,
	}
	lcrAVX512 = lcrLoops{
		math.MaxUint8, playTurnAVX512, markStoppedAVX512, locateChipsAVX512, sumProductsAVX512,
		stealAVX512, countVictimsAVX512,
	}
)

// Package gen describes these loops. Each does what its namesake in Go does, if it has one,
// and may work on to the end of its last vector.

func playTurnAVX2(b *lcrBatch)
func markStoppedAVX2(b *lcrBatch)
func stealAVX2(b *lcrBatch)
func countVictimsAVX2(b *lcrBatch)
func locateChipsAVX2(b *lcrBatch)
func sumProductsAVX2(t *tile, down, across []uint32, stride, games int)

func playTurnAVX512(b *lcrBatch)
func markStoppedAVX512(b *lcrBatch)
func stealAVX512(b *lcrBatch)
func countVictimsAVX512(b *lcrBatch)
func locateChipsAVX512(b *lcrBatch)
func sumProductsAVX512(t *tile, down, across []uint32, stride, games int)
