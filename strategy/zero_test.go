package strategy_test

import (
	"reflect"
	"testing"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// callWithZeros calls a function, or every method of a value, with zero arguments.
func callWithZeros(t *testing.T, v reflect.Value) {
	t.Helper()
	calls := map[string]reflect.Value{}
	if v.Kind() == reflect.Func && !v.IsNil() {
		calls[""] = v
	}
	for method, call := range v.Methods() {
		calls[method.Name] = call
	}
	for name, call := range calls {
		var args []reflect.Value
		for in := range call.Type().Ins() {
			args = append(args, reflect.Zero(in))
		}
		if call.Type().IsVariadic() {
			args = args[:len(args)-1]
		}
		t.Run(v.Type().String()+" "+name, func(*testing.T) { call.Call(args) })
	}
}

func TestNothingPanicsOnZeroValues(t *testing.T) {
	for _, v := range []any{
		new(sim.Kernel),
		sim.Range{},
		sim.Pool[int]{},
		dice.NewCup, new(dice.Cup), (*dice.Cup)(nil),
		option.Errorf, option.Explain, new(option.Error), (*option.Error)(nil),
		option.Table[int]{},
		lcr.Standard, lcr.Seeded, lcr.Seeded(0, 0), lcr.Options, new(lcr.Rules), new(lcr.Cap), new(lcr.Faces),
		lcr.Wilds, new(lcr.Mark), new(lcr.Finish), new(lcr.WildsRule), lcr.OutAfter, new(lcr.KnockOut),
		lcr.NewSteal, lcr.ParseSteal, new(lcr.Steal), lcr.Steals(nil), lcr.StealFunc(nil),
		lcr.NewDeal, new(lcr.Deal), (*lcr.Deal)(nil), new(opening.Rule),
		lcr.Outcome{},
		lcr.Table{},
		lcr.Table{Rules: lcr.Standard(2)},
		threes.Classic, threes.Atlas, threes.Seeded, threes.Seeded(0, 0), threes.Options, new(threes.Rules),
		threes.NewRoll, threes.ParseRoll, new(threes.Roll), threes.NewRoll(1), threes.Points, threes.Lowest,
		threes.Always, threes.Always(nil),
		threes.Random{},
		threes.StrategyFunc(nil),
		threes.Round{},
		threes.Turn{},
		new(threes.Keep), new(threes.Score), new(threes.Seats),
		new(threes.Preset), new(threes.InstantRule), new(threes.TieRule), new(threes.Stakes),
		threes.Table{},
		threes.Table{Rules: threes.Atlas(2), Players: make([]threes.Player, 2)},
		strategy.New, strategy.Parse, strategy.Script, new(strategy.Plan),
		strategy.NewCoach, new(strategy.Coach), (*strategy.Coach)(nil),
	} {
		callWithZeros(t, reflect.ValueOf(v))
	}
}

func TestWhatIsMissingIsAnError(t *testing.T) {
	rules, d := threes.Atlas(2), threes.Seeded(1, 0)
	noFunction := threes.Always(threes.StrategyFunc(nil))
	noWorker := sim.Pool[int]{NewWorker: func() sim.Worker[int] { return nil }, Merge: func(sim.Range, int) {}}
	for what, err := range map[string]error{
		"LCR dice":    second(lcr.Table{Rules: lcr.Standard(2)}.Play(nil)),
		"Threes dice": second(threes.Table{Rules: rules, Players: []threes.Player{threes.Random{}, threes.Random{}}}.Play(nil)),
		"a player":    second(threes.Table{Rules: rules, Players: make([]threes.Player, 2)}.Play(d)),
		"a function":  second(threes.Table{Rules: rules, Players: []threes.Player{noFunction, noFunction}}.Play(d)),
		"a worker":    second(noWorker.Run(t.Context(), sim.Range{End: 1})),
		"a pool":      second(sim.Pool[int]{}.Run(t.Context(), sim.Range{End: 1})),
	} {
		if err == nil {
			t.Errorf("no error without %s", what)
		}
	}
}
