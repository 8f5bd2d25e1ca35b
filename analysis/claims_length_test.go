package analysis_test

import (
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func init() { claimsCases = append(claimsCases, lengthClaims, turnClaims) }

func lengthClaims(t *testing.T) []claimsCase {
	t.Helper()
	// With four chips at the table, these caps are never reached.
	equalRules := list.Map([]lcr.Cap{4, 5, 6, 7}, func(most lcr.Cap) lcr.Rules {
		return lcr.Rules{Chips: []int{2, 2}, MaxDice: most, Faces: lcr.Standard(2).Faces}
	})
	house := append(asktest.LCRTables(2, 2, 2), lcr.Wilds(2))
	house[1].Finish, house[2].KnockOut = lcr.AllDots, lcr.OutAfter(1)
	// At a table of two a push is a roll-off with another starter, and few turns reach 12.
	slight := []threes.Rules{threes.Classic(2), {Players: 2, Tie: threes.Push}, {Players: 3, Tie: threes.Push, Sadness: 12}}
	few, some, simple := analysis.Options{Games: 40}, analysis.Options{Games: 1000}, asktest.Plans(t, "threshold:1")
	return []claimsCase{
		{name: "lcr length, few games", question: analysis.LCRLength{Tables: asktest.LCRTables(3)}, small: few},
		{name: "lcr length by size", question: analysis.LCRLength{Tables: asktest.LCRTables(2, 3, 4)}, small: some},
		{name: "lcr length, sure medians", question: analysis.LCRLength{Tables: asktest.LCRTables(2, 3)}, small: analysis.Options{Games: 8000}},
		{name: "lcr length, equal rules", question: analysis.LCRLength{Tables: equalRules}, small: few},
		{name: "lcr length, house rules", question: analysis.LCRLength{Tables: house}, small: analysis.Options{Games: 200}},
		{name: "lcr length, highlighted", question: analysis.LCRLength{Tables: house}, small: few, wording: analysis.Wording{Highlight: "dots"}},
		{name: "threes length, slight rules", question: analysis.ThreesLength{Tables: slight, Lineup: simple}, small: some},
		{name: "threes length, few games", question: analysis.ThreesLength{Tables: slight[:2], Lineup: simple}, small: few},
	}
}

func turnClaims(t *testing.T) []claimsCase {
	t.Helper()
	scores := func(tables []threes.Rules, names ...string) analysis.Scores {
		return analysis.Scores{Tables: tables, Strategies: asktest.Plans(t, names...), Against: asktest.Plans(t, "keep-all")[0]}
	}
	calls := func(name string, tables ...threes.Rules) analysis.Calls {
		return analysis.Calls{Tables: tables, Lineup: asktest.Plans(t, name), GamesPerNight: 50}
	}
	near := []string{"threshold:1", "ladder:0/1/1/2", "ladder:1/1/1/2", "ladder:0/0/1/2", "threshold:2"}
	few, some := analysis.Options{Games: 40}, analysis.Options{Games: 2000}
	return []claimsCase{
		{name: "scores, near ties", question: scores(asktest.Classic(2), near...), small: some},
		{name: "scores, far apart", question: scores(asktest.Classic(2), "threshold:1", "keep-all"), small: few},
		{name: "scores, highlighted", question: scores(asktest.Classic(2, 3), near[:3]...), small: few, wording: analysis.Wording{Highlight: "threshold:1"}},
		{name: "calls, few games", question: calls("threshold:1", threes.Atlas(2)), small: few},
		{name: "calls at two tables", question: calls("keep-one", threes.Classic(2), threes.Atlas(3)), small: analysis.Options{Games: 300}},
	}
}
