package chart

import (
	"math"

	"dice.example/pipwise.git/internal/figure"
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
	r.reach = math.Ceil(r.reach/r.step()-slack) * r.step()
	return r
}

// step is the round number of which the reach is a multiple.
func (r ramp) step() float64 { return roundStep(stepIndex(r.reach / 10)) }

func (r ramp) above(v float64) bool { return v-r.middle > r.reach*slack }

func (r ramp) color(v float64) Color {
	share := math.Abs(v-r.middle) / r.reach
	if v > r.middle {
		return neutral.mix(r.over, share)
	}
	return neutral.mix(r.under, share)
}

// keyNumber writes a value on the key with no more digits than it needs.
func (h heatMap) keyNumber(v float64) string {
	step := math.Pow10(int(math.Ceil(math.Log10(h.reach))))
	for math.Abs(math.Remainder(v, step)) > h.reach/100 {
		step /= 10
	}
	return number(h.Scale.Unit, math.Round(v/step)*step, step)
}

// drawKey draws the colour key under the cells. dotted repeats the dots that
// mark high cells for readers who cannot tell the colours apart.
func (h heatMap) drawKey(top float64, dotted bool) float64 {
	const swatches, width, thickness = 11, 198.0, 9
	left := min(h.inner, h.right-width-20)
	label := tickPen.wrap(h.Scale.Label, h.right-left-width-12)
	if len(label.lines) > 2 || label.broken {
		top = h.write(tickPen.wrap(h.Scale.Label, h.right-left), left, top, start) + 3
		label = block{}
	}
	x := scale{low: h.middle - h.reach, high: h.middle + h.reach, from: left + width/swatches/2, to: left + width - width/swatches/2}
	for i := range swatches {
		v := h.middle + h.reach*float64(2*i-swatches+1)/(swatches-1)
		at := x.at(v)
		h.drawCell(figure.Cell{Value: v}, box{at - width/swatches/2, top, at + width/swatches/2, top + thickness}, !dotted)
		if i%(swatches/2) == 0 {
			x.ticks = append(x.ticks, tick{v, h.keyNumber(v)})
		}
	}
	h.writeTicks(x, top+thickness-2, left, left+width)
	return max(top+thickness-2+tickRow, h.write(label, left+width+12, top-2, start))
}
