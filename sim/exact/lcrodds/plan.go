package lcrodds

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/stat/combin"

	"dice.example/pipwise.git/internal/memory"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

// The limits of the solvers.
const (
	maxStates     = 2e9 // a place must fit in an int32
	maxOperations = 5e12
)

// An operation is adding one state's chance to another's in a long row. The
// other steps are weighed against it.
const (
	operationsPerSecond = 2.4e9
	runOperations       = 25 // finding the rows that a move leads to
	passOperations      = 4  // turning one state
	rowOperations       = 12 // summing one row
)

// Cost is the size of a solve.
type Cost struct {
	States  float64 // arrangements of the chips; under house rules, at most
	Moves   float64 // ways for one roll to go, over all states
	Bytes   float64 // memory at the peak
	Seconds float64 // on one core, roughly
}

// PlanSeats says at once what [SolveSeats] would cost. It returns an error for
// rules that are invalid, past the limits, or too big for this machine.
func PlanSeats(rules lcr.Rules) (Cost, error) {
	p, err := planSeats(rules)
	return p.Cost, err
}

// PlanLength is [PlanSeats] for [SolveLength].
func PlanLength(rules lcr.Rules) (Cost, error) {
	p, err := planLength(rules)
	return p.Cost, err
}

type plan struct {
	Cost
	operations float64
	turn       []float64 // the operations of one turn, by the highest level in use
	runs       int       // through a chain
}

// fitsRows reports whether the solver that adds up rows understands the rules.
// Any others go to a chain, which is slower and knows all that the engine does.
func fitsRows(rules lcr.Rules) bool {
	return lcr.Options.Only("", rules, "chips", "max-dice", "faces") == nil
}

func planSeats(rules lcr.Rules) (plan, error) { return planWith(rules, planTurns, 1) }

func planLength(rules lcr.Rules) (plan, error) {
	const runs = 4 // turns, rolls, comebacks, and the turns left
	return planWith(rules, planRowsLength, runs)
}

func planWith(rules lcr.Rules, planRows func(lcr.Rules) (plan, error), chainRuns int) (p plan, err error) {
	if err := rules.Validate(); err != nil {
		return p, err
	}
	if fitsRows(rules) {
		p, err = planRows(rules)
	} else {
		p, err = planChain(rules, chainRuns)
	}
	if err != nil {
		return p, err
	}
	return p.within(memory.Available())
}

func planRowsLength(rules lcr.Rules) (plan, error) {
	p, err := planTurns(rules)
	if err != nil {
		return p, err
	}
	players, chips, opening := rules.Players(), rules.TotalChips(), openingTurns(rules)
	empty := 0
	for _, held := range rules.Chips[:opening] {
		if held == 0 {
			empty++
		}
	}
	// Turns, rolls and comebacks take a run each, and the last two replay the opening.
	p.operations = 3*p.operations + float64(players*opening)*p.turn[chips]
	skips := shares(chips, players)
	p.Bytes += 8 * (float64(max(empty, 1))*p.States + skips)
	return p, nil
}

// checkStates refuses a table whose chips alone can lie in too many ways.
func checkStates(rules lcr.Rules) error {
	players, chips := rules.Players(), rules.TotalChips()
	if shares(chips, players+1) <= maxStates {
		return nil
	}
	digits := combin.LogGeneralizedBinomial(float64(chips+players), float64(players)) / math.Ln10
	return tooBig("%s states, and the limit is %s", power(digits), rough(maxStates))
}

// planTurns sizes one run through all the games.
func planTurns(rules lcr.Rules) (plan, error) {
	if err := checkStates(rules); err != nil {
		return plan{}, err
	}
	players, chips := rules.Players(), rules.TotalChips()
	p := plan{Cost: Cost{States: shares(chips, players+1)}}

	d := newDie(rules)
	p.turn = make([]float64, chips+1)
	pace := make([]float64, chips+1)
	for level := 1; level <= chips; level++ {
		size := measure(rules, d, level)
		p.Moves += size.moves
		p.turn[level] = p.turn[level-1] + size.operations
		pace[level] = size.dice * d[lcr.Center]
	}
	// Chips reach the pot much like a Poisson process, so a level is in use
	// until its mean time plus a tail of the form of Bernstein's inequality.
	const tail = 22 // fitted to the standard game
	reached := 0.0
	for level := chips; level >= 2; level-- {
		reached += 1 / pace[level]
		turns := reached + (tail+math.Sqrt(tail*float64(chips-level)))/pace[level]
		p.operations += turns * (p.turn[level] - p.turn[level-1])
	}

	// A state takes two chances and a place, a row a flag, and a move 16 bytes.
	p.Bytes = (8+8+4)*p.States + shares(chips, min(players, 4)+1)
	for dice := range rules.MaxDice.Dice(chips, false) + 1 {
		p.Bytes += 16 * d.outcomes(dice)
	}
	return p, nil
}

// A levelSize is the work of one turn on one level.
type levelSize struct {
	moves, operations float64
	dice              float64 // thrown in the average state
}

func measure(rules lcr.Rules, d die, level int) levelSize {
	players := rules.Players()
	var size levelSize
	for held := 0; held <= level; held++ {
		dice := rules.MaxDice.Dice(held, false)
		states, rows := shares(level-held, players-1), shares(level-held, min(players-1, 3))
		runs := 1.0
		if players > 3 {
			runs += float64(level - held)
		}
		moves := d.outcomes(dice)
		size.moves += states * moves
		size.operations += states*(moves+passOperations) + rows*rowOperations + runs*moves*runOperations
		size.dice += states * float64(dice)
	}
	size.dice /= shares(level, players)
	return size
}

// outcomes counts the ways for some dice to fall, in any order.
func (d die) outcomes(dice int) float64 {
	marks := 0
	for _, chance := range d {
		if chance > 0 {
			marks++
		}
	}
	return shares(dice, marks)
}

// shares is [ways] for numbers that may not fit in an int.
func shares(chips, seats int) float64 {
	return math.Round(combin.GeneralizedBinomial(float64(chips+seats-1), float64(chips)))
}

// within completes the plan and holds it to the limits.
func (p plan) within(available uint64) (plan, error) {
	p.Seconds = p.operations / operationsPerSecond
	switch {
	case p.operations > maxOperations:
		return p, tooBig("%s states and %s moves, which take about %s operations, and the limit is %s",
			rough(p.States), rough(p.Moves), rough(p.operations), rough(maxOperations))
	case p.Bytes > float64(available):
		return p, tooBig("%s states, which need %w", rough(p.States), memory.Short(p.Bytes, available))
	}
	return p, nil
}

func tooBig(format string, args ...any) error {
	return option.Errorf("too big to solve exactly: this table has "+format+"; use {method} simulate", args...)
}

// rough writes a count to two digits, as in 4.6e6.
func rough(count float64) string { return power(math.Log10(count)) }

// power is rough for a count known by its logarithm.
func power(digits float64) string {
	exponent := math.Floor(digits - math.Log10(0.995)) // 9.96 rounds up to 1.0e1
	return fmt.Sprintf("%.1fe%.0f", math.Pow(10, digits-exponent), exponent)
}
