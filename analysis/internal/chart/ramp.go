package chart

import (
	"math"

	"dice.example/pipwise.git/analysis/internal/figure"
)

// A ramp colours values by their distance from a middle, alike on both sides.
type ramp struct {
	middle, reach float64
	over, under   Color
}

var neutral = Color{0xF3, 0xF3, 0xF1}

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

func newRamp(g figure.Grid, palette []Color) ramp {
	r := ramp{middle: g.Middle, over: palette[0], under: soft}
	if len(palette) > 1 {
		r.under = palette[1]
	}
	for _, v := range cellValues(g) {
		r.reach = max(r.reach, math.Abs(v-g.Middle))
	}
	if r.reach <= 1e-9*math.Abs(g.Middle)+1e-12 {
		r.reach = max(math.Abs(g.Middle)/10, 0.01)
	}
	return r
}

func (r ramp) above(v float64) bool { return v-r.middle > r.reach*slack }

func (r ramp) color(v float64) Color {
	share := min(math.Abs(v-r.middle)/r.reach, 1)
	if v > r.middle {
		return neutral.mix(r.over, share)
	}
	return neutral.mix(r.under, share)
}

// drawKey draws the colour key under the cells. dotted repeats the dots that
// mark high cells for readers who cannot tell the colours apart.
func (h heatMap) drawKey(top float64, dotted bool) float64 {
	const swatches, width, thickness = 20, 220.0, 9
	left := min(h.inner, h.right-width)
	label := tickPen.wrap(h.Scale.Label, h.right-left-width-12)
	if len(label.lines) > 2 || label.broken || left+width+12+label.w > h.right {
		top = h.write(tickPen.wrap(h.Scale.Label, h.right-left), left, top, start) + 3
		label = block{}
	}
	x := newScale(figure.Axis{Unit: h.Scale.Unit}, append(cellValues(h.Grid), h.middle)).horizontal(left, left+width)
	for i := range swatches {
		step := (x.high - x.low) / swatches
		v := x.low + float64(i)*step
		h.drawCell(figure.Cell{Value: v + step/2}, box{x.at(v), top, x.at(v + step), top + thickness}, !dotted)
	}
	for _, t := range x.ticks {
		h.upright(zeroInk, x.at(t.value), top+thickness, top+thickness+3)
	}
	h.writeTicks(x, top+thickness, h.left, min(left+width+8, h.right))
	return max(top+thickness+tickRow, h.write(label, left+width+12, top-2, start))
}
