// Package typeface measures text in a chart's fonts, turns it into outlines, and
// cuts the fonts down to what a file needs.
//
// Letters stand at their plain advances, without kerning or ligatures, since
// that is the one setting on which browsers, PDF readers and bitmaps agree.
package typeface

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"

	subsetter "github.com/tdewolff/font"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/font/liberation"
)

// A Face is one font file.
type Face struct {
	font *sfnt.Font
	// TrueType says that the outlines are TrueType's, with the common kind of
	// character map. The PDF library embeds no others.
	TrueType bool
}

// Parse reads a TrueType or OpenType font, and makes sure that charts can be set in it.
func Parse(data []byte) (*Face, error) {
	switch string(data[:min(len(data), 4)]) {
	case "\x00\x01\x00\x00", "true", "OTTO":
	case "wOFF", "wOF2":
		return nil, errors.New("it is a web font; use its .ttf or .otf file")
	case "ttcf":
		return nil, errors.New("it is a collection of fonts; use the .ttf or .otf file of one")
	default:
		return nil, errors.New("it is not a TrueType or OpenType font")
	}
	parsed, err := sfnt.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("the font is damaged, or of a rare kind (%w)", err)
	}
	f := &Face{font: parsed}
	tables, err := subsetter.ParseSFNT(f.File(), 0)
	if err != nil {
		return nil, fmt.Errorf("the font is damaged, or of a kind that cannot be embedded (%w)", err)
	}
	for _, table := range tables.Cmap.EncodingRecords {
		f.TrueType = f.TrueType || tables.IsTrueType && table.PlatformID == 3 && table.EncodingID == 1 && table.Format == 4
	}
	return f, f.try()
}

// try does with a font's digits what a chart will.
func (f *Face) try() error {
	const digits = "0123456789"
	for _, r := range digits {
		outline, err := f.font.LoadGlyph(nil, f.index(r), f.em(), nil)
		if f.index(r) == 0 || err != nil || len(outline) == 0 {
			return fmt.Errorf("the font has no outline for %q", r)
		}
		if w := f.advance(r); w < 0.2 || w > 1 {
			return fmt.Errorf("its digits are %.2f of the type size wide, and may be from 0.2 to 1", w)
		}
	}
	_, err := f.subset([]rune(digits))
	return err
}

// em is the size at which lengths come in the font's own units, unrounded.
func (f *Face) em() fixed.Int26_6 { return fixed.Int26_6(f.font.UnitsPerEm()) }

// index is 0 for a character that the font lacks.
func (f *Face) index(r rune) sfnt.GlyphIndex {
	g, _ := f.font.GlyphIndex(nil, r)
	return g
}

// advance is in ems.
func (f *Face) advance(r rune) float64 {
	units, _ := f.font.GlyphAdvance(nil, f.index(r), f.em(), xfont.HintingNone) // 0 for a damaged glyph
	return float64(units) / float64(f.em())
}

// File returns a copy of the font file.
func (f *Face) File() []byte {
	var file bytes.Buffer
	_, _ = f.font.WriteSourceTo(nil, &file) // from memory to memory
	return append(file.Bytes(), 0, 0, 0)    // WriteSourceTo leaves out the padding of the last table
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9 -]`)

func (f *Face) name(id sfnt.NameID) string {
	name, _ := f.font.Name(nil, id) // a font need not have one
	return notInName.ReplaceAllString(name, "")
}

// Name is the font's PostScript name, in letters, digits and hyphens.
func (f *Face) Name() string { return strings.ReplaceAll(f.name(sfnt.NameIDPostScript), " ", "") }

// A Weight sets each character in the first of its faces that has it.
type Weight struct {
	faces  []*Face
	widths [256]float64 // of the commonest characters, since layout measures them often
}

func newWeight(faces ...*Face) *Weight {
	w := &Weight{faces: faces}
	for r := range w.widths {
		w.widths[r] = w.glyph(rune(r)).Advance
	}
	return w
}

// A Glyph is a character as it is drawn.
type Glyph struct {
	Face    *Face // nil if it is invisible
	Rune    rune
	Advance float64 // in ems
	Lacking bool    // no face has the character, and Rune stands in for it
}

// lackingWidth is room for the widest glyph that a browser might find for a
// character that the fonts lack.
const lackingWidth = 1.25

func (w *Weight) glyph(r rune) Glyph {
	if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
		return Glyph{}
	}
	for _, f := range w.faces {
		if f.index(r) != 0 {
			return Glyph{Face: f, Rune: r, Advance: f.advance(r)}
		}
	}
	return Glyph{Face: w.faces[len(w.faces)-1], Rune: '□', Advance: lackingWidth, Lacking: true}
}

// Glyphs lists what is drawn for a line of text, from left to right.
func (w *Weight) Glyphs(line string) []Glyph {
	var glyphs []Glyph
	for _, r := range visualOrder(line) {
		if g := w.glyph(r); g.Face != nil {
			glyphs = append(glyphs, g)
		}
	}
	return glyphs
}

// Lacks tells whether no face has a character.
func (w *Weight) Lacks(r rune) bool { return w.glyph(r).Lacking }

// Width measures a line of text in ems.
func (w *Weight) Width(line string) (ems float64) {
	for _, r := range line {
		if int(r) < len(w.widths) {
			ems += w.widths[r]
		} else {
			ems += w.glyph(r).Advance
		}
	}
	return ems
}

// A Family is the two weights that a chart is set in.
type Family struct {
	Regular, Bold *Weight
	Cache         *font.Cache // of both, under the name Typeface
}

// Typeface is what gonum/plot calls a Family.
const Typeface = "pipwise"

func liberationSans(weight xfont.Weight) *Face {
	sans := font.Font{Typeface: "Liberation", Variant: "Sans", Weight: weight}
	return &Face{font: font.NewCache(liberation.Collection()).Lookup(sans, 0).Face, TrueType: true}
}

var builtIn = sync.OnceValues(func() (regular, bold *Face) {
	return liberationSans(xfont.WeightNormal), liberationSans(xfont.WeightBold)
})

// Default is Liberation Sans, whose widths are Arial's.
var Default = sync.OnceValue(func() *Family { return NewFamily(nil, nil) })

// NewFamily has Liberation Sans stand in for a nil face, and for the characters
// that a face lacks.
func NewFamily(regular, bold *Face) *Family {
	weight := func(own, spare *Face) *Weight {
		if own == nil {
			return newWeight(spare)
		}
		return newWeight(own, spare)
	}
	spareRegular, spareBold := builtIn()
	f := &Family{Regular: weight(regular, spareRegular), Bold: weight(bold, spareBold)}
	f.Cache = font.NewCache(font.Collection{
		{Font: font.Font{Typeface: Typeface}, Face: f.Regular.faces[0].font},
		{Font: font.Font{Typeface: Typeface, Weight: xfont.WeightBold}, Face: f.Bold.faces[0].font},
	})
	return f
}

// Weight returns the weight that a font asks for.
func (f *Family) Weight(of font.Font) *Weight {
	if of.Weight == xfont.WeightBold {
		return f.Bold
	}
	return f.Regular
}

// Find returns the weight that sets a face, and whether it is the family's own.
// A plotter that a user adds may bring any font.
func (f *Family) Find(face font.Face) (w *Weight, own bool) {
	if face.Font.Typeface == Typeface {
		return f.Weight(face.Font), true
	}
	return newWeight(&Face{font: face.Face}), false
}
