package chart

import (
	"math"

	"gonum.org/v1/plot"

	"dice.example/pipwise.git/analysis/figure"
)

func (s scale) tick(v, step float64) plot.Tick {
	return plot.Tick{Value: v, Label: number(s.Axis, v, step)}
}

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
		s.ticks = append(s.ticks, s.tick(k*step, step))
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
			s.ticks = append(s.ticks, s.tick(v, v))
		}
	}
	return s
}

// fit chooses the finest ticks that are far enough apart.
func (s scale) fit(snap bool, apart func(s scale, a, b plot.Tick) bool) scale {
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
