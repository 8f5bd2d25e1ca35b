package seats_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
)

func TestNetsAreTheEnginesUnderAnyRules(t *testing.T) {
	const games = 200
	rapid.Check(t, func(rt *rapid.T) {
		rules := testkit.LCRRules(rt, lcr.Standard(rapid.IntRange(2, 5).Draw(rt, "players")))
		nets := make([]float64, rules.Players())
		for game := range uint64(games) {
			outcome, err := lcr.Table{Rules: rules}.Play(lcr.Seeded(1, game))
			if err != nil || outcome.DeadDeals > 0 && !rules.MayDealAgain() {
				rt.Fatalf("%d dead deals, error %v", outcome.DeadDeals, err)
			}
			for seat := range nets {
				nets[seat] += float64(outcome.Net(rules, seat)) / games
			}
		}
		rows := asktest.Rows(t, analysis.LCRSeats{Tables: []lcr.Rules{rules}}, analysis.Options{Games: games, Seed: 1})
		for seat, want := range nets {
			if got := rows[seat].Number("net"); math.Abs(got-want) > 1e-9 {
				rt.Fatalf("seat %d nets %v, but the engine gives %v", seat+1, got, want)
			}
		}
	})
}

func TestAnUnknownRuleMayDealAgain(t *testing.T) {
	if rules, _ := testkit.InventRule(t); !rules.MayDealAgain() {
		t.Error("nets would leave out its dead deals")
	}
}
