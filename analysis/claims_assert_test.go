package analysis_test

import (
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
)

// A writer's assertion must pass falsely no more often than a sentence of ours is false.
func TestFewAssertionsPassFalsely(t *testing.T) {
	t.Parallel()
	const seeds = 400
	fair := list.Map(asktest.Classic(3, 4), func(r threes.Rules) threes.Rules {
		r.InstantWin = threes.NoInstantWin // which makes the seats exactly equal
		return r
	})
	q := analysis.ThreesSeats{Tables: fair, Lineup: asktest.Plans(t, "keep-one")}
	passed := map[string]int{}
	for seed := range uint64(seeds) {
		a := asktest.Ask(t, q, analysis.Options{Games: 500, Seed: seed, Workers: 1}).Answer(nil)
		cite := func(column, players, seat string) answer.Value {
			v, err := a.Cite(answer.Citation{Column: column, Where: []answer.Filter{{Column: "players", Value: players}, {Column: "seat", Value: seat}}})
			if err != nil {
				t.Fatal(err)
			}
			return v
		}
		first := cite("win_rate", "4", "1")
		for name, pair := range map[string][2]answer.Value{
			"two seats": {first, cite("win_rate", "4", "2")}, "a fair share": {cite("fair_share", "4", "1"), first},
			"a number": {cite("net", "4", "1"), answer.Constant(0, first)}, "two tables": {cite("net", "3", "1"), cite("net", "4", "1")},
		} {
			if answer.Assert(pair[0], 1, pair[1]) == nil || answer.Assert(pair[0], -1, pair[1]) == nil {
				passed[name]++
			}
		}
		if _, err := a.Cite(answer.Citation{Column: "seat", Where: []answer.Filter{{Column: "players", Value: "4"}}, End: 1}); err == nil {
			passed["a best seat"]++
		}
	}
	t.Logf("false assertions that passed, of %d: %v", seeds, passed)
	testkit.Rate(t, "false assertions about a fair share", passed["a fair share"], seeds, stats.Alpha)
	for name, n := range passed {
		if (distuv.Binomial{N: seeds, P: stats.Alpha}).Survival(float64(n-1)) < 1e-4 {
			t.Errorf("%s: %d of %d passed", name, n, seeds)
		}
	}
}
