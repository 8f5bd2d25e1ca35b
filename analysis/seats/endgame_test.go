package seats_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
)

func cappedTable(maxDice lcr.Cap, chips ...int) []lcr.Rules {
	return []lcr.Rules{{Chips: chips, MaxDice: maxDice, Faces: lcr.Standard(2).Faces}}
}

func TestEndgameKeepsTheContract(t *testing.T) {
	for _, q := range []analysis.LCRSeats{{Tables: asktest.LCRTables(2, 3, 5, 8), WithLength: true}, {Tables: cappedTable(lcr.FirstLap, 9, 0, 4, 1), ByChair: true}} {
		a := asktest.CheckContract(t, q, analysis.Options{Method: analysis.Endgame, ExactUpTo: 3, Games: 5000})
		for _, row := range a.Rows {
			if solved := row.Number("players") <= 3; row.Text("wins") != "" || (row.Text("method") == "endgame") == solved || q.WithLength && row.Text("mean_rolls") == "" {
				t.Errorf("got the row %v", row)
			}
		}
	}
}

func TestEndgameMeetsTheExactSolver(t *testing.T) {
	hard := cappedTable(lcr.NoCap, 6, 0, 2, 5)
	hard[0].Faces = lcr.Faces{lcr.Left, lcr.Left, lcr.Center, lcr.Right, lcr.Right, lcr.Right}
	for _, tables := range [][]lcr.Rules{asktest.LCRTables(2, 5), cappedTable(lcr.FirstLap, 5, 1, 1), cappedTable(1, 2, 12), hard} {
		for _, byChair := range []bool{false, true} {
			q := analysis.LCRSeats{Tables: tables, ByChair: byChair}
			exact := asktest.Rows(t, q, analysis.Options{Method: analysis.Exact})
			for i, row := range asktest.Rows(t, q, analysis.Options{Method: analysis.Endgame, Games: 100_000}) {
				asktest.CheckCell(t, row, "win_rate", exact[i].Number("win_rate"), 0)
				asktest.CheckCell(t, row, "net", exact[i].Number("net"), 0)
			}
		}
	}
}

func TestEndgameIntervalsCover(t *testing.T) {
	const seeds = 300
	for _, c := range []struct {
		tables []lcr.Rules
		games  uint64
		tight  bool // the imagined games count for little
	}{
		{asktest.LCRTables(3), 1, false},
		{asktest.LCRTables(3), 20, false},
		{cappedTable(3, 1, 14), 50, false}, // nearly every game is over before its endgame
		{cappedTable(3, 1, 0, 2), 50, false},
		{cappedTable(3, 7, 8), 10_000, true},
	} {
		q, covered := analysis.LCRSeats{Tables: c.tables}, 0
		truth := asktest.Rows(t, q, analysis.Options{Method: analysis.Exact})[0].Number("win_rate")
		for seed := range uint64(seeds) {
			rows := asktest.Rows(t, q, analysis.Options{Method: analysis.Endgame, Games: c.games, Seed: seed, Workers: 1})
			if asktest.Estimate(rows[0], "win_rate").Contains(truth) {
				covered++
			}
		}
		if slack := 3 * math.Sqrt(seeds*0.95*0.05); float64(covered) < 0.95*seeds-slack || c.tight && float64(covered) > 0.95*seeds+slack {
			t.Errorf("%v, %d games: %d of %d intervals cover the truth", c.tables[0], c.games, covered, seeds)
		}
	}
}

func TestEndgameIsSharperThanSimulation(t *testing.T) {
	q := analysis.LCRSeats{Tables: asktest.LCRTables(9)}
	margin := func(method analysis.Method) float64 {
		return asktest.Estimate(asktest.Rows(t, q, analysis.Options{Method: method, Games: 100_000})[0], "win_rate").Margin()
	}
	if cut := math.Pow(margin(analysis.Simulate)/margin(analysis.Endgame), 2); cut < 30 {
		t.Errorf("the variance is cut only %.1f times", cut)
	}
}

func TestEndgameStopsEarly(t *testing.T) {
	q := analysis.LCRSeats{Tables: asktest.LCRTables(6)}
	decided := asktest.Ask(t, q, analysis.Options{Method: analysis.Endgame, UntilDecided: true})
	if said := asktest.Said(decided.Answer(nil)); decided.Games().End > 1e6 || !strings.Contains(said, "Seat 5 (two to the starter's right) is best") {
		t.Errorf("after %d games:\n%s", decided.Games().End, said)
	}
	const precision = 5e-4
	widest := 0.0
	for _, row := range asktest.Rows(t, q, analysis.Options{Method: analysis.Endgame, Precision: precision}) {
		widest = max(widest, asktest.Estimate(row, "win_rate").Margin())
	}
	testkit.Near(t, "the widest margin", widest, 0.95*precision, 0.05*precision)
}

func TestOnlySeatsHaveAnEndgame(t *testing.T) {
	asktest.WantError(t, analysis.Check(analysis.LCRLength{Tables: asktest.LCRTables(4)}, analysis.Options{Method: analysis.Endgame}), "only for lcr seats")
}

func TestEndgameKeepsTheContractUnderHouseRules(t *testing.T) {
	t.Parallel()
	tables := list.Map([]string{"finish=dots", "rules=wild steal=random", "rules=wild finish=dots", "knock-out=0", "knock-out=2"},
		func(options string) lcr.Rules { return testkit.LCR(t, 4, options) })
	a := asktest.CheckContract(t, analysis.LCRSeats{Tables: tables}, analysis.Options{Method: analysis.Endgame, Games: 3000})
	if playedOut := list.Last(a.Rows); playedOut.Text("wins") == "" || a.Rows[0].Text("wins") != "" {
		t.Errorf("got %v and %v", a.Rows[0], playedOut)
	}
}

func TestEndgameMeetsTheExactSolverOnAnyMix(t *testing.T) {
	t.Parallel()
	testkit.Check(t, func(r *rapid.T) {
		q := analysis.LCRSeats{Tables: []lcr.Rules{testkit.LCRRules(r, lcr.Standard(3))}, ByChair: rapid.Bool().Draw(r, "by chair")}
		exact := asktest.Rows(t, q, analysis.Options{Method: analysis.Exact})
		for i, row := range asktest.Rows(t, q, analysis.Options{Method: analysis.Endgame, Games: 5000, Seed: rapid.Uint64().Draw(r, "seed")}) {
			asktest.CheckCell(t, row, "win_rate", exact[i].Number("win_rate"), 0)
			asktest.CheckCell(t, row, "net", exact[i].Number("net"), 0)
		}
	})
}

// The table has more chips than an endgame, and there are enough games for the imagined ones to count for little.
func TestEndgameIntervalsCoverUnderHouseRules(t *testing.T) {
	t.Parallel()
	const seeds = 200
	for _, options := range []string{"finish=dots", "rules=wild", "rules=wild finish=dots", "knock-out=0", "rules=wild three-wilds=win steal=random finish=dots"} {
		q := analysis.LCRSeats{Tables: []lcr.Rules{testkit.LCR(t, 2, "chips=8,7 "+options)}}
		truth, covered := asktest.Rows(t, q, analysis.Options{Method: analysis.Exact})[0], map[string]int{}
		for seed := range uint64(seeds) {
			row := asktest.Rows(t, q, analysis.Options{Method: analysis.Endgame, Games: 8000, Seed: seed, Workers: 1})[0]
			for _, column := range []string{"win_rate", "net"} {
				if asktest.Estimate(row, column).Contains(truth.Number(column)) {
					covered[column]++
				}
			}
		}
		t.Logf("%s: %v of %d", options, covered, seeds)
		for _, column := range []string{"win_rate", "net"} {
			testkit.Rate(t, options+": the coverage of "+column, covered[column], seeds, 1-stats.Alpha)
		}
	}
}

// The checksum covers every sum, so this holds the format on every processor.
func TestEndgameSumsNeverChange(t *testing.T) {
	saved := asktest.Saved(t, asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(30)}, analysis.Options{Method: analysis.Endgame, Games: 3000, Seed: 1}))
	var document struct{ Checksum string }
	if err := json.Unmarshal([]byte(saved), &document); err != nil {
		t.Fatal(err)
	}
	if got := document.Checksum; got != "sha256:492a26824134c30f6ed35e2355caefdf0ab017a827a1636d441720d15ae81088" || len(saved) > 100e3 {
		t.Errorf("got %d bytes with the checksum %s", len(saved), got)
	}
}
