package sim

import "dice.example/pipwise.git/internal/words"

// A Kernel is a way of playing games. All of them give the very same games.
type Kernel uint8

// The kernels, slowest first. Each leaves what it cannot play to the one before.
const (
	Auto     Kernel = iota // the fastest that this processor runs
	Plain                  // by the book, one game at a time
	Portable               // tuned Go
	AVX2
	AVX512
)

var kernelNames = []string{"auto", "plain", "portable", "avx2", "avx512"}

func (k Kernel) String() string { return words.Name(k, kernelNames) }

// MarshalText writes the name that the command line takes.
func (k Kernel) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a name in any letter case.
func (k *Kernel) UnmarshalText(text []byte) error { return words.Choose(k, text, kernelNames) }
