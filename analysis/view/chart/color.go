package chart

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"strings"
)

// A Color is an opaque sRGB colour.
type Color struct{ R, G, B uint8 }

func (c Color) String() string { return fmt.Sprintf("#%02X%02X%02X", c.R, c.G, c.B) }

// MarshalText writes the colour as "#0072B2".
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "#0072B2" or the short form "#07B", with or without the "#".
func (c *Color) UnmarshalText(text []byte) error {
	d := strings.TrimPrefix(strings.TrimSpace(string(text)), "#")
	if len(d) == 3 {
		d = string([]byte{d[0], d[0], d[1], d[1], d[2], d[2]})
	}
	rgb, err := hex.DecodeString(d)
	if err != nil || len(rgb) != 3 {
		return fmt.Errorf(`%q is not a colour: write it like "#0072B2"`, text)
	}
	*c = Color{rgb[0], rgb[1], rgb[2]}
	return nil
}

// RGBA makes a Color a color.Color.
func (c Color) RGBA() (r, g, b, a uint32) { return color.RGBA{c.R, c.G, c.B, 0xFF}.RGBA() }

var (
	white = Color{0xFF, 0xFF, 0xFF}
	black = Color{}
)

// mix moves c a share of the way to other.
func (c Color) mix(other Color, share float64) Color {
	part := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)) + slack)) }
	return Color{part(c.R, other.R), part(c.G, other.G), part(c.B, other.B)}
}

// contrast is WCAG 2's contrast ratio.
func contrast(a, b Color) float64 {
	linear := func(v uint8) float64 {
		x := float64(v) / 255
		if x <= 0.04045 {
			return x / 12.92
		}
		return math.Pow((x+0.055)/1.055, 2.4)
	}
	light := func(c Color) float64 { return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05 }
	return max(light(a), light(b)) / min(light(a), light(b))
}

// readable is the contrast that WCAG 2 asks of small text.
const readable = 4.5

// opposite is black or white, whichever stands out more. One of them is always readable.
func (c Color) opposite() Color {
	if contrast(c, white) > contrast(c, black) {
		return white
	}
	return black
}

// apartFrom darkens or lightens a colour until it has a contrast with a ground.
func (c Color) apartFrom(ground Color, least float64) Color {
	moved := c
	for share := 0.04; contrast(moved, ground) < least && share < 1.02; share += 0.04 {
		moved = c.mix(ground.opposite(), min(share, 1))
	}
	return moved
}
