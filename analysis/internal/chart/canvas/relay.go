package canvas

import (
	"image"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/internal/chart/typeface"
)

// A relay draws on a canvas from elsewhere, in nothing but lines and curves. It
// does the scaling itself, since vgimg's Scale leaves out widths and dashes.
type relay struct {
	*state
	to vg.Canvas
}

// Draw paints a page on any canvas, as large as fits, at the top and in the
// middle. Its text becomes outlines.
func Draw(c draw.Canvas, p Page) (warnings []string) {
	size := c.Size()
	pixel := min(size.X/vg.Length(p.Width), size.Y/vg.Length(p.Height))
	corner := vg.Point{X: c.Center().X - pixel*vg.Length(p.Width)/2, Y: c.Max.Y}
	r := relay{newState(p, float64(pixel)*p.Zoom, float64(pixel)*p.Zoom, corner), c}
	c.Push()
	defer c.Pop()
	p.paintOn(r)
	return r.textWarnings(boxInstead)
}

func (r relay) Stroke(p vg.Path) {
	if r.width > 0 && len(p) > 0 {
		r.to.SetColor(r.color)
		r.to.SetLineWidth(r.length(r.width))
		r.to.SetLineDash(r.dashPattern(), r.length(r.dashOffset))
		r.to.Stroke(r.path(p))
	}
}

func (r relay) Fill(p vg.Path) {
	if len(p) > 0 {
		r.to.SetColor(r.color)
		r.to.Fill(r.path(p))
	}
}

func (r relay) FillString(face font.Face, at vg.Point, line string) {
	glyphs, _ := r.set(face, line)
	// One at a time: vgimg's time goes with the square of the edges in a row of a shape.
	for i, g := range glyphs {
		r.Fill(typeface.Outline(glyphs[i:i+1], face.Font.Size, at))
		at.X += vg.Length(g.Advance) * face.Font.Size
	}
}

func (r relay) DrawImage(area vg.Rectangle, img image.Image) { r.to.DrawImage(r.rectangle(area), img) }
