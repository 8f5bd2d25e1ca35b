package night

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func (t nightTable) findings() []string {
	said := []string{t.whoGains()}
	if !t.sampled() {
		return said
	}
	leader := t.byMethod[0][t.leader()]
	said = append(said, fmt.Sprintf("Player %d goes home ahead on %s of nights, and nine nights in ten end with a net from %s.",
		t.leader()+1, digits.Percent.Prose(leader.ahead), t.spreadWithDoubt(leader)+t.noun()), t.gamesNeeded())
	if t.Bankroll > 0 {
		chair := t.highest(func(n playerNight) float64 { return n.broke.Value })
		said = append(said, fmt.Sprintf("Starting with %s, player %d goes broke on %s of nights.",
			words.Plural(t.Bankroll, "ante"), chair+1, digits.Percent.Prose(t.byMethod[0][chair].broke)))
	}
	if setup.Sippy(t.rules) {
		said = append(said, fmt.Sprintf("Player %d drinks %s sips a night.", t.leader()+1, digits.Amount.Prose(leader.sips)))
	}
	return said
}

// highest returns the chair with most of a simulated figure, or the first if all play alike.
func (t nightTable) highest(figure func(playerNight) float64) int {
	figures := list.Map(t.byMethod[0], figure)
	return words.Either(setup.Uniform(t.plans), 0, slices.Index(figures, slices.Max(figures)))
}

func (t nightTable) whoGains() string {
	best := t.ranking.Best()
	gain := t.spelled(t.netStyle().Prose(t.sure()[t.leader()].net)) + " a night"
	switch {
	case setup.Uniform(t.plans):
		return "Everyone plays alike, so nobody has an edge: in the long run every net is zero."
	case !t.hasEdge():
		return words.Either(t.Surest() == run.Exact, "Nobody has an edge.", "Nobody is clearly ahead.")
	case len(best) == 1:
		return fmt.Sprintf("%s does best, at %s.", words.Capital(t.named(t.leader())), gain)
	}
	players := "players " + words.And(list.Map(best, func(chair int) string { return strconv.Itoa(chair + 1) }))
	if len(best) > answer.MostRows {
		players = words.Plural(len(best), "player")
	}
	if t.Surest() == run.Exact {
		return fmt.Sprintf("%s do equally well, at %s.", words.Capital(players), gain)
	}
	return fmt.Sprintf("The lead is too close to call among %s; %s makes %s.", players, t.named(t.leader()), gain)
}

func (t nightTable) gamesNeeded() string {
	// A shorter night's net is too lumpy for the bell curve behind the estimate.
	const shortest = 20
	const goal = "to be ahead nineteen nights in twenty"
	switch {
	case t.Bankroll > 0 && t.hasEdge():
		return "The games needed " + goal + " are given only without a bankroll, which can end a night early."
	case !t.knowsNeeded:
		return "The edge is too small to say how many games it takes " + goal + "."
	case t.needed.High < shortest:
		return fmt.Sprintf("Player %d needs no more than about %d games %s.", t.leader()+1, shortest, goal)
	}
	round := func(games float64, to func(float64) float64) string {
		step := max(1, math.Pow10(int(math.Log10(games))-1))
		return words.Count(int(to(games/step) * step))
	}
	return fmt.Sprintf("Player %d needs about %s games (%s to %s) %s.", t.leader()+1,
		round(t.needed.Value, math.Round), round(t.needed.Low, math.Floor), round(t.needed.High, math.Ceil), goal)
}
