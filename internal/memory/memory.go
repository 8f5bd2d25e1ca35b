// Package memory says how much memory this machine can give, so that work
// which would not fit is refused before it starts.
package memory

import "math"

// Available returns the bytes that this process can still expect to get. Where
// the system does not say, that is the size of the address space.
func Available() uint64 {
	return min(system(), math.MaxInt)
}

// unlimited stands for a limit that is absent or cannot be read.
const unlimited uint64 = math.MaxUint64
