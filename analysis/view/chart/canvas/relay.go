package canvas

import (
	"cmp"
	"image"
	"math/cmplx"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// A relay draws on a canvas from elsewhere, in nothing but lines and curves. It
// does the scaling itself, since vgimg's Scale leaves out widths and dashes.
type relay struct {
	*state
	to vg.Canvas
}

// Draw paints a page on any canvas, as large as fits, at the top and in the
// middle.
func Draw(c draw.Canvas, p Page) error {
	size := c.Size()
	pixel := min(size.X/vg.Length(p.Width), size.Y/vg.Length(p.Height))
	corner := vg.Point{X: c.Center().X - pixel*vg.Length(p.Width)/2, Y: c.Max.Y}
	r := relay{newState(p, float64(pixel)*p.Zoom, float64(pixel)*p.Zoom, corner), c}
	c.Push()
	defer c.Pop()
	p.paintOn(r)
	return cmp.Or(r.err, RefuseLacking(r.lacking))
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
	fillGlyphs(r, r.set(face, line), face.Font.Size, at)
}

// DrawImage hands on its matrix as a turn, a stretch and a turn, since a vg.Canvas takes no other.
func (r relay) DrawImage(area vg.Rectangle, img image.Image) {
	kept := complex(float64(r.x.X+r.y.Y), float64(r.x.Y-r.y.X)) / 2     // the part that keeps angles
	mirrored := complex(float64(r.x.X-r.y.Y), float64(r.x.Y+r.y.X)) / 2 // and the part that reverses them
	r.to.Push()
	defer r.to.Pop()
	r.to.Translate(r.zero)
	r.to.Rotate((cmplx.Phase(kept) + cmplx.Phase(mirrored)) / 2)
	r.to.Scale(cmplx.Abs(kept)+cmplx.Abs(mirrored), cmplx.Abs(kept)-cmplx.Abs(mirrored))
	r.to.Rotate((cmplx.Phase(kept) - cmplx.Phase(mirrored)) / 2)
	r.to.DrawImage(upright(area), img)
}
