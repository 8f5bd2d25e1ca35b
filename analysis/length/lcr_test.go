package length_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
)

func TestTooFewGamesForAPercentile(t *testing.T) {
	for games, want := range map[uint64]bool{200: true, 2000: false} {
		text := asktest.Said(asktest.Ask(t, analysis.LCRLength{Tables: asktest.LCRTables(3)}, analysis.Options{Games: games}).Answer(nil))
		if strings.Contains(text, "too small for its outer percentiles") != want {
			t.Errorf("%d games gave:\n%s", games, text)
		}
	}
}

func TestHouseRulesMeetTheReference(t *testing.T) {
	for _, ref := range testkit.HouseReferences(t) {
		options := analysis.Options{Games: 20_000}
		if ref.Rules.Players() == 3 { // the solver's own tests take the larger tables
			options.Method = analysis.Both
		}
		for _, row := range asktest.Rows(t, analysis.LCRLength{Tables: []lcr.Rules{ref.Rules}}, options) {
			asktest.CheckCell(t, row, "mean_rolls", ref.Rolls, 1e-6)
			asktest.CheckCell(t, row, "mean_deals", ref.Deals, 1e-6)
		}
	}
}

// houseRules are a standard table, and one with each rule.
func houseRules(players int) []lcr.Rules {
	tables := append(asktest.LCRTables(players, players, players), lcr.Wilds(players))
	tables[1].Finish, tables[2].KnockOut = lcr.AllDots, lcr.OutAfter(0)
	return tables
}

func TestHouseRulesContract(t *testing.T) {
	a := asktest.CheckContract(t, analysis.LCRLength{Tables: houseRules(3)}, analysis.Options{Method: analysis.Both, Games: 3001})
	for _, want := range []string{"In 20.01% of games the first deal dies", "Nobody comes back from no chips"} {
		if strings.Count(asktest.Said(a), want) != 1 {
			t.Errorf("want %q once in:\n%s", want, asktest.Said(a))
		}
	}
}

// The exact chances of each number of deals follow from their mean alone.
func TestDealsAreAsOftenAsWorkedOut(t *testing.T) {
	const games = 20_000
	rows := asktest.Rows(t, analysis.LCRLength{Tables: houseRules(3)[:2], Distribution: true}, analysis.Options{Method: analysis.Both, Games: games})
	chances := map[string][]float64{}
	for _, row := range rows {
		if row.Text("quantity") == "deals" {
			chances[row.Text("method")] = append(chances[row.Text("method")], row.Number("probability"))
		}
	}
	for i := range 4 {
		testkit.Rate(t, fmt.Sprint(i+1, " deals"), uint64(math.Round(chances["simulate"][i]*games)), games, chances["exact"][i])
	}
}

// Version 1 counted no deals, and its results must merge with ours.
func TestAStandardTableSavesNoDeals(t *testing.T) {
	saved := asktest.Saved(t, asktest.Ask(t, analysis.LCRLength{Tables: asktest.LCRTables(2)}, analysis.Options{Method: analysis.Both, Games: 100}))
	if evidence, rest, _ := strings.Cut(saved, `"checksum"`); strings.Contains(evidence, "deals") || !strings.Contains(rest, `"mean_deals":1,`) {
		t.Error(saved)
	}
}
