// Package verdict decides which of several rates the evidence can tell apart.
package verdict

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/stats"
)

// A Ranking orders contestants, and knows which gaps between them are real.
type Ranking struct {
	Order []int // best first
	apart [][]bool
	tests []pairTest // least p first; none if the values are exact
}

type pairTest struct {
	i, j int
	p    float64
}

// Sampled ranks estimates. pValue tests a pair, i < j; all pairs are tested
// together by Holm's step-down method (1979), so the chance that any gap is
// wrongly called real is at most stats.Alpha.
func Sampled(values []float64, pValue func(i, j int) float64) Ranking {
	r := newRanking(values)
	for j := range values {
		for i := range j {
			r.tests = append(r.tests, pairTest{i, j, pValue(i, j)})
		}
	}
	slices.SortStableFunc(r.tests, func(a, b pairTest) int { return cmp.Compare(a.p, b.p) })
	return r.Among(1)
}

// Among returns the ranking as one of that many which must all hold together.
func (r Ranking) Among(rankings int) Ranking {
	if r.tests == nil {
		return r
	}
	r.apart = square(len(r.Order))
	for rejected, test := range r.tests {
		if test.p*float64((len(r.tests)-rejected)*rankings) > stats.Alpha {
			break
		}
		r.apart[test.i][test.j], r.apart[test.j][test.i] = true, true
	}
	return r
}

// Repeating returns the ranking where contestants that far apart are known to be
// equal. The first of each kind stands for the rest.
func (r Ranking) Repeating(period int) Ranking {
	n := len(r.Order)
	repeated := Ranking{apart: square(n)}
	for _, first := range r.Order {
		for i := first; first < period && i < n; i += period {
			repeated.Order = append(repeated.Order, i)
			for j := range n {
				repeated.apart[i][j] = r.apart[first][j%period]
			}
		}
	}
	return repeated
}

func square(n int) [][]bool {
	rows := make([][]bool, n)
	for i := range rows {
		rows[i] = make([]bool, n)
	}
	return rows
}

const (
	// Tolerance is the most that the solvers' rounding moves an exact rate.
	Tolerance = 1e-9
	// Slight is a gap between rates too small to print, and so to rank by.
	Slight = 5e-7
)

// Exact ranks values that have no sampling error.
func Exact(values []float64) Ranking {
	rounded := make([]float64, len(values))
	for i, v := range values {
		// Equal values keep their order, whatever their last bits are.
		rounded[i] = values[slices.IndexFunc(values, func(w float64) bool { return math.Abs(v-w) <= Slight })]
	}
	r := newRanking(rounded)
	for i := range values {
		for j := range values {
			r.apart[i][j] = rounded[i] != rounded[j]
		}
	}
	return r
}

// Seats ranks the seats of one table by their wins in n games. The seats are
// one multinomial sample, so a gap has variance (p1 + p2 - (p1-p2)²) / n.
func Seats(wins []uint64, n uint64, looks stats.Looks) Ranking {
	rates := make([]float64, len(wins))
	for seat, won := range wins {
		rates[seat] = float64(won) / float64(n)
	}
	return Sampled(rates, func(i, j int) float64 {
		gap := rates[i] - rates[j]
		// One imagined win for each keeps a tiny sample from having no variance.
		variance := (rates[i] + rates[j] - gap*gap + 2/float64(n)) / float64(n)
		return looks.PValue(gap/math.Sqrt(variance), n)
	})
}

func newRanking(values []float64) Ranking {
	r := Ranking{Order: make([]int, len(values)), apart: square(len(values))}
	for i := range values {
		r.Order[i] = i
	}
	slices.SortStableFunc(r.Order, func(i, j int) int { return cmp.Compare(values[j], values[i]) })
	return r
}

// Apart reports whether the gap between two contestants is real.
func (r Ranking) Apart(i, j int) bool { return r.apart[i][j] }

// Best lists the leader and all who cannot be told from it, in their own order.
func (r Ranking) Best() []int { return r.level(r.Order[0]) }

// Worst is Best for the other end.
func (r Ranking) Worst() []int { return r.level(r.Order[len(r.Order)-1]) }

func (r Ranking) level(with int) (level []int) {
	for i, apart := range r.apart[with] {
		if !apart {
			level = append(level, i)
		}
	}
	return level
}

// Place returns one more than the number who are clearly ahead of i.
func (r Ranking) Place(i int) int {
	place := 1
	for _, ahead := range r.Order[:slices.Index(r.Order, i)] {
		if r.apart[i][ahead] {
			place++
		}
	}
	return place
}

// Fairness returns the p-value of Pearson's chi-square test that every seat has
// the same chance. It reports false if there are too few games for the test.
func Fairness(wins []uint64, n uint64) (float64, bool) {
	expected, chiSquare := float64(n)/float64(len(wins)), 0.0
	for _, won := range wins {
		chiSquare += (float64(won) - expected) * (float64(won) - expected) / expected
	}
	return distuv.ChiSquared{K: float64(len(wins) - 1)}.Survival(chiSquare), expected >= 5
}

// Disagree reports whether an estimate lies further from the exact value than
// chance allows, as one of that many checks. An honest run fails any of them
// about once in 10,000.
func Disagree(estimate stats.Estimate, exact float64, checks int) bool {
	return math.Abs(exact-estimate.Value) > reach(1e-4, checks)*estimate.Margin()+Tolerance
}

// Spread estimates the gap between the best and the worst seat of a table.
// The two are picked from the same sample, so their intervals are widened to
// hold for every seat at once (Bonferroni).
func Spread(seats []stats.Estimate) stats.Estimate {
	byValue := func(a, b stats.Estimate) int { return cmp.Compare(a.Value, b.Value) }
	best, worst := slices.MaxFunc(seats, byValue), slices.MinFunc(seats, byValue)
	margin := Among(best, len(seats)).Margin() + Among(worst, len(seats)).Margin()
	gap := best.Value - worst.Value
	return stats.Estimate{Value: gap, Low: gap - margin, High: gap + margin}.Within(0, 1)
}

// Among widens an estimate's interval so that it holds together with those of
// that many estimates in all (Bonferroni).
func Among(e stats.Estimate, estimates int) stats.Estimate {
	margin := e.Margin() * reach(stats.Alpha, estimates)
	return stats.Estimate{Value: e.Value, Low: e.Value - margin, High: e.Value + margin}
}

// reach returns how many 95% margins it takes for that many intervals to miss,
// any of them, only that often.
func reach(often float64, intervals int) float64 {
	return distuv.UnitNormal.Quantile(1-often/2/float64(intervals)) / distuv.UnitNormal.Quantile(1-stats.Alpha/2)
}
