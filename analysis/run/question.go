// Package run plays and solves questions, stops when they are answered, and saves
// and merges their evidence. It knows no game and no sentence.
package run

import (
	"errors"
	"fmt"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/option"
)

// A Question is plain data, whose JSON is its saved form. It is asked once for
// every table that it lists. It may also have Trials, EndgameTrials and a Solver.
type Question interface {
	// Traits may be asked of the zero value.
	Traits() Traits
	// Check refuses a bad question, and describes the tables of a good one.
	Check() ([]Table, error)
}

// Traits are what a run needs to know of a question.
type Traits struct {
	Command string // names it on the command line and in saved results

	HasLeader    bool // so a run can stop once that is known
	PrefersExact bool // it is solved unless simulation is asked for
	AlwaysSolves bool // it needs exact figures even at a table that is simulated
	Retells      bool // it is worked out like an exact answer, but is one of a simulation's games

	Edition Edition
	// Solutions reads what its Solver found back from a file.
	Solutions SolutionReader
}

// An Edition numbers the corrections that have changed what a question gives.
// Evidence of two editions is never joined. A question that no correction has
// touched stays at the first, and so goes on from what any release saved.
type Edition int

// The editions. They are saved with results.
const (
	FirstEdition Edition = iota
	// MishapsSolved is when the solvers took in throws off the table and the Sadness Rule.
	MishapsSolved
)

// OutdatedBecause says what is wrong with a result of an earlier edition.
const OutdatedBecause = "was solved by an earlier release, which ignored throws off the table and the Sadness Rule"

// MaxTables is the most tables that one question can be asked about.
const MaxTables = 400

// A Table is some players and their rules, at any game.
type Table struct {
	Game    string // as a reader calls it
	Players int
	Rules   string // in one canonical line
	Options []option.Setting
}

// Tables checks a question's rules, and describes them by their game's options.
func Tables[Rules interface{ Validate() error }](game option.Table[Rules], all []Rules) ([]Table, error) {
	switch {
	case len(all) == 0:
		return nil, errors.New("the question lists no table")
	case len(all) > MaxTables:
		return nil, fmt.Errorf("that makes %d tables, and one question takes at most %d", len(all), MaxTables)
	}
	tables := make([]Table, len(all))
	for i, rules := range all {
		if err := rules.Validate(); err != nil {
			return nil, err
		}
		tables[i] = Table{game.Title, game.Players(rules), game.Line(rules), game.Settings(rules)}
	}
	return tables, nil
}

// A Simulated question can be answered by playing games.
type Simulated interface {
	// Trials lists what to play at a table. It must be cheap, and always the same.
	Trials(table int) []Trial
}

type playedToEndgame interface {
	// EndgameTrials is Trials for that method. The first may have NewCredits.
	EndgameTrials(table int) []Trial
}

// A Trial is a series of independent observations: games, deals or nights.
type Trial struct {
	Unit  uint64 // how much of a run's Games one observation takes
	Plays uint64 // games played for one observation
	// Played, if set, counts the games in a tally, where an observation may end early.
	Played func(Tally) uint64
	// Window, if set, keeps the trial to those observations.
	Window *sim.Range
	// NewCredits, if set, starts the credits that its tallies hold in place of histograms.
	NewCredits func() *endgame.Sums
	// Prepare seats the players. What it returns is shared by all workers.
	Prepare func(*Run) (Observer, error)
}

// An Observer makes a range of observations. It must count each exactly once in
// every counter that it uses.
type Observer func(engine *kernel.Engine, units sim.Range, into Tally) error

// EachGame makes a trial of an observer of single games that needs nothing prepared.
func EachGame(observe Observer) Trial {
	return Trial{Unit: 1, Plays: 1, Prepare: func(*Run) (Observer, error) { return observe, nil }}
}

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
