package analysis

import (
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim"
)

// The defaults and limits of a run.
const (
	DefaultGames    = run.DefaultGames
	MaxGames        = run.MaxGames
	FinestPrecision = run.FinestPrecision
	MaxShards       = run.MaxShards
)

// Options say how to answer a question. The zero value uses the question's own
// method, DefaultGames and seed 0, on all cores.
type Options struct {
	Method Method
	// ExactUpTo solves the tables with at most that many players, in a run that
	// simulates the others.
	ExactUpTo int
	// Games is per table, and per candidate in a comparison. It is rounded up to
	// whole deals or nights. Zero means DefaultGames, or no cap with Precision alone.
	Games uint64
	Seed  uint64

	// Workers and Kernel change the speed, never the result.
	Workers int
	Kernel  sim.Kernel

	// Precision stops once every rate's interval is within that much of it.
	Precision float64
	// UntilDecided stops once the leader is known at every table.
	UntilDecided bool
	// Shard plays only one part of the games, for Merge to join.
	Shard Shard

	// Resume goes on from an earlier result of the same question and options.
	Resume *Result
	// Checkpoint, if set, is given the result so far every few seconds. The run
	// waits for it, and it must not keep the result.
	Checkpoint func(*Result)
	// Progress, if set, is called often, from one goroutine at a time.
	Progress func(Progress)
}

// Plays reports whether asking q with these options simulates, rather than only solves.
func (o Options) Plays(q Question) bool {
	q = detached(q)
	return q != nil && o.forRun(q).Plays(q.topic())
}

func (o Options) forRun(q Question) run.Options {
	options := run.Options{
		Method: run.Method(o.Method), ExactUpTo: o.ExactUpTo, Games: o.Games, Seed: o.Seed, Workers: o.Workers, Kernel: o.Kernel,
		Precision: o.Precision, UntilDecided: o.UntilDecided, Shard: run.Shard(o.Shard),
	}
	if o.Resume != nil {
		options.Resume = o.Resume.evidence()
	}
	if o.Checkpoint != nil {
		options.Checkpoint = func(soFar *run.Result) { o.Checkpoint(&Result{q, soFar}) }
	}
	if o.Progress != nil {
		options.Progress = func(p run.Progress) { o.Progress(Progress(p)) }
	}
	return options
}

// Progress says how far a run has come.
type Progress struct {
	Solving bool    // working out exact figures, rather than playing games
	Done    float64 // from 0 to 1, of the solving or of the playing
	Games   uint64  // played by this run, over all tables and candidates
	Kernels []sim.Kernel
	Note    string // if set, something to tell the user; the other fields are then unset
	// Pages counts the tables of keeps that have been worked out. While it grows,
	// the pace says little about the rest of the run.
	Pages int
}

// A Method is a way to reach the numbers.
type Method uint8

// The methods. The zero Method is the question's own default.
const (
	Simulate Method = iota + 1
	Exact
	Both // side by side, with a warning if they disagree
	// Endgame is for LCRSeats. It plays each game until few chips are left, and
	// credits every seat its exact chance from there: see docs/endgame.md.
	Endgame
)

func (m Method) String() string { return run.Method(m).String() }

// MarshalText writes the name that the command line takes.
func (m Method) MarshalText() ([]byte, error) { return run.Method(m).MarshalText() }

// UnmarshalText reads a name in any letter case.
func (m *Method) UnmarshalText(text []byte) error { return (*run.Method)(m).UnmarshalText(text) }

// A Shard is part Part of Parts, from 1. The zero Shard is the whole run.
type Shard struct{ Part, Parts int }

func (s Shard) String() string { return run.Shard(s).String() }

// MarshalText writes the shard as "3/8".
func (s Shard) MarshalText() ([]byte, error) { return run.Shard(s).MarshalText() }

// UnmarshalText reads "3/8".
func (s *Shard) UnmarshalText(text []byte) error { return (*run.Shard)(s).UnmarshalText(text) }
