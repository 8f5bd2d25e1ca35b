package kernel

import "dice.example/pipwise.git/internal/stream"

// lcrTurns plays a stretch of eight games, and reports whether all are over.
func lcrTurns(b *lcrBlock) bool {
	b.portable.prepare(b.die)
	store(b.rolls[:], 0)
	store(b.lastRoll[:], 0)
	inPlay, unfinished := load(b.inPlay[:]), uint64(tops)
	allowed, plain := diceMask(b.maxDice), b.maxDice <= 3 && !b.counting
	right, roller := &b.seats[(b.seat+b.players-1)%b.players], &b.seats[b.seat]
	chips, table := load(roller.chips[:]), b.portable.moves
	for i := range b.keys[b.turn:b.pause] {
		key := b.keys[b.turn+i].first
		moves := table.lookUp(stream.Finish(key^b.counters[0])) | table.lookUp(stream.Finish(key^b.counters[1]))<<32
		if moves&tops != 0 {
			moves = b.throwSlowly(b.turn+i, 0)
		}
		rivals := above(inPlay-chips, 0)
		if unfinished &= rivals; unfinished == 0 {
			break
		}
		toLeft, toRight, toPot := countMoves(moves & allowed & firstDice(chips, rivals))
		if !plain {
			toLeft, toRight, toPot = b.finishRoll(roller, b.turn+i, chips, rivals, toLeft, toRight, toPot)
		}
		if b.seat++; b.seat == b.players {
			b.seat = 0
		}
		// Right before left, since with two players they are one seat.
		inPlay -= toPot
		store(roller.chips[:], chips-toLeft-toRight-toPot)
		store(right.chips[:], load(right.chips[:])+toRight)
		right, roller = roller, &b.seats[b.seat]
		chips = load(roller.chips[:]) + toLeft
	}
	store(roller.chips[:], chips)
	store(b.inPlay[:], inPlay)
	return unfinished == 0
}

// throwSlowly returns the moves of the nth three dice of a turn, drawing again
// where it must.
func (b *lcrBlock) throwSlowly(turn, n int) (moves uint64) {
	key := b.key.At(stream.LCRPlace(turn, n))
	for lane := range uint64(8) {
		moves |= uint64(b.portable.byTriple[key.Triple(b.first+lane)]) << (8 * lane)
	}
	return moves
}

// finishRoll does what the commonest runs have no need of: it throws the dice
// past the third, and keeps count.
func (b *lcrBlock) finishRoll(roller *lcrSeat, turn int, chips, rivals, toLeft, toRight, toPot uint64) (_, _, _ uint64) {
	for thrown := 3; thrown < b.maxDice; thrown += 3 {
		more := above(chips, uint64(thrown)) & rivals
		if more == 0 {
			break
		}
		unthrown := chips&fill(more) - uint64(thrown)*ones&fill(more)
		left, right, pot := countMoves(b.throwSlowly(turn, thrown/3) & diceMask(b.maxDice-thrown) & firstDice(unthrown, more))
		toLeft, toRight, toPot = toLeft+left, toRight+right, toPot+pot
	}
	rolling := above(chips, 0) & rivals
	store(b.rolls[:], load(b.rolls[:])+rolling>>7)
	store(b.lastRoll[:], choose(fill(rolling), uint64(turn-b.turn+1)*ones, load(b.lastRoll[:])))
	store(roller.wasBroke[:], load(roller.wasBroke[:])|(above(chips-toLeft-toRight-toPot, 0)^tops))
	return toLeft, toRight, toPot
}

// diceMask selects the moves of at most that many dice.
func diceMask(dice int) uint64 { return (1<<(2*min(dice, 3)) - 1) * ones }

// firstDice selects the moves of one die for each chip, in the lanes that pass a test.
func firstDice(chips, test uint64) uint64 {
	chips += 127 * ones
	return (chips&test>>7 | (chips-ones)&test>>5 | (chips-2*ones)&test>>3) * 3
}

func countMoves(moves uint64) (toLeft, toRight, toPot uint64) {
	left, right := moves&(0x15*ones), moves>>1&(0x15*ones)
	// The product sums bits 0, 2 and 4 in bits 4 and 5.
	count := func(bits uint64) uint64 { return bits * 0x15 >> 4 & (3 * ones) }
	return count(left &^ right), count(right &^ left), count(left & right)
}
