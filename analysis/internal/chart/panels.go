package chart

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
)

// A gallery lays panels out in rows. What they have in common is said once.
type gallery struct {
	page
	figure.Panels
	wardrobe
	columns      int
	sameX, sameY bool   // all panels have one axis label
	legend       legend // what direct labels could not name
	named        []string
}

const (
	panelGap = 18
	rowGap   = 8
	headroom = 11 // above a plot, for half of its top tick
)

func (p page) panels(ps figure.Panels, top, room float64) float64 {
	g := &gallery{page: p, Panels: ps, wardrobe: newWardrobe(ps.Panels, p.style), sameX: true, sameY: true}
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
	// A draft shows how much the words take. Drawing may add to the legend,
	// which takes room from the plots, so repeat until it has settled.
	erase := p.checkpoint()
	for {
		entries := len(g.legend)
		height := best + (top+room-g.drawAll(top, best))/rows
		if height < least {
			height = best
		}
		erase()
		bottom := g.drawAll(top, height)
		if len(g.legend) == entries {
			return bottom
		}
		erase()
	}
}

func (g *gallery) chooseColumns() int {
	n := len(g.Panels.Panels)
	most := []int{Article: 3, Social: 4, Phone: 2, Square: 3}[g.style.Size]
	switch {
	case g.style.Size == Phone && (n <= 3 || !g.SharedY):
		return 1
	case n > 6 && g.SharedY && g.style.Size != Phone:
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
func (g *gallery) drawAll(y, height float64) float64 {
	g.named = nil
	first := g.Panels.Panels[0]
	if len(g.legend) > 0 {
		y = g.drawLegend(g.legend, y) + 2
	}
	if g.sameY && len(g.Panels.Panels) > 1 && first.Y.Label != "" {
		y = g.write(tickPen.wrap(first.Y.Label, g.span()), g.left, y, start) + 3
	}
	var row []*pane
	for panels := range slices.Chunk(g.Panels.Panels, g.columns) {
		if row != nil {
			y += rowGap
		}
		row = g.newRow(panels, height)
		y = g.drawRow(row, y, height)
	}
	if !g.sameX {
		return y
	}
	left, right := row[0].plot.left, g.right
	if g.columns == 1 {
		right = row[0].plot.right
	}
	return g.write(tickPen.wrap(first.X.Label, right-left), (left+right)/2, y+1, middle)
}

func (g *gallery) yScale(panel figure.Panel, height float64) scale {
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
	return newScale(axis, values).vertical(0, height)
}

// newRow shares the width of the page among a row of panels.
func (g *gallery) newRow(panels []figure.Panel, height float64) []*pane {
	row := make([]*pane, len(panels))
	for i, panel := range panels {
		p := &pane{gallery: g, Panel: panel, y: g.yScale(panel, height), numbered: i == 0 || !g.SharedY}
		gutter, shared := p.y.widestTick()+6, 0.0
		if g.SharedY {
			shared = gutter
		}
		pitch := (g.span() - shared + panelGap) / float64(g.columns)
		p.cell.left = g.left + shared + float64(i)*pitch
		p.cell.right = p.cell.left + pitch - panelGap
		if i == 0 {
			p.cell.left = g.left
		}
		if p.plot = p.cell; p.numbered {
			p.plot.left += gutter
		}
		p.prepare(height)
		row[i] = p
	}
	return row
}

// drawRow lines up the plots of a row under the tallest of their headings.
func (g *gallery) drawRow(row []*pane, top, height float64) float64 {
	plotTop := top
	for _, p := range row {
		left := p.cell.left
		if g.SharedY && g.columns > 1 {
			left = p.plot.left
		}
		y := g.write(headPen.wrap(p.Title, p.cell.right-left), left, top, start)
		if !g.sameY || len(g.Panels.Panels) == 1 {
			y = g.write(tickPen.wrap(p.Y.Label, p.cell.right-left), left, y, start)
		}
		plotTop = max(plotTop, y+headroom+p.pennantRoom)
	}
	bottom := plotTop + height + tickRow + 2
	for _, p := range row {
		p.drawAt(plotTop, height)
		if !g.sameX {
			label := tickPen.wrap(p.X.Label, p.plot.width())
			bottom = max(bottom, g.write(label, p.plot.center().x, p.plot.bottom+tickRow+3, middle))
		}
	}
	return bottom
}
