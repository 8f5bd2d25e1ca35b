// Package chart lays a figure out and draws it through gonum/plot.
//
// Whatever has axes is a plot.Plot, with gonum's axes and plotters. What is
// ours is where things go: wrapping, ticks that fit, and labels that keep clear
// of each other. The words round the plots, rings and cards are drawn on the
// same draw.Canvas.
package chart

import (
	"fmt"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
	"dice.example/pipwise.git/analysis/view/chart/typeface"
	"dice.example/pipwise.git/sim/option"
)

// A Format is a kind of image file.
type Format uint8

// The formats.
const (
	SVG Format = iota
	PNG        // at twice the density
	PDF
	HTML // a page for an iframe, which package view makes of several drawings
)

// A Style is what a publisher chooses. The zero Style is ready to use.
type Style struct {
	Size    Size
	Theme   *Theme  // light if nil
	Source  string  // in place of the theme's
	Palette []Color // likewise
	// Keys fixes colours across figures: a key's index here picks its colour.
	// Other keys take the colours left over, in order of appearance.
	Keys         []string
	Highlight    string // the name of what alone takes colour
	Note, Byline string
	Annotations  []Annotation
	SVG          canvas.SVGOptions
}

// A Drawing is a figure laid out.
type Drawing struct {
	// Plots are the parts that have axes. Each is drawn as it then stands.
	Plots []*plot.Plot
	canvas.Page
	paper    Color
	svg      canvas.SVGOptions
	warnings []string
}

// Write returns the drawing as a file. The same drawing gives the same bytes.
func (d *Drawing) Write(format Format) (file []byte, warnings []string, err error) {
	if err := CheckLicence(d.Fonts, format); err != nil {
		return nil, nil, err
	}
	switch format {
	case SVG:
		file, err = canvas.SVG(d.Page, d.svg)
	case PNG:
		file, err = canvas.PNG(d.Page)
	case PDF:
		file, warnings, err = canvas.PDF(d.Page)
	default:
		err = fmt.Errorf("a drawing cannot be written in format %d; a web page takes view.Chart.Write", format)
	}
	if err != nil {
		return nil, nil, err
	}
	return file, slices.Concat(d.warnings, warnings), nil
}

// CheckLicence refuses a format that would hold outlines against their font's terms.
func CheckLicence(fonts *typeface.Family, format Format) error {
	if fonts.Restricted && format != PNG {
		return option.Errorf("the licence of a font in {theme} forbids embedding it, so the chart can only be a PNG")
	}
	return nil
}

// Draw paints the drawing on any canvas, as large as fits.
func (d *Drawing) Draw(c draw.Canvas) (warnings []string, err error) {
	return slices.Clone(d.warnings), canvas.Draw(c, d.Page)
}

// Render lays a figure out and writes it.
func Render(fig figure.Figure, format Format, style Style) (file []byte, warnings []string, err error) {
	d, err := LayOut(fig, style)
	if err != nil {
		return nil, nil, err
	}
	return d.Write(format)
}
