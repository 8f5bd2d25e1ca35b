// Package run plays and solves questions, stops when they are answered, and saves
// and merges their evidence. It knows no game and no sentence.
package run

import (
	"context"
	"encoding/json"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/strategy"
)

// A Question is asked once for every table that it lists. What else it can do is
// told by the interfaces below.
type Question interface {
	// Settings checks the question and describes its tables.
	Settings() ([]Setting, error)
}

// A Request is a question with the name and the form that it is saved under.
type Request struct {
	Question Question
	Command  string
	Saved    json.RawMessage
}

// A simulated question can be answered by playing games.
type simulated interface {
	// Trials lists what to play at a table. It must be cheap, and always the same.
	Trials(table int) []Trial
}

// An endgamer can be answered by playing games up to their endgames.
type endgamer interface {
	// EndgameTrials is Trials for that method. The first has NewCredits.
	EndgameTrials(table int) ([]Trial, error)
}

// A solvable question has something to work out exactly.
type solvable interface {
	// Solver refuses at once what it cannot do.
	Solver(tools *Tools, table int, method Method) (*Solver, error)
}

// An alwaysSolved question needs exact figures even at a table that is simulated.
type alwaysSolved interface{ AlwaysSolves() }

// An exactByDefault question is solved unless simulation is asked for.
type exactByDefault interface{ PrefersExact() }

// A contest has a leader, so a run can stop once it is known.
type contest interface{ HasLeader() }

// A Trial is a series of independent observations: games, deals or nights.
type Trial struct {
	Unit  uint64 // how much of Options.Games one observation takes
	Plays uint64 // games played for one observation
	// Played, if set, counts the games in a tally, where an observation may end early.
	Played func(Tally) uint64
	// Window, if set, keeps the trial to those observations.
	Window *sim.Range
	// NewCredits, if set, starts the credits that its tallies hold in place of histograms.
	NewCredits func() *endgame.Sums
	// Prepare seats the players. What it returns is shared by all workers.
	Prepare func(*Tools) (Observer, error)
}

// An Observer makes a range of observations. It must count each exactly once in
// every measure that it uses.
type Observer func(engine *kernel.Engine, units sim.Range, into Tally) error

// Units returns the observations that belong to a range of games. Each belongs
// to the range where it starts, so shards and blocks never split one.
func (t Trial) Units(games sim.Range) sim.Range {
	units := sim.Range{First: (games.First + t.Unit - 1) / t.Unit, End: (games.End + t.Unit - 1) / t.Unit}
	if t.Window != nil {
		units.First = max(units.First, t.Window.First)
		units.End = max(units.First, min(units.End, t.Window.End))
	}
	return units
}

// A Solver works out one table's exact figures.
type Solver struct {
	seconds float64 // a rough guess, to weigh tables in the progress
	solve   func(progress func(done float64)) (json.RawMessage, error)
}

// Solving makes a solver of a function. A Solution is saved with the result, so
// it is part of the saved format.
func Solving[Solution any](seconds float64, solve func(progress func(done float64)) (Solution, error)) *Solver {
	return &Solver{seconds, func(progress func(float64)) (json.RawMessage, error) {
		solution, err := solve(progress)
		if err != nil {
			return nil, err
		}
		return json.Marshal(solution)
	}}
}

// Tools are what a question has to work with while it is being asked.
type Tools struct {
	Ctx     context.Context
	Options Options
	Coach   *strategy.Coach
	Kernels *kernel.Run

	groundwork []*Solver
	kept       uint64 // bytes, of all the groundwork
}

// BeforePlay has work done after all that can be refused, and before the first
// game. It is not saved, and keeps so many bytes until the run ends.
func (t *Tools) BeforePlay(seconds float64, bytes int, work func(progress func(done float64)) error) {
	t.kept += uint64(bytes)
	t.groundwork = append(t.groundwork, &Solver{seconds, func(progress func(float64)) (json.RawMessage, error) { return nil, work(progress) }})
}

// A retelling is a question about a single game. It is worked out like an exact
// answer, but it is one of a simulation's games.
type retelling interface{ Retells() }
