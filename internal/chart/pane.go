package chart

import (
	"cmp"
	"math"
	"slices"

	"dice.example/pipwise.git/internal/figure"
)

// A pane is one panel in its place.
type pane struct {
	*gallery
	figure.Panel
	cell, plot box // with and without the labels at the sides
	x, y       scale
	numbered   bool // the y axis has its numbers here
	traces     []trace
	tags       []tag
	flags      []flag
	flagRoom   float64
	marks      []box // what labels should keep clear of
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
		t := trace{s, p.look(s, p.Panel)}
		p.traces = append(p.traces, t)
		values = append(values, s.Points[0].X, t.last().X)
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
	p.flags, p.flagRoom = raiseFlags(p.XGuides, p.x, p.plot.left, p.cell.right)
}

func (p *pane) drawAt(top, height float64) {
	p.plot.top, p.plot.bottom = top, top+height
	p.y.from, p.y.to = p.plot.bottom, p.plot.top
	p.drawAxes()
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
	p.drawFlags(p.flags, top-4, p.plot.bottom)
	for _, f := range p.flags {
		p.avoid(point{f.x, top}, point{f.x, p.plot.bottom})
	}
	p.drawTags()
	p.drawLabels()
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
	for _, t := range p.x.ticks {
		p.upright(ink{color: lightGrey, width: 1}, p.x.at(t.value), p.plot.bottom, p.plot.bottom+4)
	}
	p.writeTicks(p.x, p.plot.bottom+2, p.plot.left-4, p.cell.right+4)
}

func (p *pane) place(pt figure.Point) point { return point{p.x.at(pt.X), p.y.at(pt.Y.Value)} }

// slot is the least distance across between two points of a trace.
func (p *pane) slot(t trace) float64 {
	slot := p.plot.width() / 2
	for i, pt := range t.Points[1:] {
		if d := p.x.at(pt.X) - p.x.at(t.Points[i].X); d > 0 {
			slot = min(slot, d)
		}
	}
	return slot
}

func (p *pane) drawTrace(t trace, index int) {
	switch {
	case t.Mark == figure.Columns:
		p.drawColumns(t, index)
	case t.Mark == figure.Dots || len(t.Points) == 1:
		p.drawDots(t)
	default:
		p.drawLine(t)
	}
}

// colors is the colour of each point: grey if others have the accent.
func (t trace) colors(plain Color) []Color {
	accented := slices.ContainsFunc(t.Points, func(pt figure.Point) bool { return pt.Accent })
	colors := make([]Color, len(t.Points))
	for i, pt := range t.Points {
		if colors[i] = t.look.color; accented && !pt.Accent && !t.Muted {
			colors[i] = plain
		}
	}
	return colors
}

func (p *pane) drawDots(t trace) {
	colors := t.colors(grey)
	full := min(max(p.plot.height()/30, 3.5), 4.5)
	for _, accent := range []bool{false, true} {
		radius := min(max(p.plot.width()/float64(len(t.Points))*0.4, 1.5), full)
		if accent {
			radius = full + 0.5
		}
		for i, pt := range t.Points {
			if pt.Accent != accent {
				continue
			}
			at := p.place(pt)
			low, high := point{at.x, p.y.at(pt.Y.Low)}, point{at.x, p.y.at(pt.Y.High)}
			if radius > 2 {
				p.whisker(colors[i], low, high, 2*radius)
			} else if low.y-high.y > 2*radius {
				p.draw(ink{color: colors[i], width: 1, clear: 0.55}, low, high)
			}
			p.symbol(colors[i], t.look.variant, at, radius)
			p.marks = append(p.marks, around(at, radius), box{at.x - 2, high.y, at.x + 2, low.y})
		}
	}
}

// drawColumns sets the columns of several series side by side in each slot.
func (p *pane) drawColumns(t trace, index int) {
	slot, before, all := p.plot.width(), 0.0, 0.0
	for i, other := range p.traces {
		if other.Mark == figure.Columns {
			slot = min(slot, p.slot(other))
			if all++; i < index {
				before++
			}
		}
	}
	slot = min(slot, 2*(p.x.from-p.plot.left))
	joined := slot < 4 && all == 1 // gaps this fine would only shimmer
	if !joined {
		slot = min(slot*0.84, 64*all)
	}
	colors, base := t.colors(lightGrey), p.y.at(0)
	var outline []point
	for i, pt := range t.Points {
		at := p.place(pt)
		left := at.x - slot/2 + slot*before/all
		b := box{left, min(at.y, base), left + slot/all, max(at.y, base)}
		p.marks = append(p.marks, b)
		if joined && !slices.Contains(colors, lightGrey) {
			outline = append(outline, point{b.left, base}, point{b.left, at.y}, point{b.right, at.y}, point{b.right, base})
			continue
		}
		p.fill(colors[i], b)
		if b.width() >= 6 {
			p.whisker(dark, point{b.center().x, p.y.at(pt.Y.Low)}, point{b.center().x, p.y.at(pt.Y.High)}, 2)
		}
	}
	p.draw(ink{color: t.look.color}, withoutSpikes(outline)...)
}

// withoutSpikes drops the shared walls of columns that touch.
func withoutSpikes(outline []point) []point {
	var kept []point
	for i := 0; i < len(outline); i++ {
		if i%4 == 3 && i+1 < len(outline) && outline[i+1].x-outline[i].x < 0.01 {
			i++
			continue
		}
		kept = append(kept, outline[i])
	}
	return kept
}

// route joins one value of each point, by steps if the trace has them.
func (p *pane) route(t trace, value func(figure.Span) float64) []point {
	var path []point
	for i, pt := range t.Points {
		at := point{p.x.at(pt.X), p.y.at(value(pt.Y))}
		if t.Mark == figure.Steps && i > 0 {
			path = append(path, point{at.x, path[len(path)-1].y})
		}
		path = append(path, at)
	}
	return slices.Compact(path)
}

func (p *pane) drawLine(t trace) {
	if slices.ContainsFunc(t.Points, func(pt figure.Point) bool { return p.y.at(pt.Y.Low)-p.y.at(pt.Y.High) > 1 }) {
		upper := p.route(t, func(s figure.Span) float64 { return s.High })
		slices.Reverse(upper)
		p.draw(ink{color: t.look.color, clear: 0.84}, append(p.route(t, func(s figure.Span) float64 { return s.Low }), upper...)...)
	}
	path := p.route(t, func(s figure.Span) float64 { return s.Value })
	p.draw(t.look.line(), path...)
	p.avoid(path...)
	sparse := t.Mark == figure.Line && !t.Muted && len(t.Points) <= 12
	for _, pt := range t.Points {
		radius := 2.75
		if pt.Accent || pt.Label != "" {
			radius = 4.25
		} else if !sparse {
			continue
		}
		p.symbol(t.look.color, t.look.variant, p.place(pt), radius)
		p.marks = append(p.marks, around(p.place(pt), radius))
	}
}
