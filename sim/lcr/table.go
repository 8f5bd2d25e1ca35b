package lcr

import (
	"errors"
	"slices"

	"dice.example/pipwise.git/internal/opening"
	"dice.example/pipwise.git/sim/dice"
)

// A Table plays games by the book, one at a time.
type Table struct {
	Rules Rules
	// WatchOpening, if set, is told of every throw of the opening roll.
	WatchOpening func(try, chair int, faces [3]dice.Face, dots int)
	// Watch, if set, is told of every turn.
	Watch func(Turn)
}

// A Turn is one seat's go. Its slices are only valid during the call of Watch.
type Turn struct {
	Seat  int
	Marks []Mark // what was rolled; nothing, for a seat without chips
	Chips []int  // at every seat, once the chips have moved
	Pot   int
}

// An Outcome is how a game went.
type Outcome struct {
	Winner   int
	Rolls    int  // turns in which dice were thrown
	Turns    int  // those, and the empty seats passed over
	Pot      int  // chips in the centre at the end
	Comeback bool // the winner once had no chips
}

// Opening plays the opening roll and returns the chair that becomes seat 0. It
// is rolled with ordinary dice, whatever the rules' faces are. Without dice or
// players it returns 0.
func (t Table) Opening(d Dice) int {
	if d == nil {
		return 0
	}
	return opening.Contest(t.Rules.Players(), func(try, chair int) int {
		faces, dots := d.OpeningRoll(try, chair), 0
		for _, face := range faces {
			if face <= 3 {
				dots++
			}
		}
		if t.WatchOpening != nil {
			t.WatchOpening(try, chair, faces, dots)
		}
		return dots
	})
}

// Play plays one game, from seat 0's first roll until one seat holds chips.
func (t Table) Play(d Dice) (Outcome, error) {
	if err := t.Rules.Validate(); err != nil {
		return Outcome{}, err
	}
	if d == nil {
		return Outcome{}, errors.New("there are no dice to play with")
	}
	g := newGame(t.Rules, d)
	for seat := 0; g.holders > 1; seat = g.left(seat) {
		marks := g.roll(seat)
		g.pass(seat, marks)
		g.Turns++
		if t.Watch != nil {
			t.Watch(Turn{Seat: seat, Marks: marks, Chips: g.chips, Pot: g.Pot})
		}
	}
	g.Winner = slices.IndexFunc(g.chips, func(held int) bool { return held > 0 })
	g.Comeback = g.wasBroke[g.Winner]
	return g.Outcome, nil
}

// game is a game in progress.
type game struct {
	Outcome
	maxDice  Cap
	die      Faces
	dice     Dice
	chips    []int
	holders  int // seats with chips
	wasBroke []bool

	faces []dice.Face // room for a turn's dice
	marks []Mark
}

func newGame(rules Rules, d Dice) *game {
	most := rules.MaxDice.Dice(rules.TotalChips(), false)
	g := &game{
		maxDice: rules.MaxDice, die: rules.Faces.Sorted(), dice: d,
		chips: slices.Clone(rules.Chips), holders: holders(rules.Chips), wasBroke: make([]bool, rules.Players()),
		faces: make([]dice.Face, most), marks: make([]Mark, most),
	}
	for seat, held := range g.chips {
		g.wasBroke[seat] = held == 0
	}
	return g
}

func (g *game) left(seat int) int  { return (seat + 1) % len(g.chips) }
func (g *game) right(seat int) int { return (seat + len(g.chips) - 1) % len(g.chips) }

// roll throws one die per chip held, up to the cap.
func (g *game) roll(seat int) []Mark {
	n := g.maxDice.Dice(g.chips[seat], g.Turns < len(g.chips))
	if n == 0 {
		return nil
	}
	g.Rolls++
	g.dice.Roll(g.Turns, g.faces[:n])
	for i, face := range g.faces[:n] {
		g.marks[i] = g.die[face-1]
	}
	return g.marks[:n]
}

// pass moves one chip for every die that is not a dot.
func (g *game) pass(seat int, marks []Mark) {
	for _, mark := range marks {
		switch mark {
		case Dot:
			continue
		case Left:
			g.give(g.left(seat))
		case Right:
			g.give(g.right(seat))
		case Center:
			g.Pot++
		}
		if g.chips[seat]--; g.chips[seat] == 0 {
			g.holders--
			g.wasBroke[seat] = true
		}
	}
}

func (g *game) give(seat int) {
	if g.chips[seat]++; g.chips[seat] == 1 {
		g.holders++
	}
}
