package answer

import (
	"math"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
)

// A Distribution is of a whole number, by either method.
type Distribution interface {
	Quantile(q float64) stats.Estimate
	// Chance is of a value from low to high, both included.
	Chance(low, high int) stats.Estimate
}

// A SampledDistribution is what the games showed of a counter.
type SampledDistribution struct {
	*Evidence
	Seen *stats.Histogram
	N    uint64
}

// Distribution reads one counter of a sample.
func (ev *Evidence) Distribution(s Sample, c run.Counter) SampledDistribution {
	return SampledDistribution{ev, s.Seen(c), s.N}
}

// Mean estimates the mean.
func (d SampledDistribution) Mean() stats.Estimate { return d.Stopping.Mean(d.Seen) }

// Quantile has the answer warn if the sample is too small for it.
func (d SampledDistribution) Quantile(q float64) stats.Estimate {
	const furthestPrinted = 0.99 // those further out only set the range of a chart
	at, bounded := d.Stopping.Quantile(d.Seen, q)
	d.thinTails = d.thinTails || !bounded && q <= furthestPrinted
	return at
}

// Chance is the share of observations from low to high.
func (d SampledDistribution) Chance(low, high int) stats.Estimate {
	hits := uint64(0)
	for value := low; value <= high; value++ {
		hits += d.Seen.Count(value)
	}
	return d.Stopping.Rate(hits, d.N)
}

// An ExactDistribution holds the chance of each value from zero.
type ExactDistribution []float64

// Quantile returns the least value whose chance and all before it come to q.
func (d ExactDistribution) Quantile(q float64) stats.Estimate {
	sum := 0.0
	for value, p := range d {
		sum += p
		if sum >= q-Tolerance {
			return stats.Exact(float64(value))
		}
	}
	return stats.Exact(float64(len(d) - 1))
}

// Chance adds up the values from low to high.
func (d ExactDistribution) Chance(low, high int) stats.Estimate {
	sum := 0.0
	for value := max(low, 0); value <= min(high, len(d)-1); value++ {
		sum += d[value]
	}
	return stats.Exact(sum)
}

// Histogram draws the chance of each value from low to high. If they are too many
// for a column each, a column shows the mean of a few.
func Histogram(d Distribution, low, high int) figure.Series {
	const most = 150
	width := int(math.Ceil(float64(high-low+1) / most))
	series := figure.Series{Mark: figure.Columns}
	for value := low; value <= high; value += width {
		series.Points = append(series.Points, figure.Point{
			X: float64(value) + float64(width-1)/2,
			Y: d.Chance(value, value+width-1).Times(1 / float64(width)),
		})
	}
	return series
}
