package chart

import (
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
)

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
	if len(p.XGuides) > 0 && all == 1 {
		t.look.color = t.look.color.mix(white, 0.35) // so that the guides show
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
			p.whisker(dark, point{b.center().x, p.y.at(pt.Y.Low)}, point{b.center().x, p.y.at(pt.Y.High)}, leastWhisker)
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

func value(s figure.Span) float64 { return s.Value }

// route joins one part of the span of each point, by steps if the trace has them.
func (p *pane) route(t trace, part func(figure.Span) float64) []point {
	var path []point
	for i, pt := range t.Points {
		at := point{p.x.at(pt.X), p.y.at(part(pt.Y))}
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
	path := p.route(t, value)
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
