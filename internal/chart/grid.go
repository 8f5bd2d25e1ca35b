package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/figure"
)

// A heatMap is a grid with its labels measured.
type heatMap struct {
	page
	figure.Grid
	ramp
	rows, columns []block
	index         string  // spells out numbered columns that are not the rows
	inner, cell   float64 // the left edge of the cells, and their width
}

// shortLabel is the width up to which labels count as a run, such as seat
// numbers, from which some may be left out.
const shortLabel = 24

func (p page) grid(g figure.Grid, top, room float64) float64 {
	h := heatMap{page: p, Grid: g, ramp: newRamp(g, p.style.palette())}
	h.measure(g.Rows, g.Columns)
	if h.columns == nil {
		h.numberColumns()
	}
	// A draft with flat cells shows how much the words take.
	erase := p.checkpoint()
	spare := top + room - h.drawAll(top, 0)
	erase()

	least, best := tallest(h.rows), max(tallest(h.rows)+4, min(h.cell, 30))
	if widest(h.rows) <= shortLabel && least <= labelPen.leading {
		least, best = 6, min(max(h.cell, 10), 30)
	}
	height := min(spare/float64(len(g.Rows)), max(least, 72))
	if height < least {
		height = best
	}
	return h.drawAll(top, height)
}

func widest(blocks []block) (w float64) {
	for _, b := range blocks {
		w = max(w, b.w)
	}
	return w
}

func tallest(blocks []block) (h float64) {
	for _, b := range blocks {
		h = max(h, b.h)
	}
	return h
}

// measure leaves no column labels if they cannot be written level.
func (h *heatMap) measure(rows, columns []string) {
	h.rows, h.columns = nil, nil
	for _, label := range rows {
		h.rows = append(h.rows, labelPen.wrap(label, h.span()*0.33))
	}
	title := labelPen.boldIf(true).wrap(h.RowTitle, h.span()*0.22)
	h.inner = h.left + max(widest(h.rows), title.w) + 7
	h.cell = (h.right - h.inner) / float64(len(columns))
	for _, label := range columns {
		h.columns = append(h.columns, labelPen.wrap(label, h.cell-4))
	}
	if !slices.ContainsFunc(columns, func(s string) bool { return labelPen.width(s) > shortLabel }) {
		for i, label := range columns {
			h.columns[i] = labelPen.wrap(label, shortLabel)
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
	if slices.Equal(h.Rows, h.Columns) {
		h.measure(named, numbers)
		return
	}
	h.index = "Columns: " + strings.Join(named, "; ")
	h.measure(h.Rows, numbers)
}

// shown tells whether to write the i-th of a run of labels that stand pitch
// apart and need the given room. Whole numbers are kept at round values.
func shown(labels []block, i int, pitch, need float64) bool {
	if pitch <= 0 {
		return false
	}
	stride := int(roundStep(max(0, stepIndex(max(need/pitch, 1)))))
	if len(labels[0].lines) == 1 {
		if first, err := strconv.Atoi(labels[0].lines[0]); err == nil {
			gap := (stride - first%stride) % stride
			return (first+i)%stride == 0 || i == 0 && float64(gap)*pitch >= need
		}
	}
	return i%stride == 0
}

// drawAll draws the map with cells of the given height.
func (h heatMap) drawAll(y, height float64) float64 {
	titles := labelPen.boldIf(true)
	across, down := titles.wrap(h.ColumnTitle, h.right-h.inner), titles.wrap(h.RowTitle, h.inner-h.left-6)
	y += max(across.h+tallest(h.columns), down.h)
	h.write(across, (h.inner+h.right)/2, y-tallest(h.columns)-across.h, middle)
	x, side := h.left, start
	if widest(h.rows) <= shortLabel {
		x, side = h.inner-7, end
	}
	h.write(down, x, y-down.h, side)
	for j, b := range h.columns {
		if shown(h.columns, j, h.cell, widest(h.columns)+4) {
			h.write(b, h.inner+(float64(j)+0.5)*h.cell, y-b.h, middle)
		}
	}
	y += 4
	written := h.textFits(height)
	for i, row := range h.Cells {
		if shown(h.rows, i, height, tallest(h.rows)) {
			h.write(h.rows[i], x, y+(height-h.rows[i].h)/2, side)
		}
		for j, c := range row {
			left := h.inner + float64(j)*h.cell
			h.drawCell(c, box{left, y, left + h.cell, y + height}, written)
		}
		y += height
	}
	y = h.drawKey(y+9, !written)
	if h.index != "" {
		y = h.write(tickPen.wrap(h.index, h.span()), h.left, y+4, start)
	}
	return y
}

// textFits tells whether every cell has room for its text: all or none show it.
func (h heatMap) textFits(height float64) bool {
	some := false
	for _, row := range h.Cells {
		for _, c := range row {
			if !c.Blank && labelPen.width(clean(c.Text)) > h.cell-3 {
				return false
			}
			some = some || !c.Blank && c.Text != ""
		}
	}
	return some && height >= labelPen.leading
}

func (h heatMap) drawCell(c figure.Cell, b box, written bool) {
	if c.Blank {
		return
	}
	color, seam := h.color(c.Value), min(0.5, b.width()/8, b.height()/8)
	h.fill(color, b.grow(-seam, -seam))
	at := b.center()
	switch {
	case written:
		h.write(labelPen.in(textOn(color)).wrap(c.Text, math.Inf(1)), at.x, at.y-labelPen.leading/2, middle)
	case h.above(c.Value):
		h.disc(textOn(color), at, 1)
	}
}
