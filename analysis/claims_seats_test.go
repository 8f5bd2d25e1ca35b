package analysis_test

import (
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func init() { claimsCases = append(claimsCases, seatsClaims) }

func seatsClaims(t *testing.T) []claimsCase {
	t.Helper()
	variant := func(change func(*lcr.Rules)) lcr.Rules {
		rules := lcr.Standard(3)
		change(&rules)
		return rules
	}
	variants := analysis.LCRSeats{Tables: []lcr.Rules{
		lcr.Standard(3), variant(func(r *lcr.Rules) { r.MaxDice = lcr.FirstLap }), variant(func(r *lcr.Rules) { r.MaxDice = lcr.NoCap }),
		variant(func(r *lcr.Rules) { r.Finish = lcr.AllDots }), variant(func(r *lcr.Rules) { r.KnockOut = lcr.OutAfter(0) }),
	}}
	alternating := variant(func(r *lcr.Rules) { r.Chips = []int{2, 3, 2, 3} })
	// With no instant win, players who take no notice of each other have exactly equal seats.
	fair := list.Map(asktest.Classic(2, 3, 4, 5, 6), func(r threes.Rules) threes.Rules {
		r.InstantWin = threes.NoInstantWin
		return r
	})
	blind, games := asktest.Plans(t, "keep-one"), func(n uint64) analysis.Options { return analysis.Options{Games: n} }
	highest := func(cup *dice.Cup, _ int) int { return int(max(cup.Roll(), cup.Roll())) % 3 }
	return []claimsCase{
		{name: "lcr seats, near a tie", question: analysis.LCRSeats{Tables: asktest.LCRTables(5)}, small: games(20_000)},
		{name: "lcr seats, few games", question: analysis.LCRSeats{Tables: asktest.LCRTables(3)}, small: games(40)},
		{name: "lcr seats, sizes", question: analysis.LCRSeats{Tables: asktest.LCRTables(2, 3, 4, 5)}, small: games(8000)},
		{name: "lcr seats, variants", question: variants, small: games(4000)},
		{name: "lcr seats, variants just apart", question: analysis.LCRSeats{Tables: []lcr.Rules{variants.Tables[0], variants.Tables[3], variants.Tables[4]}}, small: games(30_000)},
		{name: "lcr seats, a picked variant", question: variants, small: games(1000), wording: analysis.Wording{Highlight: "dots"}},
		{name: "lcr seats, chairs", question: analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(4), alternating}, ByChair: true}, small: games(300)},
		{name: "lcr seats, endgame", question: analysis.LCRSeats{Tables: asktest.LCRTables(4, 5)}, small: analysis.Options{Method: run.Endgame, Games: 2000}},
		{name: "lcr converge", question: analysis.LCRConvergence{Tables: asktest.LCRTables(2)}, small: games(1000), truth: analysis.Options{Method: run.Both, Games: 1}},
		{name: "threes seats, fair", question: analysis.ThreesSeats{Tables: fair[2:3], Lineup: blind}, small: games(1000)},
		{name: "threes seats, fair sizes", question: analysis.ThreesSeats{Tables: fair, Lineup: blind}, small: games(500)},
		{name: "threes seats, a picked seat", question: analysis.ThreesSeats{Tables: fair, Lineup: blind}, small: games(500), wording: analysis.Wording{Highlight: "3"}},
		{name: "threes seats, until decided", question: analysis.ThreesSeats{Tables: fair[:1], Lineup: blind}, small: analysis.Options{Games: 20_000, UntilDecided: true}},
		{
			name: "a game of one's own", question: analysis.GameSeats{Name: "Highest", Players: []int{3}, Play: highest},
			small: games(500), truth: analysis.Options{Method: run.Simulate, Games: 2_000_000},
		},
	}
}
