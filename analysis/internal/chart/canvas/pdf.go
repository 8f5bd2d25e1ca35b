package canvas

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/encoding/unicode"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/internal/chart/typeface"
	"dice.example/pipwise.git/internal/words"
)

// longestSide is the limit of a page in points, past which readers crop it.
const longestSide = 14_400

type pdfCanvas struct {
	*state
	doc    *fpdf.Fpdf
	faces  []*typeface.Face // embedded so far
	images int
}

// PDF writes one page with the fonts embedded, so its text can be searched.
func PDF(p Page) (file []byte, warnings []string, err error) {
	pixel := PointsPerPixel
	if side := float64(max(p.Width, p.Height)); side*pixel > longestSide {
		pixel = longestSide / side
		warnings = append(warnings, fmt.Sprintf("a PDF page may be %s points tall, so the chart is scaled to %.0f%%", words.Count(longestSide), 100*pixel/PointsPerPixel))
	}
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{
		Wd: float64(rounded(vg.Length(float64(p.Width) * pixel))), Ht: float64(rounded(vg.Length(float64(p.Height) * pixel))),
	}})
	// Fixed dates and a sorted catalogue make the bytes repeat.
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.SetCatalogSort(true)
	doc.SetTitle(utf16(p.Title), false)
	doc.SetSubject(utf16(p.Alt), false)
	doc.AddPage()
	doc.SetLineJoinStyle("round")
	doc.SetLineCapStyle("butt")
	c := &pdfCanvas{state: newState(p, p.Zoom*pixel, -p.Zoom*pixel, vg.Point{}), doc: doc}
	p.paintOn(c)
	var b bytes.Buffer
	if err := doc.Output(&b); err != nil {
		return nil, nil, err
	}
	return c.tagSubsets(b.Bytes()), append(warnings, c.textWarnings(boxInstead)...), nil
}

// utf16 stands in for fpdf's own conversion, which stops at U+FFFF.
func utf16(s string) string {
	s, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(s) // it replaces what it cannot encode
	return s
}

// family is what fpdf is to call the i-th face. With the "utf8" that fpdf puts
// before it, it is as long as the name that tagSubsets gives.
func (c *pdfCanvas) family(i int) string {
	return fmt.Sprintf("%03d", i) + strings.ToLower(c.faces[i].Name())
}

// tagSubsets renames each font as PDF asks of a subset: six capitals that tell it
// from other subsets, a plus sign and its name. No offset in the file moves.
func (c *pdfCanvas) tagSubsets(file []byte) []byte {
	for i, face := range c.faces {
		tag := sha256.Sum256([]byte(c.family(i) + c.regular.String() + c.bold.String()))
		for j := range tag {
			tag[j] = 'A' + tag[j]%26
		}
		file = bytes.ReplaceAll(file, []byte("/utf8"+c.family(i)), fmt.Appendf(nil, "/%s+%s", tag[:6], face.Name()))
	}
	return file
}

func (c *pdfCanvas) useColor() {
	r, g, b := int(c.color.R), int(c.color.G), int(c.color.B)
	c.doc.SetFillColor(r, g, b)
	c.doc.SetDrawColor(r, g, b)
	c.doc.SetTextColor(r, g, b)
	c.useOpacity(float64(c.color.A) / 0xFF)
}

func (c *pdfCanvas) useOpacity(opacity float64) {
	if current, _ := c.doc.GetAlpha(); current != opacity {
		c.doc.SetAlpha(opacity, "Normal")
	}
}

func (c *pdfCanvas) Stroke(p vg.Path) {
	if c.width <= 0 {
		return
	}
	var dashes []float64
	for _, d := range c.dashPattern() {
		dashes = append(dashes, float64(d))
	}
	c.doc.SetLineWidth(float64(c.length(c.width)))
	c.doc.SetDashPattern(dashes, float64(c.length(c.dashOffset)))
	c.trace(p, "D")
}

func (c *pdfCanvas) Fill(p vg.Path) { c.trace(p, "F") }

func (c *pdfCanvas) trace(p vg.Path, operator string) {
	if len(p) == 0 {
		return
	}
	c.useColor()
	var last vg.Point
	for _, part := range c.path(p) {
		x, y := float64(part.Pos.X), float64(part.Pos.Y)
		switch part.Type {
		case vg.MoveComp:
			c.doc.MoveTo(x, y)
		case vg.LineComp:
			c.doc.LineTo(x, y)
		case vg.CloseComp:
			c.doc.ClosePath()
		default:
			a, b := part.Control[0], part.Control[len(part.Control)-1]
			if len(part.Control) == 1 { // PDF has only cubic curves
				a, b = last.Add(a).Add(a).Scale(1.0/3), part.Pos.Add(b).Add(b).Scale(1.0/3)
			}
			c.doc.CurveBezierCubicTo(float64(a.X), float64(a.Y), float64(b.X), float64(b.Y), x, y)
		}
		last = part.Pos
	}
	c.doc.DrawPath(operator)
}

// embeddable tells whether fpdf can write a glyph as text.
func embeddable(g typeface.Glyph) bool { return g.Face.TrueType && g.Rune <= 0xFFFF && !g.Lacking }

func (c *pdfCanvas) FillString(face font.Face, at vg.Point, line string) {
	glyphs, asText := c.set(face, line)
	size := face.Font.Size
	if !asText {
		c.Fill(typeface.Outline(glyphs, size, at))
		return
	}
	for len(glyphs) > 0 {
		n, ems := 0, 0.0
		for ; n < len(glyphs) && glyphs[n].Face == glyphs[0].Face && embeddable(glyphs[n]) == embeddable(glyphs[0]); n++ {
			ems += glyphs[n].Advance
		}
		if embeddable(glyphs[0]) {
			c.write(glyphs[:n], size, at)
		} else {
			c.Fill(typeface.Outline(glyphs[:n], size, at))
			c.writeUnseen(runes(glyphs[:n]), size*vg.Length(ems), at)
		}
		glyphs, at.X = glyphs[n:], at.X+size*vg.Length(ems)
	}
}

// write sets glyphs of one face.
func (c *pdfCanvas) write(glyphs []typeface.Glyph, size vg.Length, at vg.Point) {
	face := glyphs[0].Face
	if !slices.Contains(c.faces, face) {
		c.faces = append(c.faces, face)
		c.doc.AddUTF8FontFromBytes(c.family(len(c.faces)-1), "", face.File())
	}
	c.useColor()
	c.doc.SetFont(c.family(slices.Index(c.faces, face)), "", float64(c.length(size)))
	at = c.point(at)
	c.doc.Text(float64(at.X), float64(at.Y), runes(glyphs))
}

// writeUnseen lays invisible text over outlines, so that they can be searched too.
func (c *pdfCanvas) writeUnseen(line string, width vg.Length, at vg.Point) {
	const filled, invisible = 0, 3
	plain := typeface.Default().Regular
	glyphs := slices.DeleteFunc(plain.Glyphs(line), func(g typeface.Glyph) bool { return !embeddable(g) })
	if ems := plain.Width(runes(glyphs)); ems > 0 {
		c.doc.SetTextRenderingMode(invisible)
		c.write(glyphs, width/vg.Length(ems), at)
		c.doc.SetTextRenderingMode(filled)
	}
}

func (c *pdfCanvas) DrawImage(area vg.Rectangle, img image.Image) {
	file, err := encode(img)
	if err != nil {
		c.doc.SetError(err)
		return
	}
	c.images++
	name, options, r := fmt.Sprint(c.images), fpdf.ImageOptions{ImageType: "png", AllowNegativePosition: true}, c.rectangle(area)
	c.useOpacity(1)
	c.doc.RegisterImageOptionsReader(name, options, bytes.NewReader(file))
	c.doc.ImageOptions(name, float64(r.Min.X), float64(r.Min.Y), float64(r.Size().X), float64(r.Size().Y), false, options, 0, "")
}
