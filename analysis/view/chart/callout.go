package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
)

func guideValues(guides []figure.Guide) []float64 {
	values := make([]float64, len(guides))
	for i, g := range guides {
		values[i] = g.At
	}
	return values
}

// A callout is a label outside a plot, at the end of an upright line.
type callout struct {
	block
	group   string
	line    draw.LineStyle
	x, foot float64 // where the line ends in the plot
	left    float64 // of the label
	lift    float64 // of the label from the plot
}

// guideCallouts label upright guides that run down to foot.
func (k *kit) guideCallouts(guides []figure.Guide, x scale, foot, width float64) (callouts []callout) {
	for _, g := range guides {
		if x.holds(g.At) {
			callouts = append(callouts, callout{
				block: k.labelPen.wrap(g.Label, width), group: "guides", line: k.guideLine, x: x.at(g.At), foot: foot,
			})
		}
	}
	return callouts
}

// noteWidth is the measure of an annotation, where there is room.
const noteWidth = 220

func (k *kit) noteCallout(note string, to point, width float64) callout {
	return callout{block: k.notePen.balance(note,
		min(width, noteWidth)), group: "annotation", line: k.noteLine, x: to.x, foot: to.y}
}

func (c callout) box() box { return box{c.left, c.lift, c.left + c.w, c.lift + c.h} }

// cuts tells whether the label stands in the way of another's line.
func (c callout) cuts(o callout) bool {
	return o.lift > c.lift && o.x > c.left-4 && o.x < c.left+c.w+4
}

// stack places callouts in tiers between left and right, and returns the height
// that they need.
func stack(callouts []callout, left, right float64) (placed []callout, height float64) {
	s := stacker{callouts: callouts, left: left, right: right, least: math.Inf(1), tries: 2000}
	for _, c := range callouts {
		s.tier = max(s.tier, c.h)
	}
	s.search(0, 0)
	for _, c := range s.best {
		height = max(height, c.lift+c.h)
	}
	return s.best, height
}

// A stacker searches for the tidiest places for callouts: none overlapping, few
// in the way of a line, and then near the plot and centred.
type stacker struct {
	callouts, best    []callout
	left, right, tier float64
	least             float64 // the cost of best
	tries             int     // left for bettering it
}

// search places the callouts from the i-th on. It always succeeds, since each
// can have a tier to itself.
func (s *stacker) search(i int, cost float64) {
	s.tries--
	if cost >= s.least || s.tries < 0 && s.best != nil {
		return
	}
	if i == len(s.callouts) {
		s.best, s.least = slices.Clone(s.callouts), cost
		return
	}
	c := &s.callouts[i]
	for tier := range s.callouts {
		for side, left := range []float64{c.x - c.w/2, c.x - 2, c.x - c.w + 2} {
			c.left, c.lift = min(max(left, s.left), s.right-c.w), float64(tier)*s.tier
			s.search(i+1, cost+float64(4*tier+min(side, 1))+c.clashes(s.callouts[:i]))
		}
	}
}

func (c callout) clashes(others []callout) (cost float64) {
	for _, o := range others {
		switch {
		case c.h == 0 || o.h == 0:
		case o.box().grow(8, 0).overlaps(c.box()):
			return math.Inf(1)
		case c.cuts(o) || o.cuts(c):
			cost += 100
		}
	}
	return cost
}

// drawCallouts draws stacked callouts from the edge of a plot: above it, or under it.
func (s *scene) drawCallouts(callouts []callout, edge float64, under bool) {
	for _, c := range callouts {
		head, top := edge-c.lift, edge-c.lift-c.h
		if under {
			head, top = edge+c.lift, edge+c.lift
		}
		s.group = c.group
		s.upright(c.line, c.x, head, c.foot)
		s.write(c.block, c.left, top, start)
	}
}
