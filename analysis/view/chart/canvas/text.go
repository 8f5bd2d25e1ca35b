package canvas

import (
	"bytes"
	"cmp"
	"fmt"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/view/chart/typeface"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// A textHandler is text.Plain with one line height for all fonts. Their own
// differ by half, and would move every label.
type textHandler struct {
	text.Plain
	fonts *typeface.Family
}

// TextHandler sets text in a family. On a canvas from elsewhere it fills the
// glyphs itself, since such a canvas would lose the font.
func TextHandler(fonts *typeface.Family) text.Handler {
	return textHandler{text.Plain{Fonts: font.DefaultCache}, fonts}
}

func (textHandler) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: f.Size * 11 / 12, Descent: f.Size / 4, Height: f.Size * 14 / 12}
}

func (h textHandler) Box(line string, f font.Font) (width, height, depth vg.Length) {
	e := h.Extents(f)
	return weightOf(h.fonts, f).Width(line) / typeface.Em * f.Size, e.Ascent, e.Descent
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
	leading, lines := h.Extents(style.Font).Height, h.Lines(txt)
	at.Y += leading * vg.Length(len(lines)) * (1 + vg.Length(style.YAlign))
	for _, line := range lines {
		at.Y -= leading
		width, _, _ := h.Box(line, style.Font)
		start := vg.Point{X: at.X + vg.Length(style.XAlign)*width, Y: at.Y}
		switch {
		case width == 0:
		case trusted:
			c.FillString(font.Face{Font: style.Font}, start, line)
		default:
			fillGlyphs(c, weightOf(h.fonts, style.Font).Set(line), style.Font.Size, start)
		}
	}
}

// fillGlyphs takes one at a time: vgimg's time goes with the square of the edges in a row of a shape.
func fillGlyphs(c vg.Canvas, line typeface.Line, size vg.Length, at vg.Point) {
	for path := range line.Paths(size, at) {
		c.Fill(path)
	}
}

func weightOf(fonts *typeface.Family, f font.Font) *typeface.Weight {
	if f.Weight == xfont.WeightBold {
		return fonts.Bold
	}
	return fonts.Regular
}

// weight is the page's own, unless the face has a font file: a plotter that a user adds may bring any.
func (s *state) weight(face font.Face) *typeface.Weight {
	if face.Face != nil && s.families[face.Face] == nil {
		var file bytes.Buffer
		_, _ = face.Face.WriteSourceTo(nil, &file) // from memory to memory
		brought, err := typeface.Parse(file.Bytes())
		s.err = cmp.Or(s.err, err)
		s.families[face.Face] = typeface.NewFamily(brought, brought)
	}
	return weightOf(s.families[face.Face], face.Font)
}

// set shapes a line, and notes the letters that it cannot draw.
func (s *state) set(face font.Face, line string) typeface.Line {
	weight := s.weight(face)
	s.lacking = append(s.lacking, weight.Lacking(line)...)
	return weight.Set(line)
}

// RefuseLacking is the error for letters that no font has, or nil if there are none.
// Only an SVG can leave them to its reader.
func RefuseLacking(letters []rune) error {
	const most = 8
	var quoted []string
	for _, r := range letters {
		quoted = list.AppendNew(quoted, fmt.Sprintf("%q", r))
	}
	if quoted == nil {
		return nil
	}
	if len(quoted) > most {
		quoted = append(quoted[:most], fmt.Sprintf("%d more", len(quoted)-most))
	}
	return option.Errorf(`the chart's fonts lack %s, so it cannot be a PNG or PDF: use SVG, `+
		`or give {theme} a .toml file that names a font with those letters, as in font = "House.otf"`,
		words.And(quoted))
}
