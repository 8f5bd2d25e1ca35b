package kernel

import (
	"math/bits"

	"dice.example/pipwise.git/internal/stream"
)

// An orderRoll settles who starts many roll-offs of one size: it is
// opening.Contest, a try at a time for all of them.
type orderRoll struct {
	left     [Batch]uint64 // by lane, the contenders still in; at the end just one
	contests [Batch]contest
}

// A contest is one that is still undecided, and how its current try stands.
type contest struct {
	lane                         int
	counter, left, highest, tied uint64
}

// begin sets the fields one by one: copying a fresh struct stalls on its stores.
func (c *contest) begin(lane int, counter, left uint64) {
	c.lane, c.counter, c.left, c.highest, c.tied = lane, counter, left, 0, 0
}

func (o *orderRoll) roll(round stream.Key, counters []uint64, contenders int) {
	pending := o.contests[:len(counters)]
	for lane, counter := range counters {
		pending[lane].begin(lane, counter, 1<<contenders-1)
	}
	for try := 0; len(pending) > 0; try++ {
		for contender := range contenders {
			throwForOrder(pending, round.At(stream.OrderPlace(try, contender)), 1<<contender)
		}
		still := 0
		for i := range pending {
			lane, counter, tied := pending[i].lane, pending[i].counter, pending[i].tied
			o.left[lane] = tied
			pending[still].begin(lane, counter, tied)
			still += 1 - isZero(tied&(tied-1))
		}
		pending = pending[:still]
	}
}

// throwForOrder throws one contender's die in every contest.
func throwForOrder(contests []contest, key stream.Key, contender uint64) {
	folded := stream.Fold(uint64(key))
	for i := range contests {
		c := &contests[i]
		draw, rest := bits.Mul64(stream.Finish(folded^c.counter), 6)
		if rest < 6 {
			draw = key.BelowFor(c.counter, 6)
		}
		face := (draw + 1) & uint64(isZero(c.left&contender)-1) // nought for one who is out
		behind, ahead := uint64(int64(face-c.highest)>>63), uint64(int64(c.highest-face)>>63)
		c.tied = c.tied&^ahead | contender&^behind
		c.highest = max(c.highest, face)
	}
}
