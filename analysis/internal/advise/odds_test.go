package advise_test

import (
	"fmt"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestOddsContract(t *testing.T) {
	for _, tables := range [][]threes.Rules{
		{threes.Classic(2)}, {threes.Classic(8)}, {threes.Classic(24)}, {threes.Classic(3), threes.Atlas(3), threes.Classic(4), threes.Atlas(4)},
	} {
		asktest.CheckContract(t, analysis.Odds{Tables: tables, Against: strategy.MinScore(), Score: 5}, analysis.Options{})
	}
}

// Against keep-all a 0 can only be tied by five threes or beaten by five sixes,
// one throw in 7,776 each.
func TestOddsMatchPencilAndPaper(t *testing.T) {
	const throw = 1.0 / 7776
	tables, field := []threes.Rules{threes.Classic(2)}, asktest.Plans(t, "keep-all")[0]
	rollOff := asktest.Ask(t, analysis.Compare{Tables: tables, Candidates: asktest.Plans(t, "best-response"), Against: field}, analysis.Options{Method: analysis.Exact}).Answer(nil).Rows[0].Number("win_rate")
	rows := asktest.Ask(t, analysis.Odds{Tables: tables, Against: field}, analysis.Options{}).Answer(nil).Rows
	if len(rows) != 2*31 {
		t.Fatalf("%d rows, want 31 scores with nobody to roll and with one", len(rows))
	}
	for _, row := range rows {
		what := fmt.Sprint(row.Text("score"), " with ", row.Text("after"), " to roll")
		if row.Text("after") == "0" {
			testkit.Near(t, what, row.Number("win_rate"), 1, 0)
		} else if row.Text("score") == "0" {
			testkit.Near(t, what, row.Number("win_rate"), 1-2*throw+throw*rollOff, adviceRounding)
		}
	}
}

func TestOddsSayWhetherAScoreIsGoodEnough(t *testing.T) {
	for score, want := range map[threes.Score]string{
		0: "A score of 0 usually wins, even for the first to roll",
		5: "A score of 5 usually wins with one player still to roll, but not with two",
		8: "A score of 8 is no favourite",
	} {
		a := asktest.Ask(t, analysis.Odds{Tables: []threes.Rules{threes.Classic(4)}, Against: strategy.Optimal(), Score: score}, analysis.Options{}).Answer(nil)
		if !strings.Contains(asktest.Said(a), want) || !strings.HasPrefix(figure.Open(figure.Sealed(a.Plots[0].Figure)).Title, want) {
			t.Errorf("want %q in the title and in:\n%s", want, asktest.Said(a))
		}
	}
}
