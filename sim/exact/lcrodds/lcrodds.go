// Package lcrodds computes the odds of Left, Center, Right without sampling.
//
// It holds the chance of every arrangement of the chips, as seen from the
// roller, and plays all of them forward a turn at a time. Chance only ever
// moves, so whatever has not reached the end of a game bounds the error.
// The standard game has a solver that adds whole rows of arrangements at once.
// House rules go to a chain, made from the plain engine's own step.
// docs/exact-lcr.md has the method and the limits.
package lcrodds

import (
	"context"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/memory"
	"dice.example/pipwise.git/sim/lcr"
)

// Options say how to run a solver. They never change its result.
type Options struct {
	// Workers is the number of threads; 0 means all cores.
	Workers int
	// Progress, if not nil, hears the share of the work that is done, from 0
	// to 1. It is called on the goroutine that called the solver.
	Progress func(done float64)
}

// A meter tells of progress in operations, as the plan counts them.
type meter struct {
	tell           func(done float64)
	spent, planned float64
}

const nearlyDone = 0.99 // the plan is only an estimate

func (m *meter) report() {
	if m.tell != nil {
		m.tell(min(m.spent/m.planned, nearlyDone))
	}
}

// revise fits a better estimate of the work that is left into the share that is left.
func (m *meter) revise(left float64) {
	done := min(m.spent/m.planned, nearlyDone)
	m.planned = left / (1 - done)
	m.spent = done * m.planned
}

// finish returns a result, unless the context ended while it was worked out.
func finish[T any](ctx context.Context, options Options, result T) (none T, _ error) {
	if err := ctx.Err(); err != nil {
		return none, err
	}
	if options.Progress != nil {
		options.Progress(1)
	}
	return result, nil
}

// Seats are the odds of winning.
type Seats struct {
	Wins []float64 // by seat
	// MeanDeals is the deals in a game. Their number is independent of who wins, so
	// a seat's mean net is MeanDeals times (its chance times all the chips, less its own).
	MeanDeals float64
	Bound     float64 // none of these is off by more
}

// SolveSeats returns each seat's chance to win. It refuses what [PlanSeats] does.
func SolveSeats(ctx context.Context, rules lcr.Rules, options Options) (Seats, error) {
	plan, err := planSeats(rules)
	if err != nil {
		return Seats{}, err
	}
	defer memory.Release(plan.Bytes)
	if fitsRows(rules) {
		games := newSolver(ctx, rules, plan, options).byTurns()
		return finish(ctx, options, Seats{Wins: games.wins, MeanDeals: 1, Bound: games.bound})
	}
	c, err := newChain(ctx, rules, plan, options)
	if err != nil {
		return Seats{}, err
	}
	return finish(ctx, options, c.byTurns().seats())
}

// Length says how long a game is and how it ends.
type Length struct {
	MeanRolls, MeanTurns, MeanPot float64
	// Comeback is the chance that the winner had no chips at some point.
	Comeback float64
	// Rolls, Turns and Pot hold the chance of each value, by index. The values
	// past the end have less chance than Bound between them.
	Rolls, Turns, Pot []float64
	// Bound is the most that any of these numbers is off, the means included.
	Bound float64
	// MeanDeals is 1 unless a deal can die. The other figures cover all of a game's deals.
	MeanDeals float64
}

// SolveLength returns the length of a game. It refuses what [PlanLength] does.
func SolveLength(ctx context.Context, rules lcr.Rules, options Options) (Length, error) {
	plan, err := planLength(rules)
	if err != nil {
		return Length{}, err
	}
	defer memory.Release(plan.Bytes)
	if fitsRows(rules) {
		return finish(ctx, options, newSolver(ctx, rules, plan, options).length())
	}
	c, err := newChain(ctx, rules, plan, options)
	if err != nil {
		return Length{}, err
	}
	return finish(ctx, options, c.length())
}

func (s *solver) length() Length {
	rules, games := s.rules, s.byTurns()
	rolls, rollsBound := s.byRolls()
	comeback, comebackBound := s.comeback()

	// A game that we lost track of has, on average, no more than this to go:
	// every roll throws a die, and every lap has a roll.
	rollsLeft := float64(rules.TotalChips()) / newDie(rules)[lcr.Center]
	turnsLeft := rollsLeft * float64(rules.Players())
	return Length{
		MeanRolls: mean(rolls), MeanTurns: mean(games.turns), MeanPot: mean(games.pot),
		Comeback: comeback, MeanDeals: 1,
		Rolls: trim(rolls), Turns: trim(games.turns), Pot: trim(games.pot),
		Bound: max(
			games.bound*(float64(len(games.turns))+turnsLeft),
			rollsBound*(float64(len(rolls))+rollsLeft),
			comebackBound,
		),
	}
}

func mean(chances []float64) float64 {
	sum := 0.0
	for value, chance := range chances {
		sum += float64(value) * chance
	}
	return sum
}

// trim cuts the values that never came up from the end of a distribution.
func trim(chances []float64) []float64 {
	for len(chances) > 0 && chances[len(chances)-1] == 0 {
		chances = chances[:len(chances)-1]
	}
	return chances
}

// Nets returns the chips that each seat wins in a game, less those that it buys.
func (s Seats) Nets(rules lcr.Rules) []float64 {
	return list.Times(len(s.Wins), func(seat int) float64 {
		return s.MeanDeals * (s.Wins[seat]*float64(rules.TotalChips()) - float64(rules.Chips[seat]))
	})
}
