// Package chart draws a figure as SVG, PNG or PDF.
//
// A figure is first laid out as a scene: flat lists of shapes and of measured
// text. Each format then paints that scene, so all three look alike and the
// layout can be checked without reading pixels.
package chart

import (
	"fmt"
	"path/filepath"
	"strings"

	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/words"
)

// A Format is a kind of image file.
type Format uint8

// The formats.
const (
	SVG Format = iota
	PNG        // at twice the density
	PDF
)

var extensions = []string{".svg", ".png", ".pdf"}

// FormatOf returns the format that a file's extension asks for.
func FormatOf(path string) (Format, error) {
	for f, ext := range extensions {
		if strings.EqualFold(filepath.Ext(path), ext) {
			return Format(f), nil
		}
	}
	return 0, fmt.Errorf("cannot tell the chart format of %q: the name must end in %s", path, words.Or(extensions))
}

// A Size is the place where a chart will be shown. Article and Social charts
// grow taller only if their content cannot fit otherwise.
type Size uint8

// The sizes.
const (
	Article Size = iota // 640 by 450
	Social              // 1200 by 630
	Phone               // 360 wide, as tall as needed
	Square              // 1080 by 1080
)

var sizeNames = []string{"article", "social", "phone", "square"}

func (s Size) String() string { return words.Name(s, sizeNames) }

// MarshalText writes the size's name.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a size's name.
func (s *Size) UnmarshalText(text []byte) error { return words.Choose(s, text, sizeNames) }

// A Style is what a publisher chooses. The zero Style is ready to use.
type Style struct {
	Size    Size
	Source  string  // credited in the footer; "pipwise" if empty
	Palette []Color // the first is the accent; Okabe-Ito if empty
	// Keys fixes colours across figures: a key's index here picks its colour.
	// Other keys take the colours left over, in order of appearance.
	Keys []string
}

// Render draws a figure. The same arguments give the same bytes.
func Render(fig figure.Figure, format Format, style Style) (data []byte, warnings []string, err error) {
	s, err := layOut(fig, style)
	if err != nil {
		return nil, nil, err
	}
	switch format {
	case SVG:
		data = s.svg()
	case PNG:
		data, err = s.png()
	case PDF:
		data, err = s.pdf()
	default:
		err = fmt.Errorf("unknown chart format %d", format)
	}
	if err != nil {
		return nil, nil, err
	}
	return data, s.glyphWarnings(format), nil
}

// Check lays a figure out and reports any text that overlaps other text or is
// too small, and anything that leaves the canvas.
func Check(fig figure.Figure, style Style) error {
	s, err := layOut(fig, style)
	if err != nil {
		return err
	}
	return s.check()
}
