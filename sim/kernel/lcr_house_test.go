package kernel

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// drawHouseRules draws any mix, and half of the time one with a wild that the lanes can play.
func drawHouseRules(t *rapid.T) lcr.Rules {
	players := rapid.IntRange(2, 9).Draw(t, "players")
	if rapid.Bool().Draw(t, "any mix") {
		return testkit.LCRRules(t, lcr.Standard(players))
	}
	rules := lcr.Wilds(players)
	rules.Chips[0], rules.MaxDice = rapid.IntRange(1, 20).Draw(t, "chips"), lcr.Cap(min(3, rapid.IntRange(1, 9).Draw(t, "cap")))
	rules.Finish, rules.ThreeWilds = lcr.Finish(rapid.IntRange(0, 1).Draw(t, "finish")), lcr.WildsRule(rapid.IntRange(0, 1).Draw(t, "three wilds"))
	thieves := rapid.SampledFrom([]int{1, players}).Draw(t, "thieves")
	rules.Steal = rapid.SliceOfN(rapid.SampledFrom(lcr.BuiltInSteals()), thieves, thieves).Draw(t, "steal")
	return rules
}

func TestWildInWholeBatches(t *testing.T) {
	for i, steal := range lcr.BuiltInSteals() {
		rules := lcr.Wilds(4)
		rules.Steal, rules.Finish = lcr.Steals{steal}, lcr.Finish(i%2)
		checkLCR(t, LCRTable{Rules: rules}, 1, sim.Range{First: 3, End: Batch + 5})
		checkEndgames(t, LCRTable{Rules: rules}, 1, sim.Range{First: 3, End: Batch + 5})
	}
}

func TestKernelsEqualThePlainEngineUnderHouseRules(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		for range 5 {
			checkLCR(t, LCRTable{Rules: drawHouseRules(t), ByChair: rapid.Bool().Draw(t, "by chair")}, rapid.Uint64().Draw(t, "seed"), drawGames(t, 40))
		}
	})
}

func TestHouseRulesAtTheLargestTables(t *testing.T) {
	crowd, wild := lcr.Standard(lcr.MaxPlayers), lcr.Wilds(lcr.MaxPlayers)
	wild.Chips = slices.Repeat([]int{0, 1, 2, 0}, lcr.MaxPlayers/4)
	rich := lcr.Wilds(2)
	rich.Chips = []int{lcr.MaxChips, lcr.MaxWildChips - lcr.MaxChips}
	for _, rules := range []lcr.Rules{crowd, wild, rich} {
		for i, steal := range lcr.BuiltInSteals() {
			rules.Steal, rules.KnockOut, rules.Finish = lcr.Steals{steal}, lcr.OutAfter(i%3), lcr.Finish(i%2)
			checkLCR(t, LCRTable{Rules: rules, ByChair: true}, 1, sim.Range{End: 4})
			rules.KnockOut = lcr.KnockOut{}
			checkLCR(t, LCRTable{Rules: rules, ByChair: true}, 1, sim.Range{End: 2})
		}
	}
}

func TestOnlyAStealRuleInGoNeedsThePlainEngine(t *testing.T) {
	knockOut, own := lcr.Standard(6), lcr.Wilds(6)
	knockOut.KnockOut = lcr.OutAfter(2)
	own.Steal = lcr.Steals{lcr.NewSteal("next", lcr.StealFunc(func(theft lcr.Theft) int {
		return 1 + slices.IndexFunc(theft.Chips[1:], func(held int) bool { return held > 0 })
	}))}
	for _, c := range []struct {
		rules lcr.Rules
		want  sim.Kernel
	}{{knockOut, sim.Portable}, {lcr.Wilds(6), slices.Max(Available())}, {own, sim.Plain}} {
		run := newRun(t, sim.Auto, 1)
		err := run.Engine().LCRWinners(LCRTable{Rules: c.rules}, sim.Range{End: 9}, func([]uint8) {})
		if err != nil || !slices.Equal(run.Used(), []sim.Kernel{c.want}) {
			t.Errorf("%v ran on %v, want %v: %v", c.rules, run.Used(), c.want, err)
		}
	}
}
