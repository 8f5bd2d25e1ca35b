package stats

import (
	"iter"
	"maps"
	"math"
	"slices"
)

// A Histogram counts whole numbers. Counts add up exactly in any order, so it
// is a tally that workers and shards can merge. The zero value is empty, and a
// nil one reads as empty.
type Histogram struct {
	low  int
	near []uint64       // the counts from low up
	far  map[int]uint64 // what would stretch near past maxSpan
}

const maxSpan = 4096

// Add counts a value once.
func (h *Histogram) Add(value int) {
	if i := uint(value - h.low); i < uint(len(h.near)) {
		h.near[i]++
		return
	}
	h.AddMany(value, 1)
}

// AddMany counts a value n times.
func (h *Histogram) AddMany(value int, n uint64) {
	if n == 0 {
		return
	}
	if len(h.near) == 0 {
		h.low = value
	}
	low, high := min(h.low, value), max(h.low+len(h.near)-1, value)
	if uint(high-low) >= maxSpan {
		if h.far == nil {
			h.far = map[int]uint64{}
		}
		h.far[value] += n
		return
	}
	if high-low >= len(h.near) {
		wider := make([]uint64, high-low+1)
		copy(wider[h.low-low:], h.near)
		h.low, h.near = low, wider
	}
	h.near[value-h.low] += n
}

// Merge adds another histogram's counts.
func (h *Histogram) Merge(other *Histogram) {
	for value, n := range other.All() {
		h.AddMany(value, n)
	}
}

// Count returns how often a value was seen.
func (h *Histogram) Count(value int) uint64 {
	if h == nil {
		return 0
	}
	if i := uint(value - h.low); i < uint(len(h.near)) {
		return h.near[i]
	}
	return h.far[value]
}

// All yields each value seen and its count, least value first.
func (h *Histogram) All() iter.Seq2[int, uint64] {
	return func(yield func(int, uint64) bool) {
		if h == nil {
			return
		}
		values := slices.Collect(maps.Keys(h.far))
		for i, n := range h.near {
			if n > 0 {
				values = append(values, h.low+i)
			}
		}
		slices.Sort(values)
		for _, value := range values {
			if !yield(value, h.Count(value)) {
				return
			}
		}
	}
}

// Total returns the number of observations.
func (h *Histogram) Total() (total uint64) {
	for _, n := range h.All() {
		total += n
	}
	return total
}

// Mean returns the mean of the observations, or zero if there are none.
func (h *Histogram) Mean() float64 {
	sum := 0.0
	for value, n := range h.All() {
		sum += float64(value) * float64(n)
	}
	return sum / float64(max(h.Total(), 1))
}

// StandardError returns the standard error of Mean. It is never zero.
func (h *Histogram) StandardError() float64 { return StandardError(h.squares(), h.Total()) }

// squares returns the sum of squared distances from the mean.
func (h *Histogram) squares() (sum float64) {
	mean := h.Mean()
	for value, n := range h.All() {
		sum += (float64(value) - mean) * (float64(value) - mean) * float64(n)
	}
	return sum
}

// StandardError is that of a mean of n observations, given the sum of their squared
// distances from it. It adds four imagined observations, each one step from the mean,
// after Agresti and Coull (1998). They vanish in an ordinary sample. In one that
// hardly varied they keep the interval as wide as Wilson's for a rare event.
func StandardError(squares float64, n uint64) float64 {
	return math.Sqrt((squares + 4) / float64(max(n, 1)) / float64(max(n, 2)-1))
}

// ranked returns the observation at a rank from 1, or the nearest there is.
func (h *Histogram) ranked(rank float64) float64 {
	last, seen := 0, uint64(0)
	for value, n := range h.All() {
		last, seen = value, seen+n
		if float64(seen) >= rank {
			break
		}
	}
	return float64(last)
}
