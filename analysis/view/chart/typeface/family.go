// Package typeface reads a chart's fonts and shapes text into glyph outlines,
// through go-text/typesetting. Every format draws those same outlines.
package typeface

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"regexp"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
)

// A Family is the two weights that a chart is set in.
type Family struct {
	Regular, Bold *Weight
	// Restricted says that a font's licence keeps its outlines out of documents.
	Restricted bool

	regular, bold *Font
}

var liberationSans = sync.OnceValues(func() (regular, bold *Font) {
	regular, _ = Parse(liberationsansregular.TTF)
	bold, _ = Parse(liberationsansbold.TTF)
	return regular, bold
})

// Default is Liberation Sans, whose widths are Arial's.
var Default = sync.OnceValue(func() *Family { return NewFamily(nil, nil) })

// NewFamily has Liberation Sans stand in for a nil font, and for the letters that a font lacks.
func NewFamily(regular, bold *Font) *Family {
	spareRegular, spareBold := liberationSans()
	f := &Family{regular: regular, bold: bold}
	regular, bold = cmp.Or(regular, spareRegular), cmp.Or(bold, spareBold)
	f.Regular = newWeight(font.WeightNormal, regular.regular, spareRegular.regular)
	f.Bold = newWeight(font.WeightBold, bold.bold, spareBold.bold)
	f.Restricted = regular.restricted || bold.restricted
	return f
}

// CSSDefault is the font-family that is nearest to Default on a reader's machine.
const CSSDefault = "Arial, 'Liberation Sans', Helvetica, sans-serif"

var notInName = regexp.MustCompile(`[^A-Za-z0-9 -]`)

// CSS gives a web page's own words the family's fonts: it returns @font-face rules,
// and a font-family. A font that the page cannot carry is asked for by name.
func (f *Family) CSS() (rules, family string) {
	if f.regular == nil {
		return "", CSSDefault
	}
	rule := func(from *Font, weights string) string {
		return fmt.Sprintf("@font-face { font-family: house; font-weight: %s; src: url(data:font/sfnt;base64,%s); }\n",
			weights, base64.StdEncoding.EncodeToString(from.forPages))
	}
	switch {
	case f.regular.forPages == nil:
	case f.bold == f.regular:
		rules = rule(f.regular, "400 700")
	case f.bold == nil || f.bold.forPages == nil:
		rules = rule(f.regular, "400")
	default:
		rules = rule(f.regular, "400") + rule(f.bold, "700")
	}
	name := notInName.ReplaceAllString(f.regular.regular.Describe().Family, "")
	return rules, fmt.Sprintf("house, '%s', %s", name, CSSDefault)
}
