package analysis_test

import (
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestContract(t *testing.T) {
	handicap, uncapped := lcr.Standard(4), lcr.Standard(4)
	handicap.Chips, uncapped.MaxDice = []int{2, 0, 1, 4}, lcr.NoCap
	clumsy := threes.Atlas(3)
	clumsy.OffTable, clumsy.Sadness = 0.3, 5
	field := strategy.MinScore()
	// The games are not a whole number of vectors, batches or deals.
	both, simulate := analysis.Options{Method: analysis.Both, Games: 4999, Seed: 7}, analysis.Options{Games: 1001}
	for name, c := range map[string]struct {
		analysis.Question
		analysis.Options
	}{
		"lcr seats":       {analysis.LCRSeats{Tables: asktest.LCRTables(2, 3, 5)}, both},
		"lcr party":       {analysis.LCRSeats{Tables: asktest.LCRTables(20)}, simulate},
		"lcr partly":      {analysis.LCRSeats{Tables: asktest.LCRTables(3, 7)}, analysis.Options{Games: 1001, ExactUpTo: 4}},
		"lcr by chair":    {analysis.LCRSeats{Tables: []lcr.Rules{handicap, uncapped}, ByChair: true}, both},
		"lcr length":      {analysis.LCRLength{Tables: []lcr.Rules{lcr.Standard(2), handicap}}, both},
		"lcr lengths":     {analysis.LCRLength{Tables: asktest.LCRTables(3), Distribution: true}, both},
		"lcr converge":    {analysis.LCRConvergence{Tables: asktest.LCRTables(3)}, analysis.Options{Games: 4999}},
		"threes seats":    {analysis.ThreesSeats{Tables: append(asktest.Classic(2, 4), threes.Atlas(4)), Lineup: asktest.Plans(t, "optimal")}, both},
		"threes by chair": {analysis.ThreesSeats{Tables: asktest.Classic(3), Lineup: asktest.Plans(t, "keep-one", "best-response", "min-score"), ByChair: true}, both},
		"threes clumsy":   {analysis.ThreesSeats{Tables: []threes.Rules{clumsy}, Lineup: asktest.Plans(t, "random", "optimal", "keep-all")}, both},
		"compare":         {analysis.Compare{Tables: asktest.Classic(2, 3), Candidates: asktest.Plans(t, "best-response", "threshold:2", "threshold:3", "min-score"), Against: field}, both},
		"compare clumsy":  {analysis.Compare{Tables: []threes.Rules{threes.Atlas(3), clumsy}, Candidates: asktest.Plans(t, "random"), Against: field}, both},
		"scores":          {analysis.Scores{Tables: []threes.Rules{threes.Classic(3), clumsy}, Strategies: asktest.Plans(t, "optimal", "keep-one"), Against: field}, both},
		"strategies":      {analysis.Strategies{Tables: asktest.Classic(2)}, analysis.Options{}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			asktest.CheckContract(t, c.Question, c.Options)
		})
	}
}

func TestAResultKeepsItsOwnQuestion(t *testing.T) {
	q := analysis.LCRSeats{Tables: asktest.LCRTables(3)}
	result := asktest.Ask(t, &q, analysis.Options{Games: 100})
	want := asktest.Saved(t, result)
	q.Tables[0].Chips[0] = 9
	result.Question().(analysis.LCRSeats).Tables[0].Chips[1] = 9
	if asktest.Saved(t, result) != want {
		t.Error("changing the question afterwards changed the result")
	}
}
