package canvas

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/internal/chart/typeface"
)

// SVGOptions are the choices in writing an SVG. The zero value gives a file that
// stands alone, with its text as text and its font inside.
type SVGOptions struct {
	Outlines bool
	// Inline, if set, makes the SVG one of several in a page. It starts every id,
	// the font is left to the page, and targets are written.
	Inline string
}

type svgCanvas struct {
	*state
	SVGOptions
	body, targets bytes.Buffer
	next          string // the group that the next element opens
	open          bool   // whether a group is
	ids           map[string]bool
	lastStroke    string // the attributes of the last element, if it is a line that others can join
	err           error
}

// SVG writes a page as a file whose root element starts with its size in pixels.
func SVG(p Page, options SVGOptions) (file []byte, warnings []string, err error) {
	c := &svgCanvas{state: newState(p, p.Zoom, -p.Zoom, vg.Point{}), SVGOptions: options, ids: map[string]bool{}}
	p.paintOn(c)
	if c.targets.Len() > 0 {
		c.group("values")
		c.element(`<g fill="none" pointer-events="all">`+"\n%s</g>", c.targets.Bytes())
	}
	c.closeGroup()

	family, css, instead := typeface.Typeface, "", "the SVG relies on its reader's fonts there"
	if c.Outlines {
		instead = boxInstead
	} else if c.Inline == "" {
		// Files that are pasted into one page must not take each other's fonts.
		family += fmt.Sprintf("-%08x", crc32.ChecksumIEEE([]byte(p.Fonts.CSSFamily("")+c.regular.String()+c.bold.String())))
		css, err = p.Fonts.CSS(family, c.regular.String(), c.bold.String())
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="%s"`, p.Width, p.Height, c.role())
	fmt.Fprintf(&b, ` font-family="%s" text-rendering="geometricPrecision" stroke-linejoin="round">`+"\n", p.Fonts.CSSFamily(family))
	fmt.Fprintf(&b, "<title>%s</title>\n<desc>%s</desc>\n", escaped(p.Title), escaped(p.Alt))
	if css != "" {
		fmt.Fprintf(&b, "<style>\n%s</style>\n", css)
	}
	b.Write(c.body.Bytes())
	b.WriteString("</svg>\n")
	return b.Bytes(), c.textWarnings(instead), cmp.Or(c.err, err)
}

// role is "img", which hides the parts from a screen reader, unless they have values to give.
func (c *svgCanvas) role() string {
	if c.targets.Len() > 0 {
		return "group"
	}
	return "img"
}

func escaped(s string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(s)) // a Builder never fails
	return b.String()
}

func short(v vg.Length) string { return strconv.FormatFloat(float64(rounded(v)), 'f', -1, 64) }

func (c *svgCanvas) group(name string) { c.next, c.lastStroke = name, "" }

func (c *svgCanvas) closeGroup() {
	if c.open {
		c.body.WriteString("</g>\n")
	}
	c.open = false
}

// id makes a name, which may hold a user's words, into an id of its own.
func (c *svgCanvas) id(name string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := strings.Join(parts[:min(len(parts), 8)], "-")
	if c.Inline != "" {
		stem = c.Inline + "-" + stem
	}
	id := stem
	for n := 2; c.ids[id]; n++ {
		id = fmt.Sprintf("%s-%d", stem, n)
	}
	c.ids[id] = true
	return escaped(id)
}

func (c *svgCanvas) element(format string, args ...any) {
	if c.next != "" {
		c.closeGroup()
		fmt.Fprintf(&c.body, `<g id="%s">`+"\n", c.id(c.next))
		c.next, c.open = "", true
	}
	fmt.Fprintf(&c.body, format+"\n", args...)
	c.lastStroke = ""
}

func (c *svgCanvas) box(area vg.Rectangle) string {
	r := c.rectangle(area)
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, short(r.Min.X), short(r.Min.Y), short(r.Size().X), short(r.Size().Y))
}

func (c *svgCanvas) target(area vg.Rectangle, value func() string) {
	if c.Inline != "" {
		fmt.Fprintf(&c.targets, `<rect %s data-value="%s"/>`+"\n", c.box(area), escaped(value()))
	}
}

// paint is the attribute that fills or strokes in the current colour.
func (c *svgCanvas) paint(attribute string) string {
	text := fmt.Sprintf(`%s="#%02X%02X%02X"`, attribute, c.color.R, c.color.G, c.color.B)
	if c.color.A < 0xFF {
		text += fmt.Sprintf(` opacity="%s"`, short(vg.Length(c.color.A)/0xFF))
	}
	return text
}

func (c *svgCanvas) Stroke(p vg.Path) {
	if c.width <= 0 || len(p) == 0 {
		return
	}
	attributes := `fill="none" ` + c.paint("stroke")
	if width := c.length(c.width); width != 1 {
		attributes += fmt.Sprintf(` stroke-width="%s"`, short(width))
	}
	if len(c.dashes) > 0 {
		attributes += fmt.Sprintf(` stroke-dasharray="%s"`, strings.Trim(fmt.Sprint(c.dashPattern()), "[]"))
	}
	if c.dashOffset != 0 {
		attributes += fmt.Sprintf(` stroke-dashoffset="%s"`, short(c.length(c.dashOffset)))
	}
	// The lines of a grid or of a whisker come one by one, and make one element.
	const end = "\"/>\n"
	if attributes == c.lastStroke {
		c.body.Truncate(c.body.Len() - len(end))
		c.body.WriteString(pathData(c.path(p)) + end)
		return
	}
	c.element(`<path %s d="%s"/>`, attributes, pathData(c.path(p)))
	c.lastStroke = attributes
}

func (c *svgCanvas) Fill(p vg.Path) {
	switch {
	case len(p) == 3 && p[1].Type == vg.ArcComp && p[1].Angle == 2*math.Pi && c.level():
		center := c.point(p[1].Pos)
		c.element(`<circle cx="%s" cy="%s" r="%s" %s/>`, short(center.X), short(center.Y), short(c.length(p[1].Radius)), c.paint("fill"))
	case isRectangle(p) && c.level():
		c.element(`<rect %s %s/>`, c.box(vg.Rectangle{Min: p[0].Pos, Max: p[2].Pos}), c.paint("fill"))
	case len(p) > 0:
		c.element(`<path %s d="%s"/>`, c.paint("fill"), pathData(c.path(p)))
	}
}

// isRectangle tells whether a path is four corners joined by level and upright sides.
func isRectangle(p vg.Path) bool {
	if len(p) != 5 || p[4].Type != vg.CloseComp {
		return false
	}
	a, c := p[0].Pos, p[2].Pos
	b, d := vg.Point{X: a.X, Y: c.Y}, vg.Point{X: c.X, Y: a.Y}
	return (p[1].Pos == b && p[3].Pos == d || p[1].Pos == d && p[3].Pos == b) &&
		!slices.ContainsFunc(p[1:4], func(part vg.PathComp) bool { return part.Type != vg.LineComp })
}

func pathData(p vg.Path) string {
	var d strings.Builder
	var last vg.Point
	xy := func(p vg.Point) string { return short(p.X) + " " + short(p.Y) }
	for _, part := range p {
		switch {
		case part.Type == vg.MoveComp:
			d.WriteString("M" + xy(part.Pos))
		case part.Type == vg.CloseComp:
			d.WriteString("Z")
		case len(part.Control) == 1:
			d.WriteString("Q" + xy(part.Control[0]) + " " + xy(part.Pos))
		case len(part.Control) == 2:
			d.WriteString("C" + xy(part.Control[0]) + " " + xy(part.Control[1]) + " " + xy(part.Pos))
		case part.Pos.Y == last.Y:
			d.WriteString("H" + short(part.Pos.X))
		case part.Pos.X == last.X:
			d.WriteString("V" + short(part.Pos.Y))
		default:
			d.WriteString("L" + xy(part.Pos))
		}
		last = part.Pos
	}
	return d.String()
}

func (c *svgCanvas) FillString(face font.Face, at vg.Point, line string) {
	glyphs, asText := c.set(face, line)
	if c.Outlines || !asText {
		c.Fill(typeface.Outline(glyphs, face.Font.Size, at))
		return
	}
	weight := ""
	if c.fonts.Weight(face.Font) == c.fonts.Bold {
		weight = ` font-weight="bold"`
	}
	at = c.point(at)
	c.element(`<text x="%s" y="%s" font-size="%s"%s %s>%s</text>`,
		short(at.X), short(at.Y), short(c.length(face.Font.Size)), weight, c.paint("fill"), escaped(line))
}

func (c *svgCanvas) DrawImage(area vg.Rectangle, img image.Image) {
	url, err := DataURL(img)
	c.err = cmp.Or(c.err, err)
	// Design programs know only the older xlink:href.
	c.element(`<image %s preserveAspectRatio="none" xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="%s"/>`, c.box(area), url)
}
