package night

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/stats"
)

// GamesToBeAhead estimates how long a night must be for a player to end ahead
// nineteen times in twenty, from the player's nets on nights of that many games.
// It reports false unless the player's edge is clearly above zero.
//
// The mean and the variance of a net both grow with the games, and a long night's
// net is near normal, so the answer is games * (z/s)², where s is a night's mean
// over its standard deviation. The error of s is by the delta method.
func GamesToBeAhead(nets *stats.Histogram, games int, looks stats.Looks) (stats.Estimate, bool) {
	mean := looks.Mean(nets)
	moment := func(power float64) (sum float64) {
		for net, n := range nets.All() {
			sum += float64(n) * math.Pow(float64(net)-mean.Value, power)
		}
		return sum / float64(nets.Total())
	}
	variance := moment(2)
	deviation := math.Sqrt(variance)
	if mean.Low <= 0 || deviation == 0 {
		return stats.Estimate{}, false
	}
	s, skew, kurtosis := mean.Value/deviation, moment(3)/(variance*deviation), moment(4)/(variance*variance)
	margin := mean.Margin() / deviation * math.Sqrt(max(0, 1-skew*s+(kurtosis-1)/4*s*s))
	z := distuv.UnitNormal.Quantile(0.95)
	needed := func(s float64) float64 { return math.Ceil(float64(games) * z * z / (s * s)) }
	if s <= margin {
		return stats.Estimate{}, false
	}
	return stats.Estimate{Value: needed(s), Low: needed(s + margin), High: needed(s - margin)}, true
}
