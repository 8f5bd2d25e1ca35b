// Package canvas has the vg.Canvases that charts are written with.
//
// A bitmap is vgimg's. SVG and PDF have canvases of their own, since those of
// gonum/plot v0.17.0 fall short of print: vgsvg has no title, description or
// named groups, and measures in points; vgpdf turns translucent colours grey and
// breaks a path at each arc; and neither can lay unseen text over shaped glyphs.
package canvas

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/view/chart/typeface"
)

// A Page is something to write. Paint has the top left corner at the origin,
// because a chart's height is known last; so all its y are negative.
type Page struct {
	Width, Height int     // in pixels
	Zoom          float64 // pixels to one unit of Paint
	Title, Alt    string
	Fonts         *typeface.Family
	Background    color.Color // nil for none
	Paint         func(draw.Canvas)
}

func (p Page) paintOn(c vg.Canvas) {
	whole := vg.Rectangle{
		Min: vg.Point{Y: vg.Length(float64(-p.Height) / p.Zoom)}, Max: vg.Point{X: vg.Length(float64(p.Width) / p.Zoom)},
	}
	if p.Background != nil {
		Group(c, "background")
		c.SetColor(p.Background)
		c.Fill(whole.Path())
	}
	p.Paint(draw.Canvas{Canvas: c, Rectangle: whole})
}

// PointsPerPixel is CSS's.
const PointsPerPixel = 0.75

// ours is a canvas of this package. It can be trusted with text.
type ours interface {
	group(name string)
	target(area vg.Rectangle, value func() string)
}

// A Filter passes what it draws on to another canvas.
type Filter interface{ Unwrap() vg.Canvas }

// beneath finds the canvas of this package under any crops and filters.
func beneath(c vg.Canvas) (ours, bool) {
	for {
		switch layer := c.(type) {
		case draw.Canvas:
			c = layer.Canvas
		case *draw.Canvas:
			c = layer.Canvas
		case Filter:
			c = layer.Unwrap()
		default:
			found, ok := c.(ours)
			return found, ok
		}
	}
}

// Group names what is drawn next, on a canvas that keeps names.
func Group(c vg.Canvas, name string) {
	if c, ok := beneath(c); ok {
		c.group(name)
	}
}

// Target gives the value that a reader gets by pointing at an area, on a canvas
// that can be pointed at.
func Target(c vg.Canvas, area vg.Rectangle, value func() string) {
	if c, ok := beneath(c); ok {
		c.target(area, value)
	}
}

// A brush is what Push saves.
type brush struct {
	color      color.NRGBA
	width      vg.Length
	dashes     []vg.Length
	dashOffset vg.Length
	x, y, zero vg.Point // where the unit vectors and the origin go
}

// A state is the part of a vg.Canvas that draws nothing.
type state struct {
	brush
	saved    []brush
	families map[*sfnt.Font]*typeface.Family // the page's own is under nil
	lacking  []rune                          // the letters so far that no font has
	err      error
}

// newState scales x and y, and puts the origin at a point.
func newState(p Page, x, y float64, origin vg.Point) *state {
	return &state{families: map[*sfnt.Font]*typeface.Family{nil: p.Fonts}, brush: brush{
		color: color.NRGBA{A: 0xFF}, width: 1,
		x: vg.Point{X: vg.Length(x)}, y: vg.Point{Y: vg.Length(y)}, zero: origin,
	}}
}

func (s *state) SetLineWidth(w vg.Length) { s.width = w }

func (s *state) SetLineDash(dashes []vg.Length, offset vg.Length) {
	s.dashes, s.dashOffset = dashes, offset
}

func (s *state) SetColor(c color.Color) {
	if c == nil {
		c = color.Black
	}
	s.color = color.NRGBAModel.Convert(c).(color.NRGBA)
}

func (s *state) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	s.x, s.y = s.vector(vg.Length(cos), vg.Length(sin)), s.vector(vg.Length(-sin), vg.Length(cos))
}

func (s *state) Translate(p vg.Point) { s.zero = s.zero.Add(s.vector(p.X, p.Y)) }
func (s *state) Scale(x, y float64)   { s.x, s.y = s.x.Scale(vg.Length(x)), s.y.Scale(vg.Length(y)) }
func (s *state) Push()                { s.saved = append(s.saved, s.brush) }

func (s *state) Pop() {
	if last := len(s.saved) - 1; last >= 0 {
		s.brush, s.saved = s.saved[last], s.saved[:last]
	}
}

func (*state) group(string)                       {}
func (*state) target(vg.Rectangle, func() string) {}

func (s *state) vector(x, y vg.Length) vg.Point { return s.x.Scale(x).Add(s.y.Scale(y)) }

// rounded keeps two decimals. Processors differ in a float's last bits, and
// lengths often end in an exact half, so it rounds up from a little under that.
func rounded(v vg.Length) vg.Length { return vg.Length(math.Floor(float64(v*100)+0.5003) / 100) }

func short(v vg.Length) string { return strconv.FormatFloat(float64(rounded(v)), 'f', -1, 64) }

func pair(p vg.Point) string { return short(p.X) + " " + short(p.Y) }

// point, length, rectangle and path take what is drawn to where it goes.
func (s *state) point(p vg.Point) vg.Point {
	p = s.zero.Add(s.vector(p.X, p.Y))
	return vg.Point{X: rounded(p.X), Y: rounded(p.Y)}
}

func (s *state) length(l vg.Length) vg.Length {
	return rounded(l * vg.Length(math.Sqrt(math.Abs(float64(s.x.X*s.y.Y-s.x.Y*s.y.X)))))
}

func (s *state) rectangle(r vg.Rectangle) vg.Rectangle {
	return upright(vg.Rectangle{Min: s.point(r.Min), Max: s.point(r.Max)})
}

// upright puts a rectangle's corners in order.
func upright(r vg.Rectangle) vg.Rectangle {
	return vg.Rectangle{
		Min: vg.Point{X: min(r.Min.X, r.Max.X), Y: min(r.Min.Y, r.Max.Y)},
		Max: vg.Point{X: max(r.Min.X, r.Max.X), Y: max(r.Min.Y, r.Max.Y)},
	}
}

// frame is the matrix, as SVG and PDF write it, of coordinates with an origin and units of their own.
func (s *state) frame(origin vg.Point, xUnit, yUnit vg.Length) string {
	var matrix strings.Builder
	x, y := s.vector(xUnit, 0), s.vector(0, yUnit)
	for _, v := range []vg.Length{x.X, x.Y, y.X, y.Y} {
		matrix.WriteString(strconv.FormatFloat(float64(rounded(v*1e5)/1e5), 'f', -1, 32) + " ")
	}
	return matrix.String() + pair(s.point(origin))
}

// path leaves no arcs.
func (s *state) path(p vg.Path) vg.Path {
	placed := make(vg.Path, 0, len(p))
	for _, part := range p {
		if part.Type == vg.ArcComp {
			s.appendArc(&placed, part)
			continue
		}
		moved := vg.PathComp{Type: part.Type, Pos: s.point(part.Pos)}
		for _, control := range part.Control {
			moved.Control = append(moved.Control, s.point(control))
		}
		placed = append(placed, moved)
	}
	return placed
}

// appendArc adds a cubic curve for each quarter turn or less.
func (s *state) appendArc(path *vg.Path, arc vg.PathComp) {
	// at is a point of the circle, moved along the tangent there.
	at := func(angle, along float64) vg.Point {
		sin, cos := math.Sincos(angle)
		return s.point(arc.Pos.Add(vg.Point{
			X: vg.Length(cos - along*sin), Y: vg.Length(sin + along*cos),
		}.Scale(arc.Radius)))
	}
	if len(*path) == 0 {
		path.Move(at(arc.Start, 0))
	} else {
		path.Line(at(arc.Start, 0))
	}
	pieces := math.Ceil(math.Abs(arc.Angle)/(math.Pi/2) - 1e-9)
	step := arc.Angle / pieces
	handle := 4.0 / 3 * math.Tan(step/4)
	for i := range int(pieces) {
		from := arc.Start + float64(i)*step
		path.CubeTo(at(from, handle), at(from+step, -handle), at(from+step, 0))
	}
}

// level tells whether nothing is turned or stretched.
func (s *state) level() bool {
	return s.x.Y == 0 && s.y.X == 0 && s.x.X > 0 && max(s.y.Y, -s.y.Y) == s.x.X
}

func (s *state) dashPattern() []vg.Length {
	dashes := make([]vg.Length, len(s.dashes))
	for i, d := range s.dashes {
		dashes[i] = s.length(d)
	}
	return dashes
}
