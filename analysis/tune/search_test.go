package tune

import (
	"context"
	"errors"
	"slices"
	"testing"

	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
	"dice.example/pipwise.git/strategy/keeprule"
)

// duel scores a rule at a table of two, for one worker.
func duel(ctx context.Context, t *testing.T) scorer {
	t.Helper()
	rules := threes.Classic(2)
	players, err := strategy.NewCoach(ctx, nil).Seat(rules, []strategy.Plan{strategy.MinScore(), strategy.MinScore()})
	if err != nil {
		t.Fatal(err)
	}
	field := threesodds.NewField(rules, players[0])
	return func(_ int, rule keeprule.Rule) (scoredRule, error) {
		odds, err := field.Against(ctx, rule.Book(rules))
		return scoredRule{Rule: rule, WinRate: contest.Average(odds.Wins)}, err
	}
}

// The search leaves out the ladders that grow choosier. None of them is missed.
func TestNoOtherLadderBeatsThoseSearched(t *testing.T) {
	score, searched := duel(t.Context(), t), ladders()
	limits := keeprule.Limits()
	var all, some []scoredRule
	for n := range 6 * 6 * 6 * 6 {
		scored, err := score(0, keeprule.Rule{Ladder: keeprule.Ladder{limits[n/216], limits[n/36%6], limits[n/6%6], limits[n%6]}})
		if err != nil {
			t.Fatal(err)
		}
		if all = append(all, scored); slices.Contains(searched, scored.Rule) {
			some = append(some, scored)
		}
	}
	if got, want := frontier(some), frontier(all); !slices.Equal(got, want) {
		t.Errorf("the best ladders are %v, not %v", want, got)
	}
}

func TestFrontierKeepsOnlyRulesThatEarnTheirLength(t *testing.T) {
	one, two, three := keeprule.Rule{}, keeprule.Rule{Sweep: keeprule.Sweep{Limit: 1}}, keeprule.Rule{Sweep: keeprule.Sweep{Limit: 1}, Brake: keeprule.StayUnder}
	got := frontier([]scoredRule{{three, 0.3, 0}, {two, 0.25, 0}, {one, 0.1, 0}, {two, 0.3, 0}, {one, 0.2, 0}})
	if want := []scoredRule{{one, 0.2, 0}, {two, 0.3, 0}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASearchStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := search(threes.Classic(2), ladders(), 1, func(float64) { cancel() }, duel(ctx, t)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
