package chart

import (
	"fmt"
	"math"
	"slices"

	"dice.example/pipwise.git/internal/words"
)

// A Size is the place where a chart will be shown. A chart grows taller than its
// size only if its content cannot fit otherwise.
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

// UnmarshalText reads a size's name.
func (s *Size) UnmarshalText(text []byte) error { return words.Choose(s, text, sizeNames) }

// A paper is a size in pixels, with the zooms to try in turn until a figure fits.
// Zooms go by quarters: browsers round other type sizes, and long lines drift.
type paper struct {
	width, height int
	zooms         []float64
	usual         float64 // the zoom of the footer, and of a figure that fits at none
	shrinks       bool    // it may end sooner than its height
}

// Social and square cards are seen at under half their size, so their type is as
// large as the figure allows.
var papers = []paper{
	Article: {width: 640, height: 450, zooms: []float64{1}, usual: 1, shrinks: true},
	Social:  {width: 1200, height: 630, zooms: []float64{2, 1.75, 1.5, 1.25}, usual: 1.5},
	Phone:   {width: 360, zooms: []float64{1}, usual: 1, shrinks: true},
	Square:  {width: 1080, height: 1080, zooms: []float64{2.5, 2, 1.75, 1.5}, usual: 1.75},
}

// The limits of a width or height in pixels.
const (
	fewestPixels = 320
	mostPixels   = 2400
)

// CheckPixels refuses a size past the limits.
func CheckPixels(width, height int) error {
	if min(width, height) < fewestPixels || max(width, height) > mostPixels {
		return fmt.Errorf("a chart's width and height are from %d to %s pixels", fewestPixels, words.Count(mostPixels))
	}
	return nil
}

func (s Style) paper() (paper, error) {
	if s.Width == 0 && s.Height == 0 {
		if int(s.Size) >= len(papers) {
			return paper{}, fmt.Errorf("unknown chart size %d", s.Size)
		}
		return papers[s.Size], nil
	}
	// Past the width of a column of text, a picture is to be shown smaller or seen from afar.
	var zooms []float64
	for _, quarters := range []float64{4, 3.2, 2.4} {
		zooms = append(zooms, max(1, math.Round(quarters*min(float64(s.Width)/800, float64(s.Height)/450))/4))
	}
	return paper{width: s.Width, height: s.Height, zooms: slices.Compact(zooms), usual: zooms[0]}, CheckPixels(s.Width, s.Height)
}
