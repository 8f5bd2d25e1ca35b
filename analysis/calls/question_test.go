package calls_test

import (
	"math"
	"slices"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
)

func TestCallsContract(t *testing.T) {
	sad := threes.Classic(3)
	sad.Sadness = 6
	both := analysis.Options{Method: analysis.Both, Games: 4999, Seed: 7}
	asktest.CheckContract(t, analysis.Calls{Tables: []threes.Rules{sad}, Lineup: asktest.Plans(t, "optimal", "random", "threes-only"), GamesPerNight: 50}, both)
	asktest.CheckContract(t, analysis.Calls{Tables: append(asktest.Classic(2, 3), threes.Atlas(3)), Lineup: asktest.Plans(t, "min-score"), GamesPerNight: 20}, both)
	clumsy := analysis.Calls{Tables: asktest.Clumsy(4), Lineup: asktest.Plans(t, "keep-one"), GamesPerNight: 1}
	asktest.CheckContract(t, clumsy, both)
}

// keep-all makes one roll a turn, so its calls can be counted on paper.
func TestCallsOfOneRoll(t *testing.T) {
	const rolls = 7776
	want := map[string]float64{
		"Une Balloon":          5.0 / rolls,              // 1 3 3 3 3
		"Dub Sesh":             (5.0 + 10) / rolls,       // a 2, or 1 1
		"The Name of the Game": (20.0 + 10) / rolls,      // 1 2, or 1 1 1
		"Halle Berry":          10.0 * 5 * 5 * 5 / rolls, // the binomial terms
		"Halliburton":          10.0 * 5 * 5 / rolls,
		"Hallelujah!":          5.0 * 5 / rolls,
		// 6 1, 5 2, 5 1 1, 4 2 1, 4 1 1 1, 2 2 2 1 and 2 2 1 1 1
		"Sevsbo": (20.0 + 20 + 30 + 60 + 20 + 20 + 10) / rolls,
	}
	rows := asktest.Ask(t, analysis.Calls{Tables: asktest.Classic(3), Lineup: asktest.Plans(t, "keep-all"), GamesPerNight: 10}, analysis.Options{Method: analysis.Exact}).Answer(nil).Rows
	if len(rows) != len(want) {
		t.Fatalf("%d calls, want %d", len(rows), len(want))
	}
	for _, row := range rows {
		testkit.Near(t, row.Text("call"), row.Number("per_turn"), want[row.Text("call")], 1e-12)
		testkit.Near(t, "a night of "+row.Text("call"), row.Number("per_night"), 10*row.Number("per_game"), 1e-12)
	}
}

func TestCallsOffTheTable(t *testing.T) {
	rules := threes.Classic(2)
	rules.OffTable = 0.3
	rows := asktest.Ask(t, analysis.Calls{Tables: []threes.Rules{rules}, Lineup: asktest.Plans(t, "keep-all"), GamesPerNight: 1}, analysis.Options{Games: 20000}).Answer(nil).Rows
	for i, call := range []string{"That's one!", "That's two!", "That's three!"} {
		row := rows[slices.IndexFunc(rows, func(r cell.Row) bool { return r.Text("call") == call })]
		// With one roll a turn the turns are independent, and there are at least two a game.
		p := math.Pow(0.3, float64(i+1))
		standardError := math.Sqrt(p * (1 - p) / 40000)
		testkit.Near(t, call, row.Number("per_turn"), p, testkit.Sigmas*standardError)
		if margin := row.Number("high") - row.Number("per_turn"); margin > 2.1*standardError || margin < 1.8*standardError {
			t.Errorf("%s has a margin of %v, which is not about 1.96 times %v", call, margin, standardError)
		}
	}
}
