package lcrodds

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat/combin"

	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

// maxChainMoves is the most moves that a chain may have to hold.
const maxChainMoves = 2e8

// The weights of a chain's steps, in the operations of plan.go.
const (
	scanOperations = 3 // looking at a state's chance
	moveOperations = 4 // adding a chance to a state's, anywhere in memory
)

// exploreOperations is the weight of putting one throw to the plain engine.
func exploreOperations(rules lcr.Rules) float64 { return 400 + 40*float64(rules.Players()) }

// planChain sizes a chain and some runs through it. It counts every position
// that the chips and the counts of missed turns allow, though play may not reach
// them all, so States, Moves and Bytes are upper bounds.
func planChain(rules lcr.Rules, runs int) (plan, error) {
	err := lcr.Options.Only("the exact method", rules, "rules", "chips", "max-dice", "faces", "finish", "knock-out",
		"three-wilds", "steal")
	if err != nil {
		return plan{}, fmt.Errorf("%w; %w", err, option.Errorf("use {method} simulate"))
	}
	players, chips := rules.Players(), rules.TotalChips()
	if err := checkStates(rules); err != nil {
		return plan{}, err
	}
	var p plan
	throws := 0.0
	for held := 0; held <= chips; held++ {
		states, dice := positionsWith(rules, held), rules.MaxDice.Dice(held, false)
		p.States += states
		p.Moves += states * turnMoves(rules, dice)
		if dice == held {
			throws += turnMoves(rules, dice)
		}
	}
	if rules.Faces.HasWild() && !rules.Steal.Alike() {
		p.States, p.Moves = p.States*float64(players), p.Moves*float64(players)
	}
	later, moves := p.States, turnMoves(rules, rules.MaxDice.Dice(chips, true))
	for turn := range openingTurns(rules) {
		states := min(math.Pow(moves, float64(turn)), later)
		p.States, p.Moves = p.States+states, p.Moves+states*moves
	}
	if p.Moves > maxChainMoves {
		return p, tooBig("up to %s states and %s moves, and the limit under house rules is %s moves",
			rough(p.States), rough(p.Moves), rough(maxChainMoves))
	}

	reached := 1.0
	if limit, _ := rules.KnockOut.Missed(); limit > 1 {
		reached = 0.3 // whoever has missed a turn has few chips
	}
	p.runs = runs
	p.operations = reached * (p.Moves*exploreOperations(rules) + float64(runs)*followOperations(rules, p.States, p.Moves))

	// A state takes its position, two slots of the table that finds it, its first
	// move, its terms, a flag and another a player, a skip and two chances.
	perState := float64(2+3*players) + 8 + 4 + 4 + float64(1+players) + 8 + 16
	p.Bytes = perState*(p.States+float64(endStates(players, chips))) + (4+8)*p.Moves + 2*24*throws
	return p, nil
}

// followOperations estimates one run through a chain. Most states hold chance for
// about as long as it takes to put every chip in the pot, and longer if wilds give
// them back. The last few chips then go round for a long while.
func followOperations(rules lcr.Rules, states, moves float64) float64 {
	center := float64(strings.Count(rules.Faces.String(), "C")) / float64(len(rules.Faces))
	busy, tail := float64(rules.TotalChips())/center, 10*float64(rules.Players())/center
	if rules.Faces.HasWild() {
		busy *= 2
	}
	return busy*moves*moveOperations + (busy+tail)*states*scanOperations
}

// positionsWith counts the positions in which the seat to play holds so many chips.
func positionsWith(rules lcr.Rules, held int) float64 {
	others, rest := rules.Players()-1, rules.TotalChips()-held
	limit, _ := rules.KnockOut.Missed()
	if limit == 0 { // nobody is out, or just those without chips
		return shares(rest, others+1)
	}
	// Whoever is in has missed fewer turns than the limit, and whoever is out has no chips.
	ways := 0.0
	for in := 0; in <= others; in++ {
		ways += math.Round(combin.GeneralizedBinomial(float64(others), float64(in))) * math.Pow(float64(limit),
			float64(in)) * shares(rest, in+1)
	}
	if held == 0 {
		return ways * float64(limit+1)
	}
	return ways * float64(limit)
}

// turnMoves counts the ways for a turn with some dice to go, on average over the seats.
func turnMoves(rules lcr.Rules, dice int) float64 {
	faces := rules.Faces.Sorted()
	marks, players := len(slices.Compact(faces[:])), float64(rules.Players())
	moves := shares(dice, marks)
	for seat := range rules.Players() {
		if !rules.Faces.HasWild() || rules.Steal.At(seat) != lcr.RobAtRandom() {
			continue
		}
		for wilds := 1; wilds <= min(dice, 2); wilds++ {
			moves += shares(dice-wilds, marks-1) * (math.Pow(players-1, float64(wilds)) - 1) / players
		}
	}
	return moves
}
