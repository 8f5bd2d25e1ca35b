package stats

import (
	"strings"
	"testing"
)

func about(value, margin float64) Estimate { return Estimate{value, value - margin, value + margin} }

func TestOnlySupportedDigitsAreWritten(t *testing.T) {
	for _, c := range [][2]string{
		{Percent.Full(about(0.239258, 0.00026)), "23.93% ±0.03"},
		{Percent.Full(about(0.239258, 0.00012)), "23.926% ±0.012"},
		{Percent.Full(about(0.239258, 0.031)), "24% ±4"},
		{Points.Full(about(-0.000001, 0.0003)), "0.00 ±0.03"},
		{Points.Full(about(0.0107, 0.0003)), "+1.07 ±0.03"},
		{Amount.Full(about(41234.5, 20)), "41,234 ±20"},
		{Points.Exact(-0.004549), "−0.45"},
		{Percent.Prose(Exact(0.239257846)), "23.93%"},
		{Percent.Prose(about(0.239258, 0.00012)), "23.93% ±0.02"},
		{Percent.Prose(Exact(0.999982)), "over 99.99%"},
		{Percent.Fixed(0.00001, 1), "under 0.1%"},
		{Points.Prose(Exact(0.000031)), "+0.0031"},
		{Points.Margin(about(0.2, 0.00026)), "±0.03"},
		{Money(5, "$").Prose(about(0.78, 0.05)), "+$3.90 ±0.25"},
		{Money(1, "$").Prose(Exact(-11.183)), "−$11.18"},
		{Money(1, "$").Prose(about(-0.095, 0.007)), "−$0.10 ±0.01"},
		{Money(1, "$").Prose(Exact(0.0042)), "+$0.0042"},
		{Money(1, "€").Unsigned().Exact(3.9), "€3.90"},
		{Money(20, "$").Exact(-61.7), "−$1,234"},
		{Percent.Prose(AnyTime.Rate(33, 33)), "100% (1% to 100%)"},
		{Percent.Full(Once.Rate(1, 12)), "8% (1% to 36%)"},
		{Percent.About(about(0.2661, 0.0004))[0], "26.6%"},
		{Percent.About(about(0.2661, 0.03))[0], "about 27%"},
		{Percent.AtMost(about(0.01, 0.0021)), "at most 1.3%"},
		{Roughly.Prose(Estimate{52_345, 41_900, 65_100}), "52,000 (41,000 to 66,000)"},
		{Share(1.0 / 3), "33.33%"},
		{Whole.Prose(Estimate{64, 64, 65}), "64 (64 to 65)"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestFiguresSideBySideHaveEvenDigits(t *testing.T) {
	for want, got := range map[string][]string{
		"22.28%, 25.00%":              Percent.Column([]Estimate{Exact(0.222825), Exact(0.25)}),
		"26.614%, 26.613%, 26.613%":   Percent.Column([]Estimate{Exact(0.266142), Exact(0.266126), Exact(0.266126)}),
		"23.93% ±0.03, 23.93% ±0.02":  Percent.Column([]Estimate{about(0.239258, 0.00026), about(0.239258, 0.00012)}),
		"0.0, −1.2 ±0.3":              Points.Column([]Estimate{Exact(0), about(-0.012, 0.003)}),
		"+$3.90, −$11.18":             Money(1, "$").Column([]Estimate{Exact(3.9), Exact(-11.183)}),
		"+$9, +$14":                   Money(1, "$").Marks(Exact(9.37), Exact(14.2)),
		"16.7%, 16.2%":                Percent.Marks(Exact(1.0/6), about(0.1621, 0.0004)),
		"+$3.90 ±0.30, −$11.18 ±0.04": Money(1, "$").Column([]Estimate{about(3.9, 0.3), about(-11.183, 0.04)}),
	} {
		if strings.Join(got, ", ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}
