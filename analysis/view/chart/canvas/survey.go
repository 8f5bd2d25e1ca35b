package canvas

import (
	"image"
	"image/color"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/view/chart/typeface"
)

// A Survey is all that a page draws, in pixels from its top left corner, so that
// a layout can be checked without reading a picture.
type Survey struct {
	Texts  []Text
	Shapes []Shape
}

// A Text is one line of words.
type Text struct {
	Words  string
	Box    vg.Rectangle
	Size   vg.Length
	Color  color.NRGBA
	Shapes int // how many were drawn before it
}

// A Shape is a path, by the ends of its pieces, or the corners of an image.
type Shape struct {
	Points []vg.Point
	Filled bool
	Color  color.NRGBA
	Group  string
}

type surveyor struct {
	*state
	Survey
	name string
}

// Take surveys a page.
func Take(p Page) Survey {
	s := &surveyor{state: newState(p, p.Zoom, -p.Zoom, vg.Point{})}
	p.paintOn(s)
	return s.Survey
}

func (s *surveyor) group(name string) { s.name = name }

func (s *surveyor) add(p vg.Path, filled bool) {
	shape := Shape{Filled: filled, Color: s.color, Group: s.name}
	for _, part := range s.path(p) {
		if part.Type != vg.CloseComp {
			shape.Points = append(append(shape.Points, part.Control...), part.Pos)
		}
	}
	s.Shapes = append(s.Shapes, shape)
}

func (s *surveyor) Stroke(p vg.Path) {
	if s.width > 0 {
		s.add(p, false)
	}
}

func (s *surveyor) Fill(p vg.Path)                             { s.add(p, true) }
func (s *surveyor) DrawImage(area vg.Rectangle, _ image.Image) { s.add(area.Path(), false) }

// Ascent is the share of the type size that letters take above the baseline.
const Ascent = 0.84

func (s *surveyor) FillString(face font.Face, at vg.Point, line string) {
	size := face.Font.Size
	width := s.weight(face).Width(line) / typeface.Em * size
	box := vg.Rectangle{Min: vg.Point{Y: (Ascent - 1) * size}, Max: vg.Point{X: width, Y: Ascent * size}}
	s.Texts = append(s.Texts, Text{line, s.rectangle(box.Add(at)), s.length(size), s.color, len(s.Shapes)})
}
