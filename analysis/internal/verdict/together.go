package verdict

import (
	"slices"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// Together is Among for each of some estimates, out of that many in all.
func Together(estimates []stats.Estimate, all int) []stats.Estimate {
	return list.Map(estimates, func(e stats.Estimate) stats.Estimate { return Among(e, all) })
}

// ByIntervals ranks estimates whose intervals hold together, and takes a gap for
// real where they do not meet. It is for when no covariance has been kept.
func ByIntervals(together []stats.Estimate) Ranking {
	if !slices.ContainsFunc(together, func(e stats.Estimate) bool { return e.Margin() > 0 }) {
		return Exact(Values(together))
	}
	r := newRanking(Values(together))
	for i, a := range together {
		for j, b := range together {
			r.apart[i][j] = a.Low > b.High+Slight || b.Low > a.High+Slight
		}
	}
	return r
}
