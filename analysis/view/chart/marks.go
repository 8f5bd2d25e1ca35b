package chart

import (
	"cmp"
	"image/color"
	"slices"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
)

// slot is the least distance across between two points of a trace.
func (p *pane) slot(t trace) float64 {
	slot := p.area.width() / 2
	for i, d := range t.points[1:] {
		if step := p.x.at(d.X) - p.x.at(t.points[i].X); step > 0 && p.x.holds(d.X) && p.x.holds(t.points[i].X) {
			slot = min(slot, step)
		}
	}
	return slot
}

func (p *pane) drawTrace(t trace, index int) {
	p.group = "series " + seriesKey(t.Series)
	switch {
	case t.Mark == figure.Columns:
		p.drawColumns(t, index)
	case t.Mark == figure.Dots || len(t.points) == 1:
		p.drawDots(t)
	default:
		p.drawLine(t)
	}
}

// addTarget lets a reader point at a mark. Grey context without a name has nothing to say.
func (p *pane) addTarget(t trace, d datum, area box) {
	if !t.look.muted || t.Name != "" {
		p.target(area, func() string {
			at := joined(" ", p.X.Label, spoken(p.X, stats.Exact(d.X)))
			return joined(", ", p.Title, t.Name, at) + ": " + p.withUnit(cmp.Or(withMinus(d.Text), spoken(p.Y, d.Y)), p.Y)
		})
	}
}

// pointReach is how near a reader must point.
const pointReach = 10

func (t trace) hasAccent() bool {
	return !t.look.muted && slices.ContainsFunc(t.points, func(d datum) bool { return d.Accent })
}

func (p *pane) drawSymbol(d datum, c Color, variant int, radius float64) {
	p.use(&plotter.Scatter{XYs: plotter.XYs{d.xy()}, GlyphStyle: symbol(c, variant, radius)}, p.plt)
	p.marks = append(p.marks, around(p.spot(d), radius))
}

// drawWhisker draws a point's interval, moved sideways by a length.
func (p *pane) drawWhisker(d datum, c Color, hidden, offset float64) {
	caps, shown := whiskerCaps(p.y.at(d.Y.Low)-p.y.at(d.Y.High), hidden)
	if !shown {
		return
	}
	bars := &plotter.YErrorBars{
		XYs: plotter.XYs{{X: d.xy().X, Y: d.Y.Low}}, YErrors: plotter.YErrors{{High: d.Y.High - d.Y.Low}},
		LineStyle: line(c, whiskerWidth), CapWidth: caps,
	}
	if hidden <= 4 { // among small dots, a whisker must not be the louder
		bars.LineStyle, bars.CapWidth = line(c.mix(p.Paper, 0.55), 1), 0
	}
	p.add(func(c draw.Canvas) { bars.Plot(draw.Crop(c, vg.Length(offset), vg.Length(offset), 0, 0), p.plt) })
	x := p.spot(d).x + offset
	p.marks = append(p.marks, box{x - 2, p.y.at(d.Y.High), x + 2, p.y.at(d.Y.Low)})
}

func (p *pane) drawDots(t trace) {
	full := min(max(p.area.height()/30, 3.5), 4.5)
	for _, accent := range []bool{false, true} {
		c, radius := t.look.color, full+0.5
		if !accent {
			radius = min(max(p.area.width()/float64(len(t.points))*0.4, 1.5), full)
			if t.hasAccent() {
				c = p.grey
			}
		}
		for _, d := range p.visible(t) {
			if d.Accent == accent {
				p.drawWhisker(d, c, 2*radius, 0)
				p.drawSymbol(d, c, t.look.variant, radius)
				p.addTarget(t, d, around(p.spot(d), pointReach))
			}
		}
	}
}

// drawColumns sets the columns of several series side by side in each slot.
func (p *pane) drawColumns(t trace, index int) {
	slot, before, all := p.area.width(), 0.0, 0.0
	for i, other := range p.traces {
		if other.Mark == figure.Columns {
			slot = min(slot, p.slot(other))
			all++
			if i < index {
				before++
			}
		}
	}
	points, accented := p.visible(t), t.hasAccent()
	for _, d := range points {
		slot = min(slot, 2*(p.spot(d).x-p.area.left), 2*(p.area.right-p.spot(d).x))
	}
	touching := slot < 4 && all == 1 // gaps this fine would only shimmer
	if !touching {
		slot = min(slot*0.84, 64*all)
	}
	if len(p.XGuides) > 0 && all == 1 {
		t.look.color = t.look.color.mix(p.Paper, 0.35) // so that the guides show
	}
	width, base := slot/all, p.y.at(0)
	offset := (before+0.5)*width - slot/2
	var outline []point
	for _, d := range points {
		at := p.spot(d)
		b := box{at.x + offset - width/2, min(at.y, base), at.x + offset + width/2, max(at.y, base)}
		p.marks = append(p.marks, b)
		p.addTarget(t, d, box{b.left, p.area.top, b.right, p.area.bottom})
		if touching && !accented {
			outline = append(outline, point{b.left, base}, point{b.left, at.y}, point{b.right, at.y}, point{b.right, base})
			continue
		}
		bar := &plotter.BarChart{
			Values: plotter.Values{d.Y.Value}, XMin: d.X, Width: vg.Length(width), Offset: vg.Length(offset),
			Color: t.look.color,
		}
		if accented && !d.Accent {
			bar.Color = p.pale
		}
		p.use(bar, p.plt)
		if width >= 6 {
			p.drawWhisker(d, p.Text, leastWhisker, offset)
		}
	}
	p.polygon(t.look.color, withoutSpikes(outline)...)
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

func value(s stats.Estimate) float64 { return s.Value }

// route joins one part of the span of each point, by steps if the trace has them.
func (t trace) route(part func(stats.Estimate) float64) (route plotter.XYs) {
	for i, d := range t.points {
		if t.Mark == figure.Steps && i > 0 {
			route = append(route, plotter.XY{X: d.xy().X, Y: route[len(route)-1].Y})
		}
		route = append(route, plotter.XY{X: d.xy().X, Y: part(d.Y)})
	}
	return slices.Compact(route)
}

// path is where a trace's line runs.
func (p *pane) path(t trace) (path []point) {
	for _, xy := range t.route(value) {
		path = append(path, point{p.x.at(xy.X), p.y.at(xy.Y)})
	}
	return path
}

// bandOpacity is out of 255.
const bandOpacity = 41

// hasBand tells whether a trace is a line whose intervals are wide enough to see.
func (p *pane) hasBand(t trace) bool {
	return (t.Mark == figure.Line || t.Mark == figure.Steps) &&
		slices.ContainsFunc(t.points, func(d datum) bool { return p.y.at(d.Y.Low)-p.y.at(d.Y.High) > 1 })
}

func (p *pane) drawLine(t trace) {
	if c := t.look.color; p.hasBand(t) {
		upper := t.route(func(s stats.Estimate) float64 { return s.High })
		slices.Reverse(upper)
		band := append(t.route(func(s stats.Estimate) float64 { return s.Low }), upper...)
		p.use(&plotter.Polygon{XYs: []plotter.XYs{band}, Color: color.NRGBA{c.R, c.G, c.B, bandOpacity}}, p.plt)
	}
	p.use(&plotter.Line{XYs: t.route(value), LineStyle: t.look.line()}, p.plt)
	p.avoid(p.path(t)...)
	sparse := t.Mark == figure.Line && !t.look.muted && len(t.points) <= 12
	for _, d := range p.visible(t) {
		if d.Accent || d.Label != "" || p.notes[d.id] != "" {
			p.drawSymbol(d, t.look.color, t.look.variant, 4.25)
		} else if sparse {
			p.drawSymbol(d, t.look.color, t.look.variant, 2.75)
		}
		p.addTarget(t, d, around(p.spot(d), pointReach))
	}
}
