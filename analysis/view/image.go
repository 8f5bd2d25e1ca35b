package view

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/internal/words"
)

// An ImageFormat is a kind of file that a chart can be.
type ImageFormat uint8

// The image formats.
const (
	SVG ImageFormat = iota
	PNG             // at twice the density
	PDF
	HTML // one page for an iframe, in which the reader picks a table and points at marks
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

// A Size is the page that a chart is laid out for.
type Size uint8

// The sizes.
const (
	Article Size = iota // 640 by 450
	Social              // 1200 by 630
	Phone               // 360 wide
	Square              // 1080 by 1080
)

func (s Size) String() string { return chart.Size(s).String() }

// MarshalText writes the size's name.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size's name.
func (s *Size) UnmarshalText(text []byte) error { return (*chart.Size)(s).UnmarshalText(text) }

// Pixels are a size of the user's own, from 320 to 2,400 each way. The zero Pixels
// leave it to a Size.
type Pixels struct{ Width, Height int }

func (p Pixels) String() string { return fmt.Sprintf("%dx%d", p.Width, p.Height) }

var widthByHeight = regexp.MustCompile(`^(\d+) *(?:px)? *[x×] *(\d+) *(?:px)?$`)

// ParseSize reads a size's name, or pixels such as "800x500". Its results are
// for the fields of a Chart.
func ParseSize(text string) (size Size, pixels Pixels, err error) {
	if found := widthByHeight.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text))); found != nil {
		// Atoi gives the largest int for too many digits, which is past the limit.
		pixels.Width, _ = strconv.Atoi(found[1])
		pixels.Height, _ = strconv.Atoi(found[2])
		return Article, pixels, chart.CheckPixels(pixels.Width, pixels.Height)
	}
	if size.UnmarshalText([]byte(text)) != nil {
		names := []string{Article.String(), Social.String(), Phone.String(), Square.String()}
		err = fmt.Errorf("%q is not a size: choose %s, or give pixels as 800x500%s", text, words.Or(names), words.Suggest(text, names))
	}
	return size, Pixels{}, err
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

// A Color is an opaque sRGB colour.
type Color struct{ R, G, B uint8 }

func (c Color) String() string { return chart.Color(c).String() }

// RGBA makes a Color a color.Color, for use in a plotter.
func (c Color) RGBA() (r, g, b, a uint32) { return chart.Color(c).RGBA() }

// MarshalText writes the colour as "#0072B2".
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "#0072B2" or the short form "#07B", with or without the "#".
func (c *Color) UnmarshalText(text []byte) error { return (*chart.Color)(c).UnmarshalText(text) }
