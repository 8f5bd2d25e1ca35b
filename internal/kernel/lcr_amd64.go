//go:build !purego

package kernel

import "math"

var (
	lcrAVX2   = lcrLoops{math.MaxUint8, lcrTurnsAVX2}
	lcrAVX512 = lcrLoops{math.MaxUint8, lcrTurnsAVX512}
)

// Package gen describes these loops. Each does what its namesake in Go does.

func lcrTurnsAVX2(b *lcrBlock) (over bool)
func lcrTurnsAVX512(b *lcrBlock) (over bool)
