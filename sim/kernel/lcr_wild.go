package kernel

import (
	"math/bits"
	"slices"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/lcr"
)

// A thief is how one seat robs: it looks at the others in some order, and takes
// the first that suits.
type thief struct {
	victims []*lcrSeat
	robs    robbery
}

type robbery uint8

const (
	robMost robbery = iota
	robFewest
	robFirst  // that holds a chip
	robPicked // of those
)

func (b *lcrBatch) thiefAt(seat int) (t thief) {
	for place := 1; place < len(b.seats); place++ {
		t.victims = append(t.victims, &b.seats[(seat+place)%len(b.seats)])
	}
	switch b.Rules.Steal.At(seat) {
	case lcr.RobPoorest():
		t.robs = robFewest
	case lcr.RobNext():
		t.robs = robFirst
	case lcr.RobPrevious():
		t.robs = robFirst
		slices.Reverse(t.victims)
	case lcr.RobAtRandom():
		t.robs = robPicked
	}
	return t
}

// playWilds ends the turn of a seat whose other dice are paid. What is rare is done a lane at a time.
func (b *lcrBatch) playWilds(k *loops, seat int) {
	b.thief = b.thieves[seat]
	for lane := b.find(&b.wilds, 3, 0); lane >= 0; lane = b.find(&b.wilds, 3, lane+1) {
		b.playThreeWilds(lane, seat)
	}
	if b.thief.robs != robPicked {
		k.steal(b)
	}
	for theft := 0; theft < 2 && b.thief.robs == robPicked; theft++ {
		k.countVictims(b)
		b.pick(stream.Root(b.seed, stream.LCRSteal).At(stream.LCRPlace(b.turn, theft)))
		k.steal(b)
	}
	if b.playsOn {
		for lane := b.find(&b.outside, 0, 0); lane >= 0; lane = b.find(&b.outside, 0, lane+1) {
			b.enterBelow[lane] = 0
			b.enter(b.game(lane), b.position(lane, seat))
		}
	}
}

func (b *lcrBatch) playThreeWilds(lane, seat int) {
	b.wilds[lane] = 0
	if b.Rules.ThreeWilds == lcr.WildsWin {
		for _, other := range b.thief.victims {
			other.chips[lane] = 0 // so that nobody rolls again
		}
		b.roller.chips[lane], b.stoppedAt[lane] = b.inPlay[lane], uint8(seat+1)
		return
	}
	pot := uint8(b.Rules.TotalChips()) - b.inPlay[lane]
	b.roller.chips[lane] += pot
	b.inPlay[lane] += pot
	b.enterBelow[lane] = uint8(b.endgame + 1)
}

// pick draws the victim, from 1, in each lane that has more than one to choose from.
func (b *lcrBatch) pick(key stream.Key) {
	folded := stream.Fold(uint64(key))
	for first := 0; first < b.lanes; first += 64 {
		for lanes := load(b.choosing[first/8:]) & (1<<min(b.lanes-first, 64) - 1); lanes != 0; lanes &= lanes - 1 {
			lane := (first + bits.TrailingZeros64(lanes)) & (Batch - 1)
			game, n := b.first+uint64(b.game(lane)), uint64(b.picks[lane])
			draw, rest := bits.Mul64(stream.Finish(folded^stream.Counter(game)), n)
			if rest < n { // only then can it be rejected
				draw = key.Below(game, n)
			}
			b.picks[lane] = 1 + uint8(draw)
		}
	}
}

// position is endgame.At for a lane, after a seat's turn. It takes no branch that depends on the chips.
func (b *lcrBatch) position(lane, seat int) (p endgame.Position) {
	var seats, shift uint64
	for range b.seats {
		seat++
		if seat == len(b.seats) {
			seat = 0
		}
		width := 8 * uint64(b.seats[seat].chips[lane])
		seats |= uint64(seat) * ones & (1<<(width&63) - 1) << (shift & 63)
		shift += width
	}
	var bytes [8]uint8
	store(bytes[:], seats)
	return endgame.Position{Seats: [endgame.MostChips]uint8(bytes[:]), Chips: b.inPlay[lane], Dead: shift == 0}
}
