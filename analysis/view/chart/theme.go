package chart

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/view/chart/canvas"
	"dice.example/pipwise.git/analysis/view/chart/typeface"
)

// A Theme is a house style. Its greys follow from Paper and Text.
type Theme struct {
	Paper, Text Color
	Transparent bool             // Paper is not painted, only expected behind the chart
	Palette     []Color          // the first is the accent
	Fonts       *typeface.Family // the default if nil
	Logo        image.Image
	Source      string
}

// Light has Okabe and Ito's palette for colour-blind readers. Its yellow is
// darkened, because a thin line of it vanishes on white.
func Light() Theme {
	return Theme{Paper: white, Text: Color{0x26, 0x26, 0x26}, Palette: []Color{
		{0x00, 0x72, 0xB2},
		{0xD5, 0x5E, 0x00},
		{0x00, 0x9E, 0x73},
		{0xCC, 0x79, 0xA7},
		{0xE6, 0x9F, 0x00},
		{0x56, 0xB4, 0xE9},
		{0x00, 0x00, 0x00},
		{0xA8, 0x9C, 0x00},
	}}
}

// Dark has much the same hues in the same order, lightened.
func Dark() Theme {
	return Theme{Paper: Color{0x16, 0x19, 0x1D}, Text: Color{0xEE, 0xEF, 0xF1}, Palette: []Color{
		{0x56, 0xB4, 0xE9},
		{0xF5, 0x8A, 0x42},
		{0x2B, 0xC4, 0x98},
		{0xE0, 0x93, 0xBE},
		{0xF2, 0xBE, 0x3C},
		{0x8C, 0x8C, 0xF5},
		{0xFF, 0xFF, 0xFF},
		{0xF0, 0xE4, 0x42},
	}}
}

// IsDark tells whether white stands out more than black on a colour.
func (c Color) IsDark() bool { return c.opposite() == white }

// SetPaper changes the paper, and the text as far as is needed to read it there.
func (t *Theme) SetPaper(c Color) { t.Paper, t.Text = c, t.Text.apartFrom(c, readable) }

// SetText refuses a colour that cannot be read on the paper.
func (t *Theme) SetText(c Color) error {
	if ratio := contrast(c, t.Paper); ratio < readable {
		return fmt.Errorf("%v on %v has a contrast of %.2f, and text needs %v", c, t.Paper, math.Floor(ratio*100)/100,
			readable)
	}
	t.Text = c
	return nil
}

// Family is the theme's fonts.
func (t Theme) Family() *typeface.Family { return cmp.Or(t.Fonts, typeface.Default()) }

// CheckLetters refuses the letters of a title and of other words that its fonts lack.
func (t Theme) CheckLetters(title, others string) error {
	fonts := t.Family()
	return canvas.RefuseLacking(append(fonts.Bold.Lacking(clean(title)), fonts.Regular.Lacking(clean(others))...))
}

// Readable darkens or lightens a colour until words in it can be read on the paper.
func (t Theme) Readable(c Color) Color { return c.apartFrom(t.Paper, readable) }

// Soft is the colour of ticks and notes.
func (t Theme) Soft() Color { return t.Readable(t.Text.mix(t.Paper, 0.25)) }

// Faint is the colour of grid lines.
func (t Theme) Faint() Color { return t.Paper.mix(t.Text, 0.12) }

// A kit is a style as pens and lines.
type kit struct {
	Theme
	keys      []string
	highlight string

	grey Color // marks that the title is not about
	pale Color // context lines, and such marks if they are large

	labelPen, tickPen, headPen, notePen                       pen
	gridLine, axisLine, zeroLine, guideLine, dotted, noteLine draw.LineStyle
}

func line(c Color, width vg.Length, dashes ...vg.Length) draw.LineStyle {
	return draw.LineStyle{Color: c, Width: width, Dashes: dashes}
}

func newKit(style Style) *kit {
	k := &kit{Theme: Light(), keys: style.Keys, highlight: style.Highlight}
	if style.Theme != nil {
		k.Theme = *style.Theme
	}
	k.Source = cmp.Or(style.Source, clean(k.Source), "pipwise")
	if len(style.Palette) > 0 {
		k.Palette = style.Palette
	}
	k.grey, k.pale = k.Paper.mix(k.Text, 0.5), k.Paper.mix(k.Text, 0.28)
	if k.Paper.IsDark() { // where dim lines sink sooner
		k.grey, k.pale = k.Paper.mix(k.Text, 0.56), k.Paper.mix(k.Text, 0.36)
	}
	k.labelPen = pen{handler: canvas.TextHandler(k.Family()), size: minText, leading: 14, color: k.Text}
	k.tickPen, k.headPen, k.notePen = k.labelPen.in(k.Soft()), k.labelPen.sized(13,
		16).boldIf(true), k.labelPen.sized(13, 15)
	k.gridLine, k.axisLine, k.zeroLine = line(k.Faint(), 1), line(k.pale, 1), line(k.grey, 1)
	k.guideLine, k.dotted, k.noteLine = line(k.Text, 1, 4, 3), line(k.pale, 1, 1, 3), line(k.Text, 1)
	return k
}

func (k *kit) accent() Color { return k.Palette[0] }

// textOn picks the colour for words written on a mark.
func (k *kit) textOn(c Color) Color {
	for _, own := range []Color{k.Text, k.Paper} {
		if contrast(own, c) >= readable {
			return own
		}
	}
	return c.opposite()
}

// colors gives a colour to each key of one figure.
func (k *kit) colors(keys []string) map[string]Color {
	colors := make(map[string]Color)
	uses := make([]int, len(k.Palette))
	give := func(key string, i int) {
		if _, done := colors[key]; !done {
			colors[key] = k.Palette[i]
			uses[i]++
		}
	}
	for _, key := range keys {
		// With more keys than colours, telling this figure's apart comes first.
		if i := slices.Index(k.keys, key); i >= 0 && uses[i%len(uses)] == 0 {
			give(key, i%len(uses))
		}
	}
	for _, key := range keys {
		give(key, slices.Index(uses, slices.Min(uses)))
	}
	return colors
}
