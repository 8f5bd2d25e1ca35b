package run

import (
	"cmp"

	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// The defaults and limits of a run.
const (
	DefaultGames    = 10_000_000
	MaxGames        = 1_000_000_000_000_000
	FinestPrecision = 1e-7
	MaxShards       = 100_000
)

// A Recipe is the options that shape a result, as they are saved with it.
type Recipe struct {
	Method       Method  `json:"method"`
	ExactUpTo    int     `json:"exact_up_to,omitzero"`
	Seed         uint64  `json:"seed,string"`
	Precision    float64 `json:"precision,omitzero"`
	UntilDecided bool    `json:"until_decided,omitzero"`
	Shard        Shard   `json:"shard,omitzero"`
	// WholeRun is the games of all shards together. Other results do not say
	// how many games were asked for: an interrupted run is just a shorter one.
	WholeRun Count   `json:"whole_run,omitzero"`
	Edition  Edition `json:"edition,omitzero"`
}

// For returns the method that a question is answered by, if m is asked for.
func (m Method) For(q Question) Method {
	_, canSimulate := q.(Simulated)
	if traits := q.Traits(); traits.Retells || m == 0 && (traits.PrefersExact || !canSimulate) {
		return Exact
	}
	return cmp.Or(m, Simulate)
}

// complete fills in the defaults, and refuses what does not fit the question.
func (how Recipe) complete(q Question, games uint64) (Recipe, uint64, error) {
	traits := q.Traits()
	// A replay takes the method, seed and games of the run that it is from.
	if traits.Retells && (how.Method == Both || how != Recipe{Method: how.Method, Seed: how.Seed}) {
		return how, 0, option.Errorf("a replay tells one game: " +
			"leave out {method} both, {exact-up-to}, {precision}, {until-decided} and {shard}")
	}
	if games == 0 && how.Precision > 0 && !how.UntilDecided {
		games = MaxGames
	}
	games = cmp.Or(games, DefaultGames)
	if games > MaxGames {
		return how, 0, option.Errorf("{games} must be at most 1e15")
	}
	how.Method, how.Edition = how.Method.For(q), traits.Edition
	if how.Shard != (Shard{}) {
		how.WholeRun = Count(games)
	}
	return how, games, cmp.Or(how.validate(), how.suits(q))
}

func (how Recipe) validate() error {
	stops, sharded := how.Precision != 0 || how.UntilDecided, how.Shard != Shard{}
	switch {
	case how.Method > Endgame:
		return option.Errorf("{method} must be %s", words.Or(methodNames))
	case how.Precision != 0 && !(how.Precision >= FinestPrecision && how.Precision < 1):
		return option.Errorf("{precision} must be from %v to below 1, not %v", FinestPrecision, how.Precision)
	case how.ExactUpTo < 0 || how.ExactUpTo > 0 && how.Method != Simulate && how.Method != Endgame:
		return option.Errorf("{exact-up-to} takes a number of players, and goes only with {method} simulate or endgame")
	case how.Method == Exact && (stops || sharded):
		return option.Errorf("an exact answer plays no games, so {precision}, {until-decided} and {shard} do not apply")
	case how.Method == Both && how.UntilDecided:
		return option.Errorf("{method} both knows the leader exactly, so {until-decided} does not apply")
	case stops && sharded:
		return option.Errorf("{shard} cannot go with {precision} or {until-decided}: " +
			"no part knows when the whole should stop")
	case sharded:
		return how.Shard.validate()
	}
	return nil
}

func (how Recipe) suits(q Question) error {
	_, canSimulate := q.(Simulated)
	_, canSolve := q.(solvable)
	_, hasEndgame := q.(playedToEndgame)
	switch command := q.Traits().Command; {
	case how.Method == Endgame && !hasEndgame:
		return option.Errorf("{method} endgame is only for lcr seats, not %s", command)
	case how.Method != Exact && !canSimulate:
		return option.Errorf("%s has no simulation to run: leave out {method}", command)
	case (how.Method != Simulate || how.ExactUpTo > 0) && !canSolve:
		return option.Errorf("%s has no exact method: use {method} simulate", command)
	case how.UntilDecided && !q.Traits().HasLeader:
		return option.Errorf("%s has no leader to decide: "+
			"{until-decided} is for seats, compare, tournament and night", command)
	}
	return nil
}

// A Method is a way to reach the numbers.
type Method uint8

// The methods. The zero Method is the question's own default.
const (
	Simulate Method = iota + 1
	Exact
	Both // side by side, with a warning if they disagree
	// Endgame is for lcr seats. It plays each game until few chips are left, and
	// credits every seat its exact chance from there: see docs/endgame.md.
	Endgame
)

var methodNames = []string{"simulate", "exact", "both", "endgame"}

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
