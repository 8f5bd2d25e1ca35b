package lcr

import (
	"errors"
	"fmt"
	"slices"
)

// A Deal is the table from the moment that chips are bought until somebody wins
// or nobody holds any. It knows what each throw does and nothing of chance, so
// it serves a Table, which throws dice, and a solver, which tries every throw.
type Deal struct {
	rules    Rules
	seat     int // to play
	turns    int
	missed   []int  // turns in a row, by seat
	wasBroke []bool // by seat; no rule looks at it

	holders, in int // seats with chips, and seats not knocked out

	last  Turn  // its Chips, Out and Pot are the deal's own
	theft Theft // room for what a thief sees
}

// A Turn is one seat's go. Its slices are only valid until the next turn.
type Turn struct {
	Seat  int
	Marks []Mark // what was rolled; nothing, for a seat without chips
	Chips []int  // at every seat, once the chips have moved
	Pot   int    // in the centre, without what dead deals set aside

	Left, Right int    // after a throw, the nearest seats that were in, which any L and R went to
	Robbed      []int  // the seats that wilds took a chip from, in order
	PotTaken    int    // the chips that three wilds took from the centre
	KnockedOut  []int  // the seats that this turn put out
	Out         []bool // by seat, whoever is out after it
	End         End
	Winner      int // if the turn ended the game
}

// An End says whether a turn ended its deal, and how.
type End uint8

// The ends.
const (
	PlayGoesOn End = iota
	DeadDeal       // nobody holds a chip, so everyone buys in again
	WonAsLastHolder
	WonWithDots
	WonAsLastIn
	WonWithWilds
)

// NewDeal returns a table ready for seat 0's first turn.
func NewDeal(rules Rules) (*Deal, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	for _, steal := range rules.Steal {
		if rules.Faces.HasWild() && steal.kind == own && steal.code == nil {
			return nil, fmt.Errorf("steal rule %s is Go code that this program was not given: "+
				"a saved result holds only its name, so pass the code to lcr.NewSteal", steal.name)
		}
	}
	n := rules.Players()
	counts, flags := make([]int, 2*n), make([]bool, 2*n)
	d := &Deal{rules: rules, missed: counts[n:], wasBroke: flags[n:], last: Turn{Chips: counts[:n:n], Out: flags[:n:n]}}
	d.buyIn()
	return d, nil
}

// buyIn starts the deal afresh.
func (d *Deal) buyIn() {
	d.seat, d.turns, d.last.Pot, d.last.End = 0, 0, 0, PlayGoesOn
	d.holders, d.in = holders(d.rules.Chips), d.rules.Players()
	for seat, chips := range d.rules.Chips {
		d.last.Chips[seat], d.last.Out[seat], d.missed[seat], d.wasBroke[seat] = chips, false, 0, chips == 0
		d.knockOut(seat)
	}
}

// Held returns the chips of the player so many places after the one to play.
func (d *Deal) Held(places int) int {
	if d == nil || len(d.missed) == 0 || places < 0 {
		return 0
	}
	return d.last.Chips[(d.seat+places)%len(d.missed)]
}

// Dice returns how many dice the seat to play throws.
func (d *Deal) Dice() int {
	if d == nil || len(d.missed) == 0 {
		return 0
	}
	return d.dice()
}

func (d *Deal) dice() int { return d.rules.MaxDice.Dice(d.last.Chips[d.seat], d.turns < len(d.missed)) }

// Play plays one turn, with a mark for each of Dice. Only RobAtRandom calls
// choose, which picks evenly from 0 to n-1 for a theft of the turn, from 0.
func (d *Deal) Play(marks []Mark, choose func(theft, n int) int) (Turn, error) {
	switch {
	case d == nil || len(d.missed) == 0 || d.last.End != PlayGoesOn:
		return Turn{}, errors.New("no deal is under way")
	case len(marks) != d.dice() ||
		slices.ContainsFunc(marks, func(m Mark) bool { return !slices.Contains(d.rules.Faces[:], m) }):
		return Turn{}, fmt.Errorf("the throw must be %d of the faces %v", d.dice(), d.rules.Faces)
	}
	d.begin(marks)
	if len(marks) == 0 {
		d.miss()
	} else if err := d.throw(marks, choose); err != nil {
		return Turn{}, err
	}
	d.passDice()
	return d.last, nil
}

func (d *Deal) begin(marks []Mark) {
	t := &d.last
	t.Seat, t.Marks, t.Robbed, t.KnockedOut, t.PotTaken = d.seat, marks, t.Robbed[:0], t.KnockedOut[:0], 0
}

func (d *Deal) passDice() { d.seat, d.turns = d.step(d.seat, 1), d.turns+1 }

// miss is the turn of a seat without chips.
func (d *Deal) miss() {
	if d.rules.KnockOut.on && !d.last.Out[d.seat] {
		d.countMissed()
	}
}

func (d *Deal) countMissed() {
	d.missed[d.seat]++
	d.knockOut(d.seat)
	if d.in == 1 {
		d.last.End, d.last.Winner = WonAsLastIn, d.holder()
	}
}

func (d *Deal) throw(marks []Mark, choose func(theft, n int) int) error {
	t, alone := &d.last, d.holders == 1
	t.Left, t.Right = d.nearest(1), d.nearest(len(d.missed)-1)
	dots, wilds := d.pay(marks)
	if wilds > 0 {
		if err := d.playWilds(wilds, choose); err != nil {
			return err
		}
	}
	if d.rules.KnockOut.on {
		d.missed[d.seat] = 0
		d.knockOut(d.seat)
		for _, victim := range t.Robbed {
			d.knockOut(victim)
		}
	}
	switch {
	case wilds == 3 && d.rules.ThreeWilds == WildsWin:
		t.End, t.Winner = WonWithWilds, d.seat
	case d.holders > 1:
	case d.holders == 0:
		t.End = DeadDeal
	case d.rules.Finish == LastHolder:
		t.End, t.Winner = WonAsLastHolder, d.holder()
	case d.in == 1:
		t.End, t.Winner = WonAsLastIn, d.holder()
	case alone && dots == len(marks):
		t.End, t.Winner = WonWithDots, d.seat
	}
	return nil
}

// step returns the seat some places on, at most once round.
func (d *Deal) step(seat, places int) int {
	seat += places
	if seat >= len(d.missed) {
		return seat - len(d.missed)
	}
	return seat
}

// nearest returns the first seat that is in, going from the roller by steps of so many places.
func (d *Deal) nearest(places int) int {
	seat := d.step(d.seat, places)
	for d.last.Out[seat] {
		seat = d.step(seat, places)
	}
	return seat
}

func (d *Deal) holder() int {
	return slices.IndexFunc(d.last.Chips, func(held int) bool { return held > 0 })
}

// pay moves a chip for every L, C and R, and counts the other marks.
func (d *Deal) pay(marks []Mark) (dots, wilds int) {
	for _, mark := range marks {
		switch mark {
		case Dot:
			dots++
			continue
		case Wild:
			wilds++
			continue
		case Left:
			d.give(d.last.Left)
		case Right:
			d.give(d.last.Right)
		case Center:
			d.last.Pot++
		}
		d.take(d.seat)
	}
	return dots, wilds
}

func (d *Deal) give(seat int) {
	d.last.Chips[seat]++
	if d.last.Chips[seat] == 1 {
		d.holders++
	}
}

func (d *Deal) take(seat int) {
	d.last.Chips[seat]--
	if d.last.Chips[seat] == 0 {
		d.holders--
		d.wasBroke[seat] = true
	}
}

// playWilds is for a roller who has chips: a wild gives none up.
func (d *Deal) playWilds(wilds int, choose func(theft, n int) int) error {
	t := &d.last
	if wilds == 3 {
		if d.rules.ThreeWilds == WildsTakePot {
			t.Chips[d.seat] += t.Pot
			t.PotTaken, t.Pot = t.Pot, 0
		}
		return nil
	}
	for theft := 0; theft < wilds && d.holders > 1; theft++ {
		place, err := d.rules.Steal.At(d.seat).victim(
			func() Theft { return d.thiefSees(wilds - theft) },
			func(n int) int {
				if choose == nil {
					return -1
				}
				return choose(theft, n)
			})
		if err != nil {
			return err
		}
		victim := d.step(d.seat, place)
		d.take(victim)
		d.give(d.seat)
		t.Robbed = append(t.Robbed, victim)
	}
	return nil
}

func (d *Deal) thiefSees(wilds int) Theft {
	t := &d.last
	d.theft = Theft{
		Chips: append(append(d.theft.Chips[:0], t.Chips[d.seat:]...), t.Chips[:d.seat]...),
		Out:   append(append(d.theft.Out[:0], t.Out[d.seat:]...), t.Out[:d.seat]...),
		Pot:   t.Pot, Wilds: wilds,
	}
	return d.theft
}

// knockOut puts a seat out, if the rule is on and says so.
func (d *Deal) knockOut(seat int) {
	t, rule := &d.last, d.rules.KnockOut
	if rule.on && !t.Out[seat] && t.Chips[seat] == 0 && d.missed[seat] >= rule.missed {
		t.Out[seat], t.KnockedOut = true, append(t.KnockedOut, seat)
		d.in--
	}
}
