package chart

import (
	"math"

	"gonum.org/v1/plot/vg"
)

// slack absorbs rounding when lengths are compared.
const slack = 1e-6

// A point is a place in a layout, which is worked out from the top down: y grows
// downwards, and is the negative of a canvas's.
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

func (p point) vg() vg.Point { return vg.Point{X: vg.Length(p.x), Y: vg.Length(-p.y)} }

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

// toward moves a point some way along a direction of length 1.
func (p point) toward(direction point, distance float64) point {
	return point{p.x + direction.x*distance, p.y + direction.y*distance}
}

func (b box) vg() vg.Rectangle {
	return vg.Rectangle{Min: point{b.left, b.bottom}.vg(), Max: point{b.right, b.top}.vg()}
}

func boxOf(r vg.Rectangle) box { return between(r.Min, r.Max) }

// rounded outlines a box with corners of a radius.
func (b box) rounded(radius float64) vg.Path {
	var path vg.Path
	in := b.grow(-radius, -radius)
	for i, corner := range []point{{in.right, in.top}, {in.left, in.top}, {in.left, in.bottom}, {in.right, in.bottom}} {
		path.Arc(corner.vg(), vg.Length(radius), float64(i)*math.Pi/2, math.Pi/2)
	}
	path.Close()
	return path
}

func vgPoints(points []point) []vg.Point {
	converted := make([]vg.Point, len(points))
	for i, p := range points {
		converted[i] = p.vg()
	}
	return converted
}

// between is the box with two opposite corners on a canvas.
func between(a, b vg.Point) box {
	return box{float64(min(a.X, b.X)), float64(-max(a.Y, b.Y)), float64(max(a.X, b.X)), float64(-min(a.Y, b.Y))}
}
