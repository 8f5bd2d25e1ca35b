package view

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
	"dice.example/pipwise.git/internal/words"
)

// A Drawing is a chart of one result, laid out for its size.
type Drawing struct {
	laidOut  *chart.Drawing
	warnings []string
}

var errNoDrawing = errors.New("there is nothing to draw: a Drawing comes from Chart.LayOut")

// LayOut makes the drawing that Write writes, to be edited first or drawn elsewhere.
func (c Chart) LayOut(result *analysis.Result) (Drawing, error) {
	if err := c.Check(); err != nil {
		return Drawing{}, err
	}
	fig, a, err := c.figure(result)
	if err != nil {
		return Drawing{}, err
	}
	var d Drawing
	if d.laidOut, err = chart.LayOut(fig, c.style()); err != nil {
		return Drawing{}, err
	}
	for _, name := range slices.Sorted(maps.Keys(c.Labels)) {
		if !slices.Contains(a.Names, name) {
			d.warnings = append(d.warnings,
				fmt.Sprintf("there is no strategy or variant %q to label%s", name, words.Suggest(name, a.Names)))
		}
	}
	return d, nil
}

// Plots returns the very plots that are drawn, one for each panel, in reading
// order. Add to one or change its axes, and marks, ticks and labels follow. A ring
// and a card have none.
//
// Rates are fractions. Rows count from 1 at the top, and a heat map's columns from
// 1 at the left. A vg.Length is a pixel of an Article, so text is 12 in size.
// A plotter.Image needs even scales: gonum warps it on a logarithmic axis, or among
// rows of different heights.
func (d Drawing) Plots() []*plot.Plot {
	if d.laidOut == nil {
		return nil
	}
	return slices.Clone(d.laidOut.Plots)
}

// Size is the room that the drawing was laid out for, at 96 pixels to the inch.
func (d Drawing) Size() (width, height vg.Length) {
	if d.laidOut == nil {
		return 0, 0
	}
	return vg.Length(d.laidOut.Width) * canvas.PointsPerPixel, vg.Length(d.laidOut.Height) * canvas.PointsPerPixel
}

// Draw draws on any canvas of gonum/plot's, scaled to fit it. Text is drawn as
// outlines, so a letter that the fonts lack is an error.
func (d Drawing) Draw(c draw.Canvas) (warnings []string, err error) {
	if d.laidOut == nil {
		return nil, errNoDrawing
	}
	if size := c.Size(); c.Canvas == nil || size.X <= 0 || size.Y <= 0 {
		return nil, errors.New("the canvas has no room to draw on")
	}
	warnings, err = d.laidOut.Draw(c)
	return append(warnings, d.warnings...), err
}

// Write writes the drawing in one piece. The same drawing gives the same bytes.
func (d Drawing) Write(w io.Writer, format ImageFormat) (warnings []string, err error) {
	if d.laidOut == nil {
		return nil, errNoDrawing
	}
	file, warnings, err := d.laidOut.Write(format)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(file)
	return append(warnings, d.warnings...), err
}
