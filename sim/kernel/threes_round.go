package kernel

import (
	"bytes"
	"math/bits"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/threes"
)

// A column holds one byte for every game of a batch.
type column [Batch]uint8

func columnOf(value uint8) *column { return (*column)(bytes.Repeat([]byte{value}, Batch)) }

var noScores = columnOf(rankOf(threes.NoScore))

// A round is one round of many games in lock-step, all with as many players.
// Lanes play on after an instant win, but nothing that they roll can lead.
type round struct {
	games    *[Batch]uint64 // their numbers, by lane
	ownGames [Batch]uint64  // room for those, unless the caller's list will do
	counters [Batch]uint64  // in an order of the kernel's own

	// The turn being played.
	hands     [2]hands // the rolls, and if rerolling the re-rolls
	rerolling bool
	pages     [Batch]*moves
	states    column
	slots     [2 * Batch]uint8 // what to look up: 16 bits a lane, in an order of the kernel's own
	noRolls   column           // never anything else

	// The standing.
	best   column // the leading rank
	tied   column // how many have it
	leader column // the position that first reached it
	// inLead has a bit for each position that has the best rank, eight to a
	// column. The columns before the leader's are out of date.
	inLead [threes.MaxPlayers / 8]column

	// Its ties: a bit for each lane, and the lanes listed.
	ties    [Batch / 8]uint8
	tieList [Batch]uint16

	// After the first round: the game in each lane, and under roll-off which of
	// its seats starts.
	playing  []tie
	starters column
	throws   [threes.MaxPlayers][maxWidth]uint8 // for the order, by contender

	loops               *loops
	lineup              *Lineup
	rules               threes.Rules
	key                 stream.Key
	number, size, lanes int
	rollOff             bool
	// instantKept is the state that wins at once without being instantState.
	instantKept uint8
	counter     counter
}

func (r *round) setTable(k *loops, lineup *Lineup, seed uint64) {
	if r.loops == nil {
		// The lanes that only fill up a vector need some page too.
		for lane := range r.pages {
			r.pages[lane] = &idle
		}
	}
	r.loops, r.lineup, r.rules = k, lineup, lineup.table.Rules
	r.key = stream.Root(seed, stream.ThreesRolls)
	r.instantKept = instantState
	if r.rules.Final(int(threes.WorstScore)) == threes.InstantWin {
		r.instantKept = uint8(threes.WorstScore)
	}
}

// begin makes ready to play a list of games. The loops read whole vectors of it,
// so a list with too little room behind it is copied.
func (r *round) begin(number, size int, games []uint64) {
	r.number, r.size, r.lanes = number, size, len(games)
	if cap(games) < Batch {
		games = append(r.ownGames[:0], games...)
	}
	r.games = (*[Batch]uint64)(games[:Batch])
	r.rollOff = number > 0 && r.rules.Tie == threes.RollOff
	r.loops.makeCounters(&r.counters, r.games, r.lanes)
	copy(r.best[:r.span()], noScores[:])
	clear(r.tied[:r.span()])
	for i := range (size + 7) / 8 {
		clear(r.inLead[i][:r.lanes])
	}
}

// span returns the lanes that the loops may touch.
func (r *round) span() int { return (r.lanes + maxWidth - 1) / maxWidth * maxWidth }

func (r *round) play() error {
	for position := range r.size {
		if err := r.playTurns(position); err != nil {
			return err
		}
	}
	return nil
}

// tiedLanes lists the lanes that ended in a tie of that many. It reuses the list.
func (r *round) tiedLanes(size int) []uint16 {
	if bytes.IndexByte(r.tied[:r.lanes], uint8(size)) < 0 {
		return nil
	}
	r.loops.findTies(r, size, r.lanes)
	n := 0
	for first := 0; first < r.lanes; first += 64 {
		for ties := load(r.ties[first/8:]) & (1<<min(r.lanes-first, 64) - 1); ties != 0; ties &= ties - 1 {
			r.tieList[n&(Batch-1)] = uint16(first + bits.TrailingZeros64(ties))
			n++
		}
	}
	return r.tieList[:n]
}

// leaders returns the positions that share a lane's lead, as bits.
func (r *round) leaders(lane int) uint64 {
	inLead := uint64(r.inLead[0][lane])
	if r.size <= smallTable {
		return inLead
	}
	for i := 1; i*8 < r.size; i++ {
		inLead |= uint64(r.inLead[i][lane]) << (i * 8 & 63)
	}
	return inLead & (^uint64(0) << (r.leader[lane] & 63))
}
