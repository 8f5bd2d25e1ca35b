package kernel

import "dice.example/pipwise.git/internal/stream"

// lcrTurns plays a stretch of eight games, and reports whether all are over.
func lcrTurns(b *lcrBlock) bool {
	var rolls, lastRoll, turns uint64
	inPlay, unfinished := load(b.inPlay[:]), uint64(tops)
	seats := b.seats[:b.players]
	seat := b.seat
	right := &seats[(seat+len(seats)-1)%len(seats)]
	for turn := b.turn; turn < b.pause && unfinished != 0; turn++ {
		roller := &seats[seat]
		if seat++; seat == len(seats) {
			seat = 0
		}
		left := &seats[seat]

		chips := load(roller.chips[:])
		rivals := above(inPlay-chips, 0)
		unfinished &= rivals
		held := chips & fill(rivals)
		rolling := above(held, 0)
		turns += ones
		rolls += rolling >> 7
		lastRoll = choose(fill(rolling), turns, lastRoll)

		var toLeft, toRight, toPot uint64
		for thrown, more := 0, rolling; more != 0; {
			dice := more>>7*0x03 | above(held, uint64(thrown+1))>>7*0x0c | above(held, uint64(min(thrown+2, 127)))>>7*0x30
			dice &= (1<<(2*min(b.maxDice-thrown, 3)&63) - 1) * ones
			moves := b.throw(b.key.At(stream.LCRPlace(turn, thrown/3))) & dice
			pot := countDice(moves & (moves >> 1))
			toLeft += countDice(moves) - pot
			toRight += countDice(moves>>1) - pot
			toPot += pot
			if thrown += 3; thrown >= b.maxDice {
				break
			}
			more = above(held, uint64(thrown))
		}

		chips -= toLeft + toRight + toPot
		inPlay -= toPot
		store(roller.chips[:], chips)
		store(roller.wasBroke[:], load(roller.wasBroke[:])|(above(chips, 0)^tops))
		store(right.chips[:], load(right.chips[:])+toRight)
		store(left.chips[:], load(left.chips[:])+toLeft)
		right = roller
	}
	store(b.inPlay[:], inPlay)
	store(b.rolls[:], rolls)
	store(b.lastRoll[:], lastRoll)
	return unfinished == 0
}

// countDice adds up bits 0, 2 and 4 of each lane.
func countDice(v uint64) uint64 {
	v &= 0x15 * ones
	return (v + v>>2 + v>>4) & (3 * ones)
}

// throw returns the moves of three dice in each of eight games. It is
// stream.Key.Triple, two games to a multiplication.
func (b *lcrBlock) throw(key stream.Key) uint64 {
	const (
		pair     = 1<<32 | 1
		low      = 0xffff * pair
		accepted = 0x10000 * pair
		lift     = accepted - stream.TripleReject*pair
	)
	first, second := key.Word(b.counters[0]), key.Word(b.counters[1])
	games02, games13 := first&low*216, first>>16&low*216
	games46, games57 := second&low*216, second>>16&low*216
	if (games02&low+lift)&(games13&low+lift)&(games46&low+lift)&(games57&low+lift)&accepted != accepted {
		return b.throwAgain(key)
	}
	moves := &b.rollMoves
	return uint64(moves[uint8(games02>>16)]) | uint64(moves[uint8(games13>>16)])<<8 |
		uint64(moves[uint8(games02>>48)])<<16 | uint64(moves[uint8(games13>>48)])<<24 |
		uint64(moves[uint8(games46>>16)])<<32 | uint64(moves[uint8(games57>>16)])<<40 |
		uint64(moves[uint8(games46>>48)])<<48 | uint64(moves[uint8(games57>>48)])<<56
}

// throwAgain is throw for when some game's draw is rejected.
func (b *lcrBlock) throwAgain(key stream.Key) (moves uint64) {
	for lane := range uint64(8) {
		moves |= uint64(b.rollMoves[key.Triple(b.first+lane)]) << (8 * lane)
	}
	return moves
}
