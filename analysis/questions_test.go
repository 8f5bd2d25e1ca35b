package analysis

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func lcrTables(sizes ...int) []lcr.Rules { return each(sizes, lcr.Standard) }

func classic(sizes ...int) []threes.Rules { return each(sizes, threes.Classic) }

func TestContract(t *testing.T) {
	handicap, uncapped := lcr.Standard(4), lcr.Standard(4)
	handicap.Chips, uncapped.MaxDice = []int{2, 0, 1, 4}, lcr.NoCap
	clumsy := threes.Atlas(3)
	clumsy.OffTable, clumsy.Sadness = 0.3, 5
	field := strategy.MinScore()
	// The games are not a whole number of vectors, batches or deals.
	both, simulate := Options{Method: Both, Games: 4999, Seed: 7}, Options{Games: 1001}
	for name, c := range map[string]struct {
		Question
		Options
	}{
		"lcr seats":       {LCRSeats{Tables: lcrTables(2, 3, 5)}, both},
		"lcr party":       {LCRSeats{Tables: lcrTables(20)}, simulate},
		"lcr partly":      {LCRSeats{Tables: lcrTables(3, 7)}, Options{Games: 1001, ExactUpTo: 4}},
		"lcr by chair":    {LCRSeats{Tables: []lcr.Rules{handicap, uncapped}, ByChair: true}, both},
		"lcr length":      {LCRLength{Tables: []lcr.Rules{lcr.Standard(2), handicap}}, both},
		"lcr lengths":     {LCRLength{Tables: lcrTables(3), Distribution: true}, both},
		"lcr converge":    {LCRConvergence{Tables: lcrTables(3)}, Options{Games: 4999}},
		"threes seats":    {ThreesSeats{Tables: append(classic(2, 4), threes.Atlas(4)), Lineup: plans(t, "optimal")}, both},
		"threes by chair": {ThreesSeats{classic(3), plans(t, "keep-one", "best-response", "min-score"), true}, both},
		"threes clumsy":   {ThreesSeats{Tables: []threes.Rules{clumsy}, Lineup: plans(t, "random", "optimal", "keep-all")}, both},
		"compare":         {Compare{classic(2, 3), plans(t, "best-response", "threshold:2", "threshold:3", "min-score"), field}, both},
		"compare clumsy":  {Compare{[]threes.Rules{threes.Atlas(3), clumsy}, plans(t, "random"), field}, both},
		"scores":          {Scores{[]threes.Rules{threes.Classic(3), clumsy}, plans(t, "optimal", "keep-one"), field}, both},
		"strategies":      {Strategies{classic(2)}, Options{}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkContract(t, c.Question, c.Options)
		})
	}
}

func TestAResultKeepsItsOwnQuestion(t *testing.T) {
	q := LCRSeats{Tables: lcrTables(3)}
	result := ask(t, &q, Options{Games: 100})
	want := saved(t, result)
	q.Tables[0].Chips[0] = 9
	result.Question().(LCRSeats).Tables[0].Chips[1] = 9
	if saved(t, result) != want {
		t.Error("changing the question afterwards changed the result")
	}
}

func TestTooFewGamesForAPercentile(t *testing.T) {
	for games, want := range map[uint64]bool{200: true, 2000: false} {
		text := said(ask(t, LCRLength{Tables: lcrTables(3)}, Options{Games: games}).Answer(nil))
		if strings.Contains(text, "too small for its outer percentiles") != want {
			t.Errorf("%d games gave:\n%s", games, text)
		}
	}
}

func TestANetIsNoSurerThanTheWinsBehindIt(t *testing.T) {
	row := rowsOf(t, Compare{classic(6), plans(t, "min-score"), strategy.MinScore()}, Options{Games: 600})[0]
	if wins, net := cell(row, "win_rate").Margin(), cell(row, "net").Margin(); net < 5.999*wins {
		t.Errorf("the win rate is within %v, but the net within %v", wins, net)
	}
}
