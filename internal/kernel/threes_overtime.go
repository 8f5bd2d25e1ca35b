package kernel

import (
	"math/bits"
	"slices"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/threes"
)

// playOvertime settles the games that the first round tied. They are few, so
// each round packs those of one size into fresh lanes. Which game ties how is
// beyond any branch predictor, so the loops here do the same for every game.
func (t *threesEngine) playOvertime(seed uint64, games []uint64) error {
	r := &t.round
	t.open = r.appendTies(t.open[:0])
	t.startOvertime()
	for number := 1; len(t.open) > 0; number++ {
		t.again = t.again[:0]
		for len(t.open) > 0 {
			size := t.takeOneSize()
			for lane, i := range t.playing {
				r.counters[lane] = stream.Counter(games[t.overtime[i].Game])
			}
			if r.rules.Tie == threes.RollOff {
				t.order.roll(stream.Root(seed, stream.ThreesOrder).At(uint64(number)), r.counters[:len(t.playing)], size)
			}
			t.seat(size)
			if err := r.play(number, size, len(t.playing)); err != nil {
				return err
			}
			t.collect()
		}
		t.open, t.again = t.again, t.open
	}
	return nil
}

// startOvertime turns open from the first round's tied lanes into their overtimes.
func (t *threesEngine) startOvertime() {
	players := t.round.size
	t.games.Overtime = t.overtime[:len(t.open)]
	t.antes = slices.Grow(t.antes[:0], len(t.open)*players)[:len(t.open)*players]
	for i := range t.antes {
		t.antes[i] = 1
	}
	for i, lane := range t.open {
		o := &t.overtime[i]
		o.Game, o.Rounds, o.Ties, o.Pot, o.Antes = int(lane), 1, 0, players, t.antes[i*players:(i+1)*players]
		o.seats = t.round.playAgain(lane)
		o.Anted, t.open[i] = o.seats, uint16(i)
	}
}

// takeOneSize moves to playing every open game with as many players left as the first.
func (t *threesEngine) takeOneSize() int {
	sizeOf := func(i uint16) int { return bits.OnesCount64(uint64(t.overtime[i].seats)) }
	open, playing := t.open, slices.Grow(t.playing[:0], len(t.open))[:len(t.open)]
	size, taken := sizeOf(open[0]), 0
	for seen, i := range open {
		playing[taken], open[seen-taken] = i, i
		taken += isZero(uint64(sizeOf(i) ^ size))
	}
	t.open, t.playing = open[:len(open)-taken], playing[:taken]
	return size
}

// seat takes the extra antes, and gives each lane its order of play.
func (t *threesEngine) seat(size int) {
	columns := t.round.seats[:size]
	for lane, i := range t.playing {
		o := &t.overtime[i]
		o.Ties++
		o.Pot += size
		// From the starter on, and then those before. A push has no use for the order.
		seats, position := uint64(o.seats), size-bits.TrailingZeros64(t.order.left[lane]|1<<(size-1))
		for range size {
			seat := bits.TrailingZeros64(seats | 1<<63) // the extra bit spares a test for zero
			position &= isZero(uint64(position^size)) - 1
			columns[position][lane%Batch] = uint8(seat)
			o.Antes[seat]++
			seats, position = seats&(seats-1), position+1
		}
	}
}

// collect reads the round's results back into the games.
func (t *threesEngine) collect() {
	r := &t.round
	for lane, i := range t.playing {
		o := &t.overtime[i]
		o.Rounds++
		t.rolls[o.Game] += r.rolls[lane]
		t.winners[o.Game], t.ranks[o.Game] = r.seatAt(int(r.leader[lane]), lane), r.best[lane]
	}
	before := len(t.again)
	t.again = r.appendTies(t.again)
	for i, lane := range t.again[before:] {
		t.again[before+i] = t.playing[lane]
		t.overtime[t.playing[lane]].seats = r.playAgain(lane)
	}
}
