package chart

import (
	"bytes"
	"fmt"
	"math"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	density = 2
	// tallestPNG bounds the memory of a bitmap, at about 300 MB.
	tallestPNG = 32_000
)

func (s *scene) png() ([]byte, error) {
	w, h := s.pixels(density)
	if h > tallestPNG {
		return nil, fmt.Errorf("the chart is %d pixels tall and a PNG may be %d: use SVG or PDF", h, tallestPNG)
	}
	c := gg.NewContext(w, h)
	c.SetRGB(1, 1, 1)
	c.Clear()
	zoom := s.zoom * density
	c.Scale(zoom, zoom)
	c.SetLineCapButt()
	c.SetLineJoinBevel()
	for _, sh := range s.shapes {
		sh.paint(c, zoom)
	}
	for _, t := range s.texts {
		if err := t.paint(c); err != nil {
			return nil, err
		}
	}
	var b bytes.Buffer
	err := c.EncodePNG(&b)
	return b.Bytes(), err
}

// paint needs the zoom because gg scales points, but not widths or dashes.
func (sh shape) paint(c *gg.Context, zoom float64) {
	c.SetRGBA255(int(sh.color.R), int(sh.color.G), int(sh.color.B), int(math.Round(255*(1-sh.clear))))
	switch b := sh.box; {
	case sh.path != nil:
		for _, p := range sh.path {
			c.LineTo(p.x, p.y)
		}
	case sh.radius > 0:
		c.DrawRoundedRectangle(b.left, b.top, b.width(), b.height(), sh.radius)
	default:
		c.DrawRectangle(b.left, b.top, b.width(), b.height())
	}
	if sh.width == 0 {
		c.Fill()
		return
	}
	c.SetDash(sh.dashes(zoom)...)
	c.SetLineWidth(sh.width * zoom)
	c.Stroke()
}

// paint fills the outlines of the letters, which puts them exactly where they
// were measured.
func (t text) paint(c *gg.Context) error {
	face := t.face()
	t.words = face.drawable(t.words)
	x, unit := t.box().left, t.size/float64(em)
	at := func(p fixed.Point26_6) (float64, float64) { return x + float64(p.X)*unit, t.at.y + float64(p.Y)*unit }
	var buffer sfnt.Buffer
	for _, r := range t.words {
		outline, err := face.LoadGlyph(&buffer, face.glyph(r), em, nil)
		if err != nil {
			return fmt.Errorf("drawing %q: %w", r, err)
		}
		for _, seg := range outline {
			x0, y0 := at(seg.Args[0])
			switch seg.Op {
			case sfnt.SegmentOpMoveTo:
				c.MoveTo(x0, y0)
			case sfnt.SegmentOpLineTo:
				c.LineTo(x0, y0)
			default: // TrueType's only curves are quadratic
				x1, y1 := at(seg.Args[1])
				c.QuadraticTo(x0, y0, x1, y1)
			}
		}
		x += face.width(r) * t.size
	}
	c.SetRGB255(int(t.color.R), int(t.color.G), int(t.color.B))
	c.Fill()
	return nil
}
