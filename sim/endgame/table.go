// Package endgame holds every seat's chance to win Left, Center, Right from each
// position with only a few chips in play, before there are more again or none. A
// simulation can credit those chances, which takes most of the noise out of its win rates.
//
// It is a format: docs/endgame.md specifies it, and no release may change a
// credit. All of it is integer arithmetic, so every processor gets the same.
package endgame

import (
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"dice.example/pipwise.git/sim/lcr"
)

const (
	// MostChips is the largest endgame of any table.
	MostChips = 7
	// One is the credit for a sure win.
	One = 1 << creditBits
	// Bound is the most that a credit, over One, is from the true chance.
	Bound = 1e-8

	creditBits = 28
)

// Chips returns how many chips may be in play in a table's endgame. More would
// cut the noise further, but a Table grows as the players to that power. It is
// zero if the chips alone do not make a position, and games must be played out.
func Chips(rules lcr.Rules) int {
	missed, _ := rules.KnockOut.Missed()
	unknown := lcr.Options.Only("", rules, "rules", "chips", "max-dice", "faces", "finish", "knock-out", "three-wilds", "steal")
	robAlike := rules.Steal.Alike() && slices.Contains(lcr.BuiltInSteals(), rules.Steal.At(0))
	if unknown != nil || missed > 0 || rules.Faces.HasWild() && !robAlike {
		return 0
	}
	chips := MostChips
	for _, mostPlayers := range []int{14, 20, 30, 50} {
		if rules.Players() > mostPlayers {
			chips--
		}
	}
	if Refills(rules) {
		return min(chips, rules.TotalChips()-1) // so that a refill always leaves the endgame
	}
	return min(chips, rules.TotalChips())
}

// Refills reports whether the centre can come back, so that a deal may enter the endgame again.
func Refills(rules lcr.Rules) bool {
	return rules.Faces.HasWild() && rules.ThreeWilds == lcr.WildsTakePot && rules.MaxDice == 3
}

// mayLeave reports whether play can leave the endgame. If not, a deal's credits add up to One.
func mayLeave(rules lcr.Rules) bool { return Refills(rules) || rules.Finish == lcr.AllDots }

// Bytes returns the memory that a table's credits take. Solving takes five
// times as much while it lasts.
func Bytes(rules lcr.Rules) int {
	return 4 * rules.Players() * newIndex(rules).states()
}

// A Position is where a game stood when it reached the endgame.
type Position struct {
	Seats   [MostChips]uint8 // of each chip in play, round the table from the next to roll
	Chips   uint8            // in play
	Dead    bool             // the deal died before that, and earns no credit
	Starter uint8            // the chair that seat 0 sits in
}

// Won returns a position for a game that ended before its endgame.
func Won(seat int) Position { return Position{Seats: [MostChips]uint8{uint8(seat)}} }

// At returns the position of a table with at most MostChips chips in play, when it
// is that seat's turn.
func At(chips []int, next int) (p Position) {
	for i := range chips {
		seat := next + i
		if seat >= len(chips) {
			seat -= len(chips)
		}
		for range chips[seat] {
			p.Seats[p.Chips] = uint8(seat)
			p.Chips++
		}
	}
	p.Dead = p.Chips == 0
	return p
}

// An index numbers the states. A state is a position as its next roller sees it,
// so one chip is at seat 0 and the others are a multiset of seats.
type index struct {
	players, chips int
	first          [MostChips + 2]int // the first state with so many chips; that with none is a win
	// terms are those of the combinatorial number system, by chip and by its seat
	// less the roller's. That may be negative, and is taken modulo termSeats.
	terms [MostChips][termSeats]int32
}

const termSeats = 512

func newIndex(rules lcr.Rules) *index {
	x := &index{players: rules.Players(), chips: Chips(rules), first: [MostChips + 2]int{0, 1}}
	for chip := range x.chips {
		x.first[chip+2] = x.first[chip+1] + combin.Binomial(x.players+chip-1, chip)
		for seat := 1; seat < x.players; seat++ {
			term := int32(combin.Binomial(seat+chip-1, chip))
			x.terms[chip][seat], x.terms[chip][termSeats+seat-x.players] = term, term
		}
	}
	return x
}

func (x *index) states() int { return x.first[x.chips+1] }

// state is kept out of line, where its loop has the registers to itself.
//
//go:noinline
func (x *index) state(p *Position) int {
	state, roller, seats := x.first[p.Chips], uint(p.Seats[0]), p.Seats[:p.Chips]
	for chip := 1; chip < len(seats); chip++ {
		state += int(x.terms[chip][(uint(seats[chip])-roller)%termSeats])
	}
	return state
}

// A Table holds the credits of every state. Goroutines may share it.
type Table struct {
	*index
	credits []uint32 // by state, then by seat from the roller
}

// Credit writes each position's credits by chair. Their rows start stride apart.
func (t *Table) Credit(positions []Position, rows []uint32, stride int) {
	players := t.players
	// The table is too big for the cache. A copy waits for its own row alone, so first
	// read a little of every row, which the processor does many at a time.
	for i := range positions {
		rows[i*stride] = uint32(t.state(&positions[i]) * players)
	}
	for i := range positions {
		at := int(rows[i*stride])
		rows[i*stride+1] = t.credits[at] ^ t.credits[at+players/2] ^ t.credits[at+players-1]
	}
	for i := range positions {
		p, row := &positions[i], rows[i*stride:][:players]
		chair := int(p.Seats[0]) + int(p.Starter)
		if chair >= players {
			chair -= players
		}
		credits := t.credits[row[0]:][:players]
		rotate(row, credits, chair)
		if p.Dead {
			clear(row)
		}
	}
}

// rotate copies credits so that the first is at a chair. Short copies of changing
// length are mispredicted, so a small table goes one by one, without a branch.
func rotate(row, credits []uint32, chair int) {
	const mostOneByOne = 20
	if len(row) > mostOneByOne {
		copy(row, credits[copy(row[chair:], credits):])
		return
	}
	for seat, credit := range credits {
		at := uint(chair + seat)
		row[min(at, at-uint(len(row)))] = credit
	}
}
