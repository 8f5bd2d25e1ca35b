package lcrodds

import "gonum.org/v1/gonum/floats"

// Every deal starts alike, so a game is a run of independent deals up to the
// first that is won. This file turns the odds of a deal into those of a game.

// seats returns the odds of a game. With a chance w that a deal is won, known to
// within e, a quotient q = x/w is known to within (error of x + qe) / (w - e).
func (d dealEndings) seats() Seats {
	won := floats.Sum(d.wins)
	s := Seats{Wins: make([]float64, len(d.wins)), MeanDeals: 1}
	for seat, chance := range d.wins {
		s.Wins[seat] = chance / won
	}
	if floats.Sum(d.pot.dead) > 0 {
		s.MeanDeals = 1 / won
	}
	s.Bound = d.bound * (1 + s.MeanDeals) / (won - d.bound)
	return s
}

func (c *chain) length() Length {
	deal := c.byTurns()
	rolls, rollsBound := c.byRolls()
	steady, steadyBound := c.steadyWins()
	left := c.turnsLeft()
	if c.ctx.Err() != nil {
		return Length{}
	}

	won, seats := floats.Sum(deal.wins), deal.seats()
	l := Length{MeanDeals: seats.MeanDeals}
	// overGame returns a count's distribution and mean over all the deals of a
	// game. A deal that we lost track of counts at most most, on average.
	overGame := func(count dealCount, bound, most float64) ([]float64, float64) {
		chances, lost := count.overDeals()
		perGame := (mean(count.won) + mean(count.dead)) / won
		l.Bound = max(l.Bound, (bound*most+perGame*deal.bound)/(won-deal.bound), lost+bound/(won-deal.bound))
		return chances, perGame
	}
	l.Turns, l.MeanTurns = overGame(deal.turns, deal.bound, float64(len(deal.turns.won))+left)
	l.Rolls, l.MeanRolls = overGame(rolls, rollsBound, float64(len(rolls.won))+left)
	l.Pot, l.MeanPot = overGame(deal.pot, deal.bound, float64(c.chips))

	// Leaning low keeps an impossible comeback at zero.
	doubt := (steadyBound + deal.bound) / (won - deal.bound)
	l.Comeback = max(1-steady/won-doubt, 0)
	l.Bound = max(l.Bound, seats.Bound, 2*doubt)
	return l
}

// overDeals returns the distribution of the count summed over a game, and a
// bound on the error that the summing adds.
func (d dealCount) overDeals() (game []float64, bound float64) {
	add := func(sums []float64, at int, chance float64, counts []float64) []float64 {
		sums = append(sums, make([]float64, max(at+len(counts)-len(sums), 0))...)
		floats.AddScaled(sums[at:][:len(counts)], chance, counts)
		return sums
	}
	won, dead := trim(d.won), trim(d.dead)
	starts := []float64{1} // of a deal, by the count so far; a dead deal adds at least one
	for at := 0; at < len(starts); at++ {
		if chance := starts[at]; chance < tolerance/float64(len(starts)) {
			bound += chance
		} else {
			game, starts = add(game, at, chance, won), add(starts, at, chance, dead)
			bound += roundoff * chance * float64(max(len(won), len(dead))+1)
		}
	}
	for tail := 0.0; len(game) > 0 && tail+game[len(game)-1] < tolerance; game = game[:len(game)-1] {
		tail += game[len(game)-1]
	}
	return game, bound + tolerance
}
