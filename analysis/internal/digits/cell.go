package digits

import "dice.example/pipwise.git/analysis/stats"

// Cell writes a chance in a table that runs from the likely to the all but
// impossible: to two places, and never rounded to nothing or to certainty.
func Cell(chance stats.Estimate) string {
	const least, places = 1e-4, 2
	switch {
	case chance.High > 0 && chance.High < least:
		return "<0.01%"
	case chance.Low < 1 && chance.Low > 1-least:
		return ">99.99%"
	default:
		return Percent.withMargin(chance, min(places, Percent.places(chance)))
	}
}
