// Package memory says how much memory this machine can give, so that work
// which would not fit is refused before it starts.
package memory

import (
	"errors"
	"fmt"
	"math"
	"runtime/debug"
)

// Available returns the bytes that this process can still expect to get. Where
// the system does not say, that is the size of the address space.
func Available() uint64 {
	return min(system(), math.MaxInt)
}

// unlimited stands for a limit that is absent or cannot be read.
const unlimited uint64 = math.MaxUint64

// ErrShort is in every refusal that a machine with more memory would not make.
var ErrShort = errors.New("not enough memory")

// Short returns an ErrShort whose words follow "needs".
func Short(needed float64, available uint64) error { return shortage{needed, float64(available)} }

type shortage struct{ needed, available float64 }

func (s shortage) Error() string {
	return fmt.Sprintf("%.3g GB of memory, and this machine can give %.3g GB", s.needed/1e9, s.available/1e9)
}

func (shortage) Unwrap() error { return ErrShort }

// Release gives garbage back to the system after work that needed so many bytes.
// Left to itself, the collector would let the next such work double the peak.
func Release(bytes float64) {
	const worthCollecting = 16 << 20
	if bytes > worthCollecting {
		debug.FreeOSMemory()
	}
}
