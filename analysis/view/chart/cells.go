package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
)

func cellValues(g figure.Grid) []float64 {
	var values []float64
	for _, row := range g.Cells {
		for _, c := range row {
			if !c.Blank {
				values = append(values, c.Value)
			}
		}
	}
	return values
}

// gridRamp covers the cells, in shades pale enough to write on if need be.
func (h heatMap) gridRamp(written bool) ramp {
	reach, paler := 0.0, 0.0
	for _, v := range cellValues(h.Grid) {
		reach = max(reach, math.Abs(v-h.Middle))
	}
	if reach <= 1e-9*math.Abs(h.Middle)+1e-12 {
		reach = max(math.Abs(h.Middle)/10, 0.01)
	}
	if written {
		paler = 0.25
	}
	return h.newRamp(h.Middle, reach, paler)
}

// textFits tells whether every cell has room for its text: all or none show it.
func (h heatMap) textFits(height float64) bool {
	return h.widestText > 0 && h.widestText <= h.cell-2 && height >= h.labelPen.leading
}

// A cellGrid is cells as plotter.HeatMap reads them: by the index of their shade.
type cellGrid struct {
	cells  [][]figure.Cell
	colors ramp
}

func (g cellGrid) Dims() (columns, rows int) { return len(g.cells[0]), len(g.cells) }
func (g cellGrid) X(column int) float64      { return float64(column + 1) }
func (g cellGrid) Y(row int) float64         { return float64(row + 1) }

func (g cellGrid) Z(column, row int) float64 {
	if g.cells[row][column].Blank {
		return math.NaN()
	}
	return float64(g.colors.step(g.cells[row][column].Value))
}

// A seamed canvas fills each rectangle a little short of its edges.
type seamed struct{ vg.Canvas }

func (s seamed) Unwrap() vg.Canvas { return s.Canvas }

func (s seamed) Fill(p vg.Path) {
	b := between(p[0].Pos, p[2].Pos)
	seam := min(0.5, b.width()/8, b.height()/8)
	s.Canvas.Fill(b.grow(-seam, -seam).vg().Path())
}

// drawShades colours the cells. dotted marks those above the middle, for readers
// who cannot tell the colours apart and have no numbers to go by.
func (p page) drawShades(g cellGrid, area box, plt *plot.Plot, dotted bool) {
	shades := &plotter.HeatMap{GridXYZ: g, Palette: g.colors, Max: 2 * rampSteps}
	p.add(func(c draw.Canvas) { shades.Plot(draw.Canvas{Canvas: seamed{c}, Rectangle: c.Rectangle}, plt) })
	g.each(area, plt, func(_ markID, c figure.Cell, b box) {
		if dotted && c.Value-g.colors.middle > g.colors.reach*slack {
			p.disc(p.textOn(g.colors.color(c.Value)), b.center(), 1)
		}
	})
}

// each visits the cells that are drawn, with their places.
func (g cellGrid) each(area box, plt *plot.Plot, visit func(markID, figure.Cell, box)) {
	x, y := plt.Transforms(&draw.Canvas{Rectangle: area.vg()})
	for i, row := range g.cells {
		for j, c := range row {
			b := between(vg.Point{X: x(g.X(j) - 0.5), Y: y(g.Y(i) - 0.5)}, vg.Point{X: x(g.X(j) + 0.5), Y: y(g.Y(i) + 0.5)})
			if !c.Blank && area.holds(b) {
				visit(markID{i, j}, c, b)
			}
		}
	}
}

// cellPlot has the centre of the first cell, at the top left, at (1, 1).
func (k *kit) cellPlot(columns, rows int) *plot.Plot {
	plt := k.newPlot()
	plt.X.Min, plt.X.Max, plt.Y.Min, plt.Y.Max = 0.5, float64(columns)+0.5, 0.5, float64(rows)+0.5
	plt.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	return plt
}

// placeCells puts the plot of the cells on the page, and returns the room that
// annotations take under it.
func (h heatMap) placeCells(area box, colors ramp, written bool) float64 {
	plt := h.cellPlot(len(h.Columns), len(h.Rows))
	var ticks plot.ConstantTicks
	for i, label := range h.rows {
		if shown(h.rows, i, area.height()/float64(len(h.rows)), tallest(h.rows)) {
			ticks = append(ticks, plot.Tick{Value: float64(i + 1), Label: label.text()})
		}
	}
	plt.Y.Tick.Marker, plt.Y.Tick.Label.Color = ticks, h.Text
	padLabels(plt)
	cells := cellGrid{h.Cells, colors}
	_, noteRoom := h.cellCallouts(cells, area, plt)
	if noteRoom > 0 {
		noteRoom += noteGap
	}
	h.place(plt, area, content{
		margins: box{top: max(tallest(h.columns)+headingGap, tallest(h.rows)), bottom: noteRoom},
		arrange: func(area box, plt *plot.Plot) *scene {
			drawn := h
			drawn.scene = &scene{}
			drawn.drawCells(cells, area, plt, written)
			return drawn.scene
		},
	})
	return noteRoom
}

// cellCallouts run down the seam beside their cell, clear of the numbers.
func (h heatMap) cellCallouts(cells cellGrid, area box, plt *plot.Plot) (callouts []callout, height float64) {
	cells.each(area, plt, func(id markID, _ figure.Cell, b box) {
		if note := h.notes[id]; note != "" {
			corner := point{b.right, b.bottom}
			if slices.ContainsFunc(callouts, func(c callout) bool { return math.Abs(c.x-corner.x) < slack }) {
				corner.x = b.left
			}
			callouts = append(callouts, h.noteCallout(note, corner, h.span()))
		}
	})
	return stack(callouts, area.right-h.span(), area.right)
}

func (h heatMap) drawCells(cells cellGrid, area box, plt *plot.Plot, written bool) {
	h.group = "columns"
	for j, b := range h.columns {
		at := area.left + plt.X.Norm(float64(j+1))*area.width()
		if shown(h.columns, j, h.cell, h.columnRoom()) && at-b.w/2 > area.left-tickGap+2 && at+b.w/2 < area.right+8 {
			h.write(b, at, area.top-headingGap-b.h, middle)
		}
	}
	h.group = "cells"
	h.drawShades(cells, area, plt, !written)
	h.group = "cell labels"
	cells.each(area, plt, func(id markID, c figure.Cell, b box) {
		if written {
			words := h.labelPen.boldIf(c.Accent).in(h.textOn(cells.colors.color(c.Value))).line(withMinus(c.Text))
			h.write(words, b.center().x, b.center().y-words.h/2, middle)
		}
		if c.Accent || h.notes[id] != "" {
			h.stroke(line(h.Text, 1.5), b.vg().Path())
		}
		h.target(b, func() string {
			place := joined(", ", joined(" ", h.RowTitle, h.Rows[id[0]]), joined(" ", h.ColumnTitle, h.Columns[id[1]]))
			return place + ": " + h.withUnit(cmp.Or(withMinus(c.Text), spoken(h.Scale, stats.Exact(c.Value))), h.Scale)
		})
	})
	callouts, _ := h.cellCallouts(cells, area, plt)
	h.drawCallouts(callouts, area.bottom+noteGap, true)
}

// drawKey draws the colour key, a heat map of one row, and returns its bottom.
func (h heatMap) drawKey(top float64, colors ramp, dotted bool) float64 {
	const swatches, width, thickness = 20, 220.0, 9
	left := min(h.inner, h.right-width)
	h.group = "key"
	label := h.tickPen.wrap(h.Scale.Label, h.right-left-width-12)
	if len(label.lines) > 2 || label.broken || left+width+12+label.w > h.right {
		top = h.write(h.tickPen.wrap(h.Scale.Label, h.right-left), left, top, start) + 3
		label = block{pen: h.tickPen}
	}
	bottom := max(top+thickness+tickRow, h.write(label, left+width+12, top-2, start))

	axis := figure.Axis{Unit: h.Scale.Unit, Currency: h.Scale.Currency}
	x := h.newScale(axis, append(cellValues(h.Grid), h.Middle)).within(scale.horizontal, left, left+width, h.left,
		min(left+width+8, h.right))
	// The swatches are counted, not measured, so that rounding drops none of them.
	plt, cells := h.cellPlot(swatches, 1), cellGrid{[][]figure.Cell{nil}, colors}
	step := (x.high - x.low) / swatches
	for i := range swatches {
		cells.cells[0] = append(cells.cells[0], figure.Cell{Value: x.low + (float64(i)+0.5)*step})
	}
	var ticks plot.ConstantTicks
	for _, t := range x.ticks {
		ticks = append(ticks, plot.Tick{
			Value: 0.5 + swatches*x.normalizer.Normalize(x.low, x.high, t.Value), Label: t.Label,
		})
	}
	plt.X.Tick.Marker, plt.X.Tick.Length, plt.X.Tick.LineStyle = ticks, tickLength, h.zeroLine
	plots := h.plots
	h.place(plt, box{x.from, top, x.to, top + thickness},
		content{name: "key", arrange: func(area box, plt *plot.Plot) *scene {
			key := h.page
			key.scene = &scene{}
			key.drawShades(cells, area, plt, dotted)
			return key.scene
		}})
	h.plots = plots // a key is no plot of the user's
	return bottom
}
