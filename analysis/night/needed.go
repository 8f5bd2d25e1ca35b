package night

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/stats"
)

// The curve behind gamesToBeAhead misses the lumps in a short night's nets, and
// that one game leads to the next. Its interval allows this much for both.
const (
	slackGames = 2
	slackShare = 0.02
)

// gamesToBeAhead estimates how long a night must be for a player to end ahead
// nineteen times in twenty, from the player's nets on nights of that many games.
// It reports false unless the player's edge is clearly above zero.
//
// Over n games, each with mean μ and deviation σ, the 5th percentile of the net is
//
//	n·μ − z·σ·√n + (z²−1)/6 · γ·σ
//
// by the Cornish-Fisher expansion (1938), where γ is the skewness of winning a
// game or not. Nets are whole numbers and a level night is not ahead, so that must
// reach half an ante. The error of μ/σ is by the delta method.
func gamesToBeAhead(nets *stats.Histogram, games int, winRate float64, stopping stats.Stopping) (stats.Estimate, bool) {
	mean := stopping.Mean(nets)
	moment := func(power float64) (sum float64) {
		for net, n := range nets.All() {
			sum += float64(n) * math.Pow(float64(net)-mean.Value, power)
		}
		return sum / float64(nets.Total())
	}
	variance := moment(2)
	deviation := math.Sqrt(variance)
	if mean.Low <= 0 || deviation == 0 || winRate == 1 {
		return stats.Estimate{}, false
	}
	edge, skew, kurtosis := mean.Value/deviation, moment(3)/(variance*deviation), moment(4)/(variance*variance)
	margin := mean.Margin() / deviation * math.Sqrt(max(0, 1-skew*edge+(kurtosis-1)/4*edge*edge))
	if edge <= margin {
		return stats.Estimate{}, false
	}

	z, perGame := distuv.UnitNormal.Quantile(0.95), 1/math.Sqrt(float64(games))
	skewing := (z*z - 1) / 6 * (1 - 2*winRate) / math.Sqrt(winRate*(1-winRate))
	short := 0.5/(deviation*perGame) - skewing // of being ahead, in deviations of one game
	needed := func(edge float64) float64 {
		root := (z + math.Sqrt(max(0, z*z+4*edge*perGame*short))) / (2 * edge * perGame)
		return root * root
	}
	return stats.Estimate{
		Value: math.Ceil(needed(edge)),
		Low:   max(1, math.Ceil(needed(edge+margin)*(1-slackShare))-slackGames),
		High:  math.Ceil(needed(edge-margin)*(1+slackShare)) + slackGames,
	}, true
}
