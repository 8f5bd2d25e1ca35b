package threes

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func with(rules Rules, change func(*Rules)) Rules {
	change(&rules)
	return rules
}

var (
	sixesKept   = with(Classic(2), func(r *Rules) { r.InstantWin = SixesKept })
	noInstant   = with(Classic(2), func(r *Rules) { r.InstantWin = NoInstantWin })
	sixesReroll = with(Classic(2), func(r *Rules) { r.Reroll = true })
	clumsy      = with(Atlas(2), func(r *Rules) { r.OffTable = 0.1 })
	sad         = with(Atlas(2), func(r *Rules) { r.Sadness = 10 })
	sadClassic  = with(Classic(3), func(r *Rules) { r.Sadness = 10 })
)

// The outcomes are worked out on paper from docs/rules.md.
func TestPlay(t *testing.T) {
	for name, c := range map[string]struct {
		rules  Rules
		script string
		want   Outcome // winner, score, rounds, ties, rolls and antes
	}{
		"the lowest total wins, a three counting nothing": {Classic(3), "12456 33336 11122", Outcome{1, 6, 1, 0, 3, []int{1, 1, 1}}},
		"the last seat can win":                           {Classic(3), "12456 33336 33331", Outcome{2, 1, 1, 0, 3, []int{1, 1, 1}}},
		"kept dice are out of play, so five rolls at most": {
			Classic(2), "16666/1 2666/2 366/3 46/4 5 66665", Outcome{0, 12, 1, 0, 6, []int{1, 1}},
		},
		"any dice may be kept":                   {Classic(2), "33166/66 333 44456", Outcome{0, 12, 1, 0, 3, []int{1, 1}}},
		"five threes score zero and end nothing": {Classic(2), "33333 33331", Outcome{0, 0, 1, 0, 2, []int{1, 1}}},
		"five sixes beat zero, and nobody else rolls": {
			Classic(3), "33333 66666", Outcome{1, InstantWin, 1, 0, 2, []int{1, 1, 1}},
		},
		"collected sixes are just thirty":     {Classic(2), "66661/6666 6 66665", Outcome{1, 29, 1, 0, 3, []int{1, 1}}},
		"unless sixes-kept":                   {sixesKept, "66661/6666 6", Outcome{0, InstantWin, 1, 0, 2, []int{1, 1}}},
		"five sixes win on a re-roll":         {sixesReroll, "12456/ 66666", Outcome{0, InstantWin, 1, 0, 2, []int{1, 1}}},
		"with no instant win they lose":       {noInstant, "66666 66665", Outcome{1, 29, 1, 0, 2, []int{1, 1}}},
		"a tie that is beaten is no tie":      {Classic(3), "33334 33322 33331", Outcome{2, 1, 1, 0, 3, []int{1, 1, 1}}},
		"a tie does not go to the early seat": {Classic(2), "33334 33322 d6 d1 33335 33331", Outcome{1, 1, 2, 1, 4, []int{2, 2}}},
		"only the tied ante and roll off":     {Classic(3), "33334 33335 33322 d2 d5 33331 33332", Outcome{2, 1, 2, 1, 5, []int{2, 1, 2}}},
		"a tie for the order is rolled again": {Classic(2), "33334 33322 d4 d4 d1 d2 33331 33332", Outcome{1, 1, 2, 1, 4, []int{2, 2}}},
		"five sixes end a roll-off":           {Classic(2), "33334 33322 d1 d2 66666", Outcome{1, InstantWin, 2, 1, 3, []int{2, 2}}},
		"roll-offs go clockwise until one wins": {
			Classic(3), "33331 33331 33331 d1 d6 d2 33332 33334 33332 d3 d2 33336 33335", Outcome{1, 5, 3, 2, 8, []int{3, 3, 2}},
		},

		"any five alike win at once":          {Atlas(3), "33331 22222", Outcome{1, InstantWin, 1, 0, 2, []int{1, 1, 1}}},
		"five threes too":                     {Atlas(2), "33333", Outcome{0, InstantWin, 1, 0, 1, []int{1, 1}}},
		"but not on a re-roll":                {Atlas(2), "12456/ 66666 66665", Outcome{1, 29, 1, 0, 3, []int{1, 1}}},
		"the re-roll comes back after a keep": {Atlas(2), "45666/ 33456/33 456/ 331 33332", Outcome{0, 1, 1, 0, 5, []int{1, 1}}},
		"a push is for all, in the same order": {
			Atlas(3), "33336 33331 33331 33332 33334 33335", Outcome{0, 2, 2, 1, 6, []int{2, 2, 2}},
		},
		"two throws off the table are forgiven": {clumsy, "off 33316/3331 off 3 off off 33332", Outcome{0, 1, 1, 0, 3, []int{1, 1}}},
		"the third in a turn disqualifies":      {clumsy, "off 33336/3333 off off 66665", Outcome{1, 29, 1, 0, 2, []int{1, 1}}},
		"a throw made again is the same roll":   {clumsy, "off 44444", Outcome{0, InstantWin, 1, 0, 1, []int{1, 1}}},
		"with no score there is no new ante":    {clumsy, "off off off off off off 33331 33332", Outcome{0, 1, 2, 0, 2, []int{1, 1}}},
		"the first roller forfeits at the mark": {sad, "55666/55 66665", Outcome{1, 29, 1, 0, 2, []int{1, 1}}},
		"not below it, nor with all dice kept":  {sad, "45666/45 336 66665", Outcome{0, 15, 1, 0, 3, []int{1, 1}}},
		"nobody else forfeits":                  {sad, "66665 66661/66 333", Outcome{1, 12, 1, 0, 3, []int{1, 1}}},
		"a roll-off has its own first roller": {
			sadClassic, "33336 33331 33331 d1 d2 55666/55 66665", Outcome{1, 29, 2, 1, 5, []int{1, 2, 2}},
		},
		"stakes change nothing": {with(Atlas(2), func(r *Rules) { r.Stakes = Cup }), "33332 33331", Outcome{1, 1, 1, 0, 2, []int{1, 1}}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t, c.script)
			if got, err := s.table(c.rules).Play(s); err != nil || !reflect.DeepEqual(got, c.want) {
				t.Errorf("got %+v, %v; want %+v", got, err, c.want)
			}
			s.finish()
		})
	}
}

func TestIllegalKeeps(t *testing.T) {
	for _, c := range []struct {
		rules        Rules
		script, want string
	}{
		{Classic(2), "12456/", "seat 1 keeps nothing, but may not re-roll"},
		{Atlas(2), "33331 33336/3333 6/", "seat 2 keeps nothing, but may not re-roll"},
		{Atlas(2), "12456/ 12456/1", "must keep at least two"},
		{Atlas(2), "12456/ 12456/", "must keep at least two"},
	} {
		s := newScript(t, c.script)
		if _, err := s.table(c.rules).Play(s); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.script, err, c.want)
		}
	}
	if (Turn{Roll: NewRoll(1, 2), MustKeep: 1}).Check(Lowest(3)) == nil {
		t.Error("three dice were kept of two")
	}
}

func TestWhatPlayersSee(t *testing.T) {
	s := newScript(t, "33334 33322 33316/331 56/ 33")
	if _, err := s.table(Atlas(3)).Play(s); err != nil {
		t.Fatal(err)
	}
	last := Standing{ToBeat: 4, Tied: 2}
	want := []Turn{
		{NewRoll(3, 3, 3, 3, 4), 0, Standing{ToBeat: NoScore, After: 2}, 1, true, 0},
		{NewRoll(3, 3, 3, 2, 2), 0, Standing{ToBeat: 4, Tied: 1, After: 1}, 1, true, 0},
		{NewRoll(3, 3, 3, 1, 6), 0, last, 1, true, 0},
		{NewRoll(5, 6), 1, last, 1, true, 0},
		{NewRoll(3, 3), 1, last, 2, false, 0},
	}
	if !slices.Equal(s.seen, want) {
		t.Errorf("got %v, want %v", s.seen, want)
	}
}

func TestOpening(t *testing.T) {
	for _, c := range []struct {
		rules  Rules
		script string
		want   int
	}{
		{Classic(3), "d2 d3 d1", 1}, // a three is not zero here
		{Classic(3), "d5 d1 d5 d2 d2 d3 d6", 2},
		{Atlas(3), "d2 d6 d1", 1},
		{Atlas(3), "low d3 d6 d1", 2},
		{Atlas(3), "low d2 d2 d6 d5 d4", 1}, // the call stands through a tie
	} {
		s := newScript(t, c.script)
		if got := s.table(c.rules).Opening(s); got != c.want {
			t.Errorf("after %s chair %d starts, want %d", c.script, got, c.want)
		}
		s.finish()
	}
}

func TestEvents(t *testing.T) {
	s := newScript(t, "off 33331 33331 d1 d2 66666")
	table := s.table(with(Classic(2), func(r *Rules) { r.OffTable = 0.1 }))
	var got []Event
	table.Watch = func(e Event) { got = append(got, e) }
	if _, err := table.Play(s); err != nil {
		t.Fatal(err)
	}
	one := NewRoll(3, 3, 3, 3, 1)
	want := []Event{
		{Kind: RoundBegan, Seats: 0b11},
		{Kind: ThrownOff, Count: 1},
		{Kind: Rolled, Roll: one, Kept: one, Points: 1},
		{Kind: TurnEnded, Score: 1},
		{Kind: Rolled, Seat: 1, Roll: one, Kept: one, Points: 1},
		{Kind: TurnEnded, Seat: 1, Score: 1},
		{Kind: Tied, Seats: 0b11, Score: 1},
		{Kind: Anted, Seats: 0b11},
		{Kind: OrderThrown, Roll: NewRoll(1), Count: 1},
		{Kind: OrderThrown, Seat: 1, Roll: NewRoll(2), Count: 1},
		{Kind: RoundBegan, Seat: 1, Seats: 0b11},
		{Kind: Rolled, Seat: 1, Roll: NewRoll(6, 6, 6, 6, 6)},
		{Kind: TurnEnded, Seat: 1, Score: InstantWin},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v,\nwant %+v", got, want)
	}
}
