package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/view/chart/canvas"
)

// A scene is what a layout has decided to draw, in order. It waits to be painted
// because drafts are erased, and because lines break for words placed after them.
type scene struct {
	group  string // names what is added next, for a designer
	layers []layer
	clear  []box // where lines in the background break
	plots  []*plot.Plot
	// cramped says that numbers were left out, which smaller type might keep.
	cramped bool
}

type layer struct {
	group      string
	background bool
	paint      func(draw.Canvas)
}

func (s *scene) add(paint func(draw.Canvas)) {
	s.layers = append(s.layers, layer{group: s.group, paint: paint})
}

// addBehind is add for level and upright lines that give way to words.
func (s *scene) addBehind(paint func(draw.Canvas)) {
	s.layers = append(s.layers, layer{s.group, true, paint})
}

// paint draws the scene, with a prefix to the names of its groups.
func (s *scene) paint(c draw.Canvas, prefix string) {
	behind := draw.Canvas{Canvas: gapped{c, s.clear}, Rectangle: c.Rectangle}
	for i, l := range s.layers {
		if i == 0 || l.group != s.layers[i-1].group {
			canvas.Group(c, prefix+" "+l.group)
		}
		if l.background {
			l.paint(behind)
		} else {
			l.paint(c)
		}
	}
}

// checkpoint returns a function that erases whatever is added from now on.
func (s *scene) checkpoint() (erase func()) {
	before := *s
	return func() { *s = before }
}

// use adds one of gonum's plotters, to a scene that is painted on its plot's data.
func (s *scene) use(plotter plot.Plotter, on *plot.Plot) {
	s.add(func(c draw.Canvas) { plotter.Plot(c, on) })
}

func (s *scene) line(style draw.LineStyle, path ...point) {
	s.add(func(c draw.Canvas) { c.StrokeLines(style, vgPoints(path)) })
}

// level and upright draw lines in the background.
func (s *scene) level(style draw.LineStyle, left, right, y float64) {
	s.addBehind(func(c draw.Canvas) { c.StrokeLines(style, vgPoints([]point{{left, y}, {right, y}})) })
}

func (s *scene) upright(style draw.LineStyle, x, top, bottom float64) {
	s.addBehind(func(c draw.Canvas) { c.StrokeLines(style, vgPoints([]point{{x, top}, {x, bottom}})) })
}

func (s *scene) stroke(style draw.LineStyle, path vg.Path) {
	s.add(func(c draw.Canvas) {
		c.SetLineStyle(style)
		c.Stroke(path)
	})
}

func (s *scene) fill(with color.Color, path vg.Path) {
	s.add(func(c draw.Canvas) {
		c.SetColor(with)
		c.Fill(path)
	})
}

func (s *scene) polygon(with color.Color, corners ...point) {
	s.add(func(c draw.Canvas) { c.FillPolygon(with, vgPoints(corners)) })
}

func (s *scene) glyph(style draw.GlyphStyle, at point) {
	s.add(func(c draw.Canvas) { c.DrawGlyphNoClip(style, at.vg()) })
}

func (s *scene) disc(c Color, at point, radius float64) { s.glyph(symbol(c, 0, radius), at) }

// target gives an area a value, for a reader who points at it.
func (s *scene) target(area box, value func() string) {
	s.add(func(c draw.Canvas) { canvas.Target(c, area.vg(), value) })
}

// An anchor is the share of a line of text that lies left of its x.
type anchor float64

const (
	start  anchor = 0
	middle anchor = 0.5
	end    anchor = 1
)

// write sets a block with its top at y, and returns its bottom.
func (s *scene) write(b block, x, y float64, a anchor) float64 {
	style := b.style()
	for _, words := range b.lines {
		w := b.width(words)
		left, top := x-float64(a)*w, y+(b.leading-b.size)/2
		if b.rightToLeft && a == start { // its lines start at the block's right edge
			left += b.w - w
		}
		s.add(func(c draw.Canvas) { c.FillText(style, point{left, top + canvas.Ascent*b.size}.vg(), words) })
		s.clear = append(s.clear, box{left - 2, top, left + w + 2, top + b.size})
		y += b.leading
	}
	return y
}

// A gapped canvas breaks level and upright lines where they meet boxes. Painting
// over the lines instead would not do for a chart without a background.
type gapped struct {
	vg.Canvas
	gaps []box
}

func (g gapped) Unwrap() vg.Canvas { return g.Canvas }

func (g gapped) Stroke(p vg.Path) {
	a, b := p[0].Pos, p[len(p)-1].Pos
	pieces := []box{between(a, b)}
	for _, gap := range g.gaps {
		if slices.ContainsFunc(pieces, gap.overlaps) {
			pieces = without(pieces, gap, a.X == b.X)
		}
	}
	for _, piece := range pieces {
		if piece.width()+piece.height() > 2.01 { // any shorter is a speck
			g.Canvas.Stroke(vg.Path{
				{Type: vg.MoveComp, Pos: point{piece.left, piece.top}.vg()},
				{Type: vg.LineComp, Pos: point{piece.right, piece.bottom}.vg()},
			})
		}
	}
}

// without cuts a gap out of the pieces of a line. Some may be left with no length.
func without(pieces []box, gap box, upright bool) (kept []box) {
	for _, piece := range pieces {
		if !piece.overlaps(gap) {
			kept = append(kept, piece)
			continue
		}
		before, after := piece, piece
		if upright {
			before.bottom, after.top = gap.top, gap.bottom
		} else {
			before.right, after.left = gap.left, gap.right
		}
		kept = append(kept, before, after)
	}
	return kept
}
