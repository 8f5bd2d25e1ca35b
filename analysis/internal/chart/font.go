package chart

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"dice.example/pipwise.git/internal/words"
)

// A typeface is one weight of Liberation Sans, whose widths are Arial's.
type typeface struct {
	*sfnt.Font
	widths sync.Map // rune to ems
}

var (
	regularFace = loadFace(liberationsansregular.TTF)
	boldFace    = loadFace(liberationsansbold.TTF)
)

func loadFace(ttf []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		f, err := sfnt.Parse(ttf)
		if err != nil {
			panic(err) // the font is compiled in
		}
		return &typeface{Font: f}
	})
}

const (
	em      = fixed.Int26_6(2048) // the font's own units, so nothing is rounded
	standIn = '□'                 // drawn for a character that the font lacks
)

func (f *typeface) glyph(r rune) sfnt.GlyphIndex {
	g, _ := f.GlyphIndex(nil, r) // 0, the missing glyph, on error
	return g
}

// width is a character's advance in ems. One that the font lacks gets room
// for the widest that a browser might put in its place.
func (f *typeface) width(r rune) float64 {
	if w, ok := f.widths.Load(r); ok {
		return w.(float64)
	}
	w := 1.25
	if g := f.glyph(r); g != 0 {
		advance, _ := f.GlyphAdvance(nil, g, em, font.HintingNone)
		w = float64(advance) / float64(em)
	}
	f.widths.Store(r, w)
	return w
}

// drawable swaps the characters that the font lacks for a stand-in.
func (f *typeface) drawable(s string) string {
	return strings.Map(func(r rune) rune {
		if f.glyph(r) == 0 {
			return standIn
		}
		return r
	}, s)
}

func (s *scene) glyphWarnings(format Format) []string {
	const most = 8
	var lacking []string
	for _, t := range s.texts {
		for _, r := range t.words {
			if q := fmt.Sprintf("%q", r); t.face().glyph(r) == 0 && !slices.Contains(lacking, q) {
				lacking = append(lacking, q)
			}
		}
	}
	if len(lacking) == 0 {
		return nil
	}
	if len(lacking) > most {
		lacking = append(lacking[:most], fmt.Sprintf("%d more", len(lacking)-most))
	}
	result := "a box is drawn instead; an SVG chart keeps the text"
	if format == SVG {
		result = "the SVG relies on its reader's fonts there"
	}
	return []string{fmt.Sprintf("the chart font lacks %s: %s", words.And(lacking), result)}
}

// clean makes text fit for one line of any format: accents composed, spaces
// single, and nothing that XML forbids.
func clean(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '\u00A0':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Noncharacter_Code_Point), r == '\uFEFF':
			return -1
		}
		return r
	}, s)
	return strings.Join(splitWords(norm.NFC.String(s)), " ")
}

// splitWords differs from strings.Fields in keeping no-break spaces.
func splitWords(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return r == ' ' })
}
