package kernel

import (
	"math/bits"
	"slices"

	"dice.example/pipwise.git/sim/threes"
)

// An Overtime is a game that its first round did not decide.
type Overtime struct {
	Game         int // in the batch
	Rounds, Ties int
	Pot          int
	Anted        threes.Seats // who paid more than once
	// Narrowed says that some of those missed a later tie.
	Narrowed bool

	antes []int // by seat; only set for the few games that narrowed
}

// Antes returns what a seat put in the pot.
func (o *Overtime) Antes(seat int) int {
	if o.Narrowed {
		return o.antes[seat]
	}
	return 1 + o.Ties*int(o.Anted>>seat&1)
}

// Net returns the antes that a seat won, less those that it paid.
func (o *Overtime) Net(seat, winner int) int {
	pot := 0
	if seat == winner {
		pot = o.Pot
	}
	return pot - o.Antes(seat)
}

// A tie is a game that has another round to play.
type tie struct {
	seats          threes.Seats // in that round
	game, overtime uint16       // in the batch, and among its overtimes
}

// tiesBySize sorts ties by how many seats they have.
type tiesBySize [threes.MaxPlayers + 1][]tie

// playOvertime settles the games that the first round tied. They are few, so
// each round packs those of one size into fresh lanes. Which game ties how is
// beyond any branch predictor, so the loops here do the same for every game.
func (t *threesEngine) playOvertime(seed uint64, games []uint64) error {
	r := &t.round
	for size := range r.rules.Players + 1 {
		t.ties[0][size], t.ties[1][size] = t.ties[0][size][:0], t.ties[1][size][:0] // an error may have left some
	}
	now, next := &t.ties[0], &t.ties[1]
	for number, open := 1, t.firstTies(now); open > 0; number++ {
		for size, playing := range now[:r.rules.Players+1] {
			if len(playing) == 0 {
				continue
			}
			for lane, tie := range playing {
				r.ownGames[lane&(Batch-1)] = games[tie.game]
			}
			r.playing, now[size] = playing, playing[:0]
			r.begin(number, size, r.ownGames[:len(playing)])
			if r.rollOff {
				r.chooseStarters(seed)
			}
			if err := r.play(); err != nil {
				return err
			}
			t.takeWinners()
			open += t.laterTies(next) - len(playing)
		}
		now, next = next, now
	}
	return nil
}

// firstTies starts an overtime for each tie of the first round, and returns how many.
func (t *threesEngine) firstTies(into *tiesBySize) (ties int) {
	r, players := &t.round, t.round.size
	for tied := 2; tied <= players; tied++ {
		size, everyone := tied, threes.Seats(0)
		if r.rules.Tie == threes.Push {
			size, everyone = players, 1<<players-1
		}
		lanes, before := r.tiedLanes(tied), len(into[size])
		into[size] = slices.Grow(into[size], len(lanes))[:before+len(lanes)]
		list, overtime := into[size][before:][:len(lanes)], t.overtime[ties:][:len(lanes)]
		for i, lane := range lanes {
			seats, o := threes.Seats(r.leaders(int(lane%Batch)))|everyone, &overtime[i]
			o.Game, o.Rounds, o.Ties, o.Pot, o.Anted, o.Narrowed = int(lane), 2, 1, players+size, seats, false
			list[i] = tie{seats, lane, uint16(ties + i)}
		}
		ties += len(lanes)
	}
	t.games.Overtime, t.antes = t.overtime[:ties], t.antes[:0]
	return ties
}

// takeWinners reads a later round's leaders back into the games.
func (t *threesEngine) takeWinners() {
	r := &t.round
	leader, starters, best := r.leader[:len(r.playing)], r.starters[:len(r.playing)], r.best[:len(r.playing)]
	for lane, tie := range r.playing {
		winner := leader[lane]
		if r.rollOff {
			winner = nthSeat(tie.seats, starters[lane]+winner)
		}
		t.winners[tie.game%Batch], t.ranks[tie.game%Batch] = winner, best[lane]
	}
}

// laterTies takes the antes for each tie of a later round, and returns how many.
func (t *threesEngine) laterTies(into *tiesBySize) (ties int) {
	r := &t.round
	for tied := 2; tied <= r.size; tied++ {
		for _, lane := range r.tiedLanes(tied) {
			again, size := r.playing[lane], r.size
			if r.rollOff && tied < r.size {
				again.seats, size = 0, tied
				for positions := r.leaders(int(lane)); positions != 0; positions &= positions - 1 {
					again.seats |= 1 << r.seatAt(uint8(bits.TrailingZeros64(positions)), int(lane))
				}
			}
			t.ante(&t.overtime[again.overtime], again.seats)
			into[size] = append(into[size], again)
			ties++
		}
	}
	return ties
}

// ante adds a tie to a game that has had one already.
func (t *threesEngine) ante(o *Overtime, seats threes.Seats) {
	if !o.Narrowed && seats != o.Anted {
		first := len(t.antes)
		for seat := range t.round.rules.Players {
			t.antes = append(t.antes, o.Antes(seat))
		}
		o.Narrowed, o.antes = true, t.antes[first:]
	}
	o.Rounds, o.Ties, o.Pot = o.Rounds+1, o.Ties+1, o.Pot+bits.OnesCount64(uint64(seats))
	for ; o.Narrowed && seats != 0; seats &= seats - 1 {
		o.antes[bits.TrailingZeros64(uint64(seats))]++
	}
}
