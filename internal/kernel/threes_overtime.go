package kernel

import (
	"math/bits"

	"dice.example/pipwise.git/internal/opening"
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/threes"
)

// playOvertime settles the games that the first round tied. They are few, so
// each round packs those of one size into fresh lanes.
func (t *threesEngine) playOvertime(seed uint64, games []uint64) error {
	r := &t.round
	t.open = t.open[:0]
	for lane := 0; lane < r.lanes; lane += 64 {
		for tied := r.ties(lane); tied != 0; tied &= tied - 1 {
			game := lane + bits.TrailingZeros64(tied)
			t.open = append(t.open, uint16(len(t.games.Overtime)))
			t.tie(t.games.addOvertime(game, r.size), game)
		}
	}
	for number := 1; len(t.open) > 0; number++ {
		order := newOrderRoll(seed, number)
		t.again = t.again[:0]
		for len(t.open) > 0 {
			size := t.takeOneSize()
			t.seat(order, games)
			if err := r.play(number, size, len(t.playing)); err != nil {
				return err
			}
			t.collect()
		}
		t.open, t.again = t.again, t.open
	}
	return nil
}

// tie takes the extra antes for the tie in a lane.
func (t *threesEngine) tie(o *Overtime, lane int) {
	if r := &t.round; r.rules.Tie == threes.Push {
		o.seats = 1<<r.size - 1
	} else {
		o.seats = r.leaders(lane)
	}
	o.Ties++
	for seats := uint64(o.seats); seats != 0; seats &= seats - 1 {
		o.Antes[bits.TrailingZeros64(seats)]++
		o.Pot++
	}
}

// takeOneSize moves to playing every open game with as many players left as the first.
func (t *threesEngine) takeOneSize() int {
	sizeOf := func(i uint16) int { return bits.OnesCount64(uint64(t.overtime[i].seats)) }
	size, others := sizeOf(t.open[0]), t.open[:0]
	t.playing = t.playing[:0]
	for _, i := range t.open {
		if sizeOf(i) == size {
			t.playing = append(t.playing, i)
		} else {
			others = append(others, i)
		}
	}
	t.open = others
	return size
}

// seat gives each game a lane and, for a roll-off, its order of play.
func (t *threesEngine) seat(order orderRoll, games []uint64) {
	r := &t.round
	for lane, i := range t.playing {
		o := &t.overtime[i]
		r.counters[lane] = stream.Counter(games[o.Game])
		if r.rules.Tie == threes.Push {
			continue
		}
		size := bits.OnesCount64(uint64(o.seats))
		position := size - order.starter(games[o.Game], size)
		for seats := uint64(o.seats); seats != 0; seats &= seats - 1 {
			if position == size {
				position = 0
			}
			r.seats[position][lane] = uint8(bits.TrailingZeros64(seats))
			position++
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
		if r.tied[lane] > 1 && r.best[lane] != rankOf(threes.InstantWin) {
			t.tie(o, lane)
			t.again = append(t.again, i)
		}
	}
}

// An orderRoll settles who starts a roll-off in one round.
type orderRoll struct {
	key  stream.Key
	pair [2]stream.Key // of the first try between two, which is nearly every roll-off
}

func newOrderRoll(seed uint64, round int) orderRoll {
	key := stream.Root(seed, stream.ThreesOrder).At(uint64(round))
	return orderRoll{key, [2]stream.Key{key.At(stream.OrderPlace(0, 0)), key.At(stream.OrderPlace(0, 1))}}
}

func (o orderRoll) starter(game uint64, contenders int) int {
	if contenders == 2 {
		if first, second := o.pair[0].Below(game, 6), o.pair[1].Below(game, 6); first != second {
			return int((first - second) >> 63)
		}
	}
	return opening.Contest(contenders, func(try, contender int) int {
		return int(o.key.At(stream.OrderPlace(try, contender)).Below(game, 6))
	})
}
