package chart

import (
	"fmt"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/figure"
)

// A panelsLayout lays panels out in rows. What they have in common is said once.
type panelsLayout struct {
	page
	figure.Panels
	findings
	looks        looks
	columns      int
	sameX, sameY bool // all panels have one axis label
}

// findings are what drawing the panes has shown, which the page must allow for.
type findings struct {
	legend legend   // what direct labels could not name
	raised []markID // annotations that go above their plot, for want of room in it
	named  []string // the level guides that have been labelled
}

func (f findings) clone() findings {
	return findings{slices.Clone(f.legend), slices.Clone(f.raised), slices.Clone(f.named)}
}

const (
	panelGap = 18
	rowGap   = 8
	headroom = 11 // above a plot, for half of its top tick
)

func (p page) panels(ps figure.Panels, top, room float64) float64 {
	g := &panelsLayout{page: p, Panels: ps, looks: p.newLooks(ps.Panels), sameX: true, sameY: true}
	for _, panel := range ps.Panels {
		g.sameX = g.sameX && panel.X.Label == ps.Panels[0].X.Label
		g.sameY = g.sameY && panel.Y.Label == ps.Panels[0].Y.Label
	}
	g.columns = g.chooseColumns()
	rows := math.Ceil(float64(len(ps.Panels)) / float64(g.columns))
	least, best := 64.0, 110.0
	switch {
	case len(ps.Panels) == 1:
		least, best = 150, 250
	case g.columns == 1 || rows == 1:
		least, best = 120, 170
	}
	// A draft shows how much the words take. Drawing may add to the legend
	// or raise a note, which takes room from the plots, so repeat until it has settled.
	erase := p.checkpoint()
	for {
		found := len(g.legend) + len(g.raised)
		drafted := g.drawAll(top, best)
		height := best + (top+room-drafted)/rows
		if height >= least {
			erase()
			drafted = g.drawAll(top, height)
		}
		if len(g.legend)+len(g.raised) == found {
			return drafted
		}
		erase()
	}
}

func (g *panelsLayout) chooseColumns() int {
	n := len(g.Panels.Panels)
	most := min(max(int(g.span()/190), 2), 6)
	switch {
	case g.narrow() && (n <= 3 || !g.SharedY):
		return 1
	case n > 6 && g.SharedY && !g.narrow():
		most++
	}
	return evenColumns(n, most)
}

// evenColumns is the fewest columns that hold n things in as few rows as most.
func evenColumns(n, most int) int {
	rows := (n + most - 1) / most
	return (n + rows - 1) / rows
}

// drawAll draws every panel with a plot of the given height.
func (g *panelsLayout) drawAll(y, height float64) float64 {
	g.named = nil
	first := g.Panels.Panels[0]
	if len(g.legend) > 0 {
		y = g.drawLegend(g.legend, y) + 2
	}
	g.group = "axis label"
	if g.sameY && len(g.Panels.Panels) > 1 && first.Y.Label != "" {
		y = g.write(g.tickPen.wrap(first.Y.Label, g.span()), g.left, y, start) + 3
	}
	var row []*pane
	for from := 0; from < len(g.Panels.Panels); from += g.columns {
		if from > 0 {
			y += rowGap
		}
		row = g.newRow(from, height)
		y = g.drawRow(row, y, height)
	}
	if !g.sharesX() {
		return y
	}
	g.group = "axis label"
	left, right := row[0].area.left, g.right
	if g.columns == 1 {
		right = row[0].area.right
	}
	return g.write(g.tickPen.wrap(first.X.Label, right-left), (left+right)/2, y+1, middle)
}

// sharesX tells whether one label under all the panels stands for each x axis's own.
func (g *panelsLayout) sharesX() bool { return g.sameX && len(g.Panels.Panels) > 1 }

func (g *panelsLayout) yScale(panel figure.Panel, height float64) scale {
	panels := []figure.Panel{panel}
	if g.SharedY {
		panels = g.Panels.Panels
	}
	axis := panel.Y
	var values []float64
	for _, p := range panels {
		axis.FromZero = axis.FromZero || p.Y.FromZero
		values = append(values, guideValues(p.YGuides)...)
		for _, s := range p.Series {
			axis.FromZero = axis.FromZero || s.Mark == figure.Columns
			for _, pt := range s.Points {
				values = append(values, pt.Y.Value, pt.Y.Low, pt.Y.High)
			}
		}
	}
	return g.newScale(axis, values).vertical(0, height)
}

// newRow shares the width of the page among a row of panels.
func (g *panelsLayout) newRow(from int, height float64) []*pane {
	panels := g.Panels.Panels[from:min(from+g.columns, len(g.Panels.Panels))]
	row := make([]*pane, len(panels))
	for i, panel := range panels {
		p := &pane{panelsLayout: *g, Panel: panel, index: from + i, y: g.yScale(panel, height), numbered: i == 0 ||
			!g.SharedY}
		gutter, shared := p.y.widestTick()+tickGap, 0.0
		if g.SharedY {
			shared = gutter
		}
		pitch := (g.span() - shared + panelGap) / float64(g.columns)
		p.cell.left = g.left + shared + float64(i)*pitch
		p.cell.right = p.cell.left + pitch - panelGap
		if i == 0 {
			p.cell.left = g.left
		}
		p.area = p.cell
		if p.numbered {
			p.area.left += gutter
		}
		p.prepare(height)
		row[i] = p
	}
	return row
}

// drawRow lines up the plots of a row under the tallest of their headings.
func (g *panelsLayout) drawRow(row []*pane, top, height float64) float64 {
	plotTop := top
	for _, p := range row {
		left := p.cell.left
		if g.SharedY && g.columns > 1 {
			left = p.area.left
		}
		g.group = fmt.Sprint("panel ", p.index+1, " heading")
		y := g.write(g.headPen.wrap(p.Title, p.cell.right-left), left, top, start)
		if !g.sameY || len(g.Panels.Panels) == 1 {
			y = g.write(g.tickPen.wrap(p.Y.Label, p.cell.right-left), left, y, start)
		}
		plotTop = max(plotTop, y+headroom+p.calloutRoom)
	}
	bottom := plotTop
	for _, p := range row {
		var label block
		if !g.sharesX() {
			label = g.tickPen.wrap(p.X.Label, p.area.width())
		}
		// Each pane learns what those before it found, and passes on its own.
		p.legend, p.named = g.legend, g.named
		drawn := p.placeAt(plotTop, height, label)
		g.legend, g.named = drawn.legend, drawn.named
		g.raised = append(g.raised, drawn.raised[len(p.raised):]...)
		bottom = max(bottom, p.area.bottom+tickRow+label.h)
	}
	return bottom
}
