package lcrodds

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// follow plays the chances of all states forward until next to none is left in
// play. Before each step, from 0, visit may move or add chance, and reads the
// ends, which are then emptied. It returns a bound on the summed error of all
// that visit read.
func (c *chain) follow(visit func(step int, chance []float64)) (bound float64) {
	from, to := c.emptyPair()
	negligible := tolerance / float64(c.states())
	for step := 0; c.ctx.Err() == nil; step++ {
		c.meter.report()
		visit(step, from)
		kept, rounded, moves := 0.0, 0.0, 0
		for state, chance := range from {
			if chance == 0 {
				continue
			}
			from[state] = 0
			rounded += float64(chance * float64(int(c.terms[state])+c.roundings))
			switch {
			case state < c.start:
			case chance < negligible:
				bound += chance
			default:
				kept += chance
				moves += c.move(to, state, chance)
			}
		}
		// The last term is for adding this step's ends to totals of at most one.
		bound += roundoff * (rounded + float64(c.start))
		c.meter.spent += float64(c.states()*scanOperations + moves*moveOperations)
		if kept < tolerance && step >= c.players {
			return bound + kept
		}
		from, to = to, from
	}
	return bound
}

// emptyPair returns two numbers for each state. Every run has the same room, so
// that the planned memory is the peak.
func (c *chain) emptyPair() (a, b []float64) {
	c.room = append(c.room[:0], make([]float64, 2*c.states())...)
	return c.room[:c.states()], c.room[c.states():]
}

// move shares a state's chance among its moves, and returns their number.
func (c *chain) move(to []float64, state int, chance float64) int {
	first, end := c.first[state], c.first[state+1]
	shares := c.chance[first:end]
	for i, next := range c.to[first:end] {
		to[next] += float64(chance * shares[i])
	}
	return len(shares)
}

// wonBy returns the ends in which the seat at an offset wins, by the pot.
func (c *chain) wonBy(chance []float64, offset int) []float64 {
	return chance[offset*(c.chips+1):][:c.chips+1]
}

// A dealCount is the distribution of something that a deal counts, apart for
// the deals that are won and those that die.
type dealCount struct{ won, dead []float64 }

func (d *dealCount) record(c *chain, chance []float64) {
	d.won, d.dead = append(d.won, floats.Sum(chance[:c.dead()])), append(d.dead, chance[c.dead()])
}

// dealEndings are what follows from counting the turns of one deal.
type dealEndings struct {
	wins       []float64
	turns, pot dealCount
	bound      float64
}

func (c *chain) byTurns() dealEndings {
	all := dealEndings{wins: make([]float64, c.players), pot: dealCount{
		make([]float64, c.chips+1), make([]float64, c.chips+1),
	}}
	all.bound = c.follow(func(turn int, chance []float64) {
		if turn == 0 {
			chance[c.start] = 1
		}
		for offset := range c.players {
			all.wins[(turn+offset)%c.players] += floats.Sum(c.wonBy(chance, offset))
			floats.Add(all.pot.won, c.wonBy(chance, offset))
		}
		all.pot.dead[c.chips] += chance[c.dead()]
		all.turns.record(c, chance)
	})
	return all
}

// byRolls passes over the turns without dice, so that every step is a roll.
func (c *chain) byRolls() (rolls dealCount, bound float64) {
	skips := make([]skip, 0, c.states())
	for state := c.start; state < c.states(); state++ {
		to := state
		for to >= c.start && !c.throws[to] {
			to = int(c.to[c.first[to]])
		}
		if to != state {
			skips = append(skips, skip{int32(state), int32(to)})
			c.terms[to]++
		}
	}
	bound = c.follow(func(roll int, chance []float64) {
		if roll == 0 {
			chance[c.start] = 1
		}
		for _, skip := range skips {
			chance[skip.to] += chance[skip.from]
			chance[skip.from] = 0
		}
		rolls.record(c, chance)
	})
	// follow counts the rounding in a state where it finds the chance, and skips take it away first.
	return rolls, bound + roundoff*float64(len(rolls.won))*float64(slices.Max(c.terms[c.start:]))
}

// steadyWins returns the chance that a deal is won by a seat that never ran out.
// Like solver.comeback, it watches every seat in one run, by starting their
// deals a turn apart.
func (c *chain) steadyWins() (steady, bound float64) {
	bound = c.follow(func(turn int, chance []float64) {
		watched := (c.players - turn%c.players) % c.players
		if turn < c.players {
			chance[c.start]++
		}
		for state := c.start; state < len(chance); state++ {
			if c.empty[state*c.players+watched] {
				chance[state] = 0
			}
		}
		steady += floats.Sum(c.wonBy(chance, watched))
	})
	return steady, bound
}

// turnsLeft bounds the mean turns to the end of the deal, from any state. If k
// turns end it at least half the time from every state, that mean is under 2k.
func (c *chain) turnsLeft() float64 {
	lasts, next := c.emptyPair()
	for state := c.start; state < len(lasts); state++ {
		lasts[state] = 1
	}
	const underHalf = 0.499 // leaves room for rounding
	turns := 0
	for ; slices.Max(lasts) > underHalf && c.ctx.Err() == nil; turns++ {
		c.meter.report()
		for state := c.start; state < len(lasts); state++ {
			sum := 0.0
			for move := c.first[state]; move < c.first[state+1]; move++ {
				sum += float64(c.chance[move] * lasts[c.to[move]])
			}
			next[state] = sum
		}
		lasts, next = next, lasts
		c.meter.spent += float64(c.states()*scanOperations + len(c.to)*moveOperations)
	}
	return 2 * float64(turns)
}
