package digits

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// Column is Full for the figures of a column, which all get the same decimal
// places: those that the widest interval supports. Exact figures get two, or as
// many more as it takes to tell them from each other and from zero.
func (s Style) Column(all []stats.Estimate) []string {
	places, sampled := s.supported(all)
	if !sampled {
		places = min(2, s.Places)
		for places < s.Places && s.blurs(all, places) {
			places++
		}
	}
	return list.Map(all, func(e stats.Estimate) string { return s.withMargin(e, places) })
}

// Even is Brief for the marks of a chart, which all get the same decimal places.
func (s Style) Even(all []stats.Estimate, most int) []string {
	places, _ := s.supported(all)
	return list.Map(all, func(e stats.Estimate) string { return s.write(e.Value, min(places, most)) })
}

// supported returns the decimal places of the widest interval, if there is one.
func (s Style) supported(all []stats.Estimate) (places int, sampled bool) {
	places = math.MaxInt
	for _, e := range all {
		if e.Margin() > 0 {
			places, sampled = min(places, s.places(e)), true
		}
	}
	return places, sampled
}

// blurs reports whether that many places write alike what all of Places would not.
func (s Style) blurs(all []stats.Estimate, places int) bool {
	different := func(places int) int {
		written := append(list.Map(all, func(e stats.Estimate) string { return s.write(e.Value, places) }), s.write(0, places))
		slices.Sort(written)
		return len(slices.Compact(written))
	}
	return different(places) < different(s.Places)
}
