package run

import (
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/option"
)

// The defaults and limits of a run.
const (
	DefaultGames    = 10_000_000
	MaxGames        = 1_000_000_000_000_000
	FinestPrecision = 1e-7
	MaxShards       = 100_000
)

// Options are analysis.Options, which says what each does.
type Options struct {
	Method    Method
	ExactUpTo int
	Games     uint64
	Seed      uint64

	Workers int
	Kernel  sim.Kernel

	Precision    float64
	UntilDecided bool
	Shard        Shard

	Resume     *Result
	Checkpoint func(*Result)
	Progress   func(Progress)
}

// Progress is analysis.Progress.
type Progress struct {
	Solving bool
	Done    float64
	Games   uint64
	Kernels []sim.Kernel
	Note    string
	Pages   int
}

// Plays reports whether asking q with these options simulates, rather than only solves.
func (o Options) Plays(q Question) bool {
	o, _ = o.complete(Request{Question: q}) // the method is settled even if the rest is refused
	return o.Method != Exact
}

// complete fills in the defaults, and refuses options that do not fit the question.
func (o Options) complete(request Request) (Options, error) {
	q := request.Question
	if _, retells := q.(retelling); retells {
		var err error
		if o, err = o.forRetelling(); err != nil {
			return o, err
		}
	}
	_, canSimulate := q.(simulated)
	if _, prefersExact := q.(exactByDefault); o.Method == 0 && (prefersExact || !canSimulate) {
		o.Method = Exact
	} else if o.Method == 0 {
		o.Method = Simulate
	}
	if o.Games == 0 && o.Precision > 0 && !o.UntilDecided {
		o.Games = MaxGames
	} else if o.Games == 0 {
		o.Games = DefaultGames
	}
	if err := o.validate(); err != nil {
		return o, err
	}
	_, canSolve := q.(solvable)
	_, hasLeader := q.(contest)
	_, hasEndgame := q.(endgamer)
	switch {
	case o.Method == Endgame && !hasEndgame:
		return o, option.Errorf("{method} endgame is only for lcr seats, not %s", request.Command)
	case o.Method != Exact && !canSimulate:
		return o, option.Errorf("%s has no simulation to run: leave out {method}", request.Command)
	case (o.Method != Simulate || o.ExactUpTo > 0) && !canSolve:
		return o, option.Errorf("%s has no exact method: use {method} simulate", request.Command)
	case o.UntilDecided && !hasLeader:
		return o, option.Errorf("%s has no leader to decide: {until-decided} is for seats, compare, tournament and night", request.Command)
	}
	return o, nil
}

func (o Options) validate() error {
	stops, sharded := o.Precision != 0 || o.UntilDecided, o.Shard != Shard{}
	switch {
	case o.Method > Endgame:
		return option.Errorf("{method} must be %s", words.Or(methodNames))
	case o.Games > MaxGames:
		return option.Errorf("{games} must be at most 1e15")
	case o.Precision != 0 && !(o.Precision >= FinestPrecision && o.Precision < 1):
		return option.Errorf("{precision} must be from %v to below 1, not %v", FinestPrecision, o.Precision)
	case o.ExactUpTo < 0 || o.ExactUpTo > 0 && o.Method != Simulate && o.Method != Endgame:
		return option.Errorf("{exact-up-to} takes a number of players, and goes only with {method} simulate or endgame")
	case o.Method == Exact && (stops || sharded):
		return option.Errorf("an exact answer plays no games, so {precision}, {until-decided} and {shard} do not apply")
	case o.Method == Both && o.UntilDecided:
		return option.Errorf("{method} both knows the leader exactly, so {until-decided} does not apply")
	case stops && sharded:
		return option.Errorf("{shard} cannot go with {precision} or {until-decided}: no part knows when the whole should stop")
	case sharded:
		return o.Shard.validate()
	}
	return nil
}

// forRetelling lets a replay take the options of the run that it is from.
func (o Options) forRetelling() (Options, error) {
	if o.Method == Both || o.ExactUpTo != 0 || o.Precision != 0 || o.UntilDecided || o.Shard != (Shard{}) || o.Resume != nil {
		return o, option.Errorf("a replay tells one game: leave out {method} both, {exact-up-to}, {precision}, {until-decided}, {shard} and {resume}")
	}
	o.Method = Exact
	return o, nil
}

func (o Options) recipe(q Question) recipe {
	how := recipe{Method: o.Method, ExactUpTo: o.ExactUpTo, Seed: Count(o.Seed), Shard: o.Shard, Edition: editionOf(q)}
	how.Precision, how.UntilDecided = o.Precision, o.UntilDecided
	if o.Shard != (Shard{}) {
		how.WholeRun = Count(o.Games)
	}
	return how
}
