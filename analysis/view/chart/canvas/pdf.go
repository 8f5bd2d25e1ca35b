package canvas

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"fmt"
	"image"
	"slices"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/view/chart/typeface"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// longestSide is the limit of a page in points, past which readers crop it.
const longestSide = 14_400

type pdfCanvas struct {
	*state
	file      pdfFile
	content   bytes.Buffer
	opacities []string            // entries of the page's resources
	pictures  []string            // likewise, for glyphs and images
	glyphs    map[*vg.Path]string // the names of their pictures
	letters   []typeface.Letter   // of the unseen text; a letter's place here is its code
}

// PDF writes one page, with unseen text over the glyphs so that it can be searched.
func PDF(p Page) (file []byte, warnings []string, err error) {
	pixel := PointsPerPixel
	if side := float64(max(p.Width, p.Height)); side*pixel > longestSide {
		pixel = longestSide / side
		warnings = append(warnings, fmt.Sprintf("a PDF page may be %s points tall, so the chart is scaled to %.0f%%",
			words.Count(longestSide), 100*pixel/PointsPerPixel))
	}
	size := vg.Point{X: vg.Length(p.Width), Y: vg.Length(p.Height)}.Scale(vg.Length(pixel))
	c := &pdfCanvas{
		state: newState(p, p.Zoom*pixel, p.Zoom*pixel, vg.Point{Y: size.Y}),
		file:  pdfFile{zip: zlib.NewWriter(nil)}, glyphs: map[*vg.Path]string{},
	}
	c.put("1 j") // round joins
	p.paintOn(c)
	contents := c.file.addStream("", c.content.Bytes())
	resources := fmt.Sprintf("/ExtGState <<%s>> /XObject <<%s>> /Font <<%s>>",
		strings.Join(c.opacities, " "), strings.Join(c.pictures, " "), c.blankFonts())
	page := fmt.Sprintf("/MediaBox [0 0 %s] /Contents %s /Resources <<%s>>", pair(size), contents, resources)
	return c.file.finish(page, p.Title, p.Alt), warnings, cmp.Or(c.err, RefuseLacking(c.lacking))
}

func (c *pdfCanvas) put(format string, args ...any) { fmt.Fprintf(&c.content, format+"\n", args...) }

// paint is the operators that fill and stroke in the current colour.
func (c *pdfCanvas) paint() string {
	name, opacity := fmt.Sprint("/A", c.color.A), float64(c.color.A)/0xFF
	c.opacities = list.AppendNew(c.opacities, fmt.Sprintf("%s <</ca %.3f /CA %.3[2]f>>", name, opacity))
	rgb := fmt.Sprintf("%.4f %.4f %.4f", float64(c.color.R)/0xFF, float64(c.color.G)/0xFF, float64(c.color.B)/0xFF)
	return fmt.Sprintf("%s gs %s rg %[2]s RG", name, rgb)
}

func (c *pdfCanvas) Stroke(p vg.Path) {
	if c.width > 0 && len(p) > 0 {
		dashes := strings.Join(list.Map(c.dashPattern(), short), " ")
		c.put("q %s %s w [%s] %s d", c.paint(), short(c.length(c.width)), dashes, short(c.length(c.dashOffset)))
		c.put("%sS Q", pathOperators(c.path(p)))
	}
}

func (c *pdfCanvas) Fill(p vg.Path) {
	if len(p) > 0 {
		c.put("q %s\n%sf Q", c.paint(), pathOperators(c.path(p)))
	}
}

func pathOperators(p vg.Path) (operators []byte) {
	var last vg.Point
	for _, part := range p {
		switch part.Type {
		case vg.MoveComp:
			operators = fmt.Appendln(operators, pair(part.Pos), "m")
		case vg.LineComp:
			operators = fmt.Appendln(operators, pair(part.Pos), "l")
		case vg.CloseComp:
			operators = fmt.Appendln(operators, "h")
		default:
			a, b := part.Control[0], part.Control[len(part.Control)-1]
			if len(part.Control) == 1 { // PDF has only cubic curves
				a, b = last.Add(a).Add(a).Scale(1.0/3), part.Pos.Add(b).Add(b).Scale(1.0/3)
			}
			operators = fmt.Appendln(operators, pair(a), pair(b), pair(part.Pos), "c")
		}
		last = part.Pos
	}
	return operators
}

// addPicture returns the name by which the page draws it.
func (c *pdfCanvas) addPicture(entries string, data []byte) string {
	name := fmt.Sprint("/P", len(c.pictures))
	c.pictures = append(c.pictures, name+" "+c.file.addStream(entries, data))
	return name
}

func (c *pdfCanvas) FillString(face font.Face, at vg.Point, text string) {
	line, unit := c.set(face, text), face.Font.Size/typeface.Em
	c.put("q %s %s cm", c.paint(), c.frame(at, unit, unit))
	for _, g := range line.Glyphs {
		if c.glyphs[g.Outline] == "" {
			const form = "/Subtype /Form /BBox [-20000 -20000 20000 20000]" // room for any glyph
			c.glyphs[g.Outline] = c.addPicture(form, append(pathOperators(*g.Outline), 'f'))
		}
		c.put("q 1 0 0 1 %s cm %s Do Q", pair(g.At), c.glyphs[g.Outline])
	}
	c.put("BT")
	for _, letter := range line.Letters {
		c.letters = list.AppendNew(c.letters, letter)
		code := slices.Index(c.letters, letter)
		c.put("/F%d %d Tf <%02X> Tj", code/codesPerFont, typeface.Em, code%codesPerFont)
	}
	c.put("ET Q")
}

// codesPerFont is the most that one block of a map to Unicode may hold.
const codesPerFont = 100

// blankFonts makes the fonts of the unseen text. Their letters have a width and a meaning, but no shape.
func (c *pdfCanvas) blankFonts() (entries []byte) {
	for i, letters := range slices.Collect(slices.Chunk(c.letters, codesPerFont)) {
		var names, shapes, widths, meanings []byte
		for code, letter := range letters {
			shape := c.file.addStream("", fmt.Appendf(nil, "%s 0 d0", short(letter.Width)))
			names = fmt.Appendf(names, "/c%d", code)
			shapes = fmt.Appendf(shapes, "/c%d %s", code, shape)
			widths = fmt.Appendf(widths, "%s ", short(letter.Width))
			meanings = fmt.Appendf(meanings, "<%02X> <%s>\n", code, hexUTF16(string(letter.Rune)))
		}
		unicode := c.file.addStream("", fmt.Appendf(nil, toUnicode, len(letters), meanings))
		added := c.file.add(blankFont, len(letters)-1, names, shapes, widths, unicode)
		entries = fmt.Appendf(entries, "/F%d %s", i, added)
	}
	return entries
}

const blankFont = `<</Type /Font /Subtype /Type3 /FontBBox [0 -200 1000 800] /FontMatrix [0.001 0 0 0.001 0 0]
/FirstChar 0 /LastChar %d /Encoding <</Differences [0 %s]>> /CharProcs <<%s>> /Widths [%s] /ToUnicode %s>>`

const toUnicode = `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CMapName /Unseen def /CMapType 2 def
1 begincodespacerange <00> <FF> endcodespacerange
%d beginbfchar
%sendbfchar
endcmap CMapName currentdict /CMap defineresource pop end end`

func (c *pdfCanvas) DrawImage(area vg.Rectangle, img image.Image) {
	var colors, alphas []byte
	for pixel := range slices.Chunk(plain(img).Pix, 4) {
		colors, alphas = append(colors, pixel[:3]...), append(alphas, pixel[3])
	}
	size := img.Bounds().Size()
	entries := fmt.Sprintf("/Subtype /Image /Width %d /Height %d /BitsPerComponent 8 /ColorSpace", size.X, size.Y)
	mask := c.file.addStream(entries+" /DeviceGray", alphas)
	area = upright(area)
	c.put("q %s cm %s Do Q", c.frame(area.Min, area.Size().X, area.Size().Y),
		c.addPicture(entries+" /DeviceRGB /SMask "+mask, colors))
}
