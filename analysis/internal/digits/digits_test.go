package digits

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis/stats"
)

func about(value, margin float64) stats.Estimate {
	return stats.Estimate{Value: value, Low: value - margin, High: value + margin}
}

func TestOnlySupportedDigitsAreWritten(t *testing.T) {
	for _, c := range [][2]string{
		{Percent.Full(about(0.239258, 0.00026)), "23.93% ±0.03"},
		{Percent.Full(about(0.239258, 0.00012)), "23.926% ±0.012"},
		{Percent.Full(about(0.239258, 0.031)), "24% ±4"},
		{Percent.Full(stats.Exact(0.239257846)), "23.9258%"},
		{Points.Full(about(-0.000001, 0.0003)), "0.00 ±0.03"},
		{Points.Full(about(0.0107, 0.0003)), "+1.07 ±0.03"},
		{Amount.Full(about(41234.5, 20)), "41,234 ±20"},
		{Percent.Brief(about(0.239258, 0.003), 2), "23.9%"},
		{Points.Rough(stats.Exact(-0.004549)), "−0.45"},
		{Percent.Prose(stats.Exact(0.239257846)), "23.93%"},
		{Percent.Prose(about(0.239258, 0.00012)), "23.93% ±0.02"},
		{Percent.Prose(about(0.239258, 0.031)), "24% ±4"},
		{Percent.Prose(stats.Exact(0.999982)), "99.9982%"},
		{Points.Prose(stats.Exact(0.000031)), "+0.0031"},
		{Points.Bare(about(-0.0267, 0.001)), "−2.67"},
		{Points.Margin(about(0.2, 0.00026)), "±0.03"},
		{Percent.Beside(0.239257846, about(0.2392, 0.00008)), "23.926%"},
		{Money(5, "$").Prose(about(0.78, 0.05)), "+$3.90 ±0.25"},
		{Money(1, "$").Prose(stats.Exact(-11.183)), "−$11.18"},
		{Money(1, "$").Prose(stats.Exact(0.0042)), "+$0.0042"},
		{Money(1, "€").Unsigned().Rough(stats.Exact(3.9)), "€3.90"},
		{Money(20, "$").Rough(stats.Exact(-61.7)), "−$1,234"},
		{Percent.Prose(stats.AnyTime.Rate(33, 33)), "100% (1% to 100%)"},
		{Percent.Full(stats.Once.Rate(1, 12)), "8% (1% to 36%)"},
		{Percent.About(about(0.2661, 0.0004), 1), "26.6%"},
		{Percent.About(about(0.2661, 0.03), 1), "about 27%"},
		{PerHundred.Unsigned().Roughly(about(0.0161, 0.002)), "about 1.6"},
		{Money(5, "$").Unsigned().Roughly(stats.Exact(0.78)), "$3.90"},
		{Share(1.0 / 3), "33.33%"},
		{OneIn(stats.Exact(1.0 / 7776)), "1 in 7,776"},
		{OneIn(about(1.0/7776, 1e-5)), "1 in 7,800"},
		{OneIn(stats.Once.Rate(0, 100)), "not seen"},
		{Whole(stats.Estimate{Value: 64, Low: 64, High: 65}), "64 (64 to 65)"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestFiguresSideBySideHaveEvenDigits(t *testing.T) {
	exact := stats.Exact
	for want, got := range map[string][]string{
		"22.28%, 25.00%":              Percent.Column([]stats.Estimate{exact(0.222825), exact(0.25)}),
		"26.614%, 26.613%, 26.613%":   Percent.Column([]stats.Estimate{exact(0.266142), exact(0.266126), exact(0.266126)}),
		"0.000, −0.003":               Points.Column([]stats.Estimate{exact(1e-15), exact(-0.000031)}),
		"23.93% ±0.03, 23.93% ±0.02":  Percent.Column([]stats.Estimate{about(0.239258, 0.00026), about(0.239258, 0.00012)}),
		"0.0, −1.2 ±0.3":              Points.Column([]stats.Estimate{exact(0), about(-0.012, 0.003)}),
		"+$3.90, −$11.18":             Money(1, "$").Column([]stats.Estimate{exact(3.9), exact(-11.183)}),
		"106, 105":                    Amount.Even([]stats.Estimate{about(106.2, 2), about(105.1, 0.2)}, 1),
		"+$3.90 ±0.30, −$11.18 ±0.04": Money(1, "$").Column([]stats.Estimate{about(3.9, 0.3), about(-11.183, 0.04)}),
	} {
		if strings.Join(got, ", ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}
