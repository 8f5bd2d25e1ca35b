package tune

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func seated(t testkit.Reporter, coach *strategy.Coach, rules threes.Rules, plan strategy.Plan) *playbook.Book {
	t.Helper()
	players, err := coach.Seat(rules, slices.Repeat([]strategy.Plan{plan}, rules.Players))
	if err != nil {
		t.Errorf("%v", err)
	}
	return players[0].(*playbook.Book)
}

func TestAScriptMakesItsRulesVeryKeeps(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rules := testkit.ThreesRules(rt, 6)
		rules.Players = 6
		rule := rapid.SampledFrom(ladders()).Draw(rt, "ladder")
		for _, edit := range rapid.SliceOfN(rapid.SampledFrom(edits(threes.Atlas(6))), 4, 12).Draw(rt, "edits") {
			edit(&rule)
		}
		if len(rule.Sentences()) != rule.Length() {
			rt.Errorf("%q is not %d long", rule.Sentences(), rule.Length())
		}
		plan, err := strategy.Script("rule.star", rule.Script())
		if err != nil {
			rt.Fatal(err)
		}
		coach := strategy.NewCoach(t.Context(), nil)
		defer coach.Close()
		script, book := seated(rt, coach, rules, plan), rule.book(rules)
		toBeat := threes.Score(rapid.IntRange(0, 12).Draw(rt, "to beat"))
		for _, table := range []threes.Standing{
			{ToBeat: threes.NoScore, After: 5},
			{ToBeat: toBeat, Tied: 2},
			{ToBeat: toBeat, Tied: 1, After: rapid.IntRange(1, 4).Draw(rt, "after")},
		} {
			got, err := script.Page(table)
			want, other := book.Page(table)
			if err = errors.Join(err, other); err != nil || got != want {
				rt.Fatalf("%+v: the script plays otherwise (%v):\n%s", table, err, rule.Script())
			}
		}
	})
}

func TestARuleDoesWhatItsLastSentenceSays(t *testing.T) {
	for _, c := range []struct {
		rule          Rule
		says, roll    string
		toBeat, after int // with one point kept
		keeps         int
	}{
		{Rule{Ladder: Ladder{0, 0, 1, 1}}, "With three or two dice, keep 3s and 1s.", "312", 9, 0, 2},
		{Rule{Ladder: Ladder{6, 6, 6, 6}}, "Keep everything.", "456", 9, 0, 3},
		{Rule{Sweep: Sweep{2}}, "If you roll nothing but 3s, 1s and 2s, keep them all.", "312", 9, 0, 3},
		{Rule{Sweep: Sweep{2}}, "If you roll nothing but 3s, 1s and 2s, keep them all.", "314", 9, 0, 1},
		{Rule{Stand: Stand{1}}, "When last to roll, keep everything if that beats the score.", "34", 6, 0, 2},
		{Rule{Stand: Stand{1}}, "When last to roll, keep everything if that beats the score.", "34", 5, 0, 1},
		{Rule{Stand: Stand{2}}, "When among the last two to roll, keep everything if that beats the score.", "34", 6, 2, 1},
		{Rule{Loose: Loose{4, 1}}, "While 4 or more under the score to beat, always keep 3s and 1s.", "316", 5, 0, 2},
		{Rule{Loose: Loose{4, 1}}, "While 4 or more under the score to beat, always keep 3s and 1s.", "316", 4, 0, 1},
		{Rule{Ladder: Ladder{1, 1, 1, 1}, Tight: Tight{2}}, "Within 2 points of the score to beat, keep only 3s.", "316", 3, 0, 1},
		{Rule{Ladder: Ladder{1, 1, 1, 1}, Tight: Tight{2}}, "Within 2 points of the score to beat, keep only 3s.", "316", 4, 0, 2},
		{Rule{Ladder: Ladder{1, 1, 1, 1}, Brake: StayLevel}, "Except for 3s, leave any die that takes you past the score to beat.", "3111", 3, 0, 3},
		{Rule{Ladder: Ladder{1, 1, 1, 1}, Brake: StayUnder}, "Except for 3s, leave any die that takes you to the score to beat or past it.", "3111", 3, 0, 2},
		{Rule{Reroll: Reroll{3, 4}}, "Re-roll with three or more dice if you see no 3, 1 or 2, then keep at least the lowest two.", "456", 9, 0, 0},
		{Rule{Reroll: Reroll{3, 4}}, "Re-roll with three or more dice if you see no 3, 1 or 2, then keep at least the lowest two.", "45", 9, 0, 1},
	} {
		roll, err := threes.ParseRoll(c.roll)
		turn := threes.Atlas(4).Turn(threes.Standing{ToBeat: threes.Score(c.toBeat), Tied: 1, After: c.after}, roll, 1, false)
		said := c.rule.Sentences()
		if got := c.rule.Keep(turn); err != nil || got != threes.Lowest(c.keeps) || said[len(said)-1] != c.says {
			t.Errorf("%q keeps %d dice on the %v; want %q to keep %d", said, got.Len(), turn, c.says, c.keeps)
		}
	}
}

func duel(t *testing.T) Search {
	t.Helper()
	rules := threes.Classic(2)
	return Search{Rules: rules, Field: seated(t, strategy.NewCoach(t.Context(), nil), rules, strategy.MinScore()), Progress: func(float64) {}}
}

// The search leaves out the ladders that grow choosier. None of them is missed.
func TestNoOtherLadderBeatsThoseSearched(t *testing.T) {
	s, searched := duel(t), ladders()
	field := threesodds.NewField(s.Rules, s.Field)
	var all, some []Scored
	for n := range 6 * 6 * 6 * 6 {
		scored, err := s.score(t.Context(), field, Rule{Ladder: Ladder{limits[n/216], limits[n/36%6], limits[n/6%6], limits[n%6]}})
		if err != nil {
			t.Fatal(err)
		}
		if all = append(all, scored); slices.Contains(searched, scored.Rule) {
			some = append(some, scored)
		}
	}
	if got, want := Frontier(some), Frontier(all); !slices.Equal(got, want) {
		t.Errorf("the best ladders are %v, not %v", want, got)
	}
}

func TestFrontierKeepsOnlyRulesThatEarnTheirLength(t *testing.T) {
	one, two, three := Rule{}, Rule{Sweep: Sweep{1}}, Rule{Sweep: Sweep{1}, Brake: StayUnder}
	got := Frontier([]Scored{{three, 0.3, 0}, {two, 0.25, 0}, {one, 0.1, 0}, {two, 0.3, 0}, {one, 0.2, 0}})
	if want := []Scored{{one, 0.2, 0}, {two, 0.3, 0}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestASearchStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	s := duel(t)
	s.Progress = func(float64) { cancel() }
	if _, err := s.Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
