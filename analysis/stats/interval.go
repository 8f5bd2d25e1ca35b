package stats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// Stopping says how the size of a sample was chosen, which decides how wide an
// honest interval is.
type Stopping uint8

const (
	// Once is for a size that did not depend on who was ahead.
	Once Stopping = iota
	// AnyTime is for a run that may stop as soon as it likes what it sees. Its
	// intervals are a confidence sequence: they hold at all sizes together.
	AnyTime
)

// The confidence sequence is Robbins's normal mixture, with the variance
// estimated as in Waudby-Smith and others, "Time-uniform central limit theory
// and asymptotic confidence sequences" (2024). With m = n*mixture, it leaves
//
//	z² = (1 + 1/m) * ln((m+1) / α²)
//
// standard errors each side, which is least near n = 80,000.
const mixture = 1e-4

// critical returns how many standard errors reach each end of an interval.
func (s Stopping) critical(n float64) float64 {
	if s == AnyTime {
		m := n * mixture
		return math.Sqrt((1 + 1/m) * math.Log((m+1)/(Alpha*Alpha)))
	}
	return distuv.UnitNormal.Quantile(1 - Alpha/2)
}

// PValue returns the two-sided p-value of an effect that lies z standard errors
// from nothing, in a sample of n.
func (s Stopping) PValue(z float64, n uint64) float64 {
	if s == AnyTime {
		m := float64(n) * mixture
		return min(1, math.Sqrt(m+1)*math.Exp(-z*z*m/(2*(m+1))))
	}
	return 2 * student(n).Survival(math.Abs(z))
}

type distribution interface {
	Quantile(p float64) float64
	Survival(x float64) float64
}

// student returns Student's t for a sample of n. Far out it is the normal to six
// digits, and gonum's continued fractions would only lose precision.
func student(n uint64) distribution {
	if n > 1e7 {
		return distuv.UnitNormal
	}
	return distuv.StudentsT{Sigma: 1, Nu: float64(max(n, 2) - 1)}
}

// Rate estimates a chance from hits in n independent trials, by Wilson's score
// interval (1927), which stays honest for rare events.
func (s Stopping) Rate(hits, n uint64) Estimate {
	if n == 0 {
		return Estimate{High: 1}
	}
	k, trials, z := float64(hits), float64(n), s.critical(float64(n))
	rate := k / trials
	middle := (k + z*z/2) / (trials + z*z)
	half := z * math.Sqrt(k*(1-rate)+z*z/4) / (trials + z*z)
	return Estimate{rate, min(middle-half, rate), max(middle+half, rate)}.Within(0, 1)
}

// Mean estimates the mean of what a histogram counted, by Student's t.
func (s Stopping) Mean(h *Histogram) Estimate {
	return s.Around(h.Mean(), h.StandardError(), h.Total())
}

// Around estimates a mean of n observations from its standard error, by Student's t.
func (s Stopping) Around(value, standardError float64, n uint64) Estimate {
	critical := student(n).Quantile(1 - Alpha/2)
	if s == AnyTime {
		critical = max(critical, s.critical(float64(max(n, 1))))
	}
	return Estimate{value, value - critical*standardError, value + critical*standardError}
}

// Share estimates the total of part over the total of part and rest, where each
// observation has some of both: a night's wins and losses, say. whole counts
// their sum. The interval is by the delta method.
func (s Stopping) Share(part, rest, whole *Histogram) Estimate {
	if whole.Mean() == 0 {
		return Estimate{High: 1}
	}
	r := part.Mean() / whole.Mean()
	// The squares of part - r*whole, with the covariance written as three variances.
	squares := (1-r)*part.squares() + r*rest.squares() - r*(1-r)*whole.squares()
	return s.Around(r, StandardError(max(squares, 0), whole.Total())/whole.Mean(), whole.Total()).Within(0, 1)
}

// Quantile estimates the least value that a fraction q of observations do not
// exceed. The interval is between two order statistics, so it assumes no shape.
// It reports false if the sample is too small to hold both: the interval then
// stops at the last value seen, and the truth may well lie beyond.
func (s Stopping) Quantile(h *Histogram, q float64) (Estimate, bool) {
	n := float64(max(h.Total(), 1))
	spread := s.critical(n) * math.Sqrt(n*q*(1-q))
	low, high := math.Floor(n*q-spread), math.Ceil(n*q+spread)+1
	return Estimate{h.ranked(math.Ceil(n * q)), h.ranked(low), h.ranked(high)}, low >= 1 && high <= n
}
