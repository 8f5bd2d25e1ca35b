package threesodds_test

import (
	"fmt"
	"slices"
	"testing"

	"dice.example/pipwise.git/internal/exact/threesbest"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/exact/threesturn"
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
)

// variants has every instant win, and each tie rule with and without the re-roll.
func variants(players int) []threes.Rules {
	return []threes.Rules{
		threes.Classic(players), threes.Atlas(players),
		{Players: players, InstantWin: threes.SixesKept, Reroll: true},
		{Players: players, InstantWin: threes.NoInstantWin, Tie: threes.Push},
	}
}

func TestBestResponseGainsNothingAgainstOptimal(t *testing.T) {
	coach := newCoach(t)
	for _, rules := range slices.Concat(variants(2), variants(5)) {
		players := seat(t, coach, rules, "best-response", "optimal")
		field := threesodds.NewField(rules, players[1])
		got, want := must(field.Against(t.Context(), players[0]))(t), must(field.Against(t.Context(), players[1]))(t)
		for i := range players {
			testkit.Near(t, fmt.Sprint(rules, " seat ", i+1), got.Wins[i], want.Wins[i], rounding)
		}
	}
}

func TestBestResponseNeverWinsLess(t *testing.T) {
	coach := newCoach(t)
	for _, rules := range variants(3) {
		for _, others := range [][]string{{"random", "random"}, {"beat-target", "beat-target"}, {"optimal", "keep-one"}} {
			for own := range rules.Players {
				wins := func(name string) float64 {
					lineup := slices.Insert(slices.Clone(others), own, name)
					return must(threesodds.Game(t.Context(), rules, seat(t, coach, rules, lineup...)))(t).Wins[own]
				}
				best := wins("best-response")
				for _, name := range tableStrategies {
					if got := wins(name); got > best+rounding {
						t.Errorf("%v, seat %d against %v: %s wins %v, best-response %v", rules, own+1, others, name, got, best)
					}
				}
			}
		}
	}
}

// The solver for a mixed lineup must agree with the one for a uniform field.
func TestBothBestResponsesAgree(t *testing.T) {
	rules := threes.Classic(5)
	players := seat(t, newCoach(t), rules, "beat-target", "beat-target", "best-response", "beat-target")
	uniform := must(threesodds.Game(t.Context(), rules, players))(t)
	players[2] = must(threesbest.InSeat(t.Context(), "mixed", rules, players, 2))(t)
	testkit.Near(t, "wins", must(threesodds.Game(t.Context(), rules, players))(t).Wins[2], uniform.Wins[2], rounding)
}

// What a strategy gives up is the sum of its mistakes, each weighed by how often
// it comes up. That ties Visits, Stops, Payoff and Options to Game.
func TestMistakesAddUpToTheGap(t *testing.T) {
	const own = 1
	coach := newCoach(t)
	for _, rules := range variants(3) {
		players := seat(t, coach, rules, "optimal", "threes-only", "optimal")
		solver, lost := threesbest.Against(t.Context(), rules, players[0]), 0.0
		for _, visit := range must(threesodds.Visits(t.Context(), rules, players, own))(t) {
			best := threesturn.Solve(rules, must(solver.Payoff(visit.Standing))(t))
			lost += visit.Turns * turnLoss(rules, must(players[own].(*playbook.Book).Page(visit.Standing))(t), best)
		}
		actual := must(threesodds.Game(t.Context(), rules, players))(t)
		best := must(threesodds.Game(t.Context(), rules, seat(t, coach, rules, "optimal", "best-response", "optimal")))(t)
		testkit.Near(t, rules.String(), lost, best.Wins[own]-actual.Wins[own], rounding)
	}
}

func turnLoss(rules threes.Rules, page playbook.Page, best *threesturn.Solution) (lost float64) {
	for _, stop := range threesturn.Stops(rules, page, false) {
		for rank, o := range playbook.Outcomes(stop.Spot.Dice) {
			if keep, asked := page.At(stop.Spot, rank); asked {
				right, _ := best.At(stop.Spot, rank)
				cost := best.Worth(stop.Spot.After(o.Roll, right)).Value - best.Worth(stop.Spot.After(o.Roll, keep)).Value
				lost += stop.Chance * o.Chance * cost
			}
		}
	}
	return lost
}
