package strategy_test

import (
	"errors"
	"slices"
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/exact/lcrodds"
	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// These tests live here because this package is above every fast path.

func second[T any](_ T, err error) error { return err }

func TestSolversRefuseARuleThatTheyDoNotKnow(t *testing.T) {
	lcrRules, rules := testkit.InventRule(t)
	ctx, random, first := t.Context(), threes.Random{}, threes.Standing{ToBeat: threes.NoScore, After: 2}
	players := []threes.Player{random, random, random}
	_, _, beatTarget := threesbest.BeatTarget(rules)(first)
	response, err := threesbest.InSeat(ctx, "response", rules, players, 0)
	if err == nil {
		_, err = response.StartTurn(threes.Round{Standing: first, Order: []int{0, 1, 2}})
	}
	refusals := map[string]error{
		"LCR seats":      second(lcrodds.SolveSeats(ctx, lcrRules, lcrodds.Options{})),
		"LCR length":     second(lcrodds.SolveLength(ctx, lcrRules, lcrodds.Options{})),
		"Threes game":    second(threesodds.Game(ctx, rules, players)),
		"Threes length":  second(threesodds.Length(ctx, rules, players)),
		"visits":         second(threesodds.Visits(ctx, rules, players, 0)),
		"first turn":     second(threesodds.FirstTurn(rules, random)),
		"field":          second(threesodds.NewField(rules, random).Against(ctx, random)),
		"endings":        second(threesturn.NewEndings(rules, random).Ending(threes.Round{Standing: first})),
		"optimal play":   second(threesbest.Optimal(ctx, rules).Payoff(first)),
		"best response":  second(threesbest.Against(ctx, rules, random).Payoff(first)),
		"in one seat":    err,
		"beat the score": beatTarget,
		"playbook":       second(playbook.New("book", rules, playbook.Ask(rules, threesturn.MinScore(rules), 0)).Page(first)),
	}
	for _, name := range []string{"min-score", "beat-target", "optimal", "examples/ladder.star"} {
		plan, err := strategy.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		refusals["seating "+name] = second(new(strategy.Coach).Seat(rules, []strategy.Plan{plan, plan, plan}))
	}
	for path, err := range refusals {
		if refusal, ok := errors.AsType[*option.Error](err); !ok || refusal.Names[0] != testkit.Invented {
			t.Errorf("%s: got %v, want a refusal that names the option", path, err)
		}
	}
}

func TestARuleThatTheKernelsDoNotKnowIsPlayedByTheBook(t *testing.T) {
	plan, err := strategy.Parse("threshold:1")
	if err != nil {
		t.Fatal(err)
	}
	lineup := []strategy.Plan{plan, plan, plan}
	compiled, err := new(strategy.Coach).Seat(threes.Classic(3), lineup)
	if err != nil {
		t.Fatal(err)
	}
	lcrRules, rules := testkit.InventRule(t)
	asked, err := new(strategy.Coach).Seat(rules, lineup)
	if _, isBook := asked[0].(*playbook.Book); err != nil || isBook {
		t.Fatalf("the coach seated %T, %v", asked[0], err)
	}
	for _, k := range kernel.Available() {
		run, err := kernel.NewRun(k, 1)
		if err != nil {
			t.Fatal(err)
		}
		var winners [2][]uint8
		for i, players := range [][]threes.Player{compiled, asked} {
			games, err := run.Engine().Threes(run.Lineup(rules, players), []uint64{0, 1, 2, 3, 4, 5, 6, 7})
			if err != nil {
				t.Fatal(err)
			}
			winners[i] = games.Winners
		}
		err = run.Engine().LCRWinners(kernel.LCRTable{Rules: lcrRules}, sim.Range{End: 8}, func([]uint8) {})
		if err != nil || !slices.Equal(run.Used(), []sim.Kernel{sim.Plain}) || !slices.Equal(winners[0], winners[1]) {
			t.Errorf("%v played on %v, with winners %v: %v", k, run.Used(), winners, err)
		}
	}
}
