package lcr

import (
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/dice"
)

// scripted are dice that fall as written: "124" is a roll of 1, 2 and 4. They fail
// the test unless each roll is of just that many dice, and all are used.
type scripted struct {
	t     *testing.T
	rolls []string
}

func script(t *testing.T, rolls string) *scripted {
	t.Helper()
	s := &scripted{t, strings.Fields(rolls)}
	t.Cleanup(func() {
		if len(s.rolls) > 0 {
			t.Errorf("the rolls %v were never made", s.rolls)
		}
	})
	return s
}

func (s *scripted) Roll(_ int, faces []dice.Face) {
	if len(s.rolls) == 0 || len(s.rolls[0]) != len(faces) {
		s.t.Fatalf("%d dice were rolled, but the script goes on with %v", len(faces), s.rolls)
	}
	for i, digit := range s.rolls[0] {
		faces[i] = dice.Face(digit - '0')
	}
	s.rolls = s.rolls[1:]
}

func (s *scripted) OpeningRoll(int, int) (faces [3]dice.Face) {
	s.Roll(0, faces[:])
	return faces
}

func withChips(maxDice Cap, chips ...int) Rules {
	rules := Standard(len(chips))
	rules.Chips, rules.MaxDice = chips, maxDice
	return rules
}

// The outcomes are worked out on paper from docs/rules.md.
func TestPlay(t *testing.T) {
	noDots := withChips(3, 1, 1, 1)
	noDots.Faces = Faces{Right, Center, Left, Right, Center, Left}
	for name, c := range map[string]struct {
		rules Rules
		rolls string
		want  Outcome
	}{
		"three chips and three dice each, clockwise": {Standard(3), "555 555", Outcome{Winner: 2, Rolls: 2, Turns: 2, Pot: 6}},
		"the count of rolls starts from nothing":     {withChips(3, 1, 1), "5", Outcome{Winner: 1, Rolls: 1, Turns: 1, Pot: 1}},
		"one die a chip after the first lap":         {Standard(3), "551 511 555 5", Outcome{Winner: 1, Rolls: 4, Turns: 4, Pot: 7}},
		"an empty seat is a turn but not a roll":     {withChips(3, 1, 0, 1), "1 5", Outcome{Rolls: 2, Turns: 3, Pot: 1}},
		"an empty seat can be passed a chip and win": {Standard(3), "555 651 555 1 5", Outcome{Rolls: 5, Turns: 5, Pot: 8, Comeback: true}},
		"starting with nothing is a comeback":        {withChips(3, 1, 0, 1), "4 1 5", Outcome{Winner: 1, Rolls: 3, Turns: 3, Pot: 1, Comeback: true}},
		"it ends in mid-lap, the winner not rolling": {withChips(3, 1, 3, 0, 0), "5", Outcome{Winner: 1, Rolls: 1, Turns: 1, Pot: 1}},
		"it can end with nothing in the centre":      {withChips(3, 1, 1, 0), "4", Outcome{Winner: 1, Rolls: 1, Turns: 1}},
		"it ends only once the whole roll is played": {withChips(3, 2, 1, 0), "56 5", Outcome{Winner: 2, Rolls: 2, Turns: 2, Pot: 2, Comeback: true}},
		"two players are each other's neighbours":    {withChips(3, 2, 1), "46", Outcome{Winner: 1, Rolls: 1, Turns: 1}},
		"the cap does not rise with the chips":       {withChips(3, 5, 5), "555 111 55", Outcome{Winner: 1, Rolls: 3, Turns: 3, Pot: 5}},
		"the cap does not fall with the chips":       {withChips(3, 1, 1, 1), "4 44", Outcome{Winner: 2, Rolls: 2, Turns: 2}},
		"a cap of one":                               {withChips(1, 2, 2), "5 1 5", Outcome{Winner: 1, Rolls: 3, Turns: 3, Pot: 2}},
		"no cap":                                     {withChips(NoCap, 3, 3), "411 5555", Outcome{Rolls: 2, Turns: 2, Pot: 4}},
		"first-lap lifts the cap after one lap":      {withChips(FirstLap, 4, 4), "111 411 55555", Outcome{Winner: 1, Rolls: 3, Turns: 3, Pot: 5}},
		"faces are numbered L, C, R however listed":  {noDots, "3 2", Outcome{Winner: 2, Rolls: 2, Turns: 2, Pot: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := (Table{Rules: c.rules}).Play(script(t, c.rolls)); got != c.want || err != nil {
				t.Errorf("got %+v, %v; want %+v", got, err, c.want)
			}
		})
	}
}

func TestChipsMove(t *testing.T) {
	var got [][]int
	table := Table{Rules: Standard(4), Watch: func(turn Turn) {
		got = append(got, slices.Concat([]int{turn.Seat}, turn.Chips, []int{turn.Pot}))
	}}
	if _, err := table.Play(script(t, "124 123 456 455 555 555 5")); err != nil {
		t.Fatal(err)
	}
	want := [][]int{ // the seat, everyone's chips and the pot
		{0, 2, 4, 3, 3, 0}, // two dots keep two, and a 4 goes left
		{1, 2, 4, 3, 3, 0},
		{2, 2, 5, 0, 4, 1}, // the last seat receives a chip
		{3, 3, 5, 0, 1, 3}, // its left is the first seat
		{0, 0, 5, 0, 1, 6},
		{1, 0, 2, 0, 1, 9},
		{2, 0, 2, 0, 1, 9},
		{3, 0, 2, 0, 0, 10},
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOpening(t *testing.T) {
	rules := Standard(3)
	rules.Faces = Faces{Left, Left, Center, Center, Right, Right} // the opening roll has dots all the same
	for rolls, want := range map[string]int{
		"456 124 145":                 1,
		"123 666 321 144 444":         0,
		"145 456 245 123 111 444 344": 2,
	} {
		if got := (Table{Rules: rules}).Opening(script(t, rolls)); got != want {
			t.Errorf("after %s chair %d starts, want %d", rolls, got, want)
		}
	}
}
