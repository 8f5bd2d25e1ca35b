package stats

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A Style is a way to write a quantity: with no more digits than a reader needs
// or its interval supports, and with the same places for numbers that stand together.
type Style struct {
	Scale  float64
	Unit   string
	Signed bool
	Digits int // the significant ones of a number in a title or a chart
	Finest int // the most decimal places

	rough    bool
	money    bool
	currency string
}

// The usual styles. Percent, Points and Change take fractions.
var (
	Percent = Style{Scale: 100, Unit: "%", Digits: 3, Finest: 6}
	Points  = Style{Scale: 100, Signed: true, Digits: 2, Finest: 6}
	Change  = Style{Scale: 100, Unit: "%", Signed: true, Digits: 2, Finest: 4}
	Amount  = Style{Scale: 1, Digits: 3, Finest: 4}
	Net     = Style{Scale: 1, Signed: true, Digits: 2, Finest: 4}
	Whole   = Style{Scale: 1}
	Roughly = Style{Scale: 1, rough: true} // a count, to two digits
)

// Money writes gains and losses that are counted in units of that worth, to the
// cent or else whole: "+$3.90", "−$11" or "+$240".
func Money(worth float64, currency string) Style {
	return Style{Scale: worth, Signed: true, Digits: 3, Finest: 6, money: true, currency: currency}
}

// Unsigned returns the style without a plus sign.
func (s Style) Unsigned() Style {
	s.Signed = false
	return s
}

// Prose writes "23.93% ±0.03", or an exact value alone.
func (s Style) Prose(e Estimate) string { return s.WithMargin(e, s.prosePlaces(e)) }

// Bare is Prose without the margin, for a sentence that has given it already.
func (s Style) Bare(e Estimate) string { return s.Fixed(e.Value, s.prosePlaces(e)) }

// Full is Prose to all the places that the interval supports.
func (s Style) Full(e Estimate) string { return s.Column([]Estimate{e})[0] }

// Cell is Prose to two places, for a table that runs from the likely to the all but impossible.
func (s Style) Cell(e Estimate) string { return s.WithMargin(e, min(2, s.supported([]Estimate{e}))) }

// Column is Prose for the figures of a column. Estimates get all the places that
// the widest interval supports, and exact figures one more if that tells them apart.
func (s Style) Column(all []Estimate) []string {
	places := s.prosePlaces(all...)
	if slices.ContainsFunc(all, func(e Estimate) bool { return e.Margin() > 0 }) && !s.money {
		places = s.supported(all)
	}
	places = s.apart(places, all)
	return list.Map(all, func(e Estimate) string { return s.WithMargin(e, places) })
}

// Marks writes values without their margins, for a chart or a title. They get one
// more place if that tells more of them apart.
func (s Style) Marks(all ...Estimate) []string {
	places := s.markPlaces(all)
	return list.Map(all, func(e Estimate) string { return s.Fixed(e.Value, places) })
}

// Even is Marks without that one place, for a grid of many.
func (s Style) Even(all []Estimate) []string {
	places := s.places(s.Digits, all)
	return list.Map(all, func(e Estimate) string { return s.Fixed(e.Value, places) })
}

// Mark is Marks for one value.
func (s Style) Mark(e Estimate) string { return s.Marks(e)[0] }

// Exact is Mark for a value that is known.
func (s Style) Exact(value float64) string { return s.Mark(Exact(value)) }

// About is Marks for a sentence. The first says "about" if any last digit is in doubt.
func (s Style) About(all ...Estimate) []string {
	texts, step := s.Marks(all...), math.Pow10(-s.cents(s.markPlaces(all)))
	if slices.ContainsFunc(all, func(e Estimate) bool { return e.Margin()*s.Scale > step/2 }) {
		texts[0] = "about " + texts[0]
	}
	return texts
}

// AtMost writes the top of an interval, rounded up to two digits.
func (s Style) AtMost(e Estimate) string {
	places := min(max(placesFor(e.High*s.Scale, 2), 0), s.Finest)
	return "at most " + s.Fixed(s.roundedUp(e.High, places), places)
}

func (s Style) markPlaces(all []Estimate) int { return s.apart(s.places(s.Digits, all), all) }

// prosePlaces gives a sentence two decimal places where it can have them.
func (s Style) prosePlaces(all ...Estimate) int {
	return max(s.places(s.Digits, all), min(2, s.places(4, all)))
}

// places gives the largest of some figures so many digits, or two if it is below one.
func (s Style) places(digits int, all []Estimate) int {
	largest, whole := 0.0, !s.isChance()
	for _, e := range all {
		largest = max(largest, math.Abs(e.Value*s.Scale))
		whole = whole && e.Value*s.Scale == math.Round(e.Value*s.Scale)
	}
	const none, cent = 1e-10, 0.01
	places := placesFor(largest, digits)
	switch {
	case largest < none || whole:
		places = 0
	case s.money && places <= 1:
		places = 0
	case s.money && largest >= cent:
		places = 2
	case largest < 1:
		places = placesFor(largest, 2)
	}
	return min(max(places, 0), s.supported(all))
}

func placesFor(size float64, digits int) int { return digits - 1 - int(math.Floor(math.Log10(size))) }

// supported leaves the widest margin one digit, or two where rounding up one would cost a third.
func (s Style) supported(all []Estimate) int {
	places := s.Finest
	for _, e := range all {
		if e.Margin() > 0 {
			places = min(places, max(0, placesFor(e.Margin()*s.Scale/1.5, 1)))
		}
	}
	return places
}

// apart adds a place, if the intervals support it and it tells more of some figures apart.
func (s Style) apart(places int, all []Estimate) int {
	different := func(places int) int {
		written := list.Map(all, func(e Estimate) string { return s.digits(e.Value, places) })
		return len(slices.Compact(slices.Sorted(slices.Values(written))))
	}
	if places < s.supported(all) && !s.money && different(places) < different(places+1) {
		return places + 1
	}
	return places
}

// cents gives money a second decimal place if it has a first.
func (s Style) cents(places int) int {
	if s.money && places == 1 {
		return 2
	}
	return places
}

func (s Style) isChance() bool { return s.Unit == "%" && !s.Signed }

// Fixed writes a value to so many decimal places. It never rounds an amount to
// nothing, or a chance to certainty.
func (s Style) Fixed(value float64, places int) string {
	const rounding = 1e-12
	step := math.Pow10(-places) / s.Scale
	switch {
	case !s.Signed && value > rounding && value < step/2:
		return "under " + s.digits(step, places)
	case s.isChance() && value < 1-rounding && value >= 1-step/2:
		return "over " + s.digits(1-step, places)
	}
	return s.digits(value, places)
}

func (s Style) digits(value float64, places int) string {
	if s.rough {
		value = Exact(value).Rounded(2).Value
	}
	text := strconv.FormatFloat(math.Abs(value*s.Scale), 'f', s.cents(places), 64)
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

// WithMargin is Prose to so many places. It gives both ends of an interval of
// whole numbers, and of one whose margin would take a chance past what it can be.
func (s Style) WithMargin(e Estimate, places int) string {
	const slack = 0.01
	if s.rough {
		e = e.Rounded(2)
	}
	overflows := e.Value-e.Margin() < -slack || e.Value+e.Margin() > 1+slack
	switch {
	case e.Margin() == 0:
		return s.Fixed(e.Value, places)
	case s.Finest == 0 || s.isChance() && overflows:
		low, high := s.digits(-s.roundedUp(-e.Low, 0), 0), s.digits(s.roundedUp(e.High, 0), 0)
		return fmt.Sprintf("%s (%s to %s)", s.digits(e.Value, places), low, high)
	}
	return s.digits(e.Value, places) + " " + s.margin(e, places)
}

// Margin writes the widest margin of some estimates: "±0.03".
func (s Style) Margin(all ...Estimate) string {
	widest := Estimate{High: slices.Max(list.Map(all, Estimate.Margin))}
	return s.margin(widest, s.supported(all))
}

// margin rounds up, so that it never claims too much.
func (s Style) margin(e Estimate, places int) string {
	places = s.cents(places)
	return "±" + Style{Scale: s.Scale}.digits(s.roundedUp(e.Margin(), places), places)
}

func (s Style) roundedUp(value float64, places int) float64 {
	step := math.Pow10(-places) / s.Scale
	return math.Ceil(value/step-1e-9) * step
}

// Share writes a known fraction as "25%" or "33.33%".
func Share(fraction float64) string {
	return strconv.FormatFloat(math.Round(fraction*1e4)/100, 'f', -1, 64) + "%"
}

// Rounded cuts a count to so many significant digits, with its interval rounded outwards.
func (e Estimate) Rounded(digits int) Estimate {
	to := func(round func(float64) float64, n float64) float64 {
		step := max(1, math.Pow10(-placesFor(max(n, 1), digits)))
		return round(n/step) * step
	}
	if e.Margin() == 0 {
		return Exact(to(math.Round, e.Value))
	}
	return Estimate{to(math.Round, e.Value), to(math.Floor, e.Low), to(math.Ceil, e.High)}
}
