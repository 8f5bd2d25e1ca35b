package view

import "dice.example/pipwise.git/analysis/internal/chart"

// An ImageFormat is a kind of file that a chart can be.
type ImageFormat uint8

// The image formats.
const (
	SVG ImageFormat = iota
	PNG             // at twice the density
	PDF
)

// ImageFormatOf returns the format that a file's ending asks for.
func ImageFormatOf(path string) (ImageFormat, error) {
	format, err := chart.FormatOf(path)
	return ImageFormat(format), err
}

// A Size is the page that a chart is laid out for.
type Size uint8

// The sizes.
const (
	Article Size = iota // 640 by 450
	Social              // 1200 by 630
	Phone               // 360 wide
)

func (s Size) String() string { return chart.Size(s).String() }

// MarshalText writes the size's name.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size's name.
func (s *Size) UnmarshalText(text []byte) error { return (*chart.Size)(s).UnmarshalText(text) }

// A Color is an opaque sRGB colour.
type Color struct{ R, G, B uint8 }

func (c Color) String() string { return chart.Color(c).String() }

// MarshalText writes the colour as "#0072B2".
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads "#0072B2" or the short form "#07B", with or without the "#".
func (c *Color) UnmarshalText(text []byte) error { return (*chart.Color)(c).UnmarshalText(text) }
