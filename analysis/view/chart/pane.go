package chart

import (
	"cmp"
	"fmt"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
)

// A pane is one panel in its place.
type pane struct {
	panelsLayout // a copy, so that drawing the pane again changes nothing shared
	figure.Panel
	index       int
	cell, area  box // with and without the labels at the sides
	x, y        scale
	numbered    bool // the y axis has its numbers here
	traces      []trace
	tags        []tag
	calloutRoom float64

	// These are of one drawing.
	plt    *plot.Plot
	marks  []box // what labels should keep clear of
	labels []box // written inside the plot
}

// A trace is a series ready to draw: not empty, and in order of x.
type trace struct {
	figure.Series
	look   look
	points []datum
}

// A datum is a point of a trace.
type datum struct {
	figure.Point
	id    markID
	dodge float64 // added to X
}

func (d datum) xy() plotter.XY { return plotter.XY{X: d.X + d.dodge, Y: d.Y.Value} }

func (t trace) last() datum { return t.points[len(t.points)-1] }

// prepare settles all that does not depend on where the plot's top is.
func (p *pane) prepare(height float64) {
	values := guideValues(p.XGuides)
	for i, s := range p.Series {
		t := trace{Series: s, look: p.look(s, p.Panel)}
		for j, pt := range s.Points {
			t.points = append(t.points, datum{Point: pt, id: markID{p.index, i, j}})
		}
		slices.SortStableFunc(t.points, func(a, b datum) int { return cmp.Compare(a.X, b.X) })
		if len(t.points) > 0 {
			p.traces = append(p.traces, t)
		}
	}
	p.dodge()
	for _, t := range p.traces {
		values = append(values, t.points[0].xy().X, t.last().xy().X)
	}
	x := p.newScale(p.X, values)
	p.area.right -= p.chooseTags(x, height)

	// Columns and dots stand in slots, so the outer ones need half a slot more.
	// Dots on a line of steps only mark it.
	inset, steps := 5.0, slices.ContainsFunc(p.traces, func(t trace) bool { return t.Mark == figure.Steps })
	for _, t := range p.traces {
		if t.Mark == figure.Columns || t.Mark == figure.Dots && !steps {
			inset = max(inset, p.area.width()/float64(2*max(len(t.points), 2)))
		}
		if t.Mark == figure.Dots && p.X.Unit != figure.Whole {
			inset = min(inset, 16)
		}
	}
	most := p.cell.right + 8
	if len(p.tags) > 0 { // a tag may hang lower than the plot
		most = p.area.right + 1
	}
	p.x = x.within(scale.horizontal, p.area.left+inset, p.area.right-inset, p.area.left-5, most).stretched(p.area.left,
		p.area.right)
	_, p.calloutRoom = p.callouts()
}

// dodge sets the dots of several series side by side at each seat, so that
// equal values do not hide one another.
func (p *pane) dodge() {
	dots := slices.DeleteFunc(slices.Clone(p.traces), func(t trace) bool { return t.Mark != figure.Dots })
	if p.X.Unit != figure.Whole || p.X.Log || slices.ContainsFunc(dots, func(t trace) bool {
		return t.points[0].X != dots[0].points[0].X
	}) {
		return
	}
	n := float64(len(dots))
	for i, t := range dots {
		for j := range t.points {
			t.points[j].dodge = (float64(i) - (n-1)/2) * min(0.16, 0.6/n)
		}
	}
}

// callouts are the upright guides, and the annotations that found no room in the plot.
func (p *pane) callouts() (callouts []callout, height float64) {
	width := p.cell.right - p.area.left
	callouts = p.guideCallouts(p.XGuides, p.x, p.area.bottom, width)
	for _, t := range p.traces {
		for _, d := range p.visible(t) {
			if slices.Contains(p.raised, d.id) {
				callouts = append(callouts, p.noteCallout(p.notes[d.id], p.spot(d).toward(point{0, -1}, near), width))
			}
		}
	}
	return stack(callouts, p.area.left, p.cell.right)
}

// placeAt puts the pane's plot on the page. It returns the pane as it will be
// drawn, which knows what could not be labelled in it.
func (p *pane) placeAt(top, height float64, xLabel block) *pane {
	p.area.top, p.area.bottom = top, top+height
	plt := p.newPlot()
	p.x.showAcross(plt, xLabel)
	p.y.show(&plt.Y)
	padLabels(plt)
	if !p.numbered {
		plt.Y.Tick.Label.Font.Size, plt.Y.Padding = 0, 0 // the grid still needs the ticks
	}
	k := content{
		margins: box{top: headroom + p.calloutRoom, right: p.cell.right - p.area.right},
		arrange: func(area box, plt *plot.Plot) *scene { return p.drawn(area, plt).scene },
	}
	if len(p.Panels.Panels) > 1 {
		k.name = fmt.Sprint("panel ", p.index+1)
	}
	p.place(plt, p.area, k)
	return p.drawn(p.area, plt)
}

// drawn returns a copy of the pane with a scene of its own, filled in.
func (p *pane) drawn(area box, plt *plot.Plot) *pane {
	d := *p
	d.scene, d.plt, d.area, d.cell.right = &scene{}, plt, area, area.right+p.cell.right-p.area.right
	d.x, d.y = p.x.following(plt.X, area.left, area.right), p.y.following(plt.Y, area.bottom, area.top)
	d.tags, d.findings = slices.Clone(p.tags), p.clone()
	d.draw()
	return &d
}

func (p *pane) draw() {
	p.group = "grid"
	p.addBehind(func(c draw.Canvas) { (&plotter.Grid{Horizontal: p.gridLine}).Plot(c, p.plt) })
	if !p.Y.Log && p.y.holds(0) && !slices.Contains(guideValues(p.YGuides), 0) {
		p.level(p.zeroLine, p.area.left, p.area.right, p.y.at(0))
	}
	p.group = "guides"
	for _, g := range p.YGuides {
		if p.y.holds(g.At) {
			p.level(p.guideLine, p.area.left, p.area.right, p.y.at(g.At))
			p.avoid(point{p.area.left, p.y.at(g.At)}, point{p.area.right, p.y.at(g.At)})
		}
	}
	// What matters most is drawn last, on top.
	for _, rank := range []func(trace) bool{
		func(t trace) bool { return t.look.muted },
		func(t trace) bool { return !t.look.muted && !p.highlights(seriesNames(t.Series)) },
		func(t trace) bool { return p.highlights(seriesNames(t.Series)) },
	} {
		for i, t := range p.traces {
			if rank(t) {
				p.drawTrace(t, i)
			}
		}
	}
	callouts, _ := p.callouts()
	p.drawCallouts(callouts, p.area.top-4, false)
	for _, c := range callouts {
		p.avoid(point{c.x, p.area.top}, point{c.x, c.foot})
	}
	p.group = "labels"
	p.drawTags()
	p.drawLabels()
}

func (p *pane) spot(d datum) point { return point{p.x.at(d.xy().X), p.y.at(d.Y.Value)} }

// visible lists the points of a trace that the axes cover. That is all of them,
// unless a user has narrowed the axes.
func (p *pane) visible(t trace) []datum {
	return slices.DeleteFunc(slices.Clone(t.points), func(d datum) bool {
		return !p.x.holds(d.xy().X) || !p.y.holds(d.Y.Value)
	})
}
