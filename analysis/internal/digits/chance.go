package digits

import (
	"dice.example/pipwise.git/analysis/stats"
)

// Chance writes an exact chance for a sentence, and never rounds it to
// nothing or to certainty.
func Chance(chance float64) string {
	const least = 0.001
	switch {
	case chance == 0 || chance == 1:
		return Share(chance)
	case chance < least:
		return "under 0.1%"
	case chance > 1-least:
		return "over 99.9%"
	default:
		return Percent.Brief(stats.Exact(chance), 1)
	}
}

// ExactRate writes an exact win rate to two decimal places.
func ExactRate(rate float64) string { return Percent.Brief(stats.Exact(rate), 2) }
