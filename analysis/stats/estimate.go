// Package stats turns counts into estimates with 95% intervals, and writes them.
package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Alpha is how often an interval may miss the truth, or a test raise a false alarm.
const Alpha = 0.05

// An Estimate is a value with the interval that the truth lies in.
type Estimate struct{ Value, Low, High float64 }

// Exact returns a value that has no sampling error.
func Exact(value float64) Estimate { return Estimate{value, value, value} }

// Margin returns the distance from the value to the far end of its interval.
func (e Estimate) Margin() float64 { return max(e.High-e.Value, e.Value-e.Low) }

// Contains reports whether x lies in the interval.
func (e Estimate) Contains(x float64) bool { return e.Low <= x && x <= e.High }

// Times returns the estimate of k times the quantity.
func (e Estimate) Times(k float64) Estimate {
	// Adding zero turns a negative zero into the ordinary one.
	return Estimate{k*e.Value + 0, min(k*e.Low, k*e.High) + 0, max(k*e.Low, k*e.High) + 0}
}

// Plus returns the estimate of the quantity plus a known amount.
func (e Estimate) Plus(x float64) Estimate { return Estimate{e.Value + x, e.Low + x, e.High + x} }

// Within cuts the interval to the values that the quantity can take.
func (e Estimate) Within(least, most float64) Estimate {
	return Estimate{e.Value, max(e.Low, least), min(e.High, most)}
}

// Minus returns the estimate of a difference. Nothing is assumed of how the two
// covary, so their errors add.
func (e Estimate) Minus(other Estimate) Estimate {
	return Estimate{e.Value - other.Value, e.Low - other.High, e.High - other.Low}
}

// Complement returns the chance that something does not happen.
func (e Estimate) Complement() Estimate { return e.Times(-1).Plus(1) }

// Magnitude bounds the distance from zero.
func (e Estimate) Magnitude() Estimate {
	return Estimate{max(e.Value, -e.Value), max(e.Low, -e.High, 0), max(e.High, -e.Low)}
}

// Side returns 1 or -1 if the whole interval is more than slightly above or below zero, else 0.
func (e Estimate) Side(slight float64) int {
	switch {
	case e.Low > slight:
		return 1
	case e.High < -slight:
		return -1
	}
	return 0
}

// Sized reports whether the value is known to within half of itself.
func (e Estimate) Sized() bool { return 2*e.Margin() <= math.Abs(e.Value) }

// Among widens the interval to hold together with those of so many estimates in all (Bonferroni).
func (e Estimate) Among(estimates int) Estimate {
	margin := e.Margin() * Reach(Alpha, estimates)
	return Estimate{e.Value, e.Value - margin, e.Value + margin}
}

// Reach returns how many 95% margins it takes for any of so many intervals to miss only that often.
func Reach(often float64, intervals int) float64 {
	return distuv.UnitNormal.Quantile(1-often/2/float64(intervals)) / distuv.UnitNormal.Quantile(1-Alpha/2)
}
