package kernel

import (
	"dice.example/pipwise.git/internal/stream"
)

// playTurn plays a turn in every lane, eight at a time. Each step is a short loop
// of its own, which the compiler can keep in registers.
func playTurn(b *lcrBatch) {
	t := &b.portable
	t.prepare(b.die)
	b.stopAndHold()
	if b.counting {
		b.countRolls()
	}
	for dice := 0; dice == 0 || dice < b.maxDice && b.holdMore(); dice += 3 {
		b.throw(dice / 3)
		b.capDice(b.maxDice - dice)
		b.pay()
	}
	if b.ending >= allDots {
		b.stopOnDots()
	}
	if b.counting {
		wasBroke := b.roller.wasBroke.byEight()
		for i, chips := range b.playing(&b.roller.chips) {
			wasBroke[i] |= above(chips, 0) ^ tops
		}
	}
}

// playing returns a column's lanes that may hold a game in play, by eights.
func (b *lcrBatch) playing(c *column) []uint64 { return c.byEight()[:(b.lanes+7)/8] }

// stopAndHold stops the games that end before this roll. In the others it holds
// the chips that the roller throws for.
func (b *lcrBatch) stopAndHold() {
	roller, seat, few := b.playing(&b.roller.chips), b.seat, b.stopChips
	inPlay, stoppedAt, held := b.inPlay.byEight(), b.stoppedAt.byEight(), b.portable.held.byEight()
	switch b.ending {
	case lastHolder:
		for i, chips := range roller {
			alone := fill(atLeast(chips, inPlay[i]))
			stoppedAt[i] |= seat & alone
			held[i] = chips &^ alone
		}
	case fewChips:
		for i, chips := range roller {
			over := fill(atLeast(chips, inPlay[i]) | atLeast(few, inPlay[i]))
			stoppedAt[i] |= seat & over &^ fill(notZero(stoppedAt[i]))
			held[i] = chips &^ over
		}
	case fewChipsOrDots:
		for i := range roller {
			stoppedAt[i] |= seat & fill(atLeast(few, inPlay[i])) &^ fill(notZero(stoppedAt[i]))
		}
		fallthrough
	case allDots:
		copy(b.inPlayBefore[:], b.inPlay[:b.lanes])
		for i, chips := range roller {
			held[i] = chips &^ fill(notZero(stoppedAt[i]))
		}
	}
}

// stopOnDots stops the games whose roller began the turn with every chip, and kept them.
func (b *lcrBatch) stopOnDots() {
	before, stoppedAt := b.inPlayBefore.byEight(), b.stoppedAt.byEight()
	for i, chips := range b.playing(&b.roller.chips) {
		stoppedAt[i] |= b.seat & fill(atLeast(chips, before[i])&above(chips, 0))
	}
}

func (b *lcrBatch) countRolls() {
	rolls, lastRoll := b.rolls.byEight(), b.lastRoll.byEight()
	for i, held := range b.playing(&b.portable.held) {
		rolling := above(held, 0)
		rolls[i] += rolling >> 7
		lastRoll[i] = choose(fill(rolling), b.stretchTurn, lastRoll[i])
	}
}

// throw looks up the moves of the nth three dice of the turn.
func (b *lcrBatch) throw(n int) {
	t, key := &b.portable, stream.Root(b.seed, stream.LCRRolls).At(stream.LCRPlace(b.turn, n))
	t.moves.lookUp(t.thrown[:(b.lanes+15)&^15], &b.counters, stream.Fold(uint64(key)))
	for lane := b.find(&t.thrown, rejected, 0); lane >= 0; lane = b.find(&t.thrown, rejected, lane+1) {
		t.thrown[lane] = t.byTriple[key.Triple(b.first+uint64(b.game(lane)))]
	}
}

// capDice forgets the dice that were thrown beyond so many.
func (b *lcrBatch) capDice(most int) {
	if most < 3 {
		thrown := b.playing(&b.portable.thrown)
		for i := range thrown {
			thrown[i] &= (1<<(2*most) - 1) * ones
		}
	}
}

// pay moves the chips, for a die to each chip held.
func (b *lcrBatch) pay() {
	right, roller, left := b.right.chips.byEight(), b.roller.chips.byEight(), b.left.chips.byEight()
	inPlay, thrown := b.inPlay.byEight(), b.portable.thrown.byEight()
	for i, held := range b.playing(&b.portable.held) {
		moves := thrown[i] & firstDice(held)
		toPot := countDice(moves & (moves >> 1))
		toLeft, toRight := countDice(moves)-toPot, countDice(moves>>1)-toPot
		inPlay[i] -= toPot
		roller[i] -= toLeft + toRight + toPot
		right[i] += toRight
		left[i] += toLeft
	}
}

// holdMore takes three dice off what is held, and reports whether any are left.
func (b *lcrBatch) holdMore() bool {
	var left uint64
	held := b.playing(&b.portable.held)
	for i := range held {
		more := fill(above(held[i], 3))
		held[i] = held[i]&more - 3*ones&more
		left |= more
	}
	return left != 0
}

// firstDice selects the moves of one die for each chip.
func firstDice(chips uint64) uint64 {
	return chips&ones*0x03 | chips>>1&ones*0x0f | (chips+125*ones)>>7&ones*0x3f
}

// countDice adds up bits 0, 2 and 4 of each lane: the product has their sum in bits 4 and 5.
func countDice(bits uint64) uint64 { return bits & (0x15 * ones) * 0x15 >> 4 & (3 * ones) }

// markStopped marks the groups in which every game has stopped.
func markStopped(b *lcrBatch) {
	clear(b.stopped[:])
	for i, seats := range b.stoppedAt.byGroup()[:b.lanes/groupSize] {
		if (seats-0x01010101)&^seats&0x80808080 == 0 { // no byte is zero
			b.stopped[i>>3] |= 1 << (i & 7)
		}
	}
}
