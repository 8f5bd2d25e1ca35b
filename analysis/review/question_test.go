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
		tables := []threes.Rules{threes.Classic(players), threes.Atlas(players)}
		if players == 3 {
			tables = append(tables, threes.Rules{Players: 3, OffTable: 0.4, Sadness: 5}, asktest.Clumsy(3)[0])
		}
		for _, rules := range tables {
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
	if cost := fmt.Sprintf("$%.2f a game", got.Number("gives_up_money")); !strings.Contains(asktest.Said(a), cost) {
		t.Errorf("want %q in %s", cost, asktest.Said(a))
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

func TestNobodyGainsOnTheBestResponse(t *testing.T) {
	for name, rules := range map[string]threes.Rules{
		"threshold:2": {Players: 4, OffTable: 0.5}, "optimal": {Players: 4, Sadness: 2},
	} {
		a := asktest.CheckContract(t, reviewOf(t, name, "min-score", rules), analysis.Options{})
		sum := 0.0
		for _, row := range a.Rows {
			sum += row.Number("loss")
		}
		testkit.Near(t, name+"'s losses", sum, a.Rows[0].Number("gives_up"), 1e-10)
		if !strings.Contains(asktest.Said(a), "wins less than the best response") || len(a.Warnings) > 0 {
			t.Error(asktest.Said(a))
		}
	}
}
