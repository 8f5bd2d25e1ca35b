package verdict

import (
	"math"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// Sign returns -1 or 1 if an estimate is clearly below or above zero, else 0.
func Sign(e stats.Estimate) int {
	switch {
	case e.Low > Slight:
		return 1
	case e.High < -Slight:
		return -1
	default:
		return 0
	}
}

// Sized reports whether an effect is known well enough for a title to give its
// size. One that has only just stood out from the noise is likely to be overstated.
func Sized(e stats.Estimate) bool { return Sign(e) != 0 && 2*e.Margin() <= math.Abs(e.Value) }

// Values drops the intervals.
func Values(estimates []stats.Estimate) []float64 {
	return list.Map(estimates, func(e stats.Estimate) float64 { return e.Value })
}

// Magnitude bounds an estimate's distance from zero.
func Magnitude(e stats.Estimate) stats.Estimate {
	return stats.Estimate{Value: max(e.Value, -e.Value), Low: max(e.Low, -e.High, 0), High: max(e.High, -e.Low)}
}
