package setup

import (
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// A Stake is what a game is played for: antes, chips or sips, which may have a price.
type Stake struct {
	Noun     string
	Price    float64 // of one, or zero
	Currency string  // the sign before an amount; may be empty
}

// Chips is the stake of LCR.
func Chips(price float64, currency string) Stake { return Stake{"chip", price, currency} }

// Antes is the stake of a table of Threes. Sips have no price.
func Antes(rules threes.Rules, price float64, currency string) Stake {
	if Sippy(rules) {
		return Stake{Noun: "sip"}
	}
	return Stake{"ante", price, currency}
}

// CheckPrice refuses an amount out of range, or one for tables of Threes that all play for sips.
func CheckPrice(price float64, tables ...threes.Rules) error {
	switch {
	case price == 0:
	case len(tables) > 0 && list.All(tables, Sippy):
		return option.Errorf("{ante} is an amount of money, but Sippy Dice is counted in sips; leave out {ante} or {stakes}")
	case !(price >= typed.LeastAnte && price <= typed.MostAnte):
		return option.Errorf("{ante} must be %s, not %v", typed.AnteRange, price)
	}
	return nil
}

// Priced reports whether there is money to show.
func (s Stake) Priced() bool { return s.Price != 0 }

// Style writes a net, as money if it has a price.
func (s Stake) Style() stats.Style {
	if s.Priced() {
		return stats.Money(s.Price, s.Currency)
	}
	return stats.Net
}

// Unit follows an amount that has no currency sign.
func (s Stake) Unit() string {
	switch {
	case s.Currency != "":
		return ""
	case s.Priced() && s.Price != 1:
		return " units"
	}
	return " " + s.Noun + "s"
}

// Heading names a column of nets: "Net chips a game".
func (s Stake) Heading(per string) string { return "Net" + s.Unit() + " " + per }

// Terms writes "at an ante of $5" or "at $1 a chip", or "in antes" if there is no price.
func (s Stake) Terms() string {
	if !s.Priced() {
		return "in" + s.Unit()
	}
	price := s.Style().Unsigned().Fixed(1, 0)
	if _, fraction, found := strings.Cut(strconv.FormatFloat(s.Price, 'f', -1, 64), "."); found {
		price = s.Style().Unsigned().Fixed(1, len(fraction))
	}
	return words.Either(s.Noun == "ante", "at an ante of "+price, "at "+price+" a "+s.Noun)
}

// Measure compares nets, which are per "a game" or "a night".
func (s Stake) Measure(per string) answer.Measure {
	m := answer.Measure{
		Name: "net", Style: s.Style(), Axis: figure.Axis{Unit: figure.Signed},
		Verb: "nets", Doing: "netting", Unit: s.Unit() + " " + per, Sides: answer.More, Fair: "break even",
		Top: answer.Superlative{Says: "does best", Prize: "the lead"},
	}
	if s.Priced() {
		m.Axis = figure.Axis{Unit: figure.Winnings, Currency: s.Currency}
	}
	return m
}

// Axis is for amounts that cannot be negative.
func (s Stake) Axis(label string) figure.Axis {
	if s.Priced() {
		return figure.Axis{Label: label, Unit: figure.Money, Currency: s.Currency, FromZero: true}
	}
	return figure.Axis{Label: label, FromZero: true}
}

// Money is a column of nets in money, which is empty without a price.
func (s Stake) Money(column string, net stats.Estimate) cell.Row {
	return cell.Estimate(column, net.Times(s.Price)).In(stats.Money(1, s.Currency)).OnlyIf(s.Priced())
}

// Cells returns the columns ante and net_money.
func (s Stake) Cells(net stats.Estimate) cell.Row {
	price := cell.Number("ante", s.Price).In(stats.Money(1, s.Currency).Unsigned()).OnlyIf(s.Priced())
	return append(price, s.Money("net_money", net)...)
}
