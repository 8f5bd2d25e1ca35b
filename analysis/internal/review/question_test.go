package review_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
)

func reviewOf(t *testing.T, name, field string, tables ...threes.Rules) analysis.Review {
	t.Helper()
	return analysis.Review{Tables: tables, Strategy: asktest.Plans(t, name)[0], Against: asktest.Plans(t, field)[0]}
}

func TestReviewKeepsTheContract(t *testing.T) {
	asktest.CheckContract(t, reviewOf(t, "min-score", "min-score", threes.Atlas(4)), analysis.Options{})
	asktest.CheckContract(t, reviewOf(t, "random", "keep-one", threes.Classic(2), threes.Atlas(3)), analysis.Options{Method: analysis.Both, Games: 3000})
}

// The gap comes from two games' odds, and the losses from single keeps.
func TestReviewLossesAddUpToTheGap(t *testing.T) {
	for _, rules := range []threes.Rules{
		threes.Classic(2), threes.Classic(5), threes.Atlas(3),
		{Players: 3, InstantWin: threes.SixesKept, Reroll: true},
	} {
		for _, c := range [][2]string{{"threes-only", "min-score"}, {"random", "optimal"}, {"optimal", "random"}, {"beat-target", "beat-target"}} {
			rows, sum, last := asktest.Ask(t, reviewOf(t, c[0], c[1], rules), analysis.Options{}).Answer(nil).Rows, 0.0, math.Inf(1)
			for _, row := range rows {
				loss := row.Number("loss")
				if !(loss > 0 && loss <= last) || row.Text("keep") == row.Text("better") {
					t.Errorf("%v, %v: out of order, or no mistake: %v", rules, c, row)
				}
				testkit.Near(t, "frequency times cost", row.Number("per_game")*row.Number("cost"), loss, 1e-15)
				sum, last = sum+loss, loss
			}
			testkit.Near(t, fmt.Sprint(rules, c), sum, rows[0].Number("gives_up"), 1e-10)
		}
	}
}

func TestReviewOfAMixedTableAddsUpToo(t *testing.T) {
	for _, opponents := range [][]string{{"keep-all", "optimal"}, {"beat-target", "random", "beat-target"}} {
		players := len(opponents) + 1
		for _, rules := range []threes.Rules{threes.Classic(players), threes.Atlas(players)} {
			q := analysis.Review{Tables: []threes.Rules{rules}, Strategy: asktest.Plans(t, "beat-target")[0], Opponents: asktest.Plans(t, opponents...)}
			rows, sum := asktest.Rows(t, q, analysis.Options{}), 0.0
			for _, row := range rows {
				sum += row.Number("loss")
			}
			testkit.Near(t, fmt.Sprint(rules, opponents), sum, rows[0].Number("gives_up"), 1e-10)
		}
	}
	q := analysis.Review{Tables: asktest.Classic(9), Strategy: asktest.Plans(t, "optimal")[0], Opponents: slices.Repeat(asktest.Plans(t, "keep-one", "keep-all"), 4)}
	asktest.WantError(t, analysis.Check(q, analysis.Options{}), "a mixed table stops at")
}

func TestReviewPricesAHabitAsCompareDoes(t *testing.T) {
	tables, habit, opponents := asktest.Classic(3), asktest.Plans(t, "keep-one"), asktest.Plans(t, "min-score", "threes-only")
	q := analysis.Review{Tables: tables, Strategy: habit[0], Opponents: opponents, Ante: 5, Currency: "$"}
	a := asktest.CheckContract(t, q, analysis.Options{Method: analysis.Both, Games: 900})
	got := a.Rows[len(a.Rows)-1]
	want := asktest.Rows(t, analysis.Compare{Tables: tables, Candidates: habit, Opponents: opponents}, analysis.Options{Method: analysis.Exact})[0]
	testkit.Near(t, "net", got.Number("net_money"), 5*want.Number("net"), 1e-12)
	testkit.Near(t, "cost", got.Number("gives_up_money"), 5*want.Number("gives_up_net"), 1e-12)
	if cost := fmt.Sprintf("costs $%.2f a game", got.Number("gives_up_money")); !strings.Contains(a.Found[0].Text, cost) {
		t.Errorf("want %q in %s", cost, a.Found[0].Text)
	}
}

// The last player holds a sure win, and threes-only rolls a die again: it wins
// with the faces that still beat the score, and a tie is worth less than a win.
func TestReviewCostsASureWinThrownAway(t *testing.T) {
	for _, row := range asktest.Ask(t, reviewOf(t, "threes-only", "min-score", threes.Classic(2)), analysis.Options{}).Answer(nil).Rows {
		if row.Text("habit") != "Rolling on when the table says to stand" {
			continue
		}
		got := fmt.Sprint(list.Map([]string{"roll", "keep", "better", "after"}, row.Text), row.Number("to_beat")-row.Number("points"))
		// Five points under the score, four faces win and one ties, for a near-even roll-off.
		if cost := row.Number("case_cost"); got != "[3 4 3 3 4 0] 5" || cost < 1.0/6 || cost > 1.5/6 {
			t.Errorf("the case is %s, at a cost of %v", got, cost)
		}
		return
	}
	t.Error("the review misses it")
}

func TestReviewOfPerfectPlay(t *testing.T) {
	for _, c := range [][2]string{{"optimal", "optimal"}, {"best-response", "keep-one"}} {
		a := asktest.CheckContract(t, reviewOf(t, c[0], c[1], threes.Classic(3)), analysis.Options{})
		if !strings.Contains(asktest.Said(a), "makes no mistake") || len(a.Rows) != 1 || a.Rows[0].Number("gives_up") != 0 {
			t.Errorf("%v: %s\n%v", c, asktest.Said(a), a.Rows)
		}
	}
}

func TestReviewSaysWhatItLeavesOut(t *testing.T) {
	calm, wild := threes.Classic(3), threes.Classic(3)
	wild.OffTable, wild.Sadness = 0.5, 6
	got := asktest.CheckContract(t, reviewOf(t, "keep-all", "min-score", wild), analysis.Options{})
	want := asktest.Ask(t, reviewOf(t, "keep-all", "min-score", calm), analysis.Options{}).Answer(nil)
	row := got.Rows[0]
	if row.Text("loss") != want.Rows[0].Text("loss") || row.Text("judged_under") != calm.String() || row.Text("win_rate") == want.Rows[0].Text("win_rate") {
		t.Errorf("want the calm table's mistakes and the wild one's win rate, got %v", row)
	}
	if len(got.Warnings) != 1 || len(want.Warnings) != 0 {
		t.Errorf("warnings: %q and %q", got.Warnings, want.Warnings)
	}
}
