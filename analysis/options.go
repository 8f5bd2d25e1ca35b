package analysis

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"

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

// Progress says how far a run has come.
type Progress struct {
	Solving bool    // working out exact figures, rather than playing games
	Done    float64 // from 0 to 1, of the solving or of the playing
	Games   uint64  // played by this run, over all tables and candidates
	Kernels []sim.Kernel
	Note    string // if set, something to tell the user; the other fields are then unset
}

// A Method is a way to reach the numbers.
type Method uint8

// The methods. The zero Method is the question's own default.
const (
	Simulate Method = iota + 1
	Exact
	Both // side by side, with a warning if they disagree
)

var methodNames = []string{"simulate", "exact", "both"}

func (m Method) String() string {
	if m == 0 {
		return ""
	}
	return words.Name(m-1, methodNames)
}

// MarshalText writes the name that the command line takes.
func (m Method) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name in any letter case.
func (m *Method) UnmarshalText(text []byte) error {
	var index Method
	if err := words.Choose(&index, text, methodNames); err != nil {
		return err
	}
	*m = index + 1
	return nil
}

// A Shard is part Part of Parts, from 1. The zero Shard is the whole run.
type Shard struct{ Part, Parts int }

func (s Shard) String() string {
	if s == (Shard{}) {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.Part, s.Parts)
}

// MarshalText writes the shard as "3/8".
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "3/8".
func (s *Shard) UnmarshalText(text []byte) error {
	part, parts, _ := strings.Cut(string(text), "/")
	// What is not a number reads as zero, which is never valid.
	s.Part, _ = strconv.Atoi(strings.TrimSpace(part))
	s.Parts, _ = strconv.Atoi(strings.TrimSpace(parts))
	return s.validate()
}

func (s Shard) validate() error {
	if s.Part < 1 || s.Part > s.Parts || s.Parts > MaxShards {
		return fmt.Errorf("a shard is I/N, with I from 1 to N and N at most %s", words.Count(MaxShards))
	}
	return nil
}

// of returns the shard's part of that many games.
func (s Shard) of(games uint64) sim.Range {
	if s == (Shard{}) {
		return sim.Range{End: games}
	}
	edge := func(part int) uint64 {
		high, low := bits.Mul64(games, uint64(part))
		edge, _ := bits.Div64(high, low, uint64(s.Parts))
		return edge
	}
	return sim.Range{First: edge(s.Part - 1), End: edge(s.Part)}
}

// Plays reports whether asking q with these options simulates, rather than only solves.
func (o Options) Plays(q Question) bool {
	o, _ = o.complete(q) // the method is settled even if the rest is refused
	return o.Method != Exact
}

// complete fills in the defaults, and refuses options that do not fit the question.
func (o Options) complete(q Question) (Options, error) {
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
	switch {
	case o.Method != Exact && !canSimulate:
		return o, option.Errorf("%s has no simulation to run: leave out {method}", q.command())
	case (o.Method != Simulate || o.ExactUpTo > 0) && !canSolve:
		return o, option.Errorf("%s has no exact method: use {method} simulate", q.command())
	case o.UntilDecided && !hasLeader:
		return o, option.Errorf("%s has no leader to decide: {until-decided} is for seats, compare, tournament and night", q.command())
	}
	return o, nil
}

func (o Options) validate() error {
	stops, sharded := o.Precision != 0 || o.UntilDecided, o.Shard != Shard{}
	switch {
	case o.Method > Both:
		return option.Errorf("{method} must be %s", words.Or(methodNames))
	case o.Games > MaxGames:
		return option.Errorf("{games} must be at most 1e15")
	case o.Precision != 0 && !(o.Precision >= FinestPrecision && o.Precision < 1):
		return option.Errorf("{precision} must be from %v to below 1, not %v", FinestPrecision, o.Precision)
	case o.ExactUpTo < 0 || o.ExactUpTo > 0 && o.Method != Simulate:
		return option.Errorf("{exact-up-to} takes a number of players, and goes only with {method} simulate")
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
