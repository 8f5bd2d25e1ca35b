package analysis_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

var referenceRun = analysis.Options{Method: analysis.Both, Games: 1_000_000, Seed: 1}

func TestLCRMeetsTheReference(t *testing.T) {
	t.Parallel()
	for _, ref := range testkit.LCRReferences(t) {
		tables := []lcr.Rules{ref.Rules}
		for i, row := range asktest.Rows(t, analysis.LCRSeats{Tables: tables}, referenceRun) {
			seat := i % len(ref.Wins)
			asktest.CheckCell(t, row, "win_rate", ref.Wins[seat], 1e-8)
			asktest.CheckCell(t, row, "net", ref.Wins[seat]*float64(ref.Rules.TotalChips())-float64(ref.Rules.Chips[seat]), 1e-6)
		}
		for _, row := range asktest.Rows(t, analysis.LCRLength{Tables: tables}, referenceRun) {
			asktest.CheckCell(t, row, "mean_rolls", ref.Rolls, 1e-6)
			asktest.CheckCell(t, row, "mean_turns", ref.Turns, 1e-6)
			asktest.CheckCell(t, row, "mean_pot", ref.Pot, 1e-6)
			asktest.CheckCell(t, row, "comeback_rate", ref.Comebacks, 1e-6)
		}
	}
}

func TestThreesMeetsTheReference(t *testing.T) {
	t.Parallel()
	for _, ref := range testkit.SeatsReferences(t) {
		q := analysis.ThreesSeats{Tables: []threes.Rules{ref.Rules}, Lineup: asktest.Plans(t, ref.Lineup...)}
		options := referenceRun
		if ref.Rules.OffTable > 0 {
			options.Games = 100_000 // only the plain engine plays these
		}
		for i, row := range asktest.Rows(t, q, options) {
			asktest.CheckCell(t, row, "win_rate", ref.Wins[i%len(ref.Wins)], 1e-6)
		}
	}
	for _, ref := range testkit.ScoreReferences(t) {
		for _, row := range asktest.Rows(t, analysis.Scores{Tables: []threes.Rules{ref.Rules}, Strategies: asktest.Plans(t, ref.Strategy), Against: strategy.MinScore()}, referenceRun) {
			if row.Text("score") == "0" {
				asktest.CheckCell(t, row, "probability", ref.Zero, 1e-9)
				asktest.CheckCell(t, row, "mean_score", ref.Mean, 1e-9)
			}
		}
	}
}

func TestSimulationAgreesWithExactOnRandomTables(t *testing.T) {
	t.Parallel()
	cast := asktest.Plans(t, "keep-all", "keep-one", "threes-only", "ladder:0/1/2/4", "random", "min-score", "beat-target", "optimal")
	testkit.Check(t, func(r *rapid.T) {
		var q analysis.Question
		byChair := rapid.Bool().Draw(r, "by chair")
		if rapid.Bool().Draw(r, "lcr") {
			rules := lcr.Standard(2)
			rules.Chips = append(rules.Chips, rapid.SliceOfN(rapid.IntRange(0, 4), 0, 2).Draw(r, "chips")...)
			rules.MaxDice = rapid.SampledFrom([]lcr.Cap{1, 2, 3, 5, lcr.NoCap, lcr.FirstLap}).Draw(r, "cap")
			rules.Faces[0], rules.Faces[5] = lcr.Mark(rapid.IntRange(0, 3).Draw(r, "face")), lcr.Mark(rapid.IntRange(0, 3).Draw(r, "face"))
			q = analysis.LCRLength{Tables: []lcr.Rules{rules}}
			if rapid.Bool().Draw(r, "seats") {
				q = analysis.LCRSeats{Tables: []lcr.Rules{rules}, ByChair: byChair}
			}
		} else {
			rules := testkit.WithMishaps(r, testkit.ThreesRules(r, 4))
			lineup := rapid.SliceOfN(rapid.SampledFrom(cast), rules.Players, rules.Players).Draw(r, "lineup")
			if rapid.Bool().Draw(r, "responder") {
				lineup[0] = strategy.BestResponse()
			}
			q = analysis.Compare{Tables: []threes.Rules{rules}, Candidates: lineup[:1], Against: lineup[1]}
			if rapid.Bool().Draw(r, "seats") {
				q = analysis.ThreesSeats{Tables: []threes.Rules{rules}, Lineup: lineup, ByChair: byChair}
			}
		}
		if text := asktest.Said(asktest.Ask(t, q, analysis.Options{Method: analysis.Both, Games: 6000, Seed: rapid.Uint64().Draw(r, "seed")}).Answer(nil)); strings.Contains(text, "than chance allows") {
			r.Errorf("%s", text)
		}
	})
}

// Games within a deal are dependent, so an interval that took the game as its
// unit would fail this.
func TestPrintedIntervalsCoverAsClaimed(t *testing.T) {
	t.Parallel()
	const seeds = 600
	compare := analysis.Compare{
		Tables: asktest.Classic(3), Candidates: asktest.Plans(t, "threes-only", "threshold:2"),
		Against: asktest.Plans(t, "keep-one")[0],
	}
	for _, c := range []struct {
		question analysis.Question
		row      int
		columns  []string
	}{
		{analysis.LCRSeats{Tables: asktest.LCRTables(3)}, 0, []string{"win_rate", "net"}},
		{analysis.LCRLength{Tables: asktest.LCRTables(3)}, 0, []string{"mean_rolls", "mean_pot", "comeback_rate"}},
		{analysis.ThreesSeats{Tables: asktest.Classic(3), Lineup: asktest.Plans(t, "keep-one")}, 2, []string{"win_rate", "net"}},
		{analysis.QuickCompare{Compare: compare}, 1, []string{"win_rate", "net", "diff"}},
	} {
		truth, covered := asktest.Rows(t, c.question, analysis.Options{Method: analysis.Exact})[c.row], map[string]int{}
		for seed := range uint64(seeds) {
			row := asktest.Rows(t, c.question, analysis.Options{Games: 900, Seed: seed, Workers: 1})[c.row]
			for _, column := range c.columns {
				if asktest.Estimate(row, column).Contains(truth.Number(column)) {
					covered[column]++
				}
			}
		}
		for _, column := range c.columns {
			testkit.Rate(t, fmt.Sprintf("%T: the coverage of %s", c.question, column), covered[column], seeds, 1-stats.Alpha)
		}
	}
}

func TestNeighbouringSeedsShareNoGames(t *testing.T) {
	wins := func(seed uint64) []float64 {
		return list.Map(asktest.Rows(t, analysis.LCRSeats{Tables: asktest.LCRTables(6)}, analysis.Options{Games: 100_000, Seed: seed}), func(r cell.Row) float64 { return r.Number("wins") })
	}
	// Seeding game i with seed + i would leave every count within one.
	if a, b := wins(1), wins(2); slices.EqualFunc(a, b, func(x, y float64) bool { return x-y <= 1 && y-x <= 1 }) {
		t.Errorf("seeds 1 and 2 gave %v and %v", a, b)
	}
}
