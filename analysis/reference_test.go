package analysis

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// cell reads an estimate back from a row.
func cell(row Row, column string) stats.Estimate {
	prefix := either(row.Text(column+"_low") == "", "", column+"_")
	return stats.Estimate{Value: row.Number(column), Low: row.Number(prefix + "low"), High: row.Number(prefix + "high")}
}

// checkCell holds a simulated figure to its standard error, and an exact one to
// the reference's tolerance.
func checkCell(t *testing.T, row Row, column string, want, tolerance float64) {
	t.Helper()
	got := cell(row, column)
	what := fmt.Sprintf("%s, %s, %s%s: %s", row.Text("rules"), row.Text("method"), row.Text("strategy"), row.Text("seat"), column)
	testkit.Near(t, what, got.Value, want, tolerance+testkit.Sigmas*got.Margin()/1.96)
}

func rowsOf(t *testing.T, q Question, options Options) []Row {
	t.Helper()
	return ask(t, q, options).Answer(nil).Rows
}

var referenceRun = Options{Method: Both, Games: 1_000_000, Seed: 1}

func TestLCRMeetsTheReference(t *testing.T) {
	t.Parallel()
	for _, ref := range testkit.LCRReferences(t) {
		tables := []lcr.Rules{ref.Rules}
		for i, row := range rowsOf(t, LCRSeats{Tables: tables}, referenceRun) {
			seat := i % len(ref.Wins)
			checkCell(t, row, "win_rate", ref.Wins[seat], 1e-8)
			checkCell(t, row, "net", ref.Wins[seat]*float64(ref.Rules.TotalChips())-float64(ref.Rules.Chips[seat]), 1e-6)
		}
		for _, row := range rowsOf(t, LCRLength{Tables: tables}, referenceRun) {
			checkCell(t, row, "mean_rolls", ref.Rolls, 1e-6)
			checkCell(t, row, "mean_turns", ref.Turns, 1e-6)
			checkCell(t, row, "mean_pot", ref.Pot, 1e-6)
			checkCell(t, row, "comeback_rate", ref.Comebacks, 1e-6)
		}
	}
}

func TestThreesMeetsTheReference(t *testing.T) {
	t.Parallel()
	for _, ref := range testkit.SeatsReferences(t) {
		for i, row := range rowsOf(t, ThreesSeats{Tables: []threes.Rules{ref.Rules}, Lineup: plans(t, ref.Lineup...)}, referenceRun) {
			checkCell(t, row, "win_rate", ref.Wins[i%len(ref.Wins)], 1e-6)
		}
	}
	for _, ref := range testkit.ScoreReferences(t) {
		for _, row := range rowsOf(t, Scores{[]threes.Rules{ref.Rules}, plans(t, ref.Strategy), strategy.MinScore()}, referenceRun) {
			if row.Text("score") == "0" {
				checkCell(t, row, "probability", ref.Zero, 1e-9)
				checkCell(t, row, "mean_score", ref.Mean, 1e-9)
			}
		}
	}
}

func TestSimulationAgreesWithExactOnRandomTables(t *testing.T) {
	t.Parallel()
	cast := plans(t, "keep-all", "keep-one", "threes-only", "ladder:0/1/2/4", "random", "min-score", "beat-target", "optimal")
	testkit.Check(t, func(r *rapid.T) {
		var q Question
		byChair := rapid.Bool().Draw(r, "by chair")
		if rapid.Bool().Draw(r, "lcr") {
			rules := lcr.Standard(2)
			rules.Chips = append(rules.Chips, rapid.SliceOfN(rapid.IntRange(0, 4), 0, 2).Draw(r, "chips")...)
			rules.MaxDice = rapid.SampledFrom([]lcr.Cap{1, 2, 3, 5, lcr.NoCap, lcr.FirstLap}).Draw(r, "cap")
			rules.Faces[0], rules.Faces[5] = lcr.Mark(rapid.IntRange(0, 3).Draw(r, "face")), lcr.Mark(rapid.IntRange(0, 3).Draw(r, "face"))
			q = either[Question](rapid.Bool().Draw(r, "seats"), LCRSeats{[]lcr.Rules{rules}, byChair}, LCRLength{Tables: []lcr.Rules{rules}})
		} else {
			rules := testkit.WithMishaps(r, testkit.ThreesRules(r, 4))
			lineup := rapid.SliceOfN(rapid.SampledFrom(cast), rules.Players, rules.Players).Draw(r, "lineup")
			if rapid.Bool().Draw(r, "responder") {
				lineup[0] = strategy.BestResponse()
			}
			q = either[Question](rapid.Bool().Draw(r, "seats"), ThreesSeats{[]threes.Rules{rules}, lineup, byChair}, Compare{[]threes.Rules{rules}, lineup[:1], lineup[1]})
		}
		if text := said(ask(t, q, Options{Method: Both, Games: 6000, Seed: rapid.Uint64().Draw(r, "seed")}).Answer(nil)); strings.Contains(text, "than chance allows") {
			r.Errorf("%s", text)
		}
	})
}

func TestBothWarnsWhenTheMethodsDisagree(t *testing.T) {
	result := ask(t, LCRSeats{Tables: lcrTables(2)}, Options{Method: Both, Games: 100_000})
	result.tables[0].solution = []byte(`{"wins": [0.37, 0.63]}`) // the truth is 0.382
	if text := said(result.Answer(nil)); !strings.Contains(text, "seat 1's win rate: simulation gives 0.38") {
		t.Errorf("no warning in:\n%s", text)
	}
}

// Games within a deal are dependent, so an interval that took the game as its
// unit would fail this.
func TestPrintedIntervalsCoverAsClaimed(t *testing.T) {
	t.Parallel()
	const seeds = 600
	rules := classic(3)
	rules[0].OffTable = 1e-9 // spares solving for the best response for every seed
	for _, c := range []struct {
		question Question
		row      int
		columns  []string
	}{
		{LCRSeats{Tables: lcrTables(3)}, 0, []string{"win_rate", "net"}},
		{LCRLength{Tables: lcrTables(3)}, 0, []string{"mean_rolls", "mean_pot", "comeback_rate"}},
		{ThreesSeats{Tables: classic(3), Lineup: plans(t, "keep-one")}, 2, []string{"win_rate", "net"}},
		{Compare{rules, plans(t, "threes-only", "threshold:2"), plans(t, "keep-one")[0]}, 1, []string{"win_rate", "net", "diff"}},
	} {
		truth, covered := rowsOf(t, c.question, Options{Method: Exact})[c.row], map[string]int{}
		for seed := range uint64(seeds) {
			row := rowsOf(t, c.question, Options{Games: 900, Seed: seed, Workers: 1})[c.row]
			for _, column := range c.columns {
				covered[column] += either(cell(row, column).Contains(truth.Number(column)), 1, 0)
			}
		}
		for _, column := range c.columns {
			testkit.Rate(t, c.question.command()+": the coverage of "+column, covered[column], seeds, 1-stats.Alpha)
		}
	}
}

// With five players, seats 4 and 5 differ by 0.0001.
func TestNoBestSeatIsNamedWithoutEvidence(t *testing.T) {
	q := LCRSeats{Tables: lcrTables(5)}
	for options, want := range map[*Options]string{
		{Games: 1_000_000}: "The best seat is too close to call among seats 4 and 5.",
		{Games: 20}:        "Only 20 independent games",
		{Method: Exact}:    "The fourth seat (two to the starter's right) is best",
	} {
		if text := said(ask(t, q, *options).Answer(nil)); !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

func TestCompareSaysWhatItCannotTell(t *testing.T) {
	q := Compare{classic(3), plans(t, "threshold:2", "threshold:3"), strategy.MinScore()}
	answer := ask(t, q, Options{Games: 1000}).Answer(nil)
	if text := said(answer); !strings.Contains(text, "threshold:2 and threshold:3 played alike in all 1,002 games") ||
		!strings.Contains(text, "too close to call") || cell(answer.Rows[1], "diff").Margin() == 0 {
		t.Errorf("equal strategies gave:\n%s\n%v", text, answer.Rows[1])
	}

	q.Tables[0].Sadness = 10
	answer = ask(t, q, Options{Method: Exact}).Answer(nil)
	if text := said(answer); answer.Rows[0].Text("gives_up") != "" || !strings.Contains(text, "gives up is left out") || !strings.Contains(text, "(min-score) ignore") {
		t.Errorf("the Sadness Rule gave:\n%s\n%v", text, answer.Rows[0])
	}
}

func TestWhatIsGivenUpIsMeasuredFromTheBestResponse(t *testing.T) {
	rows := rowsOf(t, Compare{classic(3), plans(t, "best-response", "threes-only"), strategy.MinScore()}, Options{Method: Exact})
	testkit.Near(t, "the best response's loss", rows[0].Number("gives_up"), 0, 1e-12)
	testkit.Near(t, "the loss in win rate", rows[1].Number("gives_up"), -rows[1].Number("diff"), 1e-12)
	testkit.Near(t, "the loss in antes", rows[1].Number("gives_up_net"), rows[0].Number("net")-rows[1].Number("net"), 1e-12)
}

func TestAnAverageSaysWhatItLeavesOut(t *testing.T) {
	rules := classic(2)
	rules[0].OffTable, rules[0].Sadness = 0.5, 3
	answer := ask(t, Scores{rules, plans(t, "keep-one"), strategy.MinScore()}, Options{Games: 1000}).Answer(nil)
	total := 0.0
	for _, row := range answer.Rows {
		total += row.Number("probability")
	}
	testkit.Near(t, "the chances of all endings", total, 1, 1e-12)
	for _, want := range []string{"are forfeited", "are disqualified", "Averages leave out"} {
		if !strings.Contains(said(answer), want) {
			t.Errorf("want %q in:\n%s", want, said(answer))
		}
	}
}

func TestNeighbouringSeedsShareNoGames(t *testing.T) {
	wins := func(seed uint64) []float64 {
		return each(rowsOf(t, LCRSeats{Tables: lcrTables(6)}, Options{Games: 100_000, Seed: seed}), func(r Row) float64 { return r.Number("wins") })
	}
	// Seeding game i with seed + i would leave every count within one.
	if a, b := wins(1), wins(2); slices.EqualFunc(a, b, func(x, y float64) bool { return x-y <= 1 && y-x <= 1 }) {
		t.Errorf("seeds 1 and 2 gave %v and %v", a, b)
	}
}
