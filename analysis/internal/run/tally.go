package run

import (
	"strconv"

	"dice.example/pipwise.git/analysis/stats"
)

// A Measure names something that is counted once in every observation. The
// names are part of the saved format.
type Measure string

// Of returns the measure for one seat, candidate or pair. They are numbered
// from 1 in the name, as they are everywhere that people look.
func (m Measure) Of(indexes ...int) Measure {
	for _, i := range indexes {
		m += Measure("/" + strconv.Itoa(i+1))
	}
	return m
}

// A Tally is all that is kept of a trial's observations.
type Tally map[Measure]*stats.Histogram

// Count returns the histogram to count a measure in.
func (t Tally) Count(m Measure) *stats.Histogram {
	if t[m] == nil {
		t[m] = new(stats.Histogram)
	}
	return t[m]
}

// CountEach returns the histograms of a measure for n seats or candidates.
func (t Tally) CountEach(m Measure, n int) []*stats.Histogram {
	each := make([]*stats.Histogram, n)
	for i := range each {
		each[i] = t.Count(m.Of(i))
	}
	return each
}

func (t Tally) merge(other Tally) {
	for m, h := range other {
		t.Count(m).Merge(h)
	}
}
