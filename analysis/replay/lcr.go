package replay

import (
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
)

const (
	// endRolls is how many rolls an abridged game of LCR keeps at each end.
	endRolls = 100
	// glimpses is about how many times it looks at the chips in between.
	glimpses = 300
)

// An lcrStory is one game of Left, Center, Right. What only house rules bring
// about is left out of the JSON where it does not happen.
type lcrStory struct {
	Opening []try `json:"opening"`
	Chairs  []int `json:"chairs"`        // by seat
	Chips   []int `json:"chips"`         // at the start of a deal, by seat
	Out     []int `json:"out,omitempty"` // the seats that are out before a deal's first turn
	// Told are all the turns, or in an abridged game the first and last.
	Told []lcrTurn `json:"told"`
	// Glimpses are evenly spaced rolls from the part that was left out.
	Glimpses  []lcrTurn `json:"glimpses,omitempty"`
	Winner    int       `json:"winner"`
	WonBy     winBy     `json:"won_by,omitzero"`
	Rolls     int       `json:"rolls"`
	Turns     int       `json:"turns"`
	Pot       int       `json:"pot"`
	Comeback  bool      `json:"comeback"`
	DeadDeals int       `json:"dead_deals,omitzero"`
	KnockOuts int       `json:"knock_outs,omitzero"`
	Thefts    int       `json:"thefts,omitzero"`
}

// A winBy says how a game was won, if not by holding the last chips.
type winBy string

const (
	byDots   winBy = "dots"
	byWilds  winBy = "wilds"
	byLastIn winBy = "last-in"
)

var winsBy = map[lcr.End]winBy{lcr.WonWithDots: byDots, lcr.WonWithWilds: byWilds, lcr.WonAsLastIn: byLastIn}

// An lcrTurn is a roll, or a missed turn that puts its player out, with the table after it.
type lcrTurn struct {
	Roll  int    `json:"roll"` // the rolls so far
	Turn  int    `json:"turn"` // from 1, counting the seats passed over
	Seat  int    `json:"seat"`
	Marks string `json:"marks"` // L, C, R, W or a dot for each die
	Chips []int  `json:"chips"`
	Pot   int    `json:"pot"` // SetAside included

	DeadDeals  int   `json:"dead_deals,omitzero"`  // before this one
	SetAside   int   `json:"set_aside,omitzero"`   // by them
	Neighbours []int `json:"neighbours,omitempty"` // left and right, once somebody is out
	Robbed     []int `json:"robbed,omitempty"`
	PotTaken   int   `json:"pot_taken,omitzero"`
	KnockedOut []int `json:"knocked_out,omitempty"` // by this turn
	Out        []int `json:"out,omitempty"`         // in all
}

// holders lists the seats that have chips after the turn.
func (t lcrTurn) holders() []int { return seatsWhere(t.Chips, func(held int) bool { return held > 0 }) }

// killsDeal reports whether the turn left nobody a chip.
func (t lcrTurn) killsDeal() bool { return t.holders() == nil }

func (t lcrTurn) neighbours() (left, right int) {
	if t.Neighbours != nil {
		return t.Neighbours[0], t.Neighbours[1]
	}
	players := len(t.Chips)
	return (t.Seat + 1) % players, (t.Seat + players - 1) % players
}

func seatsWhere[T any](bySeat []T, so func(T) bool) (seats []int) {
	for seat, value := range bySeat {
		if so(value) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// fits reports whether a story that was read from a file can be told.
func (s *lcrStory) fits(players int) bool {
	turnFits := func(t lcrTurn) bool {
		seats := slices.Concat([]int{t.Seat}, t.Neighbours, t.Robbed, t.KnockedOut, t.Out)
		return len(t.Chips) == players && seated(players, seats...) && (t.Neighbours == nil || len(t.Neighbours) == 2)
	}
	return slices.Equal(slices.Sorted(slices.Values(s.Chairs)), clockwise(0, players)) && len(s.Chips) == players &&
		len(s.Opening) > 0 && thrownBy(s.Chairs, s.Opening) && seated(players, append([]int{s.Winner}, s.Out...)...) &&
		len(s.Told) > 0 && list.All(slices.Concat(s.Told, s.Glimpses), turnFits)
}

// start returns the table as the game begins.
func (s *lcrStory) start() lcrTurn { return lcrTurn{Chips: s.Chips, Out: s.Out} }

// restart returns the table once everyone has bought in after a dead deal.
func (s *lcrStory) restart(dead lcrTurn) lcrTurn {
	return lcrTurn{Roll: dead.Roll, Turn: dead.Turn, Chips: s.Chips, Out: s.Out, Pot: dead.Pot, SetAside: dead.Pot, DeadDeals: dead.DeadDeals + 1}
}

func (s *lcrStory) last() lcrTurn { return s.Told[len(s.Told)-1] }

// replayLCR plays one game of a run again.
func replayLCR(at kernel.LCRTable, seed, game uint64) (story lcrStory, err error) {
	d := lcr.Seeded(seed, game)
	table := lcr.Table{Rules: at.Rules, WatchOpening: func(nth, chair int, faces [3]dice.Face, dots int) {
		story.Opening = addThrow(story.Opening, nth, chair, dots, faces[:])
	}}
	first := table.Opening(d)
	if at.ByChair {
		table.Rules = at.Rules.StartingAt(first)
	}
	// A first, silent play tells how long the game is, and so what to keep.
	outcome, err := table.Play(d)
	if err != nil {
		return story, err
	}
	story.Chairs, story.Chips = clockwise(first, at.Rules.Players()), table.Rules.Chips
	story.Winner, story.Rolls, story.Turns = outcome.Winner, outcome.Rolls, outcome.Turns
	story.Pot, story.Comeback, story.DeadDeals = outcome.Pot, outcome.Comeback, outcome.DeadDeals
	table.Watch = (&lcrRecorder{story: &story}).watch
	_, err = table.Play(d)
	return story, err
}

// An lcrRecorder makes a story of turns.
type lcrRecorder struct {
	story                             *lcrStory
	rolls, turns, deadDeals, setAside int
}

func (r *lcrRecorder) watch(turn lcr.Turn) {
	s := r.story
	r.turns++
	if r.turns == 1 {
		s.Out = slices.DeleteFunc(seatsOut(turn), func(seat int) bool { return slices.Contains(turn.KnockedOut, seat) })
	}
	if len(turn.Marks) > 0 {
		r.rolls++
	} else if len(turn.KnockedOut) == 0 {
		return
	}
	s.WonBy, s.KnockOuts, s.Thefts = winsBy[turn.End], s.KnockOuts+len(turn.KnockedOut), s.Thefts+len(turn.Robbed)
	switch {
	case s.Rolls <= MostRolls || r.rolls <= endRolls || r.rolls > s.Rolls-endRolls:
		s.Told = append(s.Told, r.record(turn))
	case len(turn.Marks) > 0 && r.rolls%(s.Rolls/glimpses) == 0:
		s.Glimpses = append(s.Glimpses, r.record(turn))
	}
	if turn.End == lcr.DeadDeal {
		r.deadDeals, r.setAside = r.deadDeals+1, r.setAside+turn.Pot
	}
}

func (r *lcrRecorder) record(turn lcr.Turn) lcrTurn {
	t := lcrTurn{
		Roll: r.rolls, Turn: r.turns, Seat: turn.Seat, Marks: string(list.Map(turn.Marks, lcr.Mark.Letter)),
		Chips: slices.Clone(turn.Chips), Pot: r.setAside + turn.Pot, DeadDeals: r.deadDeals, SetAside: r.setAside,
		Robbed: slices.Clone(turn.Robbed), PotTaken: turn.PotTaken, KnockedOut: slices.Clone(turn.KnockedOut),
		Out: seatsOut(turn),
	}
	if t.Out != nil {
		t.Neighbours = []int{turn.Left, turn.Right}
	}
	return t
}

func seatsOut(turn lcr.Turn) []int { return seatsWhere(turn.Out, func(out bool) bool { return out }) }
