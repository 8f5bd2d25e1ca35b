package threesbest

import (
	"math/bits"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// rollOff values one player's scores when ties are rolled off. The others are
// numbered clockwise from that player's left, so any set of them plays in order
// of its bits.
type rollOff struct {
	*turnSolver
	others  field
	uniform bool                // the others are alike, so only their numbers matter
	equals  *rollOffEquilibrium // if they play like the player, too

	holds   map[rivals]*hold
	shares  map[threes.Seats]float64
	places  map[placeKey]float64
	values  map[situation]float64
	arrived map[arrivalKey]arrivals
}

// rivals are the others who can still win the game. The leaders are as in a stand.
type rivals struct{ leaders, after threes.Seats }

func (r rivals) all() threes.Seats { return r.leaders | r.after }

type situation struct {
	toBeat threes.Score
	rivals
}

// A hold is the prospect of a player who holds each score. The tie with every
// rival is kept apart, since its share may be the unknown of a fixed point.
type hold struct {
	win     byScore // the chance to win in any other way
	fullTie byScore
}

func newRollOff(turns *turnSolver, others field, uniform bool) *rollOff {
	return &rollOff{
		turnSolver: turns, others: others, uniform: uniform,
		holds: map[rivals]*hold{}, shares: map[threes.Seats]float64{0: 1}, values: map[situation]float64{},
		places: map[placeKey]float64{}, arrived: map[arrivalKey]arrivals{},
	}
}

func (r *rollOff) rivals(leaders, after threes.Seats) rivals {
	if r.uniform {
		return rivals{anyOf(count(leaders)) << count(after), anyOf(count(after))}
	}
	return rivals{leaders, after}
}

func (r *rollOff) uniformPayoff(table threes.Standing) threesturn.Payoff {
	return r.payoff(situation{table.ToBeat, r.rivals(anyOf(table.Tied+table.Unscored), anyOf(table.After))})
}

func (r *rollOff) payoff(s situation) threesturn.Payoff {
	// Only throws off the table can leave everyone without a score.
	if s.toBeat == threes.NoScore && r.rules.OffTable > 0 {
		return r.voidPayoff(s.rivals, r.placeWorth(s.rivals))
	}
	return r.scorePayoff(s)
}

// scorePayoff gives nothing for a turn that ends without a score.
func (r *rollOff) scorePayoff(s situation) threesturn.Payoff {
	payoff, alone := threesturn.Payoff{Instant: 1}, r.chances(rivals{after: s.after})
	copy(payoff.Total[:], alone[:s.toBeat])
	if s.toBeat != threes.NoScore {
		payoff.Total[s.toBeat] = r.chances(s.rivals)[s.toBeat]
	}
	payoff.First = s.toBeat == threes.NoScore && s.leaders == 0
	return payoff
}

// chances returns the chance to win the game for a player who holds each score.
func (r *rollOff) chances(against rivals) (chances byScore) {
	h, share := r.hold(against), r.share(against.all())
	for score := range chances {
		chances[score] = h.win[score] + float64(h.fullTie[score]*share)
	}
	return chances
}

func (r *rollOff) hold(against rivals) *hold {
	if h := r.holds[against]; h != nil {
		return h
	}
	h := new(hold)
	r.holds[against] = h
	if against.after == 0 {
		for score := range threes.NoScore {
			h.fullTie[score] = 1
		}
		return h
	}
	next := bits.TrailingZeros64(uint64(against.after))
	rest := against.after &^ (1 << next)
	missed, tied := r.chances(r.rivals(against.leaders, rest)), r.hold(r.rivals(against.leaders|1<<next, rest))
	for score := range threes.NoScore {
		ending := r.others(next, threes.Standing{ToBeat: score, Tied: count(against.leaders) + 1, After: count(rest)})
		h.win[score] = float64(ending.Above[score]*missed[score]) + float64(ending.Total[score]*tied.win[score])
		h.fullTie[score] = ending.Total[score] * tied.fullTie[score]
	}
	return h
}

// share returns the chance to win a roll-off against some of the others.
func (r *rollOff) share(against threes.Seats) float64 {
	even := 1 / float64(count(against)+1)
	if r.equals != nil {
		return even
	}
	if _, known := r.shares[against]; !known {
		r.shares[against] = even
		fixed, open := r.turns(r.placesAmong(against)...)
		r.shares[against] = fixedPoint(even, func(guess float64) float64 {
			r.shares[against] = guess
			sum := fixed
			for _, turn := range open {
				sum += float64(turn.chance * r.value(r.payoff(turn.situation)))
			}
			return sum * even
		})
	}
	return r.shares[against]
}

type turn struct {
	situation
	chance float64
}

// turns goes through the player's turns in a round, from some places. It sums
// the worth of those in which a rival is already out, and lists the rest, whose
// worth depends on the round's own.
func (r *rollOff) turns(places ...place) (fixed float64, open []turn) {
	for _, from := range places {
		for s, chance := range r.arrivals(from.leaders, count(from.all())).all() {
			at := situation{s.toBeat, r.rivals(s.leaders, from.after)}
			if at.all() == from.all() {
				open = append(open, turn{at, chance})
				continue
			}
			if _, ok := r.values[at]; !ok {
				r.values[at] = r.value(r.payoff(at))
			}
			fixed += float64(chance * r.values[at])
		}
	}
	return fixed, open
}

type arrivalKey struct {
	rolled threes.Seats
	others int
}

// arrivals returns how a round with that many others stands once some have rolled.
func (r *rollOff) arrivals(rolled threes.Seats, others int) arrivals {
	if rolled == 0 {
		return opening
	}
	if r.uniform {
		rolled = anyOf(count(rolled))
	}
	key := arrivalKey{rolled, others}
	if _, ok := r.arrived[key]; !ok {
		last, join := bits.Len64(uint64(rolled))-1, oneMore
		if !r.uniform {
			join = func(leaders threes.Seats) threes.Seats { return leaders | 1<<last }
		}
		r.arrived[key] = r.arrivals(rolled&^(1<<last), others).next(r.others, last, others+1-count(rolled), join)
	}
	return r.arrived[key]
}
