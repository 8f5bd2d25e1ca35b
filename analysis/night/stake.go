package night

import (
	"math"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
)

// A stake is what a table's nets are shown in: money, or else antes or sips.
type stake struct {
	setup.Ante
	sips bool
}

// style writes a net, which is counted in antes.
func (s stake) style() digits.Style {
	if s.Given() {
		return s.Style()
	}
	return digits.Net
}

func (s stake) axis() figure.Axis {
	if s.Given() {
		return s.Axis()
	}
	return figure.Axis{Unit: figure.Signed}
}

// noun follows an amount in a sentence, unless it is money.
func (s stake) noun() string {
	switch {
	case s.Given():
		return ""
	case s.sips:
		return " sips"
	default:
		return " antes"
	}
}

// unit says what amounts are in.
func (s stake) unit() string {
	if s.Given() {
		return "at an ante of " + s.String()
	}
	return "in" + s.noun()
}

// whole writes a whole number of antes, with cents only if the ante has any.
func (s stake) whole(style digits.Style, antes float64) string {
	if s.Amount == math.Trunc(s.Amount) {
		return style.Fixed(antes, 0)
	}
	return style.Fixed(antes, 2)
}

// spread writes the 5th to the 95th percentile.
func (s stake) spread(f figures) string {
	return s.whole(s.style(), f.bad.Value) + " to " + s.whole(s.style(), f.good.Value)
}

// spreadWithDoubt adds how far off either end may be.
func (s stake) spreadWithDoubt(f figures) string {
	if doubt := max(f.bad.Margin(), f.good.Margin()); doubt > 0 {
		return s.spread(f) + " ±" + s.whole(digits.Style{Scale: s.style().Scale}, doubt)
	}
	return s.spread(f)
}

// shown returns a net as an axis has it.
func (s stake) shown(net stats.Estimate) stats.Estimate { return net.Times(s.style().Scale) }
