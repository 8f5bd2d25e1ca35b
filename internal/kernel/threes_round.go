package kernel

import (
	"bytes"
	"iter"
	"math/bits"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/threes"
)

// A column holds one byte for every game of a batch.
type column [Batch]uint8

func columnOf(value uint8) *column { return (*column)(bytes.Repeat([]byte{value}, Batch)) }

var noScores, startStates = columnOf(rankOf(threes.NoScore)), columnOf(startState)

// A round is one round of many games in lock-step, all with as many players.
// Lanes play on after an instant win, but nothing that they roll can lead.
type round struct {
	games    *[Batch]uint64 // their numbers, by lane
	room     [Batch]uint64  // for those, if the caller's list is shorter
	counters [Batch]uint64  // in an order of the kernel's own

	// The turn being played.
	hands   [2]hands // the rolls, and the re-rolls
	pages   [Batch]*moves
	states  column // and at its end, ranks
	noRolls hands
	slots   [2 * Batch]uint8 // 16 bits a lane, in an order of the kernel's own: what to look up

	// The standing.
	best   column // the leading rank
	tied   column // how many have it
	leader column // the position that first reached it
	// level has a bit for each position, eight to a column, that is set if its
	// turn ended in the lead, alone or not.
	level   [threes.MaxPlayers / 8]column
	ties    [Batch / 8]uint8 // a bit for each lane
	tieList [Batch]uint16

	// After the first round: the games in the lanes, and under roll-off which of
	// each one's seats starts.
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

func (r *round) begin(number, size int, games []uint64) {
	r.number, r.size, r.lanes = number, size, len(games)
	if cap(games) < Batch {
		games = append(r.room[:0], games...)
	}
	r.games = (*[Batch]uint64)(games[:Batch])
	r.rollOff = number > 0 && r.rules.Tie == threes.RollOff
	r.loops.makeCounters(&r.counters, r.games, r.lanes)
	copy(r.best[:r.span()], noScores[:])
	clear(r.tied[:r.span()])
	for i := range (size + 7) / 8 {
		clear(r.level[i][:r.lanes])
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

// playTurns plays the turn at one position of the order, in every lane.
func (r *round) playTurns(position int) error {
	shared, rerolls, err := r.openBooks(position)
	if err != nil {
		return err
	}
	r.roll(&r.hands[0], stream.ThreesPlace(r.number, position, false))
	if rerolls {
		r.roll(&r.hands[1], stream.ThreesPlace(r.number, position, true))
	}
	if shared != nil && shared.flat != nil && r.lineup.sorter == nil {
		r.loops.walkFlat(r, shared.flat, r.lanes)
	} else {
		r.walk(shared, rerolls, position)
	}
	r.loops.settleTurns(r, &r.level[position/8], position, r.lanes)
	return nil
}

// roll fills in every lane's hands, and draws again for the few that the loop
// could not accept.
func (r *round) roll(h *hands, place uint64) {
	key := r.key.At(place)
	r.loops.rollHands(h, &r.counters, uint64(key), r.lanes)
	for lane := range doubts(h[threes.Hand-1][:r.lanes]) {
		for i, draw := range key.Hands(stream.Counter(r.games[lane])) {
			h[i][lane] = classes[i][draw]
		}
	}
}

// doubts yields the lanes that are doubtful.
func doubts(lanes []uint8) iter.Seq[int] {
	return func(yield func(int) bool) {
		for lane := 0; ; lane++ {
			next := bytes.IndexByte(lanes[lane:], doubtful)
			if lane += next; next < 0 || !yield(lane) {
				return
			}
		}
	}
}

// walk takes each lane through its page to the end of the turn, in five steps
// from five dice down to one. A lane sits out the steps that it has passed. A
// re-roll must keep two dice, so it needs no step of its own: it takes the place
// of the roll of one die fewer.
func (r *round) walk(shared *moves, rerolls bool, position int) {
	copy(r.states[:r.span()], startStates[:])
	last, again := 2, &r.noRolls // settleTurns adds a single die faster
	if rerolls {
		again = &r.hands[1]
	}
	if rerolls || r.lineup.sorter != nil {
		last = 1
	}
	for dice := threes.Hand; dice >= last; dice-- {
		r.loops.findMoves(r, &r.hands[0][dice-1], &again[dice%threes.Hand], dice, r.lanes)
		r.loops.makeMoves(r, shared, r.lanes)
	}
	if r.lineup.sorter != nil {
		r.countTurns(r.lineup.sorter, again, position)
	}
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
	level := uint64(r.level[0][lane])
	if r.size <= smallTable {
		return level
	}
	for i := 1; i*8 < r.size; i++ {
		level |= uint64(r.level[i][lane]) << (i * 8 & 63)
	}
	// Those before the leader led with a score that has since been beaten.
	return level & (^uint64(0) << (r.leader[lane] & 63))
}
