package chart

import (
	"errors"
	"fmt"
	"math"
)

// slack absorbs rounding when lengths are compared.
const slack = 1e-6

// A point is a place on the canvas; y grows downwards.
type point struct{ x, y float64 }

func (p point) distance(q point) float64 { return math.Hypot(q.x-p.x, q.y-p.y) }

type box struct{ left, top, right, bottom float64 }

func around(p point, r float64) box { return box{p.x - r, p.y - r, p.x + r, p.y + r} }

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) center() point   { return point{(b.left + b.right) / 2, (b.top + b.bottom) / 2} }

func (b box) grow(dx, dy float64) box {
	return box{b.left - dx, b.top - dy, b.right + dx, b.bottom + dy}
}

// nearest is the point of the box that is closest to p.
func (b box) nearest(p point) point {
	return point{min(max(p.x, b.left), b.right), min(max(p.y, b.top), b.bottom)}
}

func (b box) overlaps(o box) bool {
	return b.left < o.right-slack && o.left < b.right-slack && b.top < o.bottom-slack && o.top < b.bottom-slack
}

func (b box) holds(o box) bool {
	return b.left <= o.left+slack && o.right <= b.right+slack && b.top <= o.top+slack && o.bottom <= b.bottom+slack
}

// An ink strokes a shape if it has a width, and otherwise fills it.
type ink struct {
	color Color
	width float64
	dash  []float64
	clear float64 // 0 is opaque
}

func (k ink) dashes(zoom float64) []float64 {
	scaled := make([]float64, len(k.dash))
	for i, d := range k.dash {
		scaled[i] = d * zoom
	}
	return scaled
}

// A shape is a path or, if it has none, a box with rounded corners.
type shape struct {
	ink
	path   []point
	box    box
	radius float64
}

// An anchor is the share of a line of text that lies left of its x.
type anchor float64

const (
	start  anchor = 0
	middle anchor = 0.5
	end    anchor = 1
)

// A text is one line of words.
type text struct {
	pen
	words  string
	at     point // on the baseline
	anchor anchor
}

// ascent is the share of the type size that stands above the baseline.
const ascent = 0.84

func (t text) box() box {
	w := t.width(t.words)
	left, top := t.at.x-float64(t.anchor)*w, t.at.y-ascent*t.size
	return box{left, top, left + w, top + t.size}
}

// A scene is a laid-out figure. Shapes are painted in order, then the text.
type scene struct {
	width, height float64
	zoom          float64 // pixels to one unit of the layout
	title, alt    string
	shapes        []shape
	texts         []text
}

// pixels is the size of the image at the given density.
func (s *scene) pixels(density int) (w, h int) {
	return density * int(math.Round(s.width*s.zoom)), density * int(math.Round(s.height*s.zoom))
}

func (s *scene) draw(k ink, path ...point) {
	if len(path) > 1 {
		s.shapes = append(s.shapes, shape{ink: k, path: path})
	}
}

func (s *scene) level(k ink, left, right, y float64) { s.draw(k, point{left, y}, point{right, y}) }

func (s *scene) upright(k ink, x, top, bottom float64) { s.draw(k, point{x, top}, point{x, bottom}) }

func (s *scene) rounded(k ink, b box, radius float64) {
	s.shapes = append(s.shapes, shape{ink: k, box: b, radius: radius})
}

func (s *scene) fill(c Color, b box)              { s.rounded(ink{color: c}, b, 0) }
func (s *scene) disc(c Color, p point, r float64) { s.rounded(ink{color: c}, around(p, r), r) }

// write sets a block with its top at y, and returns its bottom.
func (s *scene) write(b block, x, y float64, a anchor) float64 {
	for _, line := range b.lines {
		s.texts = append(s.texts, text{b.pen, line, point{x, y + (b.leading-b.size)/2 + ascent*b.size}, a})
		y += b.leading
	}
	return y
}

// writeOver is write on a white ground, which hides the lines behind.
func (s *scene) writeOver(b block, x, y float64, a anchor) {
	first := len(s.texts)
	s.write(b, x, y, a)
	for _, t := range s.texts[first:] {
		s.fill(white, t.box().grow(2, 0))
	}
}

// checkpoint returns a function that erases whatever is drawn from now on.
func (s *scene) checkpoint() (erase func()) {
	shapes, texts := len(s.shapes), len(s.texts)
	return func() { s.shapes, s.texts = s.shapes[:shapes], s.texts[:texts] }
}

func (s *scene) check() error {
	var faults []error
	canvas := box{0, 0, s.width, s.height}
	boxes := make([]box, len(s.texts))
	for i, t := range s.texts {
		boxes[i] = t.box()
		if !canvas.holds(boxes[i]) {
			faults = append(faults, fmt.Errorf("%q leaves the canvas at %.0f", t.words, boxes[i]))
		}
		if t.size*s.zoom < minText {
			faults = append(faults, fmt.Errorf("%q is under %d px", t.words, minText))
		}
		for j, other := range boxes[:i] {
			if other.overlaps(boxes[i]) {
				faults = append(faults, fmt.Errorf("%q overlaps %q", t.words, s.texts[j].words))
			}
		}
	}
	for _, sh := range s.shapes {
		inside := canvas.holds(sh.box)
		for _, p := range sh.path {
			inside = inside && canvas.holds(around(p, 0))
		}
		if !inside {
			return errors.Join(append(faults, errors.New("a mark leaves the canvas"))...)
		}
	}
	return errors.Join(faults...)
}
