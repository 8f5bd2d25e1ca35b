package threesbest

import (
	"math"
	"slices"
)

// A fixed point is settled when a step moves it by less than this share of
// itself. maxSteps only stops rounding from making it hop for ever.
const (
	settledWithin = 1e-13
	maxSteps      = 30
)

func settled(before, after float64) bool { return math.Abs(after-before) <= settledWithin*before }

// fixedPoint returns the chance x at which f(x) = x. Here f is the best of
// finitely many straight lines, so the secant method lands on the answer as
// soon as two guesses share their keeps.
func fixedPoint(x float64, f func(float64) float64) float64 {
	var lastX, lastGap float64
	for step := range maxSteps {
		next := f(x)
		gap := next - x
		if settled(x, next) || gap == lastGap {
			return next
		}
		if step > 0 {
			next = min(max(x-float64(gap*(x-lastX))/(gap-lastGap), 0), 1)
		}
		lastX, lastGap, x = x, gap, next
	}
	return x
}

// settleSeats solves a round for a guess at each seat's chance to win, and takes
// the chances that result as the next guess. The last guess tried is the answer.
func (t *turnSolver) settleSeats(seats int, winsIf func(guess []float64) []float64) {
	guess := slices.Repeat([]float64{1 / float64(seats)}, seats)
	for range maxSteps {
		wins := winsIf(guess)
		if t.err != nil || slices.EqualFunc(guess, wins, settled) {
			return
		}
		guess = wins
	}
}
