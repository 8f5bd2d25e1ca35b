package lcrodds

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"gonum.org/v1/gonum/floats"

	"dice.example/pipwise.git/sim/lcr"
)

const (
	// tolerance is the chance that is too small to follow: in a row, its share
	// of this by number of states.
	tolerance = 1e-13
	// roundoff is twice the relative error of one operation. The factor covers
	// the errors of errors.
	roundoff = 0x1p-52
)

// A solver plays turns at one table. Once its context ends, every step does
// nothing.
type solver struct {
	*layout
	ctx     context.Context
	rules   lcr.Rules
	options Options
	plan    plan

	throws     []throw // by number of dice
	strips     []strip
	before     []int32 // see rotation
	ends       [][]int // the place of a finished game, by level and the winner's offset
	negligible float64 // a state's share of the tolerance
	roundings  int     // the most that lie between a chance and the next turn's

	live  []bool          // by row, from a pass to the roll that follows it
	spare []float64       // what a pass writes to
	idle  []*distribution // kept for reuse, so that the planned memory is the peak
	meter meter
}

func newSolver(ctx context.Context, rules lcr.Rules, plan plan, options Options) *solver {
	if options.Workers < 1 {
		options.Workers = runtime.GOMAXPROCS(0)
	}
	players, chips := rules.Players(), rules.TotalChips()
	l, dice := newLayout(players, chips), rules.MaxDice.Dice(chips, false)
	states := l.starts[chips+1]
	s := &solver{
		layout: l, ctx: ctx, rules: rules, options: options, plan: plan,
		meter:  meter{tell: options.Progress, planned: plan.operations},
		throws: newDie(rules).throws(dice), strips: l.cut(stripWidth),
		ends:       make([][]int, chips+1),
		negligible: tolerance / float64(states),
		// A state gathers a term for each move, and one from each empty seat
		// skipped. A move's own chance takes under 5 roundings a die, plus 8.
		roundings: ways(dice, len(die{})) + players + 5*dice + 8,
		live:      make([]bool, l.rows),
		spare:     make([]float64, states),
	}
	s.before = s.rotation()
	alone := make([]int, players)
	for level := 1; level <= chips; level++ {
		alone[0] = level
		for offset := range players {
			s.ends[level] = append(s.ends[level], l.place(alone, (players-offset)%players))
		}
	}
	return s
}

// A distribution holds the chance of each state between turns, as seen from the seat
// that had the dice last.
type distribution struct {
	chance []float64
	top    int // the highest level in use; what lies above is stale
}

// empty returns a distribution with no games in it.
func (s *solver) empty() *distribution {
	if len(s.idle) == 0 {
		return &distribution{chance: make([]float64, len(s.spare))}
	}
	games := s.idle[len(s.idle)-1]
	s.idle = s.idle[:len(s.idle)-1]
	games.top, games.chance[0] = 0, 0
	return games
}

// start returns the table before the first turn.
func (s *solver) start() *distribution {
	games := s.empty()
	if s.ctx.Err() != nil {
		return games
	}
	s.raise(games, s.rules.TotalChips())
	games.chance[s.place(s.rules.Chips, s.players-1)] = 1
	return games
}

// raise makes the levels up to top fit for use.
func (s *solver) raise(games *distribution, top int) {
	if top > games.top {
		clear(games.chance[s.starts[games.top+1]:s.starts[top+1]])
		games.top = top
	}
}

// merge adds more to games, and releases it.
func (s *solver) merge(games, more *distribution) {
	s.raise(games, more.top)
	end := s.starts[more.top+1]
	floats.Add(games.chance[:end], more.chance[:end])
	s.release(more)
}

func (s *solver) release(games *distribution) { s.idle = append(s.idle, games) }

// An outcome is what one turn did to a distribution.
type outcome struct {
	wins  []float64 // by the winner's offset from the roller
	pot   []float64 // by size
	ended float64
	bound float64 // the chance dropped, and the most that rounding moved
	over  bool    // nothing is left to play
}

// turn passes the dice, rolls them, and takes out the games that this ends.
func (s *solver) turn(games *distribution, firstLap bool) outcome {
	chips := s.rules.TotalChips()
	out := outcome{wins: make([]float64, s.players), pot: make([]float64, chips)}
	s.meter.report()
	s.meter.spent += s.plan.turn[games.top]
	passed := s.pass(games)
	if passed.kept < tolerance || s.ctx.Err() != nil {
		games.top = 0
		out.bound, out.over = passed.dropped+passed.kept, true
		return out
	}
	s.roll(games, firstLap)
	for level := 1; level <= games.top; level++ {
		for offset, place := range s.ends[level] {
			out.wins[offset] += games.chance[place]
			out.pot[chips-level] += games.chance[place]
			games.chance[place] = 0
		}
	}
	out.ended = floats.Sum(out.wins)
	// The last term is for adding this outcome to a total of at most one.
	out.bound = passed.dropped + roundoff*(float64(s.roundings)*passed.kept+float64(s.players+chips)*out.ended+1)
	return out
}

// each does the tasks of one step on the levels up to top. No two tasks write
// to the same place, so the number of workers cannot change a sum.
func (s *solver) each(tasks, top int, do func(task int)) {
	const statesPerWorker = 1 << 16 // fewer are not worth waking a thread for

	var next atomic.Int64
	work := func() {
		for task := int(next.Add(1)) - 1; task < tasks && s.ctx.Err() == nil; task = int(next.Add(1)) - 1 {
			do(task)
		}
	}
	var others sync.WaitGroup
	for range min(s.options.Workers, tasks, s.starts[top+1]/statesPerWorker) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}
