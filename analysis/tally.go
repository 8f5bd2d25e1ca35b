package analysis

import (
	"strconv"

	"dice.example/pipwise.git/analysis/stats"
)

// A measure names something that is counted once in every observation. The
// names are part of the saved format.
type measure string

// of returns the measure for one seat, candidate or pair. They are numbered
// from 1 in the name, as they are everywhere that people look.
func (m measure) of(indexes ...int) measure {
	for _, i := range indexes {
		m += measure("/" + strconv.Itoa(i+1))
	}
	return m
}

// A tally is all that is kept of a trial's observations.
type tally map[measure]*stats.Histogram

// count returns the histogram to count a measure in.
func (t tally) count(m measure) *stats.Histogram {
	if t[m] == nil {
		t[m] = new(stats.Histogram)
	}
	return t[m]
}

// countEach returns the histograms of a measure for n seats or candidates.
func (t tally) countEach(m measure, n int) []*stats.Histogram {
	each := make([]*stats.Histogram, n)
	for i := range each {
		each[i] = t.count(m.of(i))
	}
	return each
}

func (t tally) merge(other tally) {
	for m, h := range other {
		t.count(m).Merge(h)
	}
}

// A byteCounter counts bytes faster than a histogram can. It spreads them over
// four rows, because adding to one counter over and over stalls the processor.
type byteCounter [4][256]uint64

func (c *byteCounter) add(values []uint8) {
	for ; len(values) >= len(c); values = values[len(c):] {
		c[0][values[0]]++
		c[1][values[1]]++
		c[2][values[2]]++
		c[3][values[3]]++
	}
	for _, v := range values {
		c[0][v]++
	}
}

func (c *byteCounter) count(v int) uint64 { return c[0][v] + c[1][v] + c[2][v] + c[3][v] }
