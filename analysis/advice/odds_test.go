package advice_test

import (
	"fmt"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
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
	collected := threes.Classic(4)
	collected.InstantWin = threes.SixesKept
	for _, c := range []struct {
		rules threes.Rules
		score threes.Score
		want  string
	}{
		{threes.Classic(4), 0, "It is the favourite even for the first to roll."},
		{threes.Classic(4), 5, "A score of 5 wins 57.8% of games with one player still to roll, and 19.7% with three.\nIt is the favourite only with one player still to roll."},
		{threes.Classic(4), 4, "It is the favourite only with one player still to roll."},
		{threes.Classic(6), 3, "It is the favourite only with up to three players still to roll."},
		{threes.Classic(4), 8, "It is never the favourite while anyone is still to roll."},
		{collected, 30, "The first to roll is the favourite with a score of 3 or less, or 30."},
		// A push lets the beaten back in, so a bad score does better the more players follow it.
		{threes.Rules{Players: 24, Tie: threes.Push}, 30, "wins 0% of games with one player still to roll, and 1.6% with 23.\nIt is never the favourite"},
	} {
		a := asktest.Ask(t, analysis.Odds{Tables: []threes.Rules{c.rules}, Against: strategy.Optimal(), Score: c.score}, analysis.Options{}).Answer(nil)
		if !strings.Contains(asktest.Said(a), c.want) || a.Sections[0].Findings[0].Text != asktest.Title(a, "holds")+"." {
			t.Errorf("want %q, and the title %q first, in:\n%s", c.want, asktest.Title(a, "holds"), asktest.Said(a))
		}
	}
}
