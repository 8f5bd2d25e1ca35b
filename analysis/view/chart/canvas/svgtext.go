package canvas

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/view/chart/typeface"
)

// Glyphs holds path data by id. An id comes from the shape alone, so SVGs that
// are pasted into one page never take each other's letters.
type Glyphs map[string]string

// Defs is the element that defines the glyphs.
func (g Glyphs) Defs() string {
	var defs strings.Builder
	for _, id := range slices.Sorted(maps.Keys(g)) {
		fmt.Fprintf(&defs, `<path id="%s" d="%s"/>`+"\n", id, g[id])
	}
	return "<defs>\n" + defs.String() + "</defs>\n"
}

func (c *svgCanvas) glyphID(outline *vg.Path) string {
	if c.glyphIDs[outline] == "" {
		data := pathData(typeface.Moved(*outline, func(p vg.Point) vg.Point { return vg.Point{X: p.X, Y: -p.Y} }))
		sum := sha256.Sum256([]byte(data))
		id := "g" + base64.RawURLEncoding.EncodeToString(sum[:])[:6]
		c.glyphIDs[outline], c.Glyphs[id] = id, data
	}
	return c.glyphIDs[outline]
}

// FillString writes a group in which the type size is typeface.Em.
func (c *svgCanvas) FillString(face font.Face, at vg.Point, text string) {
	line, unit := c.set(face, text), face.Font.Size/typeface.Em
	var parts strings.Builder
	if c.Outlines {
		c.Fill(slices.Concat(slices.Collect(line.Paths(face.Font.Size, at))...))
	} else {
		c.useGlyphs(&parts, line)
		// Text that is hidden in any other way cannot be selected.
		parts.WriteString(textElement(line.Span, ` fill-opacity="0"`))
	}
	for _, gap := range line.Gaps {
		attributes := ` lengthAdjust="spacingAndGlyphs" aria-hidden="true" style="white-space:pre;user-select:none"`
		if face.Font.Weight == xfont.WeightBold {
			attributes += ` font-weight="bold"`
		}
		parts.WriteString(textElement(gap, attributes))
	}
	if parts.Len() > 0 {
		c.element(`<g transform="matrix(%s)" %s>%s</g>`, c.frame(at, unit, -unit), c.paint("fill"), &parts)
	}
}

func (c *svgCanvas) useGlyphs(b *strings.Builder, line typeface.Line) {
	for _, g := range line.Glyphs {
		fmt.Fprintf(b, `<use xlink:href="#%s"%s%s/>`, c.glyphID(g.Outline), offset("x", g.At.X), offset("y", -g.At.Y))
	}
}

// offset is an attribute, or nothing for its default of 0.
func offset(name string, by vg.Length) string {
	if by == 0 {
		return ""
	}
	return fmt.Sprintf(` %s="%s"`, name, short(by))
}

// textElement has the reader's fonts fill just the room of a span.
func textElement(s typeface.Span, attributes string) string {
	if s.RightToLeft {
		attributes += ` direction="rtl" text-anchor="end"`
	}
	return fmt.Sprintf(`<text%s textLength="%.0f"%s>%s</text>`,
		offset("x", s.Left), s.Width, attributes, escaped(s.Text))
}
