package scores_test

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/strategy"
)

func TestAnAverageSaysWhatItLeavesOut(t *testing.T) {
	rules := asktest.Classic(2)
	rules[0].OffTable, rules[0].Sadness = 0.5, 3
	answer := asktest.Ask(t, analysis.Scores{Tables: rules, Strategies: asktest.Plans(t, "keep-one"), Against: strategy.MinScore()}, analysis.Options{Games: 1000}).Answer(nil)
	total := 0.0
	for _, row := range answer.Rows {
		total += row.Number("probability")
	}
	testkit.Near(t, "the chances of all endings", total, 1, 1e-12)
	for _, want := range []string{"are forfeited", "are disqualified", "Averages leave out"} {
		if !strings.Contains(asktest.Said(answer), want) {
			t.Errorf("want %q in:\n%s", want, asktest.Said(answer))
		}
	}
}
