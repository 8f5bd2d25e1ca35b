package kernel

import (
	"bytes"
	"math/bits"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/threes"
)

// A column holds one byte for every game of a batch.
type column [Batch]uint8

// A round is one round of many games in lock-step, all with as many players.
// Lanes play on after an instant win, but nothing that they roll can lead.
type round struct {
	counters [Batch]uint64
	hands    [2]hands // for the current turn: the rolls, and the re-rolls
	best     column   // the leading rank
	tied     column
	leader   column // the position that first reached best
	// instantKept is the state that wins at once without being instantState.
	instantKept uint8

	next       column // the states that a stage of the turn leads to
	laterRolls column // in the turn, after its first
	rolls      [Batch]int
	pages      [Batch]*moves
	ranks      []column // by position
	seats      []column // by position, in a roll-off

	loops               *loops
	lineup              *Lineup
	rules               threes.Rules
	key                 stream.Key
	number, size, lanes int
	rollOff             bool
}

func (r *round) setTable(k *loops, lineup *Lineup, seed uint64) {
	r.loops, r.lineup, r.rules = k, lineup, lineup.table.Rules
	r.key = stream.Root(seed, stream.ThreesRolls)
	if len(r.ranks) < r.rules.Players {
		r.ranks, r.seats = make([]column, r.rules.Players), make([]column, r.rules.Players)
	}
	r.instantKept = instantState
	if r.rules.Final(int(threes.WorstScore)) == threes.InstantWin {
		r.instantKept = uint8(threes.WorstScore)
	}
}

func (r *round) begin(number, size, lanes int) {
	r.number, r.size, r.lanes = number, size, lanes
	r.rollOff = number > 0 && r.rules.Tie == threes.RollOff
	copy(r.best[:lanes], noScores[:])
	clear(r.tied[:lanes])
	if r.lineup.countRolls {
		clear(r.rolls[:lanes])
	}
}

var noScores = column(bytes.Repeat([]byte{rankOf(threes.NoScore)}, Batch))

func (r *round) play(number, size, lanes int) error {
	r.begin(number, size, lanes)
	for position := range size {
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
	ranks := &r.ranks[position]
	if shared != nil && shared.flat != nil && !r.lineup.countRolls {
		r.loops.walkFlat(r, shared.flat, ranks, r.lanes)
	} else {
		r.walk(shared, ranks, rerolls)
		r.addRolls()
	}
	r.loops.settleTurns(r, ranks, position, r.lanes)
	return nil
}

// roll fills in every lane's hands, and draws again for the few that the loop
// could not accept.
func (r *round) roll(h *hands, place uint64) {
	key := r.key.At(place)
	r.loops.rollHands(h, &r.counters, uint64(key), r.lanes)
	for lane := 0; ; {
		next := bytes.IndexByte(h[threes.Hand-1][lane:r.lanes], doubtful)
		if next < 0 {
			return
		}
		lane += next
		for i, draw := range key.Hands(r.counters[lane]) {
			h[i][lane] = classes[i][draw]
		}
	}
}

func (r *round) addRolls() {
	for lane := 0; r.lineup.countRolls && lane < r.lanes; lane++ {
		if r.best[lane] != rankOf(threes.InstantWin) {
			r.rolls[lane] += 1 + int(r.laterRolls[lane])
		}
	}
}

func (r *round) seatAt(position, lane int) uint8 {
	if r.rollOff {
		return r.seats[position][lane]
	}
	return uint8(position)
}

// appendTies appends the lanes that ended in a tie.
func (r *round) appendTies(lanes []uint16) []uint16 {
	for first := 0; first < r.lanes; first += 64 {
		var ties uint64
		for lane := first; lane < first+64 && lane <= Batch-8; lane += 8 {
			ties |= gather(above(load(r.tied[lane:])&^tops, 1)&above(load(r.best[lane:])&^tops, 0)) << (lane & 63)
		}
		for ties &= 1<<min(r.lanes-first, 64) - 1; ties != 0; ties &= ties - 1 {
			lanes = append(lanes, uint16(first+bits.TrailingZeros64(ties)))
		}
	}
	return lanes
}

// playAgain returns the seats that go on after the tie in a lane.
func (r *round) playAgain(lane uint16) (seats threes.Seats) {
	if r.rules.Tie == threes.Push {
		return 1<<r.size - 1
	}
	lane %= Batch
	best := r.best[lane]
	for position := range r.ranks[:r.size] {
		seat := uint8(position)
		if r.rollOff {
			seat = r.seats[position][lane]
		}
		seats |= threes.Seats((uint64(r.ranks[position][lane]^best) - 1) >> 63 << (seat & 63))
	}
	return seats
}
