// Package kernel plays many games side by side, one byte of a vector to each,
// and gives the very games that the plain engines do. The inner loops exist in
// Go and in generated assembly; all else is shared between them.
package kernel

//go:generate go run -C gen . -game lcr -out lcr_amd64.s
//go:generate go run -C gen . -game threes -out threes_amd64.s

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
)

// maxWidth is the most games that any kernel holds in one vector.
const maxWidth = 64

// loops are one kernel's inner loops.
type loops struct {
	kernel sim.Kernel
	width  int // games in a vector
	lcrLoops
	threesLoops
}

var portable = loops{sim.Portable, 8, lcrPortable, threesPortable}

// Available lists the kernels that this processor and build can run, slowest first.
func Available() []sim.Kernel {
	kernels := []sim.Kernel{sim.Plain, sim.Portable}
	for _, l := range vectorLoops() {
		kernels = append(kernels, l.kernel)
	}
	return kernels
}

// A Run is what the engines of one simulation share.
type Run struct {
	seed  uint64
	loops []loops // fastest first
	used  [sim.AVX512 + 1]atomic.Bool

	mu       sync.Mutex
	books    map[bookKey]*book
	compiled map[pageKey]*moves
}

// NewRun prepares to play games under a seed, on a kernel or those below it.
func NewRun(kernel sim.Kernel, seed uint64) (*Run, error) {
	if available := Available(); kernel != sim.Auto && !slices.Contains(available, kernel) {
		names := make([]string, len(available))
		for i, k := range available {
			names[i] = k.String()
		}
		return nil, fmt.Errorf("this processor or build lacks the %v kernel; it has %s", kernel, words.And(names))
	}
	run := &Run{seed: seed, books: map[bookKey]*book{}, compiled: map[pageKey]*moves{}}
	for _, l := range slices.Backward(append([]loops{portable}, vectorLoops()...)) {
		if kernel == sim.Auto || l.kernel <= kernel {
			run.loops = append(run.loops, l)
		}
	}
	return run, nil
}

// Used lists the kernels that have played so far, fastest first.
func (r *Run) Used() []sim.Kernel {
	var used []sim.Kernel
	for k := sim.AVX512; k >= sim.Plain; k-- {
		if r.used[k].Load() {
			used = append(used, k)
		}
	}
	return used
}

func (r *Run) use(kernel sim.Kernel) {
	if !r.used[kernel].Load() { // a store would take the cache line from the other cores
		r.used[kernel].Store(true)
	}
}

// An Engine plays games for one goroutine. What its methods hand out is only
// valid until the next call.
type Engine struct {
	run    *Run
	lcr    *lcrEngine
	threes *threesEngine
}

// Engine returns a new engine for the run.
func (r *Run) Engine() *Engine { return &Engine{run: r} }

// Seed returns the seed of the run.
func (e *Engine) Seed() uint64 { return e.run.seed }
