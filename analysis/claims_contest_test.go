package analysis_test

import (
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
)

func init() { claimsCases = append(claimsCases, contestClaims, nightClaims) }

// These ladders differ too little for a small sample to see.
var nearTie = []string{"ladder:0/0/1/2", "ladder:0/1/1/2", "ladder:0/0/1/1"}

func contestClaims(t *testing.T) []claimsCase {
	t.Helper()
	plans := func(names ...string) analysis.Lineup { return asktest.Plans(t, names...) }
	games := func(n uint64) analysis.Options { return analysis.Options{Games: n} }
	compare := func(tables []threes.Rules, candidates ...string) analysis.QuickCompare {
		field := plans("threes-only")[0]
		q := analysis.Compare{Tables: tables, Candidates: plans(candidates...), Against: field, Ante: 1}
		return analysis.QuickCompare{Compare: q}
	}
	pushed := asktest.Classic(2, 2)
	pushed[1].Tie = threes.Push
	steals := func(sizes ...int) analysis.LCRCompare {
		return analysis.LCRCompare{Tables: list.Map(sizes, lcr.Wilds), Candidates: []lcr.Steal{lcr.RobNext(), lcr.RobPrevious(), lcr.RobAtRandom()}, Ante: 1}
	}
	return []claimsCase{
		{name: "compare, near a tie", question: compare(asktest.Classic(2), nearTie...), small: games(1000)},
		{name: "compare, few games", question: compare(asktest.Classic(3), "keep-one", "threshold:1"), small: games(12)},
		{name: "compare, alone", question: compare(asktest.Classic(2), "threshold:1").Compare, small: games(2000)},
		{
			name: "compare, sizes", question: compare(asktest.Classic(2, 3), "threshold:1", "threes-only"),
			small: games(1000),
		},
		{
			name: "compare, a picked strategy", question: compare(asktest.Classic(2), "keep-one", "threshold:1"),
			small: games(500), wording: analysis.Wording{Highlight: "keep-one"},
		},
		{
			name: "compare, until decided", question: compare(asktest.Classic(2), nearTie[:2]...),
			small: analysis.Options{Games: 15_000, UntilDecided: true},
		},
		{name: "lcr compare", question: steals(3, 4), small: games(600)},
		{name: "tournament", question: analysis.Tournament{Tables: asktest.Classic(2), Strategies: plans(nearTie...)}, small: games(4000)},
		{
			name: "tournament, a picked variant", question: analysis.Tournament{Tables: pushed, Strategies: plans("threshold:1", "threes-only", "keep-one")},
			small: games(4000), wording: analysis.Wording{Highlight: "push"},
		},
		{name: "review", question: analysis.Review{Tables: asktest.Classic(2), Strategy: plans("keep-all")[0], Against: plans("keep-all")[0], Ante: 1}, small: games(100)},
	}
}

func nightClaims(t *testing.T) []claimsCase {
	t.Helper()
	night := func(names ...string) analysis.Night {
		return analysis.Night{Tables: asktest.Classic(max(2, len(names))), Lineup: asktest.Plans(t, names...), GamesPerNight: 10}
	}
	games, truth := func(n uint64) analysis.Options { return analysis.Options{Games: n} }, analysis.Options{Method: run.Both, Games: 2_000_000}
	broke := night("keep-one", "threes-only", "threes-only")
	broke.Bankroll, broke.Tables[0].Stakes = 3, threes.Sips
	host := lcr.Standard(3)
	host.NextStarter = opening.Same
	party := analysis.LCRNight{Tables: []lcr.Rules{host}, GamesPerNight: 5, Ante: 1}
	party.Won, party.SecondsPerRoll = new(1), 6
	ways := analysis.LCRNight{Tables: []lcr.Rules{lcr.Standard(3), host}, GamesPerNight: 2}
	return []claimsCase{
		{name: "night of LCR", question: party, small: games(3000), truth: truth},
		{name: "night of LCR, two ways to start", question: ways, small: games(3000), truth: truth},
		{name: "night, alike", question: night("keep-one"), small: games(3000), truth: truth},
		{name: "night, equal under two names", question: night("threshold:2", "threshold:3", "threshold:2"), small: games(3000), truth: truth},
		{name: "night, one who differs", question: night("keep-one", "threes-only", "threes-only"), small: games(10_000), truth: truth},
		{name: "night, few nights", question: night("keep-one", "threes-only"), small: games(300), truth: truth},
		{name: "night, a picked chair", question: night("keep-one", "threes-only", "threes-only"), small: games(3000), truth: truth, wording: analysis.Wording{Highlight: "2"}},
		{name: "night, until decided", question: night("keep-one", "threes-only"), small: analysis.Options{Games: 30_000, UntilDecided: true}, truth: truth},
		{name: "night, a bankroll", question: broke, small: games(3000), truth: analysis.Options{Method: run.Simulate, Games: 2_000_000}},
	}
}
