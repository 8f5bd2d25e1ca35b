package canvas

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/view/chart/typeface"
)

// SVGOptions are the choices in writing an SVG. The zero value gives a file that
// stands alone, with unseen text over its glyphs.
type SVGOptions struct {
	Outlines bool // each line of text is one plain path
	// Inline, if set, makes the SVG one of several in a page. It starts every
	// group's id, and targets are written.
	Inline string
	// Glyphs, if set, takes the SVG's glyphs, for the page to define.
	Glyphs Glyphs
}

type svgCanvas struct {
	*state
	SVGOptions
	body, targets bytes.Buffer
	next          string // the group that the next element opens
	open          bool   // whether a group is
	ids           map[string]bool
	glyphIDs      map[*vg.Path]string
	lastStroke    string // the attributes of the last element, if it is a line that others can join
}

// SVG writes a page as a file whose root element starts with its size in pixels.
func SVG(p Page, options SVGOptions) ([]byte, error) {
	own := Glyphs{}
	if options.Glyphs == nil {
		options.Glyphs = own
	}
	c := &svgCanvas{
		state: newState(p, p.Zoom, -p.Zoom, vg.Point{}), SVGOptions: options,
		ids: map[string]bool{}, glyphIDs: map[*vg.Path]string{},
	}
	p.paintOn(c)
	if c.targets.Len() > 0 {
		c.group("values")
		c.element(`<g fill="none" pointer-events="all">`+"\n%s</g>", c.targets.Bytes())
	}
	c.closeGroup()

	var b bytes.Buffer
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d"`,
		p.Width, p.Height)
	// Design programs and converters know only the older xlink:href.
	fmt.Fprintf(&b, ` xmlns:xlink="http://www.w3.org/1999/xlink" role="%s" stroke-linejoin="round"`, c.role())
	fmt.Fprintf(&b, ` font-family="%s" font-size="%d" direction="ltr">`+"\n", typeface.CSSDefault, typeface.Em)
	fmt.Fprintf(&b, "<title>%s</title>\n<desc>%s</desc>\n", escaped(p.Title), escaped(p.Alt))
	if len(own) > 0 {
		b.WriteString(own.Defs())
	}
	b.Write(c.body.Bytes())
	b.WriteString("</svg>\n")
	return b.Bytes(), c.err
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

func (c *svgCanvas) group(name string) { c.next, c.lastStroke = name, "" }

func (c *svgCanvas) closeGroup() {
	if c.open {
		c.body.WriteString("</g>\n")
	}
	c.open = false
}

// id makes a name, which may hold a user's words, into an id of its own.
func (c *svgCanvas) id(name string) string {
	parts := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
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
	return fmt.Sprintf(`x="%s" y="%s" width="%s" height="%s"`, short(r.Min.X), short(r.Min.Y), short(r.Size().X),
		short(r.Size().Y))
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
		c.element(`<circle cx="%s" cy="%s" r="%s" %s/>`, short(center.X), short(center.Y), short(c.length(p[1].Radius)),
			c.paint("fill"))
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
	for _, part := range p {
		switch {
		case part.Type == vg.MoveComp:
			d.WriteString("M" + pair(part.Pos))
		case part.Type == vg.CloseComp:
			d.WriteString("Z")
		case len(part.Control) == 1:
			d.WriteString("Q" + pair(part.Control[0]) + " " + pair(part.Pos))
		case len(part.Control) == 2:
			d.WriteString("C" + pair(part.Control[0]) + " " + pair(part.Control[1]) + " " + pair(part.Pos))
		case part.Pos.Y == last.Y:
			d.WriteString("H" + short(part.Pos.X))
		case part.Pos.X == last.X:
			d.WriteString("V" + short(part.Pos.Y))
		default:
			d.WriteString("L" + pair(part.Pos))
		}
		last = part.Pos
	}
	return strings.ReplaceAll(d.String(), " -", "-")
}

func (c *svgCanvas) DrawImage(area vg.Rectangle, img image.Image) {
	url, err := DataURL(img)
	c.err = cmp.Or(c.err, err)
	area = upright(area)
	c.element(`<image transform="matrix(%s)" width="%s" height="%s" preserveAspectRatio="none" xlink:href="%s"/>`,
		c.frame(vg.Point{X: area.Min.X, Y: area.Max.Y}, 1, -1), short(area.Size().X), short(area.Size().Y), url)
}
