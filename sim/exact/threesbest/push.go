package threesbest

import (
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// push values scores when ties are pushed. Every round then has the same order,
// so the number still to roll tells which seat is playing.
type push struct {
	*turnSolver
	others   field // by seat
	mostTied int   // the others play alike from this many leaders up

	outlooks map[[2]int]*outlook // by the number tied and the number still to roll
	arrived  []arrivals          // by seat
	worth    map[int]float64     // a seat's chance to win a fresh game
}

// An outlook is how a round ends, from each score to beat.
type outlook struct {
	stands byScore // the score wins, if one player holds it
	pushed byScore
}

func newPush(turns *turnSolver, others field) *push {
	return &push{
		turnSolver: turns, others: others, mostTied: turns.rules.Players,
		outlooks: map[[2]int]*outlook{}, arrived: []arrivals{opening}, worth: map[int]float64{},
	}
}

// fromEnd turns a seat into the number who roll after it, and back.
func (p *push) fromEnd(n int) int { return p.rules.Players - 1 - n }

func (p *push) outlook(tied, after int) *outlook {
	tied = min(tied, p.mostTied)
	if o := p.outlooks[[2]int{tied, after}]; o != nil {
		return o
	}
	o := new(outlook)
	p.outlooks[[2]int{tied, after}] = o
	for score := range threes.NoScore {
		switch {
		case after > 0:
			ending := p.others(p.fromEnd(after-1), threes.Standing{ToBeat: score, Tied: tied, After: after - 1})
			missed := p.outlook(tied, after-1)
			o.stands[score] = ending.Above[score] * missed.stands[score]
			o.pushed[score] = meanBelow(&p.outlook(1, after-1).pushed, ending, score) +
				float64(ending.Total[score]*p.outlook(tied+1, after-1).pushed[score]) +
				float64(ending.Above[score]*missed.pushed[score])
		case tied == 1:
			o.stands[score] = 1
		default:
			o.pushed[score] = 1
		}
	}
	return o
}

func (p *push) arrivals(seat int) arrivals {
	for last := len(p.arrived) - 1; last < seat; last++ {
		p.arrived = append(p.arrived, p.arrived[last].next(p.others, last, p.fromEnd(last), oneMore))
	}
	return p.arrived[seat]
}

// payoff values a push, or a void round, at the seat's own chance to win the game.
func (p *push) payoff(table threes.Standing) threesturn.Payoff {
	seat := p.fromEnd(table.After)
	if _, known := p.worth[seat]; !known {
		p.worth[seat] = fixedPoint(1/float64(p.rules.Players), func(guess float64) (sum float64) {
			for s, chance := range p.arrivals(seat).all() {
				sum += float64(chance * p.value(p.payoffIf(s.standing(table.After), guess)))
			}
			return sum
		})
	}
	return p.payoffIf(table, p.worth[seat])
}

func (p *push) payoffIf(table threes.Standing, pushWorth float64) threesturn.Payoff {
	payoff, alone := threesturn.Payoff{Instant: 1, First: table.First()}, p.outlook(1, table.After)
	for score := range table.ToBeat {
		payoff.Total[score] = alone.stands[score] + float64(alone.pushed[score]*pushWorth)
	}
	if table.ToBeat == threes.NoScore {
		if threesturn.Risky(p.rules, table.First()) {
			payoff.Unscored = p.playedAgain(table.After) * pushWorth
		}
		return payoff
	}
	payoff.Total[table.ToBeat] = p.outlook(table.Tied+1, table.After).pushed[table.ToBeat] * pushWorth
	// A beaten player still gains if the others tie.
	payoff.Unscored = p.outlook(table.Tied, table.After).pushed[table.ToBeat] * pushWorth
	for score := table.ToBeat + 1; score <= threes.WorstScore; score++ {
		payoff.Total[score] = payoff.Unscored
	}
	return payoff
}

// playedAgain returns the chance that a round with no score so far, and that
// many still to roll, is pushed or is void.
func (p *push) playedAgain(stillToRoll int) float64 {
	pushed, void := 0.0, 1.0
	for after := stillToRoll - 1; after >= 0 && void > 0; after-- {
		seat := p.fromEnd(after)
		ending := p.others(seat, threes.Standing{ToBeat: threes.NoScore, Unscored: seat, After: after})
		pushed += float64(void * meanBelow(&p.outlook(1, after).pushed, ending, threes.NoScore))
		void = float64(void * ending.Above[threes.NoScore])
	}
	return pushed + void
}

// wins returns each seat's chance to win the game, when all play as the others do.
func (p *push) wins() []float64 {
	wins, decided := make([]float64, p.rules.Players), 0.0
	for seat := range wins {
		after := p.fromEnd(seat)
		for s, chance := range p.arrivals(seat).all() {
			ending := p.others(seat, s.standing(after))
			wins[seat] += float64(chance * (ending.Instant + meanBelow(&p.outlook(1, after).stands, ending, s.toBeat)))
		}
		decided += wins[seat]
	}
	for seat := range wins {
		wins[seat] /= decided
	}
	return wins
}
