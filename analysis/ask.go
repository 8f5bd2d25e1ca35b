package analysis

import (
	"context"
	"errors"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim"
)

// Ask answers a question. All that can be refused is refused before any game is
// played, mostly with an *option.Error. If ctx ends while games are being played,
// Ask returns the result so far together with ctx's error.
func Ask(ctx context.Context, q Question, options Options) (*Result, error) {
	if ctx == nil {
		return nil, errors.New("the context is nil: pass context.Background()")
	}
	record, err := options.run(q).Ask(ctx)
	if record == nil {
		return nil, err
	}
	return &Result{record: record}, err
}

// Check returns the error that Ask would refuse a question with, if any.
func Check(q Question, options Options) error { return options.run(q).Check() }

// Options say how to answer a question. The zero value uses the question's own
// method, run.DefaultGames and seed 0, on all cores.
type Options struct {
	Method Method
	// ExactUpTo solves the tables with at most that many players, in a run that
	// simulates the others.
	ExactUpTo int
	// Games is per table, and per candidate in a comparison. It is rounded up to
	// whole deals or nights. With Precision alone, zero means no cap.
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

// A Method is a way to reach the numbers.
type Method = run.Method

// A Shard is one part of a run.
type Shard = run.Shard

// Progress says how far a run has come.
type Progress = run.Progress

// The methods. The zero Method is the question's own default.
const (
	Simulate = run.Simulate
	Exact    = run.Exact
	Both     = run.Both
	Endgame  = run.Endgame
)

// Plays reports whether asking q with these options simulates, rather than only solves.
func (o Options) Plays(q Question) bool {
	q = detached(q)
	return q != nil && o.Method.For(q) != Exact
}

func (o Options) run(q Question) *run.Run {
	r := &run.Run{Question: detached(q), Games: o.Games, Workers: o.Workers, Kernel: o.Kernel, Progress: o.Progress, Judge: answer.Judge}
	r.Recipe = run.Recipe{
		Method: o.Method, ExactUpTo: o.ExactUpTo, Seed: o.Seed, Precision: o.Precision, UntilDecided: o.UntilDecided,
		Shard: o.Shard,
	}
	if o.Resume != nil {
		r.Resume = o.Resume.evidence()
	}
	if o.Checkpoint != nil {
		r.Checkpoint = func(soFar *run.Record) { o.Checkpoint(&Result{record: soFar}) }
	}
	return r
}
