package chart

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/palette/moreland"
)

// A ramp colours values by their distance from a middle, alike on both sides.
// It is a palette.Palette.
type ramp struct {
	middle, reach float64
	shades        []Color // from middle-reach up to middle+reach
}

// rampSteps is the number of shades on each side of the middle.
const rampSteps = 32

// newRamp runs from the second colour through near the paper's to the accent.
// Its ends are moved a share of the way to its middle and, if they are moved at
// all, on until the theme's text can be read on them.
func (k *kit) newRamp(middle, reach, paler float64) ramp {
	neutral := k.Paper.mix(k.Text, 0.06)
	half := func(end Color) []Color {
		share := paler
		for share > 0 && share < 0.6 && contrast(k.Text, end.mix(neutral, share)) < readable {
			share += 0.02
		}
		return blend(neutral, end.mix(neutral, share).apartFrom(neutral, 1.5))
	}
	under := half(k.counterAccent())
	slices.Reverse(under)
	return ramp{middle, reach, slices.Concat(under[:rampSteps], half(k.accent()))}
}

// counterAccent is the colour of what is under a fair share.
func (k *kit) counterAccent() Color {
	if len(k.Palette) > 1 {
		return k.Palette[1]
	}
	return k.Soft()
}

// blend takes steps that look even between two colours of unlike lightness.
func blend(from, to Color) []Color {
	shades := slices.Repeat([]Color{from}, rampSteps+1)
	even, err := moreland.NewLuminance([]color.Color{from, to})
	if err != nil { // it goes only from dark to light
		shades = blend(to, from)
		slices.Reverse(shades)
		return shades
	}
	even.SetMax(rampSteps)
	for i := 1; i <= rampSteps; i++ {
		shade, _ := even.At(float64(i)) // which is in range
		r, g, b, _ := shade.RGBA()
		shades[i] = Color{uint8(r >> 8), uint8(g >> 8), uint8(b >> 8)}
	}
	return shades
}

// Colors lists the shades.
func (r ramp) Colors() []color.Color {
	colors := make([]color.Color, len(r.shades))
	for i, c := range r.shades {
		colors[i] = c
	}
	return colors
}

// step is the index of a value's shade.
func (r ramp) step(v float64) int {
	return rampSteps + int(math.Round(min(max((v-r.middle)/r.reach, -1), 1)*rampSteps+slack))
}

func (r ramp) color(v float64) Color { return r.shades[r.step(v)] }
