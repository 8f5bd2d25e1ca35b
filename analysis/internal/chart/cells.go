package chart

import (
	"math"

	"dice.example/pipwise.git/analysis/internal/figure"
)

func (h heatMap) widestText() (w float64) {
	for _, row := range h.Cells {
		for _, c := range row {
			if !c.Blank {
				w = max(w, labelPen.width(clean(withMinus(c.Text))))
			}
		}
	}
	return w
}

// textFits tells whether every cell has room for its text: all or none show it.
func (h heatMap) textFits(height float64) bool {
	w := h.widestText()
	return w > 0 && w <= h.cell-2 && height >= labelPen.leading
}

func (h heatMap) drawCell(c figure.Cell, b box, written bool) {
	if c.Blank {
		return
	}
	color, seam := h.color(c.Value), min(0.5, b.width()/8, b.height()/8)
	if written {
		color = color.mix(neutral, 0.25) // pale enough to write on
	}
	h.fill(color, b.grow(-seam, -seam))
	at := b.center()
	switch {
	case written:
		h.write(labelPen.in(textOn(color)).wrap(withMinus(c.Text), math.Inf(1)), at.x, at.y-labelPen.leading/2, middle)
	case h.above(c.Value):
		h.disc(textOn(color), at, 1)
	}
}
