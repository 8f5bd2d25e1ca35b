package chart

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

var signedUnits = []figure.Unit{figure.Points, figure.Signed, figure.Change, figure.Winnings}

// number writes v in an axis's unit, with the digits that tell apart multiples of step.
func number(axis figure.Axis, v, step float64) string {
	unit, sign, suffix := axis.Unit, "", ""
	switch {
	case v < 0:
		sign = "−"
	case v > 0 && slices.Contains(signedUnits, unit):
		sign = "+"
	}
	v = math.Abs(v)
	switch {
	case unit == figure.Percent || unit == figure.Change:
		v, step, suffix = v*100, step*100, "%"
	case unit == figure.Money || unit == figure.Winnings:
		sign += clean(axis.Currency)
		if step < 1-slack {
			step = min(step, 0.01) // $2.50, never $2.5
		}
	case v == 0:
	case unit == figure.Points || unit == figure.Gap:
		v, step, suffix = v*100, step*100, " pts"
	case unit == figure.Compact:
		for _, name := range []string{"k", "M", "bn", "tn"} {
			if v >= 1000 {
				v, step, suffix = v/1000, step/1000, name
			}
		}
	}
	text := digits(v, step)
	if unit == figure.Compact && strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	if text == "1" && suffix == " pts" {
		suffix = " pt"
	}
	return sign + text + suffix
}

// spoken writes a span in full, for a reader who points at its mark.
func spoken(axis figure.Axis, s stats.Estimate) string {
	size := math.Abs(s.Value) / 100
	if s.High > s.Low {
		size = max((s.High-s.Low)/4, size/1000)
	}
	step := math.Pow10(int(math.Floor(math.Log10(max(size, 1e-12)) + slack)))
	if axis.Unit == figure.Compact {
		axis.Unit = figure.Number
	}
	if s.High > s.Low {
		return fmt.Sprintf("%s (%s to %s)", number(axis, s.Value, step), number(axis, s.Low, step),
			number(axis, s.High, step))
	}
	if s.Value == math.Round(s.Value) {
		step = 1
	}
	return number(axis, s.Value, step)
}

// inFull is a mark's own text, unless that would leave out an interval.
func inFull(text string, axis figure.Axis, s stats.Estimate) string {
	if text == "" || s.High > s.Low && !strings.Contains(text, " to ") {
		return spoken(axis, s)
	}
	return withMinus(text)
}

var bareNumber = regexp.MustCompile(`^[−+]?[\d.,]+( \([−+\d., to]+\))?$`)

// withUnit is for a value that is read away from its axis.
func (p page) withUnit(value string, axis figure.Axis) string {
	switch {
	case !bareNumber.MatchString(value):
		return value
	case axis.Unit == figure.Percent || axis.Unit == figure.Change:
		return value + "%"
	case axis.Unit == figure.Points || axis.Unit == figure.Gap:
		return value + " pts"
	}
	return joined(" · ", value, cmp.Or(axis.Label, p.measured))
}

func digits(v, step float64) string {
	if v == 0 {
		return "0"
	}
	places := max(0, int(-math.Floor(math.Log10(step)+slack)))
	if v < 1e-6 && places > 7 {
		return strings.NewReplacer("e-0", "e−", "e-", "e−").Replace(strconv.FormatFloat(v, 'g', 6, 64))
	}
	whole, fraction, found := strings.Cut(strconv.FormatFloat(v, 'f', places, 64), ".")
	if n, err := strconv.ParseInt(whole, 10, 64); err == nil {
		whole = words.Count(n)
	}
	if found {
		return whole + "." + fraction
	}
	return whole
}

// roundStep returns the i-th of … 0.5, 1, 2, 5, 10 …, where the 0th is 1.
func roundStep(i int) float64 {
	decade := int(math.Floor(float64(i) / 3))
	return []float64{1, 2, 5}[i-3*decade] * math.Pow10(decade)
}

// stepIndex finds the first round step that is at least v.
func stepIndex(v float64) int {
	i := 3 * int(math.Floor(math.Log10(v)))
	for roundStep(i) < v*(1-slack) {
		i++
	}
	return i
}

var hyphenAsSign = regexp.MustCompile(`(^|[ (])-(\d)`)

// withMinus gives a written value the same minus sign as the ticks.
func withMinus(value string) string { return hyphenAsSign.ReplaceAllString(value, "$1−$2") }
