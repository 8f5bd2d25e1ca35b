package chart

import (
	"cmp"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
)

// A pane is one panel in its place.
type pane struct {
	*gallery
	figure.Panel
	cell, plot  box // with and without the labels at the sides
	x, y        scale
	numbered    bool // the y axis has its numbers here
	traces      []trace
	tags        []tag
	pennants    []pennant
	pennantRoom float64
	marks       []box // what labels should keep clear of
	labels      []box // written inside the plot
}

// A trace is a series ready to draw: not empty, and in order of x.
type trace struct {
	figure.Series
	look look
}

func (t trace) last() figure.Point { return t.Points[len(t.Points)-1] }

// prepare settles all that does not depend on where the plot's top is.
func (p *pane) prepare(height float64) {
	values := guideValues(p.XGuides)
	for _, s := range p.Series {
		if len(s.Points) == 0 {
			continue
		}
		s.Points = slices.SortedStableFunc(slices.Values(s.Points), func(a, b figure.Point) int { return cmp.Compare(a.X, b.X) })
		p.traces = append(p.traces, trace{s, p.look(s, p.Panel)})
	}
	p.dodge()
	for _, t := range p.traces {
		values = append(values, t.Points[0].X, t.last().X)
	}
	x := newScale(p.X, values)
	p.plot.right -= p.chooseTags(x, height)

	// Columns and dots stand in slots, so the outer ones need half a slot more.
	inset := 5.0
	for _, t := range p.traces {
		if t.Mark == figure.Columns || t.Mark == figure.Dots {
			inset = max(inset, p.plot.width()/float64(2*max(len(t.Points), 2)))
		}
		if t.Mark == figure.Dots && p.X.Unit != figure.Whole {
			inset = min(inset, 16)
		}
	}
	p.x = x.horizontal(p.plot.left+inset, p.plot.right-inset)
	p.pennants, p.pennantRoom = raisePennants(p.XGuides, p.x, p.plot.left, p.cell.right)
}

// dodge sets the dots of several series side by side at each seat, so that
// equal values do not hide one another.
func (p *pane) dodge() {
	dots := slices.DeleteFunc(slices.Clone(p.traces), func(t trace) bool { return t.Mark != figure.Dots })
	if p.X.Unit != figure.Whole || p.X.Log || slices.ContainsFunc(dots, func(t trace) bool {
		return t.Points[0].X != dots[0].Points[0].X
	}) {
		return
	}
	n := float64(len(dots))
	for i, t := range dots {
		for j := range t.Points {
			t.Points[j].X += (float64(i) - (n-1)/2) * min(0.16, 0.6/n)
		}
	}
}

func (p *pane) drawAt(top, height float64) {
	p.plot.top, p.plot.bottom = top, top+height
	p.y.from, p.y.to = p.plot.bottom, p.plot.top
	p.drawAxes()
	ground := len(p.shapes)
	for _, g := range p.YGuides {
		p.level(guideInk, p.plot.left, p.plot.right, p.y.at(g.At))
		p.avoid(point{p.plot.left, p.y.at(g.At)}, point{p.plot.right, p.y.at(g.At)})
	}
	for _, muted := range []bool{true, false} {
		for i, t := range p.traces {
			if t.Muted == muted {
				p.drawTrace(t, i)
			}
		}
	}
	p.drawPennants(p.pennants, top-4, p.plot.bottom)
	for _, f := range p.pennants {
		p.avoid(point{f.x, top}, point{f.x, p.plot.bottom})
	}
	p.drawTags()
	p.drawLabels()
	// Labels hide the grid lines behind them, but never the data.
	for _, b := range p.labels {
		p.shapes = slices.Insert(p.shapes, ground, shape{ink: ink{color: white}, box: b.grow(2, -1)})
	}
}

func (p *pane) drawAxes() {
	for _, t := range p.y.ticks {
		y, k := p.y.at(t.value), gridInk
		if t.value == 0 {
			k = zeroInk
		}
		if !slices.ContainsFunc(p.YGuides, func(g figure.Guide) bool { return math.Abs(p.y.at(g.At)-y) < 1 }) {
			p.level(k, p.plot.left, p.plot.right, y)
		}
		if p.numbered {
			p.write(tickPen.wrap(t.label, math.Inf(1)), p.plot.left-6, y-tickPen.leading/2, end)
		}
	}
	if len(p.y.ticks) == 0 || p.y.at(p.y.ticks[0].value) < p.plot.bottom-1 {
		p.level(axisInk, p.plot.left, p.plot.right, p.plot.bottom)
	}
	for _, t := range p.x.ticks {
		p.upright(axisInk, p.x.at(t.value), p.plot.bottom, p.plot.bottom+4)
	}
	p.writeTicks(p.x, p.plot.bottom+2, p.plot.left-4, p.cell.right+4)
}

func (p *pane) place(pt figure.Point) point { return point{p.x.at(pt.X), p.y.at(pt.Y.Value)} }
