package threesodds_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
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

// clumsy adds throws off the table and the Sadness Rule.
func clumsy(rules threes.Rules) threes.Rules {
	rules.OffTable, rules.Sadness = 0.4, 5
	return rules
}

func TestBestResponseGainsNothingAgainstOptimal(t *testing.T) {
	coach := newCoach(t)
	for _, rules := range slices.Concat(variants(2), variants(5), list.Map(variants(3), clumsy)) {
		players := seat(t, coach, rules, "best-response", "optimal")
		field := threesodds.NewField(rules, players[1])
		got, want := must(field.Against(t.Context(), players[0]))(t), must(field.Against(t.Context(), players[1]))(t)
		for i := range players {
			testkit.Near(t, fmt.Sprint(rules, " seat ", i+1), got.Wins[i], want.Wins[i], rounding)
		}
	}
}

// A contest is a table with a seat for the best response, and a mistake for a rival to make there.
type contest struct {
	rules threes.Rules
	names []string
	seat  int
	by    float64
}

var anyContest = rapid.Custom(func(t *rapid.T) contest {
	rules := testkit.ThreesRules(t, 3)
	return contest{
		rules: rules,
		names: rapid.SliceOfN(rapid.SampledFrom(tableStrategies), rules.Players, rules.Players).Draw(t, "lineup"),
		seat:  rapid.IntRange(0, rules.Players-1).Draw(t, "seat"),
		by:    rapid.SampledFrom([]float64{0.01, 0.05}).Draw(t, "by"),
	}
})

// contests draws two for every mix of the rules that end a turn or a round undecided.
func contests() (all []contest) {
	for _, offTable := range []float64{0, 0.1, 0.5} {
		for _, sadness := range []int{0, 4} {
			for _, tie := range []threes.TieRule{threes.RollOff, threes.Push, threes.RollOff, threes.Push} {
				c := anyContest.Example(len(all))
				c.rules.OffTable, c.rules.Sadness, c.rules.Tie = offTable, sadness, tie
				all = append(all, c)
			}
		}
	}
	return all
}

// The rivals are a built-in, and the best response itself with some of its
// stakes misjudged either way: it would gain by that if it had them wrong.
func TestNothingBeatsTheBestResponse(t *testing.T) {
	t.Parallel()
	coach := newCoach(t)
	for _, c := range contests() {
		builtIn := seat(t, coach, c.rules, c.names...)[c.seat]
		c.names[c.seat] = "best-response"
		players := seat(t, coach, c.rules, c.names...)
		best := players[c.seat]
		payoffs := must(threesbest.PayoffsInSeat(t.Context(), "rival", c.rules, players, c.seat))(t)
		wins := func(player threes.Player) float64 {
			players[c.seat] = player
			return must(threesodds.Game(t.Context(), c.rules, players))(t).Wins[c.seat]
		}
		most := wins(best)
		for i, rival := range []threes.Player{
			builtIn, misjudging{c.rules, best, payoffs, c.by}, misjudging{c.rules, best, payoffs, -c.by},
		} {
			if got := wins(rival); got > most+rounding {
				t.Errorf("%+v: rival %d wins %v, and the best response %v", c, i, got, most)
			}
		}
	}
}

// misjudging plays the best response, except that it puts a wrong value on
// ending without a score while nobody has one, and on tying a 5.
type misjudging struct {
	rules   threes.Rules
	best    threes.Player
	payoffs threesbest.Payoffs
	by      float64
}

func (m misjudging) StartTurn(round threes.Round) (threes.Strategy, error) {
	payoff, err := m.payoffs(round)
	payoff.First = round.Position() == 0
	switch round.ToBeat {
	case threes.NoScore:
		payoff.Unscored += m.by
	case 5:
		payoff.Total[5] += m.by
	default:
		return m.best.StartTurn(round)
	}
	return threesturn.Solve(m.rules, payoff), err
}

// The solver for a mixed lineup must agree with the one for a uniform field.
func TestBothBestResponsesAgree(t *testing.T) {
	for _, rules := range []threes.Rules{threes.Classic(5), clumsy(threes.Classic(4))} {
		players := seat(t, newCoach(t), rules, "beat-target", "beat-target", "best-response", "beat-target")
		uniform := must(threesodds.Game(t.Context(), rules, players))(t)
		players[2] = must(threesbest.InSeat(t.Context(), "mixed", rules, players, 2))(t)
		testkit.Near(t, "wins", must(threesodds.Game(t.Context(), rules, players))(t).Wins[2], uniform.Wins[2], rounding)
	}
}

// What a strategy gives up is the sum of its mistakes, each weighed by how often
// it comes up. That ties Visits, Stops, Payoff and Options to Game.
func TestMistakesAddUpToTheGap(t *testing.T) {
	const own = 1
	coach := newCoach(t)
	for _, rules := range append(variants(3), clumsy(threes.Classic(3)), clumsy(threes.Atlas(3))) {
		players := seat(t, coach, rules, "optimal", "threes-only", "optimal")
		solver, lost := threesbest.Against(t.Context(), rules, players[0]), 0.0
		for _, visit := range must(threesodds.Visits(t.Context(), rules, players, own))(t) {
			best := threesturn.Solve(rules, must(solver.Payoff(visit.Standing))(t))
			page := must(players[own].(*playbook.Book).Page(visit.Standing))(t)
			lost += visit.Turns * turnLoss(rules, page, best, visit.First())
		}
		actual := must(threesodds.Game(t.Context(), rules, players))(t)
		best := must(threesodds.Game(t.Context(), rules, seat(t, coach, rules, "optimal", "best-response", "optimal")))(t)
		testkit.Near(t, rules.String(), lost, best.Wins[own]-actual.Wins[own], rounding)
	}
}

func turnLoss(rules threes.Rules, page playbook.Page, best *threesturn.Solution, first bool) (lost float64) {
	for _, stop := range threesturn.Stops(rules, page, first) {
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
