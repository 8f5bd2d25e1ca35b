package kernel

import (
	"math/bits"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
)

// chooseStarters settles who starts the roll-off in each lane.
func (r *round) chooseStarters(seed uint64) {
	key := stream.Root(seed, stream.ThreesOrder).At(uint64(r.number))
	r.loops.rollForOrder(r, uint64(key), r.size, r.lanes)
	for lane := range doubts(r.starters[:r.lanes]) {
		r.starters[lane] = uint8(opening.Contest(r.size, func(try, contender int) int {
			return int(key.At(stream.OrderPlace(try, contender)).Below(r.games[lane], 6))
		}))
	}
}

// seatAt returns who plays at a position in a lane's roll-off.
func (r *round) seatAt(position uint8, lane int) uint8 {
	return nthSeat(r.playing[lane].seats, r.starters[lane]+position)
}

// nthSeat counts round a set of seats, from zero and less than twice.
func nthSeat(seats threes.Seats, n uint8) uint8 {
	if seats < 1<<smallTable {
		return smallSeats[seats][n%(2*smallTable)]
	}
	return countSeats(seats, n)
}

// smallTable is the most seats that fit in a byte, as bits.
const smallTable = 8

var smallSeats = func() (nth [1 << smallTable][2 * smallTable]uint8) {
	for seats := range nth {
		for n := range nth[seats] {
			nth[seats][n] = countSeats(threes.Seats(seats), uint8(n))
		}
	}
	return nth
}()

func countSeats(seats threes.Seats, n uint8) uint8 {
	size, nth := bits.OnesCount64(uint64(seats)), int(n)
	if nth >= size {
		nth -= size
	}
	for i := range size - 1 {
		seats &= seats - threes.Seats(i-nth)>>63 // drops the lowest while i < nth, without a branch
	}
	return uint8(bits.TrailingZeros64(uint64(seats)))
}

// rollForOrder is opening.Contest for a vector of lanes at a time. All throw
// until each lane is decided, but a throw counts only for one who is still in.
func rollForOrder(r *round, key uint64, contenders, lanes int) {
	throws := r.throws[:contenders]
	for lane := 0; lane < lanes && lane <= Batch-8; lane += 8 {
		for contender := range throws {
			store(throws[contender][:], fill(tops))
		}
		var starter, doubt uint64
		for try, undecided := 0, true; undecided; try++ {
			var highest, left uint64
			for contender := range throws {
				faces, unsure := throwDice(stream.Key(key).At(stream.OrderPlace(try, contender)),
					(*[8]uint64)(r.counters[lane:]))
				faces &= load(throws[contender][:])
				store(throws[contender][:], faces)
				highest, doubt = choose(fill(atLeast(faces, highest)), faces, highest), doubt|unsure
			}
			for contender := range throws {
				in := fill(atLeast(load(throws[contender][:]), highest))
				store(throws[contender][:], in)
				starter, left = choose(in, uint64(contender)*ones, starter), left+in&ones
			}
			undecided = above(left, 1) != 0
		}
		store(r.starters[lane:], starter|doubt)
	}
}

// throwDice throws one die in each of eight lanes. If any may have to be
// rejected, all are doubtful.
func throwDice(key stream.Key, counters *[8]uint64) (faces, doubt uint64) {
	for _, counter := range counters {
		draw, rest := bits.Mul64(key.Word(counter), 6)
		faces = bits.RotateLeft64(faces|draw, -8)
		if rest < 6 {
			doubt = doubtful * ones
		}
	}
	return faces + ones, doubt
}
