package threesbest

import (
	"context"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// Optimal returns the play that is best when every seat uses it. When ties are
// rolled off it also serves every smaller table.
func Optimal(ctx context.Context, rules threes.Rules) *Solver {
	s := newSolver(ctx, rules)
	if rules.Tie == threes.Push {
		s.payoff = (&pushEquilibrium{solver: s}).payoff
		return s
	}
	r := newRollOff(s.turnSolver, func(_ int, table threes.Standing) *threesturn.Ending { return s.ending(table) }, true)
	r.equals = &rollOffEquilibrium{solver: s, rollOff: r, worth: map[int][]float64{}}
	s.payoff = r.uniformPayoff
	return s
}

// A pushEquilibrium is optimal play when ties are pushed.
type pushEquilibrium struct {
	solver *Solver
	push   *push
}

// A push is a push however many share it, so optimal play counts to two.
const pushTied = 2

func (e *pushEquilibrium) payoff(table threes.Standing) threesturn.Payoff {
	if e.push == nil {
		e.solver.settleSeats(e.solver.rules.Players, e.winsIf)
	}
	return e.push.payoff(table)
}

func (e *pushEquilibrium) winsIf(guess []float64) []float64 {
	s := e.solver
	clear(s.plays)
	e.push = newPush(s.turnSolver, func(_ int, table threes.Standing) *threesturn.Ending {
		table.Tied = min(table.Tied, pushTied)
		return s.ending(table)
	})
	e.push.mostTied = pushTied
	for seat, chance := range guess {
		e.push.worth[seat] = chance
	}
	return e.push.wins()
}

// A rollOffEquilibrium is optimal play when ties are rolled off. A tie is shared
// evenly, but a void round keeps its order, so each position has its own worth.
type rollOffEquilibrium struct {
	solver  *Solver
	rollOff *rollOff
	worth   map[int][]float64 // by the size of the round, then by position
}

func (e *rollOffEquilibrium) placeWorth(at place) float64 {
	size := count(at.all()) + 1
	if e.worth[size] == nil {
		e.solver.settleSeats(size, e.winsIf)
	}
	return e.worth[size][count(at.leaders)]
}

func (e *rollOffEquilibrium) winsIf(guess []float64) []float64 {
	size := len(guess)
	e.worth[size] = guess
	// Only the turns that begin with no score depend on the guess.
	for position := range size {
		delete(e.solver.plays, threes.Standing{ToBeat: threes.NoScore, Unscored: position, After: size - 1 - position})
	}
	clear(e.rollOff.arrived)
	wins := make([]float64, size)
	for position := range wins {
		wins[position] = e.rollOff.solvePlace(e.rollOff.rivals(anyOf(position), anyOf(size-1-position)))
	}
	return wins
}
