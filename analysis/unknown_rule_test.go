package analysis_test

import (
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestExactQuestionsRefuseARuleThatTheyDoNotKnow(t *testing.T) {
	lcrRules, rules := testkit.InventRule(t)
	tables, simple := []threes.Rules{rules}, asktest.Plans(t, "keep-one")
	sixes, err := threes.ParseRoll("66666") // wins at once, so no solver is asked
	if err != nil {
		t.Fatal(err)
	}
	for _, q := range []analysis.Question{
		analysis.LCRLength{Tables: []lcr.Rules{lcrRules}},
		analysis.ThreesLength{Tables: tables, Lineup: simple},
		analysis.Calls{Tables: tables, Lineup: simple, GamesPerNight: 1},
		analysis.Scores{Tables: tables, Strategies: simple, Against: simple[0]},
		analysis.Strategies{Tables: tables},
		analysis.Advise{Tables: tables, Roll: sixes, Against: strategy.Optimal()},
		analysis.Odds{Tables: tables, Against: simple[0]},
		analysis.Card{Tables: tables, Strategy: simple[0], Against: simple[0]},
		analysis.Tune{Tables: tables, Against: simple[0]},
	} {
		_, err := analysis.Ask(t.Context(), q, analysis.Options{Method: analysis.Exact})
		asktest.WantError(t, err, "does not cover "+string(testkit.Invented))
	}
}
