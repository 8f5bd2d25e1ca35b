package kernel

import "dice.example/pipwise.git/internal/stream"

// lcrTurns plays a stretch of eight games, and reports whether all are over.
func lcrTurns(b *lcrBlock) bool {
	b.portable.prepare(b.die)
	store(b.rolls[:], 0)
	store(b.lastRoll[:], 0)
	unfinished := uint64(tops)
	for turn := b.turn; turn < b.pause && unfinished != 0; turn++ {
		if b.maxDice == 3 && !b.counting {
			if turn, unfinished = b.usualTurns(turn, unfinished); turn == b.pause || unfinished == 0 {
				break
			}
		}
		unfinished &= b.anyTurn(turn)
	}
	return unfinished == 0
}

// usualTurns is anyTurn for the commonest runs, until a draw is rejected. It
// calls nothing, so that the compiler can keep it in registers.
func (b *lcrBlock) usualTurns(turn int, unfinished uint64) (int, uint64) {
	right, roller := b.neighbours()
	chips, inPlay, table := load(roller.chips[:]), load(b.inPlay[:]), b.portable.moves
	keys := b.keys[:b.pause]
	for ; uint(turn) < uint(len(keys)) && unfinished != 0; turn++ {
		moves := table.lookUp(stream.Finish(keys[turn].first^b.counters[0])) | table.lookUp(stream.Finish(keys[turn].first^b.counters[1]))<<32
		if moves&tops != 0 {
			break
		}
		rivals := above(inPlay-chips, 0)
		unfinished &= rivals
		toLeft, toRight, toPot := countMoves(moves & firstDice(chips, rivals))
		inPlay -= toPot
		// Right before left, since with two players they are one seat.
		store(roller.chips[:], chips-toLeft-toRight-toPot)
		store(right.chips[:], load(right.chips[:])+toRight)
		right, roller = roller, b.nextSeat()
		chips = load(roller.chips[:]) + toLeft
	}
	store(roller.chips[:], chips)
	store(b.inPlay[:], inPlay)
	return turn, unfinished
}

// anyTurn plays one turn, and tests for the games in which the roller had a rival.
func (b *lcrBlock) anyTurn(turn int) (rivals uint64) {
	right, roller := b.neighbours()
	chips := load(roller.chips[:])
	rivals = above(load(b.inPlay[:])-chips, 0)
	table, key := b.portable.moves, b.keys[turn].first
	moves := table.lookUp(stream.Finish(key^b.counters[0])) | table.lookUp(stream.Finish(key^b.counters[1]))<<32
	if moves&tops != 0 {
		moves = b.throwSlowly(turn, 0)
	}
	toLeft, toRight, toPot := countMoves(moves & diceMask(b.maxDice) & firstDice(chips, rivals))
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
	chips -= toLeft + toRight + toPot
	store(roller.chips[:], chips)
	right.chips.add(toRight)
	b.nextSeat().chips.add(toLeft)
	b.inPlay.add(-toPot)
	b.rolls.add(rolling >> 7)
	store(b.lastRoll[:], choose(fill(rolling), uint64(turn-b.turn+1)*ones, load(b.lastRoll[:])))
	store(roller.wasBroke[:], load(roller.wasBroke[:])|(above(chips, 0)^tops))
	return rivals
}

func (v *vector) add(lanes uint64) { store(v[:], load(v[:])+lanes) }

func (b *lcrBlock) neighbours() (right, roller *lcrSeat) {
	if b.seat == 0 {
		return &b.seats[b.players-1], &b.seats[0]
	}
	return &b.seats[b.seat-1], &b.seats[b.seat]
}

func (b *lcrBlock) nextSeat() *lcrSeat {
	if b.seat++; b.seat == b.players {
		b.seat = 0
	}
	return &b.seats[b.seat]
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

// diceMask selects the moves of at most that many dice.
func diceMask(dice int) uint64 { return (1<<(2*min(dice, 3)) - 1) * ones }

// firstDice selects the moves of one die for each chip, in the lanes that pass a test.
func firstDice(chips, test uint64) uint64 {
	chips = chips&fill(test) + 127*ones
	return (chips&tops>>7 | (chips-ones)&tops>>5 | (chips-2*ones)&tops>>3) * 3
}

func countMoves(moves uint64) (toLeft, toRight, toPot uint64) {
	// The product sums bits 0, 2 and 4 in bits 4 and 5.
	count := func(bits uint64) uint64 { return bits & (0x15 * ones) * 0x15 >> 4 & (3 * ones) }
	toPot = count(moves & (moves >> 1))
	return count(moves) - toPot, count(moves>>1) - toPot, toPot
}
