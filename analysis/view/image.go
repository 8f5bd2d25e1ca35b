package view

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/internal/words"
)

// An ImageFormat is a kind of file that a chart is drawn in.
type ImageFormat = chart.Format

// A Size is that of a picture, in pixels.
type Size = chart.Size

// A Color is opaque.
type Color = chart.Color

// An Annotation points at a strategy, variant, name or seat number.
type Annotation = chart.Annotation

// The image formats.
const (
	SVG  = chart.SVG
	PNG  = chart.PNG
	PDF  = chart.PDF
	HTML = chart.HTML // one page for an iframe, in which the reader picks a table and points at marks
)

// The sizes that have names. Any other is from 320 to 2,400 pixels each way.
var (
	Article = chart.Article
	Social  = chart.Social
	Phone   = chart.Phone
	Square  = chart.Square
	A4      = chart.A4
	Letter  = chart.Letter

	SizeNames = chart.SizeNames
)

var imageEndings = []string{".svg", ".png", ".pdf", ".html"}

// ImageFormatOf returns the format that a file's ending asks for.
func ImageFormatOf(path string) (ImageFormat, error) {
	format := slices.Index(imageEndings, strings.ToLower(filepath.Ext(path)))
	if format < 0 {
		return 0, fmt.Errorf("cannot tell the chart format of %q: the name must end in %s", path, words.Or(imageEndings))
	}
	return ImageFormat(format), nil
}

// SVGText is the way that an SVG holds its words.
type SVGText uint8

// The ways.
const (
	Searchable SVGText = iota // as glyphs, each defined once, under unseen text
	Outlines                  // as plain paths alone, for design programs
)

var svgTextNames = []string{"font", "outlines"}

func (t SVGText) String() string { return words.Name(t, svgTextNames) }

// MarshalText writes "font" or "outlines".
func (t SVGText) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads "font" or "outlines".
func (t *SVGText) UnmarshalText(text []byte) error { return words.Choose(t, text, svgTextNames) }
