package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"dice.example/pipwise.git/analysis/figure"
)

// A scale maps the values of an axis to places. It is the axis's plot.Ticker,
// since gonum's own neither write units nor know how much room there is.
type scale struct {
	figure.Axis
	pen        pen // of the ticks
	normalizer plot.Normalizer
	low, high  float64
	from, to   float64 // where low and high are drawn
	ticks      []plot.Tick
}

// A normalizer is gonum's linear or logarithmic scale, made safe at its ends.
type normalizer struct{ log bool }

func (n normalizer) Normalize(low, high, v float64) float64 {
	share := plot.LinearScale{}.Normalize(low, high, v)
	if n.log { // which panics at zero, where a column or an interval may start
		low = max(low, leastLog)
		share = plot.LogScale{}.Normalize(low, max(high, 2*leastLog), max(v, low/1000))
	}
	// plotter.Grid drops a line that rounding puts a hair outside.
	if inside := min(max(share, 1e-12), 1-1e-12); math.Abs(inside-share) < slack {
		return inside
	}
	return share
}

const leastLog = 1e-300

// newScale covers the values. It has no ticks or place yet.
func (k *kit) newScale(axis figure.Axis, values []float64) scale {
	if axis.Log {
		values = slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return v <= 0 })
	}
	s := scale{Axis: axis, pen: k.tickPen, normalizer: normalizer{axis.Log}, low: slices.Min(values), high: slices.Max(values)}
	if axis.Log {
		s.low = max(s.low, leastLog)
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
	case slices.Contains([]figure.Unit{figure.Percent, figure.Points, figure.Gap, figure.Change}, axis.Unit):
		reach = 0.01
	default:
		reach = 1
	}
	s.high += reach
	if !axis.FromZero {
		s.low -= reach
	}
	return s
}

// at is the place of a value, or of the nearer end if it is out of range.
func (s scale) at(v float64) float64 {
	return s.from + s.normalizer.Normalize(s.low, s.high, min(max(v, s.low), s.high))*(s.to-s.from)
}

func (s scale) holds(v float64) bool {
	share := s.normalizer.Normalize(s.low, s.high, v)
	return share >= 0 && share <= 1
}

// following is the scale as an axis has it when it is drawn.
func (s scale) following(axis plot.Axis, from, to float64) scale {
	s.low, s.high, s.normalizer, s.from, s.to = axis.Min, axis.Max, axis.Scale, from, to
	return s
}

// stretched widens the range until it runs between two places. Nothing moves.
func (s scale) stretched(from, to float64) scale {
	value := func(at float64) float64 {
		share := (at - s.from) / (s.to - s.from)
		if s.Log {
			return s.low * math.Pow(s.high/s.low, share)
		}
		return s.low + share*(s.high-s.low)
	}
	s.low, s.high, s.from, s.to = value(from), value(to), from, to
	return s
}

// Ticks returns those that the layout chose, or chooses again for another range.
func (s scale) Ticks(low, high float64) []plot.Tick {
	if low == s.low && high == s.high {
		return s.ticks
	}
	s.low, s.high = low, high
	if s.Log {
		s.low, s.high = max(low, leastLog), max(high, 2*leastLog)
	}
	if s.from > s.to {
		return s.fit(false, scale.apartUpright).ticks
	}
	return s.fit(false, scale.apartAcross).ticks
}

func (s scale) apartUpright(a, b plot.Tick) bool {
	return s.at(a.Value)-s.at(b.Value) >= min(max((s.from-s.to)/8, 20), 32)-slack
}

func (s scale) apartAcross(a, b plot.Tick) bool {
	gap := min(max((s.to-s.from)/16, 10), 36)
	if s.Unit == figure.Whole && b.Value-a.Value == 1 {
		gap = 7 // seats may stand close, since each is worth naming
	}
	return s.at(b.Value)-s.at(a.Value) >= (s.pen.width(a.Label)+s.pen.width(b.Label))/2+gap-slack
}

// vertical places the scale up a plot.
func (s scale) vertical(top, bottom float64) scale {
	s.from, s.to = bottom, top
	return s.fit(true, scale.apartUpright)
}

// horizontal places the scale across a plot.
func (s scale) horizontal(left, right float64) scale {
	s.from, s.to = left, right
	s = s.fit(false, scale.apartAcross)
	// Readers look for seat 1, though it is no multiple of the step.
	first := s.tick(s.low, 1)
	if s.Unit == figure.Whole && s.low == math.Round(s.low) && s.low < 5 && len(s.ticks) > 1 &&
		s.ticks[1].Value-s.ticks[0].Value > 2 && s.apartAcross(first, s.ticks[0]) {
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
		first, step := t.ticks[0].Value, t.ticks[1].Value-t.ticks[0].Value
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
		w = max(w, s.pen.width(t.Label))
	}
	return w
}

// within places the scale between left and right, or a little inside them, so
// that its numbers keep between least and most.
func (s scale) within(place func(s scale, left, right float64) scale, left, right, least, most float64) scale {
	t := place(s, left, right)
	overhang := func(tick plot.Tick) (left, right float64) {
		half := t.pen.width(tick.Label) / 2
		return max(0, least-t.at(tick.Value)+half), max(0, t.at(tick.Value)+half-most)
	}
	if len(t.ticks) > 0 {
		before, _ := overhang(t.ticks[0])
		_, after := overhang(t.ticks[len(t.ticks)-1])
		if before+after > 0 && before+after < (right-left)/3 {
			t = place(s, left+1.25*before, right-1.25*after)
		}
	}
	t.ticks = slices.DeleteFunc(t.ticks, func(tick plot.Tick) bool {
		before, after := overhang(tick)
		return before+after > slack
	})
	return t
}
