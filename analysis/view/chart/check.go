package chart

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
)

// Check draws a figure and reports any text that overlaps other text, is too
// small or lacks contrast, and anything that leaves the canvas.
func Check(fig figure.Figure, style Style) error {
	d, err := LayOut(fig, style)
	if err != nil {
		return err
	}
	return d.check()
}

// rounding is how far a canvas may move an edge.
const rounding = 0.011

func (d *Drawing) check() error {
	var faults []error
	survey := canvas.Take(d.Page)
	whole := boxOf(vg.Rectangle{Max: vg.Point{X: vg.Length(d.Width), Y: vg.Length(d.Height)}}).grow(rounding, rounding)
	for i, t := range survey.Texts {
		if !whole.holds(boxOf(t.Box)) {
			faults = append(faults, fmt.Errorf("%q leaves the canvas at %.0f", t.Words, t.Box))
		}
		if t.Size < minText {
			faults = append(faults, fmt.Errorf("%q is under %d px", t.Words, minText))
		}
		ground := groundOf(t, survey.Shapes, d.paper)
		if ratio := contrast(Color{t.Color.R, t.Color.G, t.Color.B}, ground); ratio < readable {
			faults = append(faults, fmt.Errorf("%q has a contrast of %.2f on %v", t.Words, ratio, ground))
		}
		for _, other := range survey.Texts[:i] {
			if boxOf(other.Box).overlaps(boxOf(t.Box).grow(-rounding, -rounding)) {
				faults = append(faults, fmt.Errorf("%q overlaps %q", t.Words, other.Words))
			}
		}
	}
	for _, shape := range survey.Shapes {
		if slices.ContainsFunc(shape.Points,
			func(p vg.Point) bool { return !whole.holds(boxOf(vg.Rectangle{Min: p, Max: p})) }) {
			return errors.Join(append(faults, fmt.Errorf("a mark leaves the canvas in%s", shape.Group))...)
		}
	}
	return errors.Join(faults...)
}

// groundOf is the last opaque colour laid under the middle of a text.
func groundOf(t canvas.Text, shapes []canvas.Shape, paper Color) Color {
	middle := t.Box.Min.Add(t.Box.Max).Scale(0.5)
	for _, shape := range slices.Backward(shapes[:t.Shapes]) {
		if shape.Filled && shape.Color.A == 0xFF && encloses(shape.Points, middle) {
			return Color{shape.Color.R, shape.Color.G, shape.Color.B}
		}
	}
	return paper
}

// encloses counts the sides of a polygon that lie to the right of a point.
func encloses(polygon []vg.Point, p vg.Point) (inside bool) {
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside
}
