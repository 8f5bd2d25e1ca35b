package canvas

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/internal/chart/typeface"
	"dice.example/pipwise.git/internal/words"
)

// A textHandler is text.Plain with one line height for all fonts. Their own
// differ by half, and would move every label.
type textHandler struct {
	text.Plain
	fonts *typeface.Family
}

// TextHandler sets text in a family. On a canvas from elsewhere it draws
// outlines, since such a canvas would lose the font.
func TextHandler(fonts *typeface.Family) text.Handler {
	return textHandler{text.Plain{Fonts: fonts.Cache}, fonts}
}

func (textHandler) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: f.Size * 11 / 12, Descent: f.Size / 4, Height: f.Size * 14 / 12}
}

func (h textHandler) Box(line string, f font.Font) (width, height, depth vg.Length) {
	e := h.Extents(f)
	return vg.Length(h.fonts.Weight(f).Width(line)) * f.Size, e.Ascent, e.Descent
}

// Draw fills the Rectangle of the style: with text.YBottom, the last line's
// baseline is at the point.
func (h textHandler) Draw(c vg.Canvas, txt string, style text.Style, at vg.Point) {
	if style.Rotation != 0 {
		c.Push()
		defer c.Pop()
		c.Translate(at)
		c.Rotate(style.Rotation)
		at = vg.Point{}
	}
	c.SetColor(style.Color)
	_, trusted := beneath(c)
	size, leading := style.Font.Size, h.Extents(style.Font).Height
	face := h.Fonts.Lookup(font.Font{Typeface: typeface.Typeface, Weight: style.Font.Weight}, size)
	lines := h.Lines(txt)
	at.Y += leading * vg.Length(len(lines)) * (1 + vg.Length(style.YAlign))
	for _, line := range lines {
		at.Y -= leading
		width, _, _ := h.Box(line, style.Font)
		start := vg.Point{X: at.X + vg.Length(style.XAlign)*width, Y: at.Y}
		switch {
		case width == 0:
		case trusted:
			c.FillString(face, start, line)
		default:
			c.Fill(typeface.Outline(h.fonts.Weight(style.Font).Glyphs(line), size, start))
		}
	}
}

// shapedScripts join or reorder their letters, which only a browser does for us.
var shapedScripts = []*unicode.RangeTable{
	unicode.Arabic, unicode.Syriac, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya,
	unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Tibetan, unicode.Myanmar, unicode.Khmer,
}

// textWarnings tell of characters that were not drawn well. instead says what a
// reader gets for one that the fonts lack.
func (s *state) textWarnings(instead string) (warnings []string) {
	const most = 8
	var lacking []string
	unshaped := false
	note := func(weight *typeface.Weight, text string) {
		for _, r := range text {
			if !weight.Lacks(r) {
				unshaped = unshaped || unicode.In(r, shapedScripts...)
			} else if quoted := fmt.Sprintf("%q", r); !slices.Contains(lacking, quoted) {
				lacking = append(lacking, quoted)
			}
		}
	}
	note(s.fonts.Bold, s.bold.String())
	note(s.fonts.Regular, s.regular.String())
	if len(lacking) > most {
		lacking = append(lacking[:most], fmt.Sprintf("%d more", len(lacking)-most))
	}
	if lacking != nil {
		warnings = append(warnings, fmt.Sprintf("the chart font lacks %s: %s", words.And(lacking), instead))
	}
	if unshaped {
		warnings = append(warnings, "letters are set one by one, so Arabic and Indic words are not joined as they should be")
	}
	return warnings
}

const boxInstead = "a box is drawn instead; an SVG chart with its font keeps the text"

// runes is the text of glyphs.
func runes(glyphs []typeface.Glyph) string {
	var b strings.Builder
	for _, g := range glyphs {
		b.WriteRune(g.Rune)
	}
	return b.String()
}
