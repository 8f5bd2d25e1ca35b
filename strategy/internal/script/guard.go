package script

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// limits bound one call of keep, or the script's top level. Time is the
// processor's, not the clock's, so a busy machine raises no false alarm.
type limits struct {
	Steps  uint64
	Time   time.Duration
	Memory uint64        // bytes
	Quiet  time.Duration // how long a script works between reports of progress
}

var standardLimits = limits{Steps: 100_000_000, Time: 5 * time.Second, Memory: 512 << 20, Quiet: 3 * time.Second}

const (
	maxDepth   = 10_000 // calls within calls
	maxStack   = 256 << 20
	stepsApart = 1000 // between two looks at the steps and the depth
	tick       = 10 * time.Millisecond

	stopped = "was stopped: "
	endless = "; look for a loop that never ends, or a huge range"
)

func (l limits) tooMuchMemory() string {
	return fmt.Sprintf(stopped+"it needs more than %d MiB of memory", l.Memory>>20)
}

// A guard stops a script that runs away.
type guard struct {
	limits
	thread *starlark.Thread

	calls   atomic.Uint64
	busy    atomic.Bool
	turn    atomic.Pointer[threes.Turn] // nil at the top level
	tripped atomic.Bool
}

func newGuard(thread *starlark.Thread, l limits) *guard {
	// The collector must clear garbage well before it could count against the script.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(int64(l.Memory / 4 * 3))
	debug.SetMaxStack(maxStack)
	g := &guard{limits: l, thread: thread}
	thread.OnMaxSteps = g.checkSteps
	return g
}

// begin gives a call its own allowance.
func (g *guard) begin(turn *threes.Turn) {
	g.thread.Steps = 0
	g.thread.SetMaxExecutionSteps(stepsApart)
	g.turn.Store(turn)
	g.calls.Add(1)
	g.busy.Store(true)
}

func (g *guard) end() { g.busy.Store(false) }

func (g *guard) trip(reason string) {
	g.tripped.Store(true)
	g.thread.Cancel(reason)
}

func (g *guard) checkSteps(thread *starlark.Thread) {
	switch {
	case thread.CallStackDepth() > maxDepth:
		g.trip(fmt.Sprintf(stopped+"its calls go more than %s deep; look for a function that calls itself without end",
			words.Count(maxDepth)))
	case thread.Steps >= g.Steps:
		g.trip(fmt.Sprintf(stopped+"it has no answer after %s steps"+endless, words.Count(g.Steps)))
	}
	thread.SetMaxExecutionSteps(thread.Steps + stepsApart)
}

// watch catches what counting steps cannot: a runaway inside a built-in
// function. It returns only then, and the process must end.
func (g *guard) watch(progress func(note string)) error {
	reason := g.awaitRunaway(progress)
	turn := g.turn.Load()
	g.trip(reason)
	time.Sleep(2 * tick) // if the script can still stop by itself, it names the line
	if turn == nil {
		return errors.New(reason)
	}
	return fmt.Errorf("%s, on the %v", reason, *turn)
}

func (g *guard) awaitRunaway(progress func(note string)) (reason string) {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	var call uint64
	var began, quiet time.Duration
	for {
		asleep := time.Now()
		time.Sleep(tick)
		if !g.busy.Load() {
			continue
		}
		metrics.Read(heap)
		if used := heap[0].Value.Uint64(); used > 2*g.Memory {
			// Even making a message could wait on the collector while the script fills its list.
			os.Exit(exitMemory)
		} else if used > g.Memory {
			return g.tooMuchMemory()
		}
		if now, latest := processorTime(), g.calls.Load(); latest != call {
			call, began = latest, now
		} else if now-began > g.Time {
			return fmt.Sprintf(stopped+"it has no answer after %v of work"+endless, g.Time)
		}
		quiet += time.Since(asleep)
		if quiet >= g.Quiet {
			quiet = 0
			progress("is still working: " + words.Plural(max(call, 2)-2, "keep") + " chosen so far")
		}
	}
}
