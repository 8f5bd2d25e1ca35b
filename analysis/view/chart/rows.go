package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// reach is the stretch of the axis that a row's mark covers.
func (l rankingLayout) reach(r row) (from, to float64) {
	low, high := min(r.Low, r.Value), max(r.High, r.Value)
	if l.Bars {
		low, high = min(low, 0), max(high, 0)
	}
	return l.x.at(low), l.x.at(high)
}

// draw fills the plot of a ranking.
func (l rankingLayout) draw(area box, plt *plot.Plot) {
	l.group = "grid"
	if !l.stacked { // there the lines between rows are grid enough
		l.addBehind(func(c draw.Canvas) { (&plotter.Grid{Vertical: l.gridLine}).Plot(c, plt) })
	}
	if l.x.holds(0) && !slices.Contains(guideValues(l.Guides), 0) {
		l.upright(l.zeroLine, l.x.at(0), area.top, area.bottom)
	}
	callouts, _ := stack(l.guideCallouts(l.Guides, l.x, area.bottom, l.span()), l.left, l.right)
	l.drawCallouts(callouts, area.top, false)

	crossed := l.stacked && l.wordsMeetUprights()
	for i, r := range l.rows {
		y := area.bottom - plt.Y.Norm(float64(i+1))*area.height()
		top := y - l.markDepth(r)
		bottom := top + l.height(r) + l.pad
		l.group = "row " + cmp.Or(r.Key, r.Label)
		l.write(r.heading, l.left, top-r.heading.h+max(l.pad, 0)/4, start)
		lane := l.labelPen.leading + l.pad
		if l.stacked {
			lane = 17
			l.writeAbove(r, top, y, crossed)
			l.level(l.gridLine, l.left, l.right, bottom+r.noteRoom())
		} else {
			l.writeBeside(r, y)
		}
		half := l.drawMark(r, float64(i+1), lane, plt)
		l.target(box{l.left, top, l.right, bottom}, func() string {
			return joined(": ", joined(", ", r.Group, r.Label), l.withUnit(inFull(r.Text, l.Axis, r.Estimate), l.Axis))
		})
		if r.note.h > 0 {
			// The note keeps close to its row, unless a thick bar is in the way.
			l.drawNote(r, y+half, max(bottom-max(l.pad, 0)/2, y+half)+noteGap)
		}
	}
}

func (l rankingLayout) writeBeside(r row, y float64) {
	from, to := l.reach(r)
	left := l.left + l.indent
	l.write(r.label, left, y-r.label.h/2, start)
	left += r.label.w + 6

	// The value follows the mark, unless it would cut a guide there.
	at, guides := to+valueGap, guideValues(l.Guides)
	if before := from - valueGap - r.value.w; !l.Bars && before > left+8 && l.cuts(guides, at, r.value) &&
		!l.cuts(guides, before, r.value) {
		at, from = before, before
	}
	if from-left > 20 {
		l.level(l.dotted, left, from-7, y)
	}
	l.write(r.value, at, y-r.value.h/2, start)
}

// cuts tells whether words would break an upright line at one of the values.
func (l rankingLayout) cuts(values []float64, left float64, b block) bool {
	return slices.ContainsFunc(values, func(v float64) bool { return l.x.at(v) > left-3 && l.x.at(v) < left+b.w+3 })
}

// wordsMeetUprights tells whether a guide or the zero line runs through stacked words.
func (l rankingLayout) wordsMeetUprights() bool {
	uprights := guideValues(l.Guides)
	if l.x.holds(0) {
		uprights = append(uprights, 0)
	}
	return slices.ContainsFunc(l.rows, func(r row) bool {
		return l.cuts(uprights, l.left, r.label) || l.cuts(uprights, l.right-r.value.w, r.value)
	})
}

// writeAbove stacks a row's words over its mark at y. If upright lines would cross
// any words, they show only beside the marks.
func (l rankingLayout) writeAbove(r row, top, y float64, crossed bool) {
	if crossed {
		l.clear = append(l.clear, box{l.left, top + 0.5, l.right, y - markLane/2 + 1})
	}
	l.write(r.label, l.left, top+l.pad/2, start)
	l.write(r.value, l.right, top+l.pad/2, end)
	if from, _ := l.reach(r); !l.Bars && from-l.left > 20 {
		l.level(l.dotted, l.left, from-7, y)
	}
}

// drawMark draws a row's dot or bar at a place on the plot's y axis, and returns
// half its height.
func (l rankingLayout) drawMark(r row, y, lane float64, plt *plot.Plot) (half float64) {
	whisker := func(c Color, hidden float64) {
		if caps, shown := whiskerCaps(l.x.at(r.High)-l.x.at(r.Low), hidden); shown {
			l.use(&plotter.XErrorBars{
				XYs: plotter.XYs{{X: r.Low, Y: y}}, XErrors: plotter.XErrors{{High: r.High - r.Low}},
				LineStyle: line(c, whiskerWidth), CapWidth: caps,
			}, plt)
		}
	}
	if !l.Bars {
		radius := min(lane*0.28, 5)
		whisker(r.color, 2*radius)
		l.use(&plotter.Scatter{XYs: plotter.XYs{{X: r.Value, Y: y}}, GlyphStyle: symbol(r.color, 0, radius)}, plt)
		return radius
	}
	half = min(lane*0.34, 16)
	if r.color == l.grey {
		r.color = l.pale
	}
	l.use(&plotter.BarChart{
		Values: plotter.Values{r.Value}, XMin: y, Horizontal: true, Width: vg.Length(2 * half), Color: r.color,
	}, plt)
	whisker(l.Text, leastWhisker)
	return half
}

// drawNote hangs a row's annotation under its mark.
func (l rankingLayout) drawNote(r row, markBottom, top float64) {
	x := l.x.at(r.Value)
	l.group = "annotation"
	l.line(l.noteLine, point{x, markBottom + 1.5}, point{x, top})
	l.write(r.note, min(max(x, l.left+r.note.w/2), l.right-r.note.w/2), top, middle)
}
