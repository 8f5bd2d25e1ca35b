package chart

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/internal/figure"
)

var (
	gridInk  = ink{color: faint, width: 1}
	zeroInk  = ink{color: grey, width: 1}
	guideInk = ink{color: soft, width: 1, dash: []float64{4, 3}}
)

func guideValues(guides []figure.Guide) []float64 {
	values := make([]float64, len(guides))
	for i, g := range guides {
		values[i] = g.At
	}
	return values
}

// A flag is the label at the head of an upright guide.
type flag struct {
	block
	x, left float64 // of the guide and of the label
	lift    float64 // of the label's foot above the plot
}

// raiseFlags stacks the labels of upright guides above a plot, between left
// and right, and returns the height that they need.
func raiseFlags(guides []figure.Guide, x scale, left, right float64) (flags []flag, height float64) {
	for _, g := range guides {
		flags = append(flags, flag{block: labelPen.wrap(g.Label, right-left), x: x.at(g.At)})
	}
	// From the right, so that a raised label flies over its neighbours' heads.
	slices.SortStableFunc(flags, func(a, b flag) int { return cmp.Compare(b.x, a.x) })
	for i := range flags {
		f := &flags[i]
		for !f.settle(flags, i, left, right) {
			f.lift += labelPen.leading
		}
		height = max(height, f.lift+f.h)
	}
	return flags, height
}

func (f flag) box() box { return box{f.left, -f.lift - f.h, f.left + f.w, -f.lift} }

// settle looks for a place at the flag's present height that is clear of the
// flags before it, and if possible of the guides after it.
func (f *flag) settle(flags []flag, i int, left, right float64) bool {
	found := false
	best := 0.0
	for _, at := range []float64{f.x - f.w/2, f.x - 2, f.x - f.w + 2} {
		f.left = min(max(at, left), right-f.w)
		if f.h > 0 && slices.ContainsFunc(flags[:i], func(o flag) bool { return o.box().grow(8, 0).overlaps(f.box()) }) {
			continue
		}
		if !slices.ContainsFunc(flags[i+1:], func(o flag) bool { return o.x > f.left-8 }) {
			return true
		}
		if !found || f.left > best {
			found, best = true, f.left
		}
	}
	f.left = best
	return found
}

// drawFlags draws upright guides through a plot, and their labels above it.
func (s *scene) drawFlags(flags []flag, top, bottom float64) {
	for _, f := range flags {
		s.upright(guideInk, f.x, top-f.lift, bottom)
	}
	for _, f := range flags {
		s.writeOver(f.block, f.left, top-f.lift-f.h, start)
	}
}
