package chart

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
)

var (
	gridInk  = ink{color: faint, width: 1}
	axisInk  = ink{color: lightGrey, width: 1}
	zeroInk  = ink{color: grey, width: 1}
	guideInk = ink{color: dark, width: 1, dash: []float64{4, 3}}
)

func guideValues(guides []figure.Guide) []float64 {
	values := make([]float64, len(guides))
	for i, g := range guides {
		values[i] = g.At
	}
	return values
}

// A pennant is the label at the head of an upright guide.
type pennant struct {
	block
	x, left float64 // of the guide and of the label
	lift    float64 // of the label's foot above the plot
}

func (f pennant) box() box { return box{f.left, -f.lift - f.h, f.left + f.w, -f.lift} }

// cuts tells whether the label stands in the way of another's guide.
func (f pennant) cuts(o pennant) bool {
	return o.lift > f.lift && o.x > f.left-4 && o.x < f.left+f.w+4
}

// raisePennants stacks the labels of upright guides above a plot, between left
// and right, and returns the height that they need.
func raisePennants(guides []figure.Guide, x scale, left, right float64) (pennants []pennant, height float64) {
	m := mast{left: left, right: right, least: math.Inf(1), tries: 2000}
	for _, g := range guides {
		f := pennant{block: labelPen.wrap(g.Label, right-left), x: x.at(g.At)}
		m.pennants, m.tier = append(m.pennants, f), max(m.tier, f.h)
	}
	m.search(0, 0)
	for _, f := range m.best {
		height = max(height, f.lift+f.h)
	}
	return m.best, height
}

// A mast searches for the tidiest places for pennants: none overlapping, few
// in the way of a guide, and then low and centred.
type mast struct {
	pennants, best    []pennant
	left, right, tier float64
	least             float64 // the cost of best
	tries             int     // left for bettering it
}

// search places the pennants from the i-th on. It always succeeds, since each
// can have a tier to itself.
func (m *mast) search(i int, cost float64) {
	if m.tries--; cost >= m.least || m.tries < 0 && m.best != nil {
		return
	}
	if i == len(m.pennants) {
		m.best, m.least = slices.Clone(m.pennants), cost
		return
	}
	f := &m.pennants[i]
	for tier := range m.pennants {
		for side, left := range []float64{f.x - f.w/2, f.x - 2, f.x - f.w + 2} {
			f.left, f.lift = min(max(left, m.left), m.right-f.w), float64(tier)*m.tier
			m.search(i+1, cost+float64(4*tier+min(side, 1))+f.clashes(m.pennants[:i]))
		}
	}
}

func (f pennant) clashes(others []pennant) (cost float64) {
	for _, o := range others {
		switch {
		case f.h == 0 || o.h == 0:
		case o.box().grow(8, 0).overlaps(f.box()):
			return math.Inf(1)
		case f.cuts(o) || o.cuts(f):
			cost += 100
		}
	}
	return cost
}

// drawPennants draws upright guides through a plot, and their labels above it.
func (s *scene) drawPennants(pennants []pennant, top, bottom float64) {
	for _, f := range pennants {
		s.upright(guideInk, f.x, top-f.lift, bottom)
	}
	for _, f := range pennants {
		s.writeOver(f.block, f.left, top-f.lift-f.h, start)
	}
}
