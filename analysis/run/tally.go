package run

import (
	"strconv"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim/endgame"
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
type Tally struct {
	histograms map[Measure]*stats.Histogram
	Credits    *endgame.Sums // under the Endgame method
}

func (t Trial) newTally() Tally {
	if t.NewCredits != nil {
		return Tally{Credits: t.NewCredits()}
	}
	return Tally{histograms: map[Measure]*stats.Histogram{}}
}

// Count returns the histogram to count a measure in.
func (t Tally) Count(m Measure) *stats.Histogram {
	if t.histograms[m] == nil {
		t.histograms[m] = new(stats.Histogram)
	}
	return t.histograms[m]
}

// Seen returns what was counted of a measure.
func (t Tally) Seen(m Measure) *stats.Histogram { return t.histograms[m] }

// CountEach returns the histograms of a measure for n seats or candidates.
func (t Tally) CountEach(m Measure, n int) []*stats.Histogram {
	each := make([]*stats.Histogram, n)
	for i := range each {
		each[i] = t.Count(m.Of(i))
	}
	return each
}

func (t Tally) merge(other Tally) {
	for m, h := range other.histograms {
		t.Count(m).Merge(h)
	}
	if other.Credits != nil {
		t.Credits.Merge(other.Credits)
	}
}
