package review

import (
	"testing"

	"dice.example/pipwise.git/sim/threes"
)

func TestHabitsNameTheFault(t *testing.T) {
	roll, low := threes.NewRoll(3, 1, 2, 4), threes.Lowest
	for _, c := range []struct {
		keep, better threes.Keep
		tactical     bool
		want         string
	}{
		{low(1), low(3), false, "Giving up 2s with four dice"},
		{low(3), low(1), true, "Keeping 1s when the table calls for a gamble"},
		{low(1), low(4), false, "Rolling on with nothing worse than a 4"},
		{low(1), low(4), true, "Rolling on when the table says to stand"},
		{low(1), threes.Reroll, false, "Missing the re-roll with four dice"},
		{threes.Reroll, low(4), false, "Wasting a re-roll with four dice"},
		{0b1000, low(1), false, "Choosing badly with four dice"},
	} {
		if got := (Mistake{Roll: roll, Keep: c.keep, Better: c.better}).fault(c.tactical).String(); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestAMistakeStatesItsWholeSituation(t *testing.T) {
	for want, m := range map[string]Mistake{
		"With 3 1 4 on a re-roll, 1 point kept, 7 to beat (held by 2) and nobody still to roll you keep 3 1; keep 3 1 4.": {
			Roll: threes.NewRoll(4, 1, 3), Points: 1, Rerolled: true, ToBeat: 7, Tied: 2, Keep: threes.Lowest(2), Better: threes.Lowest(3),
		},
		"With 4 5 5 6 6, no score to beat and two still to roll you keep 4; take the re-roll.": {
			Roll: threes.NewRoll(4, 5, 5, 6, 6), ToBeat: threes.NoScore, After: 2, Keep: threes.Lowest(1),
		},
	} {
		if got := m.String(); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
