package threesbest

import (
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// A place is the player's position in a round: its leaders roll before the
// player. A round is void if nobody scores, and is then played again from the
// same places.
type place = rivals

// placesAmong lists the places in a round against some of the others, the last first.
func (r *rollOff) placesAmong(against threes.Seats) (places []place) {
	for before := against; before != 0; before &= before - 1 {
		places = append(places, place{before, against &^ before})
	}
	return append(places, place{after: against})
}

// A place's worth depends on that of a full tie, which may still be a guess.
type placeKey struct {
	place
	share float64
}

// placeWorth returns the chance to win the game from a place, as its round begins.
func (r *rollOff) placeWorth(at place) float64 {
	if r.equals != nil {
		return r.equals.placeWorth(at)
	}
	key := placeKey{at, r.share(at.all())}
	if _, known := r.places[key]; !known {
		r.places[key] = r.solvePlace(at)
	}
	return r.places[key]
}

// solvePlace finds a place's worth as a fixed point, since a void round leads back to it.
func (r *rollOff) solvePlace(at place) float64 {
	scored, open := r.turns(at)
	unscored := 0.0 // the chance that the turn begins with no score
	for _, turn := range open {
		if turn.toBeat == threes.NoScore {
			unscored = turn.chance
		} else {
			scored += float64(turn.chance * r.value(r.payoff(turn.situation)))
		}
	}
	return fixedPoint(r.share(at.all()), func(guess float64) float64 {
		return scored + float64(unscored*r.value(r.voidPayoff(at, guess)))
	})
}

// voidPayoff is the payoff at a place while nobody has scored, if the place has that worth.
func (r *rollOff) voidPayoff(at place, worth float64) threesturn.Payoff {
	payoff := r.scorePayoff(situation{threes.NoScore, at})
	payoff.Unscored = worth
	table := threes.Standing{ToBeat: threes.NoScore, Unscored: count(at.leaders), After: count(at.after)}
	for _, next := range at.after.List() {
		table.Unscored++
		table.After--
		payoff.Unscored *= r.others(next, table).Above[threes.NoScore]
	}
	return payoff
}
