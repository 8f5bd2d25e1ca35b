package seats

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// gamesToFind returns how many games give a two-sided 5% test four chances in five
// of telling a rate from a fair share, by the normal approximation:
//
//	((z₀.₉₇₅ √(f(1-f)) + z₀.₈ √(p(1-p))) / (p-f))²
func gamesToFind(rate, fair float64) float64 {
	const power = 0.8
	spread := distuv.UnitNormal.Quantile(1-stats.Alpha/2)*math.Sqrt(fair*(1-fair)) + distuv.UnitNormal.Quantile(power)*math.Sqrt(max(0, rate*(1-rate)))
	return spread * spread / ((rate - fair) * (rate - fair))
}

// gamesToNotice is gamesToFind for an estimate. If that may be a fair share there
// is no upper end, and it reports false.
func gamesToNotice(rate stats.Estimate, fair float64) (games stats.Estimate, bounded bool) {
	low, high := gamesToFind(rate.Low, fair), gamesToFind(rate.High, fair)
	return stats.Estimate{Value: gamesToFind(rate.Value, fair), Low: min(low, high), High: max(low, high)}, verdict.Sign(rate.Plus(-fair)) != 0
}

// noticing says how long players would take to see the first seat's edge for themselves.
func (s Seating) noticing() []answer.Finding {
	const few = 30 // below which the approximation is too rough to print
	games, bounded := gamesToNotice(s.rate(0), s.fair())
	needed, goal := s.Quantity("the games to notice"), "to notice the first "+s.place()+"'s "
	s.ev.Record(needed, games)
	edge := words.Either(s.edge(0).Value > 0, "advantage", "disadvantage")
	var f answer.Finding
	switch {
	case !bounded && (s.exact() || games.Low < few):
		return nil
	case !bounded:
		f = answer.Undecided(finding.GamesToNotice, "It would take at least %s games %sedge, if it has one.", roughCount(games.Low, math.Floor), goal).Claiming(needed.Above(games.Low))
	case games.High < few:
		f = answer.Say(finding.GamesToNotice, "It would take no more than about %d games %s%s.", few, goal, edge).Claiming(needed.Below(few))
	default:
		f = answer.Say(finding.GamesToNotice, "It would take about %s games%s %s%s.", roughCount(games.Value, math.Round), roughRange(games), goal, edge).Claiming(needed.Within(games))
	}
	return []answer.Finding{f}
}

// roughCount writes two significant digits.
func roughCount(n float64, round func(float64) float64) string {
	step := max(1, math.Pow10(int(math.Log10(n))-1))
	return words.Count(uint64(round(n/step) * step))
}

func roughRange(games stats.Estimate) string {
	if games.Margin() == 0 {
		return ""
	}
	return " (" + roughCount(games.Low, math.Floor) + " to " + roughCount(games.High, math.Ceil) + ")"
}
