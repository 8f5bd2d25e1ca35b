package chart

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/figure"
)

// A heatMap is a grid with its labels measured.
type heatMap struct {
	page
	figure.Grid
	rows, columns []block
	heading       string   // the rows' title, if there is no room for it beside them
	index         []string // spells out labels that are only numbers
	widestText    float64  // of any cell
	inner, cell   float64  // the left edge of the cells, and their width
}

// shortLabel is the width up to which labels count as a run, such as seat
// numbers, from which some may be left out.
const shortLabel = 24

const (
	tallestCell = 56
	headingGap  = 4 // under the labels of the columns
)

func (p page) grid(g figure.Grid, top, room float64) float64 {
	h := heatMap{page: p, Grid: g}
	for _, c := range slices.Concat(g.Cells...) {
		if !c.Blank {
			h.widestText = max(h.widestText, p.labelPen.boldIf(c.Accent).width(clean(withMinus(c.Text))))
		}
	}
	h.measure(g.Rows, g.Columns)
	if h.columns == nil {
		h.numberColumns()
	}
	// A draft shows how much the words take.
	const drafted = 20
	rows := float64(len(g.Rows))
	erase := p.checkpoint()
	spare := top + room - h.drawAll(top, drafted) + rows*drafted
	erase()

	least, best := tallest(h.rows), max(tallest(h.rows)+4, min(h.cell, 30))
	if widest(h.rows) <= shortLabel && least <= h.labelPen.leading {
		least, best = 6, min(max(h.cell, 10), 30)
	}
	height := min(spare/rows, max(least, tallestCell))
	if height < least {
		height = best
	} else if !p.paper.shrinks {
		top += (spare - rows*height) / 3
	}
	return h.drawAll(top, height)
}

// measure leaves no column labels if they cannot be written level.
func (h *heatMap) measure(rows, columns []string) {
	h.rows, h.columns = nil, nil
	// Row labels may take what the cells do not need for their text.
	spare := h.span() - tickGap - float64(len(columns))*max(h.widestText+6, 30)
	width := min(max(spare, h.span()*0.27), h.span()*0.42)
	for _, label := range rows {
		h.rows = append(h.rows, h.labelPen.balance(label, width))
	}
	title := h.labelPen.boldIf(true).wrap(h.RowTitle, h.span()*0.22)
	h.inner = h.left + max(widest(h.rows), title.w) + tickGap
	h.cell = (h.right - h.inner) / float64(len(columns))
	for _, label := range columns {
		h.columns = append(h.columns, h.labelPen.wrap(label, h.cell-4))
	}
	if !slices.ContainsFunc(columns, func(s string) bool { return h.labelPen.width(s) > shortLabel }) {
		for i, label := range columns {
			h.columns[i] = h.labelPen.wrap(label, shortLabel)
		}
	} else if slices.ContainsFunc(h.columns, func(b block) bool { return b.broken || len(b.lines) > 3 }) {
		h.columns = nil
	}
}

// numberColumns stands in for names that are too long to write level.
func (h *heatMap) numberColumns() {
	var numbers, named []string
	for i, label := range h.Columns {
		numbers = append(numbers, strconv.Itoa(i+1))
		named = append(named, fmt.Sprintf("%d.\u00A0%s", i+1, label))
	}
	if !slices.Equal(h.Rows, h.Columns) {
		h.index = append([]string{"Columns:"}, named...)
		h.measure(h.Rows, numbers)
		return
	}
	h.measure(named, numbers)
	if h.narrow() && (tallest(h.rows) > 3*h.labelPen.leading || !h.textFits(h.labelPen.leading)) {
		// The cells need the whole width, so the rows are numbered too.
		if h.RowTitle != "" {
			h.heading, h.RowTitle = "↓\u00A0"+h.RowTitle, ""
		}
		h.index = named
		h.measure(numbers, numbers)
	}
}

// shown tells whether to write the i-th of a run of labels that stand pitch
// apart and need the given room. Whole numbers are kept at round values.
func shown(labels []block, i int, pitch, need float64) bool {
	stride := int(roundStep(max(0, stepIndex(max(need/pitch, 1)))))
	if len(labels[0].lines) == 1 {
		if first, err := strconv.Atoi(labels[0].lines[0]); err == nil {
			gap := (stride - first%stride) % stride
			return (first+i)%stride == 0 || i == 0 && float64(gap)*pitch >= need
		}
	}
	return i%stride == 0
}

// columnRoom is the width that a column's label asks for. Names are wrapped
// to their cell and are never left out.
func (h heatMap) columnRoom() float64 {
	if widest(h.columns) > shortLabel || widest(h.columns) <= h.cell-4 && len(h.columns) <= 20 {
		return h.cell
	}
	return widest(h.columns) + 8
}

// drawAll draws the map with cells of the given height.
func (h heatMap) drawAll(y, height float64) float64 {
	titles := h.labelPen.boldIf(true)
	h.group = "headings"
	y = h.write(titles.wrap(h.heading, h.span()), h.left, y, start)
	across, down := titles.wrap(h.ColumnTitle, h.right-h.inner), titles.wrap(h.RowTitle, h.inner-h.left-tickGap)
	y += max(across.h+tallest(h.columns), down.h)
	h.write(across, (h.inner+h.right)/2, y-tallest(h.columns)-across.h, middle)
	h.write(down, h.left, y-down.h, start)

	area := box{h.inner, y + headingGap, h.right, y + headingGap + height*float64(len(h.Rows))}
	written := h.textFits(height)
	colors := h.gridRamp(written)
	h.cramped = !written && h.widestText > 0
	y = area.bottom + h.placeCells(area, colors, written)
	y = h.drawKey(y+9, colors, !written)
	h.group = "index"
	for _, line := range h.index {
		y = h.write(h.labelPen.wrap(line, h.span()), h.left, y+3, start)
	}
	return y
}
