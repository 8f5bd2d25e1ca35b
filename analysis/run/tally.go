package run

import (
	"strconv"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim/endgame"
)

// A Counter names something that is counted once in every observation. The
// names are part of the saved format.
type Counter string

// Of returns the counter for one seat, candidate or pair. They are numbered
// from 1 in the name, as they are everywhere that people look.
func (m Counter) Of(indexes ...int) Counter {
	for _, i := range indexes {
		m += Counter("/" + strconv.Itoa(i+1))
	}
	return m
}

// A Tally is all that is kept of a trial's observations.
type Tally struct {
	histograms map[Counter]*stats.Histogram
	Credits    *endgame.Sums // under the Endgame method
}

func (t Trial) newTally() Tally {
	if t.NewCredits != nil {
		return Tally{Credits: t.NewCredits()}
	}
	return Tally{histograms: map[Counter]*stats.Histogram{}}
}

// Count returns the histogram to count a counter in.
func (t Tally) Count(m Counter) *stats.Histogram {
	if t.histograms[m] == nil {
		t.histograms[m] = new(stats.Histogram)
	}
	return t.histograms[m]
}

// Seen returns what was counted of a counter.
func (t Tally) Seen(m Counter) *stats.Histogram { return t.histograms[m] }

// CountEach returns the histograms of a counter for n seats or candidates.
func (t Tally) CountEach(m Counter, n int) []*stats.Histogram {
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
