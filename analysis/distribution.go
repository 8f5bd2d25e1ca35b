package analysis

import (
	"math"

	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
)

// A distribution is of a whole number, by either method.
type distribution interface {
	quantile(q float64) stats.Estimate
	// chance is of a value from low to high, both included.
	chance(low, high int) stats.Estimate
}

type sampledDistribution struct {
	*evidence
	seen *stats.Histogram
	n    uint64
}

func (ev *evidence) distribution(s sample, m measure) sampledDistribution {
	return sampledDistribution{ev, s.seen(m), s.n}
}

func (d sampledDistribution) mean() stats.Estimate { return d.looks.Mean(d.seen) }

func (d sampledDistribution) quantile(q float64) stats.Estimate {
	const furthestPrinted = 0.99 // those further out only set the range of a chart
	at, bounded := d.looks.Quantile(d.seen, q)
	d.thinTails = d.thinTails || !bounded && q <= furthestPrinted
	return at
}

func (d sampledDistribution) chance(low, high int) stats.Estimate {
	hits := uint64(0)
	for value := low; value <= high; value++ {
		hits += d.seen.Count(value)
	}
	return d.looks.Rate(hits, d.n)
}

// An exactDistribution holds the chance of each value from zero.
type exactDistribution []float64

func (d exactDistribution) quantile(q float64) stats.Estimate {
	sum := 0.0
	for value, p := range d {
		if sum += p; sum >= q-verdict.Tolerance {
			return stats.Exact(float64(value))
		}
	}
	return stats.Exact(float64(len(d) - 1))
}

func (d exactDistribution) chance(low, high int) stats.Estimate {
	sum := 0.0
	for value := max(low, 0); value <= min(high, len(d)-1); value++ {
		sum += d[value]
	}
	return stats.Exact(sum)
}

// columns draws the chance of each value from low to high. If they are too many
// for a column each, a column shows the mean of a few.
func columns(d distribution, low, high int) figure.Series {
	const most = 150
	width := int(math.Ceil(float64(high-low+1) / most))
	series := figure.Series{Mark: figure.Columns}
	for value := low; value <= high; value += width {
		series.Points = append(series.Points, figure.Point{
			X: float64(value) + float64(width-1)/2,
			Y: span(d.chance(value, value+width-1).Times(1 / float64(width))),
		})
	}
	return series
}
