package chart

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/words"
)

// A Size is the pixels of the place where a chart will be shown. A chart grows
// taller only if its content cannot fit otherwise.
type Size struct{ Width, Height int }

// The sizes that have names.
var (
	Article = Size{} // 640 by 450
	Social  = Size{1200, 630}
	Phone   = Size{360, 0} // as tall as needed
	Square  = Size{1080, 1080}
	A4      = Size{794, 1123} // at 96 pixels to the inch
	Letter  = Size{816, 1056}
)

var (
	namedSizes = []Size{Article, Social, Phone, Square, A4, Letter}
	// SizeNames are those of the sizes above.
	SizeNames = []string{"article", "social", "phone", "square", "a4", "letter"}
)

func (s Size) String() string {
	if i := slices.Index(namedSizes, s); i >= 0 {
		return SizeNames[i]
	}
	return fmt.Sprintf("%dx%d", s.Width, s.Height)
}

var widthByHeight = regexp.MustCompile(`^(\d+) *(?:px)? *[x×] *(\d+) *(?:px)?$`)

// UnmarshalText reads a size's name, or pixels such as "800x500".
func (s *Size) UnmarshalText(text []byte) error {
	if i := slices.Index(SizeNames, words.Fold(string(text))); i >= 0 {
		*s = namedSizes[i]
		return nil
	}
	found := widthByHeight.FindStringSubmatch(strings.ToLower(strings.TrimSpace(string(text))))
	if found == nil {
		return fmt.Errorf("%q is not a size: choose %s, or give pixels as 800x500%s",
			text, words.Or(SizeNames), words.Suggest(string(text), SizeNames))
	}
	// Atoi gives the largest int for too many digits, which is past the limit.
	s.Width, _ = strconv.Atoi(found[1])
	s.Height, _ = strconv.Atoi(found[2])
	return s.checkPixels()
}

// A paper is a size in pixels, with the zooms to try in turn until a figure fits.
// Zooms go by quarters: browsers round other type sizes, and long lines drift.
type paper struct {
	width, height int
	zooms         []float64
	usual         float64 // the zoom of the footer, and of a figure that fits at none
	sparse        bool    // it is glanced at, so it has few numbers
	border        float64 // that a printer cannot reach, if it is a sheet
	shrinks       bool    // it may end sooner than its height
}

// Social and square cards are seen at under half their size, so their type is as
// large as the figure allows.
var papers = map[Size]paper{
	Article: {width: 640, height: 450, zooms: []float64{1}, usual: 1, shrinks: true},
	Social:  {width: 1200, height: 630, zooms: []float64{2, 1.75, 1.5, 1.25}, usual: 1.5, sparse: true},
	Phone:   {width: 360, zooms: []float64{1}, usual: 1, shrinks: true},
	Square:  {width: 1080, height: 1080, zooms: []float64{2.5, 2, 1.75, 1.5}, usual: 1.75, sparse: true},
	A4:      {width: 794, height: 1123, zooms: []float64{1.25, 1}, usual: 1, border: 56},
	Letter:  {width: 816, height: 1056, zooms: []float64{1.25, 1}, usual: 1, border: 56},
}

// The limits of a width or height in pixels.
const (
	fewestPixels = 320
	mostPixels   = 2400
)

// Check refuses a size past the limits.
func (s Size) Check() error {
	_, err := s.paper()
	return err
}

func (s Size) checkPixels() error {
	if min(s.Width, s.Height) < fewestPixels || max(s.Width, s.Height) > mostPixels {
		return fmt.Errorf("a chart's width and height are from %d to %s pixels", fewestPixels, words.Count(mostPixels))
	}
	return nil
}

func (s Size) paper() (paper, error) {
	if named, is := papers[s]; is {
		return named, nil
	}
	// Past the width of a column of text, a picture is to be shown smaller or seen from afar.
	var zooms []float64
	for _, quarters := range []float64{4, 3.2, 2.4} {
		zooms = append(zooms, max(1, math.Round(quarters*min(float64(s.Width)/800, float64(s.Height)/450))/4))
	}
	return paper{width: s.Width, height: s.Height, zooms: slices.Compact(zooms), usual: zooms[0]}, s.checkPixels()
}
