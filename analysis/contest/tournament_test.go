package contest_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
)

func TestTournamentKeepsTheContract(t *testing.T) {
	entrants := asktest.Plans(t, "best-response", "random", "threes-only", "beat-target")
	for _, tables := range [][]threes.Rules{{threes.Classic(3)}, {threes.Classic(2), threes.Atlas(3)}} {
		a := asktest.CheckContract(t, analysis.Tournament{Tables: tables, Strategies: entrants}, analysis.Options{Method: analysis.Both, Games: 900})
		if len(a.Rows) != len(tables)*2*4*3 || slices.ContainsFunc(a.Rows, func(r cell.Row) bool { return r.Text("against") == "best-response" }) {
			t.Errorf("want four strategies against three fields by two methods, got %d rows", len(a.Rows))
		}
	}
}

// A match is a comparison, to the last simulated game.
func TestTournamentAgreesWithCompare(t *testing.T) {
	tables, entrants := []threes.Rules{threes.Atlas(3)}, asktest.Plans(t, "optimal", "keep-one", "threshold:1")
	options := analysis.Options{Method: analysis.Both, Games: 3000}
	rows := asktest.Ask(t, analysis.Tournament{Tables: tables, Strategies: entrants}, options).Answer(nil).Rows
	means := map[string]float64{}
	for _, field := range entrants {
		for _, want := range asktest.Ask(t, analysis.Compare{Tables: tables, Candidates: entrants, Against: field}, options).Answer(nil).Rows {
			got := rows[slices.IndexFunc(rows, func(r cell.Row) bool {
				return r.Text("strategy") == want.Text("strategy") && r.Text("against") == field.Name() && r.Text("method") == want.Text("method")
			})]
			columns := []string{"win_rate", "net"}
			if want.Text("strategy") != field.Name() {
				columns = append(columns, "low", "high")
			}
			for _, column := range columns {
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
	q := analysis.Tournament{Tables: []threes.Rules{threes.Classic(2)}, Strategies: asktest.Plans(t, "keep-all", "threshold:2", "threshold:3")}
	for method, want := range map[analysis.Method]string{0: "tie for the lead", analysis.Simulate: "too close to call"} {
		a := asktest.Ask(t, q, analysis.Options{Method: method, Games: 2000}).Answer(nil)
		ranks := list.Map(a.Sections[0].Rows(), func(cells []string) string { return cells[0] })
		if !slices.Equal(ranks, []string{"=1", "=1", "3"}) || !strings.Contains(asktest.Said(a), want) {
			t.Errorf("ranks %v, and it says: %s", ranks, asktest.Said(a))
		}
	}
}

// These fields play alike, so a mean over them is no surer than one match. Taking
// the matches as independent would make its interval too narrow by √3.
func TestTournamentIntervalsAllowForSharedDice(t *testing.T) {
	q := analysis.Tournament{Tables: []threes.Rules{threes.Classic(2)}, Strategies: asktest.Plans(t, "min-score", "threshold:2", "threshold:3", "ladder:2/2/2/2")}
	match := asktest.Ask(t, q, analysis.Options{Method: analysis.Simulate, Games: 20_000}).Answer(nil).Rows[1]
	want := (match.Number("high") - match.Number("low")) * 3 / 4 // its own field adds no error
	if got := match.Number("mean_win_rate_high") - match.Number("mean_win_rate_low"); math.Abs(got/want-1) > 0.01 {
		t.Errorf("the mean's interval is %v wide, want %v", got, want)
	}
}
