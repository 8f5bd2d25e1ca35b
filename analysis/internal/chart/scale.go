package chart

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
)

type tick struct {
	value float64
	label string
}

// A scale maps the values of an axis to places on the canvas.
type scale struct {
	figure.Axis
	low, high float64
	from, to  float64 // where low and high are drawn
	ticks     []tick
}

// newScale covers the values. It has no ticks or place yet.
func newScale(axis figure.Axis, values []float64) scale {
	if axis.Log {
		values = slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return v <= 0 })
	}
	s := scale{Axis: axis, low: slices.Min(values), high: slices.Max(values)}
	if axis.Log {
		s.low = max(s.low, 1e-300)
		if s.high < s.low*1.01 {
			s.low, s.high = s.low/2, max(s.low, s.high)*2
		}
		return s
	}
	if axis.FromZero {
		s.low, s.high = min(s.low, 0), max(s.high, 0)
	}
	if s.high-s.low > 1e-9*math.Abs(s.high)+1e-12 {
		return s
	}
	// The values are equal but for rounding, which must not be magnified.
	reach := math.Abs(s.high) / 10
	switch {
	case axis.Unit == figure.Whole:
		reach = max(1, reach)
	case reach > 1e-12:
	case axis.Unit == figure.Percent || axis.Unit == figure.Points || axis.Unit == figure.Gap:
		reach = 0.01
	default:
		reach = 1
	}
	if s.high += reach; !axis.FromZero {
		s.low -= reach
	}
	return s
}

// at is the place of a value, or of the nearer end if it is out of range.
func (s scale) at(v float64) float64 {
	v = min(max(v, s.low), s.high)
	share := (v - s.low) / (s.high - s.low)
	if s.Log {
		share = (math.Log(v) - math.Log(s.low)) / (math.Log(s.high) - math.Log(s.low))
	}
	return s.from + share*(s.to-s.from)
}

// hasZero tells whether zero is in range.
func (s scale) hasZero() bool { return s.low <= 0 && s.high >= 0 }

// ticked returns the scale with the i-th round step between ticks. If snap is
// set it is widened to the next ticks, where that wastes little. It is widened
// anyway if it would have too few.
func (s scale) ticked(i int, snap bool) scale {
	step := roundStep(i)
	below, above := math.Floor(s.low/step+slack)*step, math.Ceil(s.high/step-slack)*step
	if below == above { // the values crowd round one whole number
		below, above = math.Floor(s.low/step)*step, math.Ceil(s.high/step)*step
	}
	fewest := 2.0
	if spare := (s.high - s.low) * min(0.18, 26/math.Abs(s.to-s.from)); snap {
		s.low, s.high, fewest = widen(s.low, below, -spare), widen(s.high, above, spare), 3
	}
	first, last := math.Ceil(s.low/step-slack), math.Floor(s.high/step+slack)
	if last-first+1 < fewest {
		s.low, s.high = min(s.low, below), max(s.high, above)
		first, last = math.Round(below/step), math.Round(above/step)
	}
	s.ticks = nil
	for k := first; k <= last; k++ {
		s.ticks = append(s.ticks, tick{k * step, number(s.Unit, k*step, step)})
	}
	return s
}

// widen moves the end of a scale by spare, or to a tick that is little further.
func widen(edge, tick, spare float64) float64 {
	if (tick-edge)/spare < 1.4 {
		return tick
	}
	return edge + spare
}

// logTicked puts a tick at every stride-th of 1, 2, 5, 10 …
func (s scale) logTicked(stride int, snap bool) scale {
	first, last := stepIndex(s.low), stepIndex(s.high)
	if snap || last-first < 2 {
		if roundStep(first) > s.low*(1+slack) {
			first--
		}
		s.low, s.high = min(s.low, roundStep(first)), max(s.high, roundStep(last))
	}
	s.ticks = nil
	for i := first; i <= last; i++ {
		if v := roundStep(i); i%stride == 0 && v <= s.high*(1+slack) && (v >= 1 || s.Unit != figure.Whole) {
			s.ticks = append(s.ticks, tick{v, number(s.Unit, v, v)})
		}
	}
	return s
}

// fit chooses the finest ticks that are far enough apart.
func (s scale) fit(snap bool, apart func(s scale, a, b tick) bool) scale {
	fits := func(s scale) bool {
		for i := 1; i < len(s.ticks); i++ {
			if !apart(s, s.ticks[i-1], s.ticks[i]) {
				return false
			}
		}
		return true
	}
	if s.Log {
		t := s.logTicked(1, snap)
		for stride := 3; !fits(t) || len(t.ticks) > 10; stride += 3 {
			t = s.logTicked(stride, snap)
		}
		return t
	}
	finest, coarsest := stepIndex((s.high-s.low)/10), stepIndex(s.high-s.low)
	if s.Unit == figure.Whole {
		finest, coarsest = max(0, stepIndex((s.high-s.low)/15)), max(0, coarsest)
		if !snap && s.high-s.low <= 20 {
			finest = 0 // every seat gets its number if there is room
		}
	}
	for i := finest; i <= coarsest; i++ {
		if t := s.ticked(i, snap); fits(t) {
			return t
		}
	}
	t := s.ticked(coarsest, snap)
	for !fits(t) {
		t.ticks = t.ticks[1:]
	}
	return t
}

// vertical places the scale up a plot.
func (s scale) vertical(top, bottom float64) scale {
	s.from, s.to = bottom, top
	pitch := min(max((bottom-top)/8, 20), 32)
	return s.fit(true, func(s scale, a, b tick) bool { return s.at(a.value)-s.at(b.value) >= pitch })
}

// horizontal places the scale across a plot.
func (s scale) horizontal(left, right float64) scale {
	s.from, s.to = left, right
	gap := min(max((right-left)/16, 10), 36)
	apart := func(s scale, a, b tick) bool {
		gap := gap
		if s.Unit == figure.Whole && b.value-a.value == 1 {
			gap = 7 // seats may stand close, since each is worth naming
		}
		return s.at(b.value)-s.at(a.value) >= (tickPen.width(a.label)+tickPen.width(b.label))/2+gap
	}
	s = s.fit(false, apart)
	// Readers look for seat 1, though it is no multiple of the step.
	first := tick{s.low, number(s.Unit, s.low, 1)}
	if s.Unit == figure.Whole && s.low == math.Round(s.low) && s.low < 5 && len(s.ticks) > 1 &&
		s.ticks[1].value-s.ticks[0].value > 2 && apart(s, first, s.ticks[0]) {
		s.ticks = slices.Insert(s.ticks, 0, first)
	}
	return s
}

// anchored is horizontal, but reaches back to a tick if the lowest value would
// stand well before the first.
func (s scale) anchored(left, right float64) scale {
	t := s.horizontal(left, right)
	for range 3 { // a longer scale may take a coarser step
		if s.Log || s.Unit == figure.Whole || len(t.ticks) < 2 {
			break
		}
		first, step := t.ticks[0].value, t.ticks[1].value-t.ticks[0].value
		if first-t.low < step/5 {
			break
		}
		s.low = first - step
		t = s.horizontal(left, right)
	}
	return t
}

func (s scale) widestTick() float64 {
	w := 0.0
	for _, t := range s.ticks {
		w = max(w, tickPen.width(t.label))
	}
	return w
}

// tickRow is the height of the numbers under a horizontal axis.
const tickRow = 17

// writeTicks numbers a horizontal axis at y, keeping between left and right.
func (s *scene) writeTicks(x scale, y, left, right float64) {
	for _, t := range x.ticks {
		b := tickPen.wrap(t.label, math.Inf(1))
		if at := min(max(x.at(t.value)-b.w/2, left), right-b.w); at >= left {
			s.write(b, at+b.w/2, y+tickRow-b.h, middle)
			left = at + b.w + 4
		}
	}
}
