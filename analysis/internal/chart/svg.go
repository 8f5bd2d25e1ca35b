package chart

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
)

// The first three share their widths, so the layout holds wherever one exists.
const fontFamily = "Arial, 'Liberation Sans', Helvetica, sans-serif"

// short writes a length to a hundredth of a pixel.
func short(v float64) string {
	return strconv.FormatFloat(math.Round(v*100)/100, 'f', -1, 64)
}

func (s *scene) svg() []byte {
	var b bytes.Buffer
	w, h := s.pixels(1)
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img"`, w, h)
	fmt.Fprintf(&b, ` font-family="%s" font-size="%d" stroke-linejoin="bevel">`+"\n", fontFamily, minText)
	fmt.Fprintf(&b, "<title>%s</title>\n<desc>%s</desc>\n", html.EscapeString(s.title), html.EscapeString(s.alt))
	fmt.Fprintf(&b, `<rect width="%d" height="%d" fill="%s"/>`+"\n", w, h, white)
	fmt.Fprintf(&b, `<g transform="scale(%s)">`+"\n", short(s.zoom))
	for _, sh := range s.shapes {
		fmt.Fprintf(&b, "<%s %s/>\n", sh.svgElement(), sh.svgPaint())
	}
	for _, t := range s.texts {
		fmt.Fprintf(&b, "<text %s>%s</text>\n", t.svgAttributes(), html.EscapeString(t.words))
	}
	b.WriteString("</g>\n</svg>\n")
	return b.Bytes()
}

func (sh shape) svgElement() string {
	b := sh.box
	if sh.path == nil {
		if c := b.center(); sh.radius > 0 && 2*sh.radius >= b.width()-slack {
			return fmt.Sprintf(`circle cx="%s" cy="%s" r="%s"`, short(c.x), short(c.y), short(sh.radius))
		}
		rect := fmt.Sprintf(`rect x="%s" y="%s" width="%s" height="%s"`, short(b.left), short(b.top), short(b.width()), short(b.height()))
		if sh.radius > 0 {
			rect += fmt.Sprintf(` rx="%s"`, short(sh.radius))
		}
		return rect
	}
	var d strings.Builder
	for i, p := range sh.path {
		switch {
		case i == 0:
			d.WriteString("M" + short(p.x) + " " + short(p.y))
		case p.y == sh.path[i-1].y:
			d.WriteString("H" + short(p.x))
		case p.x == sh.path[i-1].x:
			d.WriteString("V" + short(p.y))
		default:
			d.WriteString("L" + short(p.x) + " " + short(p.y))
		}
	}
	return `path d="` + d.String() + `"`
}

func (k ink) svgPaint() string {
	paint := fmt.Sprintf(`fill="%s"`, k.color)
	if k.width > 0 {
		paint = fmt.Sprintf(`fill="none" stroke="%s"`, k.color)
	}
	if k.width > 0 && k.width != 1 {
		paint += fmt.Sprintf(` stroke-width="%s"`, short(k.width))
	}
	if k.dash != nil {
		paint += fmt.Sprintf(` stroke-dasharray="%s"`, strings.Trim(fmt.Sprint(k.dash), "[]"))
	}
	if k.clear > 0 {
		paint += fmt.Sprintf(` opacity="%s"`, short(1-k.clear))
	}
	return paint
}

func (t text) svgAttributes() string {
	a := fmt.Sprintf(`x="%s" y="%s" fill="%s"`, short(t.at.x), short(t.at.y), t.color)
	if t.size != minText {
		a += fmt.Sprintf(` font-size="%s"`, short(t.size))
	}
	if t.bold {
		a += ` font-weight="bold"`
	}
	switch t.anchor {
	case middle:
		a += ` text-anchor="middle"`
	case end:
		a += ` text-anchor="end"`
	default:
	}
	return a
}
