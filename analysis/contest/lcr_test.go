package contest_test

import (
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
)

// houseTable has unequal stakes, dead deals and knock-outs.
func houseTable() lcr.Rules {
	rules := lcr.Wilds(3)
	rules.Chips, rules.Finish, rules.KnockOut = []int{1, 2, 3}, lcr.AllDots, lcr.OutAfter(2)
	return rules
}

func TestLCRCompareKeepsTheContract(t *testing.T) {
	q := analysis.LCRCompare{
		Tables: []lcr.Rules{lcr.Wilds(3), houseTable()}, Candidates: []lcr.Steal{lcr.RobPoorest(), lcr.RobAtRandom()},
		Against: []lcr.Steal{lcr.RobNext(), lcr.RobRichest()}, Ante: 2,
	}
	a := asktest.CheckContract(t, q, analysis.Options{Method: analysis.Both, Games: 3000})
	if row := a.Rows[0]; row.Text("against") != "next,richest" || row.Number("net_money") != 2*row.Number("net") || strings.Contains(asktest.Said(a), "steal=") {
		t.Errorf("%v\n%s", row, asktest.Said(a))
	}
}

func TestLCRCompareCountsThePlainEnginesGames(t *testing.T) {
	const deals, seed = 500, 7
	mine, next, poorest := lcr.RobAtRandom(), lcr.RobNext(), lcr.RobPoorest()
	wins, net, deadDeals := 0, 0, 0
	for seat, steals := range []lcr.Steals{{mine, next, poorest}, {poorest, mine, next}, {next, poorest, mine}} {
		rules := houseTable()
		rules.Steal = steals
		for game := range uint64(deals) {
			outcome, err := lcr.Table{Rules: rules}.Play(lcr.Seeded(seed, game))
			if err != nil {
				t.Fatal(err)
			}
			if outcome.Winner == seat {
				wins++
			}
			net, deadDeals = net+outcome.Net(rules, seat), deadDeals+outcome.DeadDeals
		}
	}
	q := analysis.LCRCompare{Tables: []lcr.Rules{houseTable()}, Candidates: []lcr.Steal{mine}, Against: []lcr.Steal{next, poorest}}
	tables, err := asktest.Ask(t, q, analysis.Options{Games: 3 * deals, Seed: seed}).Comparisons()
	if err != nil || deadDeals == 0 {
		t.Fatalf("%d dead deals: %v", deadDeals, err)
	}
	testkit.Near(t, "win rate", tables[0].Candidates[0].WinRate.Value, float64(wins)/(3*deals), 1e-12)
	testkit.Near(t, "net", tables[0].Candidates[0].Net.Value, float64(net)/(3*deals), 1e-12)
}

func TestAStealRuleInGoIsRankedLikeABuiltIn(t *testing.T) {
	mine := lcr.NewSteal("mine", lcr.StealFunc(func(theft lcr.Theft) int {
		return 1 + slices.IndexFunc(theft.Chips[1:], func(chips int) bool { return chips > 0 })
	}))
	q := analysis.LCRCompare{Tables: []lcr.Rules{lcr.Wilds(3)}, Candidates: []lcr.Steal{lcr.RobNext(), mine}}
	result := asktest.Ask(t, q, analysis.Options{Method: analysis.Both, Games: 3000})
	a := asktest.Reread(t, result).Answer(nil)
	for pair := range slices.Chunk(a.Rows, 2) {
		testkit.Near(t, pair[0].Text("method"), pair[1].Number("win_rate"), pair[0].Number("win_rate"), 1e-9)
	}
	if !strings.Contains(asktest.Said(a), "“Rob the next player” and “mine” played alike") {
		t.Error(asktest.Said(a))
	}
	asktest.WantError(t, analysis.Check(asktest.Reread(t, result).Question(), analysis.Options{}), "Go code that this program was not given")
}

func TestLCRComparisonsThatAreRefused(t *testing.T) {
	robbed, next := lcr.Wilds(3), []lcr.Steal{lcr.RobNext()}
	robbed.Steal = next
	for want, q := range map[string]analysis.LCRCompare{
		"nobody to rob":       {Tables: asktest.LCRTables(3), Candidates: next},
		"no Steal of its own": {Tables: []lcr.Rules{robbed}, Candidates: next},
		"at least one":        {Tables: []lcr.Rules{lcr.Wilds(3)}},
		"listed twice":        {Tables: []lcr.Rules{lcr.Wilds(3)}, Candidates: slices.Repeat(next, 2)},
		"lists 3 opponents":   {Tables: []lcr.Rules{lcr.Wilds(3)}, Candidates: next, Against: slices.Repeat(next, 3)},
		"use method simulate": {Tables: []lcr.Rules{lcr.Wilds(12)}, Candidates: next},
	} {
		asktest.WantError(t, analysis.Check(q, analysis.Options{Method: analysis.Exact}), want)
	}
}

func TestRulesWithNoChoiceToMakeAreEqualAndNotJustClose(t *testing.T) {
	q := analysis.LCRCompare{Tables: []lcr.Rules{lcr.Wilds(2), lcr.Standard(3)}, Candidates: []lcr.Steal{lcr.RobNext(), lcr.RobPoorest()}}
	a := asktest.Ask(t, q, analysis.Options{Games: 60}).Answer(nil)
	for _, row := range a.Rows {
		testkit.Near(t, "win rate", row.Number("win_rate"), 1/row.Number("players"), 1e-12)
	}
	if len(a.Found) != 2 || a.Found[0].Undecided || a.Found[1].Undecided || !strings.HasPrefix(asktest.Title(a, "ranking"), "Every steal rule wins a fair share") {
		t.Error(a.Found)
	}
}
