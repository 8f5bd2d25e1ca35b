package setup

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// An Ante is what one ante of Threes, or one chip of LCR, is worth in money. The
// zero Ante shows no money.
type Ante struct {
	Amount   float64
	Currency string // the sign before an amount; may be empty
}

// Given reports whether there is money to show.
func (a Ante) Given() bool { return a.Amount != 0 }

// Check refuses an amount out of range.
func (a Ante) Check() error {
	if inRange := a.Amount >= typed.LeastAnte && a.Amount <= typed.MostAnte; a.Given() && !inRange {
		return option.Errorf("{ante} must be %s, not %v", typed.AnteRange, a.Amount)
	}
	return nil
}

// CheckThrees is Check for tables of which at least one must play for money.
func (a Ante) CheckThrees(tables []threes.Rules) error {
	if a.Given() && len(tables) > 0 && !slices.ContainsFunc(tables, func(r threes.Rules) bool { return !Sippy(r) }) {
		return option.Errorf("{ante} is an amount of money, but Sippy Dice is counted in sips; leave out {ante} or {stakes}")
	}
	return a.Check()
}

// At returns the ante of one table: none, if it plays for sips.
func (a Ante) At(rules threes.Rules) Ante {
	if Sippy(rules) {
		return Ante{}
	}
	return a
}

// String writes "$5" or "$0.25".
func (a Ante) String() string {
	places := 0
	for places < 6 && math.Abs(math.Remainder(a.Amount*math.Pow10(places), 1)) > 1e-6 {
		places++
	}
	return a.Style().Unsigned().Fixed(1, places)
}

// Style writes a net of antes or chips as money.
func (a Ante) Style() digits.Style { return digits.Money(a.Amount, a.Currency) }

// PerGame writes what a game gains or loses, without the sign: "$2.05 a game, or
// $205 in 100 games".
func (a Ante) PerGame(net stats.Estimate) string {
	style, size := a.Style().Unsigned(), verdict.Magnitude(net)
	return style.Roughly(size) + " a game, or " + style.Rough(size.Times(100)) + " in 100 games"
}

// Axis is for nets that have been multiplied by the amount.
func (a Ante) Axis() figure.Axis { return figure.Axis{Unit: figure.Winnings, Currency: a.Currency} }

// Cells returns the columns ante and net_money, which are empty without an amount.
func (a Ante) Cells(net stats.Estimate) cell.Row {
	return slices.Concat(cell.Number("ante", a.Amount), cell.Estimate("net_money", net.Times(a.Amount))).OnlyIf(a.Given())
}
