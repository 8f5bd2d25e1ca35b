package analysis

import (
	"math"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
)

func TestTournamentKeepsTheContract(t *testing.T) {
	entrants := plans(t, "best-response", "random", "threes-only", "beat-target")
	for _, tables := range [][]threes.Rules{{threes.Classic(3)}, {threes.Classic(2), threes.Atlas(3)}} {
		a := checkContract(t, Tournament{tables, entrants}, Options{Method: Both, Games: 900})
		if len(a.Rows) != len(tables)*2*4*3 || slices.ContainsFunc(a.Rows, func(r Row) bool { return r.Text("against") == "best-response" }) {
			t.Errorf("want four strategies against three fields by two methods, got %d rows", len(a.Rows))
		}
	}
}

// A match is a comparison, to the last simulated game.
func TestTournamentAgreesWithCompare(t *testing.T) {
	tables, entrants := []threes.Rules{threes.Atlas(3)}, plans(t, "optimal", "keep-one", "threshold:1")
	options := Options{Method: Both, Games: 3000}
	rows := ask(t, Tournament{tables, entrants}, options).Answer(nil).Rows
	means := map[string]float64{}
	for _, field := range entrants {
		for _, want := range ask(t, Compare{tables, entrants, field}, options).Answer(nil).Rows {
			got := rows[slices.IndexFunc(rows, func(r Row) bool {
				return r.Text("strategy") == want.Text("strategy") && r.Text("against") == field.Name() && r.Text("method") == want.Text("method")
			})]
			for _, column := range either(want.Text("strategy") == field.Name(), []string{"win_rate", "net"}, []string{"win_rate", "low", "high", "net"}) {
				testkit.Near(t, column, got.Number(column), want.Number(column), 1e-12)
			}
			means[want.Text("method")+want.Text("strategy")] += want.Number("win_rate") / float64(len(entrants))
		}
	}
	for _, row := range rows {
		testkit.Near(t, "mean win rate", row.Number("mean_win_rate"), means[row.Text("method")+row.Text("strategy")], 1e-12)
	}
}

// No face counts three points, so threshold:2 is threshold:3.
func TestTournamentAdmitsTies(t *testing.T) {
	q := Tournament{[]threes.Rules{threes.Classic(2)}, plans(t, "keep-all", "threshold:2", "threshold:3")}
	for method, want := range map[Method]string{0: "share first place", Simulate: "too close to call"} {
		a := ask(t, q, Options{Method: method, Games: 2000}).Answer(nil)
		ranks := each(a.Sections[0].Cells, func(cells []string) string { return cells[0] })
		if !slices.Equal(ranks, []string{"=1", "=1", "3"}) || !strings.Contains(said(a), want) {
			t.Errorf("ranks %v, and it says: %s", ranks, said(a))
		}
	}
}

// These fields play alike, so a mean over them is no surer than one match. Taking
// the matches as independent would make its interval too narrow by √3.
func TestTournamentIntervalsAllowForSharedDice(t *testing.T) {
	q := Tournament{[]threes.Rules{threes.Classic(2)}, plans(t, "min-score", "threshold:2", "threshold:3", "ladder:2/2/2/2")}
	match := ask(t, q, Options{Method: Simulate, Games: 20_000}).Answer(nil).Rows[1]
	want := (match.Number("high") - match.Number("low")) * 3 / 4 // its own field adds no error
	if got := match.Number("mean_win_rate_high") - match.Number("mean_win_rate_low"); math.Abs(got/want-1) > 0.01 {
		t.Errorf("the mean's interval is %v wide, want %v", got, want)
	}
}
