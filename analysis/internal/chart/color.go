package chart

import (
	"encoding/hex"
	"fmt"
	"math"
	"slices"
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

var (
	white     = Color{0xFF, 0xFF, 0xFF}
	black     = Color{}
	dark      = Color{0x26, 0x26, 0x26} // titles and labels
	soft      = Color{0x5C, 0x5C, 0x5C} // ticks and notes
	grey      = Color{0x8F, 0x95, 0x9B} // marks that the title is not about
	lightGrey = Color{0xC4, 0xC8, 0xCC} // context lines
	faint     = Color{0xE6, 0xE8, 0xEA} // grid lines
)

// okabeIto is Okabe and Ito's palette for colour-blind readers. Its yellow
// is darkened, because a thin line of it vanishes on white.
var okabeIto = []Color{
	{0x00, 0x72, 0xB2},
	{0xD5, 0x5E, 0x00},
	{0x00, 0x9E, 0x73},
	{0xCC, 0x79, 0xA7},
	{0xE6, 0x9F, 0x00},
	{0x56, 0xB4, 0xE9},
	{0x00, 0x00, 0x00},
	{0xA8, 0x9C, 0x00},
}

// mix moves c a share of the way to other.
func (c Color) mix(other Color, share float64) Color {
	part := func(a, b uint8) uint8 { return uint8(math.Round(float64(a) + share*(float64(b)-float64(a)))) }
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

// forText darkens a colour until words in it can be read on white.
func (c Color) forText() Color {
	for contrast(c, white) < readable {
		c = c.mix(black, 0.05)
	}
	return c
}

// textOn picks the colour for words written on c.
func textOn(c Color) Color {
	if contrast(c, white) >= readable {
		return white
	}
	return black
}

func (s Style) palette() []Color {
	if len(s.Palette) == 0 {
		return okabeIto
	}
	return s.Palette
}

// colors gives a colour to each key of one figure.
func (s Style) colors(keys []string) map[string]Color {
	palette := s.palette()
	colors := make(map[string]Color)
	uses := make([]int, len(palette))
	give := func(key string, i int) {
		if _, done := colors[key]; !done {
			colors[key] = palette[i]
			uses[i]++
		}
	}
	for _, key := range keys {
		// With more keys than colours, telling this figure's apart comes first.
		if i := slices.Index(s.Keys, key); i >= 0 && uses[i%len(palette)] == 0 {
			give(key, i%len(palette))
		}
	}
	for _, key := range keys {
		give(key, slices.Index(uses, slices.Min(uses)))
	}
	return colors
}
