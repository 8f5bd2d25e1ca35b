// Package endgame holds every seat's chance to win Left, Center, Right from each
// position with only a few chips in play. A simulation can stop there and credit
// those chances, which takes most of the noise out of its win rates.
//
// It is a format: docs/endgame.md specifies it, and no release may change a
// credit. All of it is integer arithmetic, so every processor gets the same.
package endgame

import (
	"gonum.org/v1/gonum/stat/combin"

	"dice.example/pipwise.git/sim/lcr"
)

const (
	// MostChips is the largest endgame of any table.
	MostChips = 7
	// One is the credit for a sure win. A game's credits add up to exactly that.
	One = 1 << creditBits
	// Bound is the most that a credit, over One, is from the true chance.
	Bound = 1e-8

	creditBits = 28
)

// Check says why a table has no endgame, if it has none.
func Check(rules lcr.Rules) error {
	if err := rules.Validate(); err != nil {
		return err
	}
	return lcr.Options.Only("the endgame method", rules, "chips", "max-dice", "faces")
}

// Chips returns how many chips may be in play in a table's endgame. More would
// cut the noise further, but a Table grows as the players to that power.
func Chips(rules lcr.Rules) int {
	chips := MostChips
	for _, mostPlayers := range []int{14, 20, 30, 50} {
		if rules.Players() > mostPlayers {
			chips--
		}
	}
	return min(chips, rules.TotalChips())
}

// Bytes returns the memory that a table's credits take. Solving takes five
// times as much while it lasts.
func Bytes(rules lcr.Rules) int {
	return 4 * rules.Players() * newIndex(rules).states()
}

// A Position is where a game stood when it reached the endgame.
type Position struct {
	Seats   [MostChips]uint8 // of each chip in play, lowest first
	Chips   uint8            // in play
	Next    uint8            // the seat whose turn it is
	Starter uint8            // the chair that seat 0 sits in
}

// Won returns a position for a game that ended before its endgame.
func Won(seat int) Position { return Position{Seats: [MostChips]uint8{uint8(seat)}, Chips: 1} }

// At returns the position of a table with at most MostChips chips in play.
func At(chips []int, next int) Position {
	p := Position{Next: uint8(next)}
	for seat, held := range chips {
		for range held {
			p.Seats[p.Chips] = uint8(seat)
			p.Chips++
		}
	}
	return p
}

// An index numbers the states. A state is a position as its next roller sees it,
// so one chip is at seat 0 and the others are a multiset of seats.
type index struct {
	players, chips int
	first          [MostChips + 2]int // the first state with so many chips
	// terms are those of the combinatorial number system, by chip and seat.
	terms [MostChips][lcr.MaxPlayers]int32
}

func newIndex(rules lcr.Rules) *index {
	x := &index{players: rules.Players(), chips: Chips(rules)}
	for chip := range x.chips {
		x.first[chip+2] = x.first[chip+1] + combin.Binomial(x.players+chip-1, chip)
		for seat := 1; seat < x.players; seat++ {
			x.terms[chip][seat] = int32(combin.Binomial(seat+chip-1, chip))
		}
	}
	return x
}

func (x *index) states() int { return x.first[x.chips+1] }

// find returns a position's state, and the seat that is the next to roll.
func (x *index) find(p *Position) (state, roller int) {
	seats, passed := p.Seats[:p.Chips], 0
	for _, seat := range seats {
		passed -= (int(seat) - int(p.Next)) >> 63
	}
	at := wrap(passed-len(seats), len(seats))
	state, roller = x.first[len(seats)], int(seats[at])
	for chip := 1; chip < len(seats); chip++ {
		seat := int(seats[wrap(at+chip-len(seats), len(seats))])
		state += int(x.terms[chip][wrap(seat-roller, x.players)])
	}
	return state, roller
}

// wrap is i modulo n, for i from -n to below n. A branch here would be a coin toss.
func wrap(i, n int) int { return i + n&(i>>63) }

// A Table holds the credits of every state. Goroutines may share it.
type Table struct {
	*index
	credits []uint32 // by state, then by seat from the roller
}

// Credit writes each position's credits by chair. Their rows start stride apart.
func (t *Table) Credit(positions []Position, rows []uint32, stride int) {
	for i := range positions {
		state, roller := t.find(&positions[i])
		chair := wrap(roller+int(positions[i].Starter)-t.players, t.players)
		credits, row := t.credits[state*t.players:][:t.players], rows[i*stride:][:t.players]
		copy(row, credits[copy(row[chair:], credits):])
	}
}
