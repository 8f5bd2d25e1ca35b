// Package stream turns a seed, a game's number and a place in that game into
// fair draws. It is a format: docs/dice.md specifies it, and no release may
// change what it returns.
package stream

import "math/bits"

// The constants of SplitMix64 (Steele, Lea and Flood, 2014), whose finaliser
// is David Stafford's Mix13.
const (
	Gamma       = 0x9e3779b97f4a7c15
	Multiplier1 = 0xbf58476d1ce4e5b9
	Multiplier2 = 0x94d049bb133111eb
)

// Mix is a bijection in which every input bit reaches every output bit.
func Mix(z uint64) uint64 { return Finish(Fold(z)) }

// Fold is the first step of Mix. It distributes over xor, so a key and a
// counter can each be folded once and then met many times.
func Fold(z uint64) uint64 { return z ^ z>>30 }

// Finish is the rest of Mix.
func Finish(z uint64) uint64 {
	z *= Multiplier1
	z = (z ^ z>>27) * Multiplier2
	return z ^ z>>31
}

// A Purpose keeps one use of chance apart from the others.
type Purpose uint64

// The purposes. Their numbers are part of the format.
const (
	LCRRolls Purpose = iota
	LCROpening
	ThreesRolls
	ThreesOrder
	ThreesCall
	ThreesOffTable
	ThreesRandom
	Cup
	LCRSteal
)

// A Key names a place where chance is needed. Every game has its own word there.
type Key uint64

// Root returns the key under which all draws for one purpose lie.
func Root(seed uint64, purpose Purpose) Key {
	return Key(Mix(seed + Gamma)).At(uint64(purpose))
}

// At returns the key of a place under k.
func (k Key) At(place uint64) Key { return Key(Mix(k.Unmixed(place))) }

// Unmixed is At before its last step, for a kernel that steps from place to place.
func (k Key) Unmixed(place uint64) uint64 { return uint64(k) + Gamma*(place+1) }

// Retry returns the key to use when a word from k is rejected.
func (k Key) Retry() Key { return k.At(0) }

// Counter spreads a game's number over 64 bits. Kernels work it out once a game.
func Counter(game uint64) uint64 { return Fold(Gamma * game) }

// Word returns the 64 random bits that k holds for a counter.
func (k Key) Word(counter uint64) uint64 { return Finish(Fold(uint64(k)) ^ counter) }

// Below draws evenly from 0 to n-1, by Lemire's multiply-and-reject method
// ("Fast random integer generation in an interval", 2019).
func (k Key) Below(game, n uint64) uint64 {
	for counter := Counter(game); ; k = k.Retry() {
		draw, rest := bits.Mul64(k.Word(counter), n)
		if rest >= n || rest >= -n%n {
			return draw
		}
	}
}

// Chance reports an event of probability p, to 53 bits.
func (k Key) Chance(game uint64, p float64) bool {
	return float64(k.Word(Counter(game))>>11) < p*(1<<53)
}
