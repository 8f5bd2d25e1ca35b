package threesodds_test

import (
	"fmt"
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// tester is what testing.TB and rapid.T share.
type tester interface {
	Helper()
	Fatal(args ...any)
}

func must[T any](value T, err error) func(tester) T {
	return func(t tester) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func newCoach(tb testing.TB) *strategy.Coach {
	tb.Helper()
	coach := strategy.NewCoach(tb.Context(), nil)
	tb.Cleanup(coach.Close)
	return coach
}

// seat repeats the last name until the table is full.
func seat(t tester, coach *strategy.Coach, rules threes.Rules, names ...string) []threes.Player {
	t.Helper()
	lineup := make([]strategy.Plan, rules.Players)
	for i := range lineup {
		lineup[i] = must(strategy.Parse(names[min(i, len(names)-1)]))(t)
	}
	return must(coach.Seat(rules, lineup))(t)
}

func TestScoreReferences(t *testing.T) {
	coach := newCoach(t)
	for _, ref := range testkit.ScoreReferences(t) {
		chances := must(threesodds.FirstTurn(ref.Rules, seat(t, coach, ref.Rules, ref.Strategy)[0]))(t)
		mean := 0.0
		for _, c := range chances {
			mean += float64(c.Score) * c.P
		}
		testkit.Near(t, ref.Strategy+" mean", mean, ref.Mean, 1e-9)
		testkit.Near(t, ref.Strategy+" chance of zero", chances[0].P, ref.Zero, 1e-9)
	}
}

func TestSeatsReferences(t *testing.T) {
	coach := newCoach(t)
	for _, ref := range testkit.SeatsReferences(t) {
		odds := must(threesodds.Game(t.Context(), ref.Rules, seat(t, coach, ref.Rules, ref.Lineup...)))(t)
		for i, want := range ref.Wins {
			testkit.Near(t, fmt.Sprintf("%v, %v, seat %d", ref.Rules, ref.Lineup, i+1), odds.Wins[i], want, 1e-6)
		}
	}
}

// The figures are from a solver written apart from this project.
func TestBestResponseReferences(t *testing.T) {
	for _, ref := range []struct {
		rules  threes.Rules
		lineup []string
		seat   int
		want   float64
	}{
		{threes.Classic(2), []string{"best-response", "min-score"}, 0, 0.5016940},
		{threes.Classic(4), []string{"best-response", "keep-all", "min-score", "threes-only"}, 0, 0.3563988},
		{threes.Atlas(3), []string{"min-score", "best-response", "keep-all"}, 1, 0.5205874},
	} {
		odds := must(threesodds.Game(t.Context(), ref.rules, seat(t, newCoach(t), ref.rules, ref.lineup...)))(t)
		testkit.Near(t, fmt.Sprint(ref.lineup), odds.Wins[ref.seat], ref.want, 1e-6)
	}
}
