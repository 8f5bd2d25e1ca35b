// Package digits writes estimates with only the digits that their intervals support.
package digits

import (
	"math"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// A Style is a way to write a quantity.
type Style struct {
	Scale  float64
	Unit   string
	Signed bool
	Places int // the decimal places of an exact value

	money    bool
	currency string
}

// The usual styles. Percent, Points and PerHundred take fractions.
var (
	Percent    = Style{Scale: 100, Unit: "%", Places: 4}
	Points     = Style{Scale: 100, Signed: true, Places: 4}
	PerHundred = Style{Scale: 100, Signed: true, Places: 2}
	Amount     = Style{Scale: 1, Places: 3}
	Net        = Style{Scale: 1, Signed: true, Places: 4}
)

// Money writes gains and losses that are counted in units of that worth:
// "+$3.90", "−$11.18" or "+$240", and never with one decimal place.
func Money(worth float64, currency string) Style {
	return Style{Scale: worth, Signed: true, Places: 4, money: true, currency: currency}
}

// Unsigned returns the style without a plus sign.
func (s Style) Unsigned() Style {
	s.Signed = false
	return s
}

// places leaves the margin one digit, or two where rounding up one would cost a third.
func (s Style) places(e stats.Estimate) int {
	if e.Margin() == 0 {
		return s.Places
	}
	return max(0, -int(math.Floor(math.Log10(e.Margin()*s.Scale/1.5))))
}

// inCents gives money a second decimal place if it has a first.
func (s Style) inCents(places int) int {
	if s.money && places == 1 {
		return 2
	}
	return places
}

func (s Style) write(value float64, places int) string {
	text := strconv.FormatFloat(math.Abs(value*s.Scale), 'f', s.inCents(places), 64)
	whole, fraction, _ := strings.Cut(text, ".")
	if n, err := strconv.ParseUint(whole, 10, 64); err == nil {
		text = strings.TrimSuffix(words.Count(n)+"."+fraction, ".")
	}
	sign := ""
	switch {
	case strings.Trim(text, "0.") == "":
	case value < 0:
		sign = "−"
	case s.Signed:
		sign = "+"
	}
	return sign + s.currency + text + s.Unit
}

// Full writes "23.93% ±0.03", or an exact value alone. It is for tables.
func (s Style) Full(e stats.Estimate) string { return s.withMargin(e, s.places(e)) }

// Prose is Full for a sentence: it stops at two decimal places, or at two
// significant digits of a small value.
func (s Style) Prose(e stats.Estimate) string { return s.withMargin(e, s.prosePlaces(e)) }

// Bare is Prose without the margin, for a sentence that has given it already.
func (s Style) Bare(e stats.Estimate) string { return s.write(e.Value, s.prosePlaces(e)) }

// Margin writes the "±0.03" of Full.
func (s Style) Margin(e stats.Estimate) string { return s.margin(e, s.places(e)) }

// Beside writes an exact value to be read against an estimate of it.
func (s Style) Beside(exact float64, e stats.Estimate) string {
	return s.write(exact, max(s.places(e), s.prosePlaces(stats.Exact(exact))))
}

func (s Style) withMargin(e stats.Estimate, places int) string {
	if e.Margin() == 0 {
		return s.write(e.Value, places)
	}
	if s.overflows(e) {
		return s.write(e.Value, places) + " (" + s.write(math.Floor(e.Low*100)/100, 0) + " to " + s.write(math.Ceil(e.High*100)/100, 0) + ")"
	}
	return s.write(e.Value, places) + " " + s.margin(e, places)
}

// overflows reports whether a margin would take a chance well past what it can
// be, as "100% ±99" does.
func (s Style) overflows(e stats.Estimate) bool {
	const slack = 0.01
	isChance := s.Unit == "%" && !s.Signed && e.Low >= 0 && e.High <= 1
	return isChance && (e.Value-e.Margin() < -slack || e.Value+e.Margin() > 1+slack)
}

// margin rounds up, so that it never claims too much.
func (s Style) margin(e stats.Estimate, places int) string {
	places = s.inCents(places)
	step := math.Pow10(-places)
	return "±" + Style{Scale: 1}.write(math.Ceil(e.Margin()*s.Scale/step-1e-9)*step, places)
}

func (s Style) prosePlaces(e stats.Estimate) int {
	size := math.Abs(e.Value)
	if s.Unit == "%" {
		size = min(size, math.Abs(1-size)) // 99.998% is not 100.00%
	}
	places := 2
	if size > 1e-12 {
		places = max(places, twoDigits(size*s.Scale))
	}
	return min(places, s.places(e))
}

// twoDigits returns the decimal places that show two significant digits.
func twoDigits(size float64) int { return min(6, max(0, 1-int(math.Floor(math.Log10(size))))) }

// Brief writes the value for a title or a chart: to at most that many places,
// and fewer if the interval supports fewer.
func (s Style) Brief(e stats.Estimate, most int) string {
	if e.Margin() > 0 {
		most = min(most, s.places(e))
	}
	return s.write(e.Value, most)
}

// Rough is Brief with two significant digits, for effects of any size.
func (s Style) Rough(e stats.Estimate) string {
	if e.Value == 0 {
		return s.write(0, 0)
	}
	return s.Brief(e, twoDigits(math.Abs(e.Value*s.Scale)))
}

// About is Brief for a sentence that gives no margin: it says "about" if the
// last digit is in doubt.
func (s Style) About(e stats.Estimate, most int) string {
	if e.Margin()*s.Scale > math.Pow10(-s.inCents(min(most, s.places(e))))/2 {
		return "about " + s.Brief(e, most)
	}
	return s.Brief(e, most)
}

// Roughly is About with two significant digits.
func (s Style) Roughly(e stats.Estimate) string {
	if e.Value == 0 {
		return s.About(e, 0)
	}
	return s.About(e, twoDigits(math.Abs(e.Value*s.Scale)))
}

// Fixed writes a known value to that many decimal places.
func (s Style) Fixed(value float64, places int) string { return s.write(value, places) }

// Share writes a known fraction as "25%" or "33.33%".
func Share(fraction float64) string {
	return strconv.FormatFloat(math.Round(fraction*1e4)/100, 'f', -1, 64) + "%"
}

// OneIn writes a chance as "1 in 7,800", to the digits that its interval supports.
func OneIn(chance stats.Estimate) string {
	if chance.Value <= 0 {
		if chance.High == 0 {
			return "never"
		}
		return "not seen"
	}
	significant := 4
	if chance.Margin() > 0 {
		significant = min(4, max(1, int(math.Log10(chance.Value/chance.Margin()))+1))
	}
	n := 1 / chance.Value
	places := significant - 1 - int(math.Floor(math.Log10(n)))
	step := math.Pow10(-places)
	return "1 in " + Style{Scale: 1}.write(math.Round(n/step)*step, min(max(places, 0), 1))
}

// Whole writes a quantile as "45", or as "45 (44 to 46)" while it is in doubt.
func Whole(e stats.Estimate) string {
	write := func(v float64) string { return Amount.write(v, 0) }
	if e.Margin() == 0 {
		return write(e.Value)
	}
	return write(e.Value) + " (" + write(e.Low) + " to " + write(e.High) + ")"
}
