// Package analysis asks questions about Threes and LCR and answers them with
// honest intervals. Fill in a question, such as Compare or LCRSeats, and give it
// to Ask. Package view turns the Result into text, CSV, JSON, Markdown or a chart.
package analysis

import (
	"context"
	"encoding/json"
	"fmt"

	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/strategy"
)

// A Question is one of this package's question types. Each is plain data, and
// is asked once for every table that it lists.
type Question interface {
	// command names the question on the command line and in saved results.
	command() string
	// settings checks the question and describes its tables.
	settings() ([]setting, error)
	// answer works from the evidence alone: it plays no game and reads no file.
	answer(*evidence) *Answer
}

// A simulated question can be answered by playing games.
type simulated interface {
	// trials lists what to play at a table. It must be cheap, and always the same.
	trials(table int) []trial
}

// A solvable question has something to work out exactly.
type solvable interface {
	// solver refuses at once what it cannot do. It is asked under every method,
	// and returns nil if that one needs nothing solved.
	solver(w *workshop, table int, method Method) (*solver, error)
}

// These never refuse. Their solvers return an error only to fit the interface.
var (
	_ solvable = Compare{}
	_ solvable = Scores{}
	_ solvable = Strategies{}
	_ solvable = Tournament{}
)

// An exactByDefault question is solved unless simulation is asked for.
type exactByDefault interface{ prefersExact() }

// A contest has a leader, so a run can stop once it is known.
type contest interface{ hasLeader() }

// A trial is a series of independent observations: games, deals or nights.
type trial struct {
	unit  uint64 // how much of Options.Games one observation takes
	plays uint64 // games played for one observation
	// window, if set, keeps the trial to those observations.
	window *sim.Range
	// prepare seats the players. What it returns is shared by all workers.
	prepare func(*workshop) (observer, error)
}

// An observer makes a range of observations. It must count each exactly once in
// every measure that it uses.
type observer func(engine *kernel.Engine, units sim.Range, into tally) error

// units returns the observations that belong to a range of games. Each belongs
// to the range where it starts, so shards and blocks never split one.
func (t trial) units(games sim.Range) sim.Range {
	units := sim.Range{First: (games.First + t.unit - 1) / t.unit, End: (games.End + t.unit - 1) / t.unit}
	if t.window != nil {
		units.First = max(units.First, t.window.First)
		units.End = max(units.First, min(units.End, t.window.End))
	}
	return units
}

// A solver works out one table's exact figures.
type solver struct {
	seconds float64 // a rough guess, to weigh tables in the progress
	solve   func(progress func(done float64)) (json.RawMessage, error)
}

// solving makes a solver of a function. A Solution is saved with the result, so
// it is part of the saved format.
func solving[Solution any](seconds float64, solve func(progress func(done float64)) (Solution, error)) *solver {
	return &solver{seconds, func(progress func(float64)) (json.RawMessage, error) {
		solution, err := solve(progress)
		if err != nil {
			return nil, err
		}
		return json.Marshal(solution)
	}}
}

// A workshop is what a question has to work with while it is being asked.
type workshop struct {
	ctx     context.Context
	options Options
	coach   *strategy.Coach
	kernels *kernel.Run
}

// readers turn the saved form of a question back into it, by command.
var readers = map[string]func(json.RawMessage) (Question, error){}

func register[Q Question]() {
	var zero Q
	readers[zero.command()] = func(data json.RawMessage) (Question, error) {
		var q Q
		if err := readStrictly(data, &q); err != nil {
			return nil, fmt.Errorf("its question cannot be read, and may be from a newer version: %w", err)
		}
		return q, nil
	}
}
