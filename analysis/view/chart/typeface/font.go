package typeface

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"gonum.org/v1/plot/vg"
)

// A Font is what one file offers for each weight.
type Font struct {
	regular, bold *font.Font
	restricted    bool   // its licence keeps its outlines out of documents
	forPages      []byte // the file, if a web page can carry it
}

// largestOnPage bounds what a font adds to a web page, which carries it whole.
const largestOnPage = 1 << 20

// Parse reads a TrueType, OpenType or WOFF font, or a collection.
func Parse(file []byte) (*Font, error) {
	if bytes.HasPrefix(file, []byte("wOF2")) {
		return nil, errors.New("it is a WOFF2 font; use its .ttf, .otf or .woff file")
	}
	members, err := opentype.NewLoaders(bytes.NewReader(file))
	if err != nil {
		return nil, errors.New("it is not a TrueType, OpenType or WOFF font")
	}
	regular, bold := nearest(members, font.WeightNormal), nearest(members, font.WeightBold)
	f := &Font{restricted: isRestricted(regular) || isRestricted(bold)}
	if !f.restricted && len(members) == 1 && len(file) <= largestOnPage {
		f.forPages = file
	}
	f.regular, err = load(regular)
	f.bold = f.regular
	if err == nil && bold != regular {
		f.bold, err = load(bold)
	}
	if err != nil {
		return nil, fmt.Errorf("the font is damaged, or of a rare kind (%w)", err)
	}
	return f, nil
}

// nearest picks the member of a collection's first family that suits a weight best.
func nearest(members []*opentype.Loader, weight font.Weight) *opentype.Loader {
	first, _ := font.Describe(members[0], nil)
	distance := func(member *opentype.Loader) float64 {
		d, _ := font.Describe(member, nil)
		if d.Family != first.Family {
			return math.Inf(1)
		}
		distance := math.Abs(float64(d.Aspect.Weight - weight))
		if d.Aspect.Style != font.StyleNormal || d.Aspect.Stretch != font.StretchNormal {
			distance += 1000 // more than any two weights differ
		}
		return distance
	}
	return slices.MinFunc(members, func(a, b *opentype.Loader) int { return cmp.Compare(distance(a), distance(b)) })
}

// isRestricted reads fsType in the OS/2 table. Old fonts may set several of its
// four usage bits, of which the most generous holds.
func isRestricted(member *opentype.Loader) bool {
	const offset, usage, restrictedLicence, bitmapsOnly = 8, 0x000E, 0x0002, 0x0200
	table, _ := member.RawTable(opentype.MustNewTag("OS/2")) // a font without one sets no terms
	if len(table) < offset+2 {
		return false
	}
	fsType := binary.BigEndian.Uint16(table[offset:])
	return fsType&usage == restrictedLicence || fsType&bitmapsOnly != 0
}

// load tries a font out, since the library passes over some damage and panics at other.
func load(member *opentype.Loader) (loaded *font.Font, err error) {
	defer func() {
		if recover() != nil {
			loaded, err = nil, errors.New("its tables do not agree")
		}
	}()
	if loaded, err = font.NewFont(member); err != nil {
		return nil, err
	}
	const sample = "Seat 0123456789 wins 4.5% of the first player's games."
	if newWeight(font.WeightBold, loaded).Set(sample).Width > Em*vg.Length(len(sample)) {
		return nil, errors.New("its letters are wider than they are tall")
	}
	face := font.NewFace(loaded)
	for letters := loaded.Cmap.Iter(); letters.Next(); {
		if r, _ := letters.Char(); draws(face, r) {
			return loaded, nil
		}
	}
	return nil, errors.New("no letter has an outline")
}

// draws is false for a letter that is only a picture, as most emoji are.
func draws(face *font.Face, r rune) bool {
	id, found := face.NominalGlyph(r)
	if !found || id == 0 {
		return false
	}
	outline, _ := face.GlyphDataOutline(id)
	return len(outline.Segments) > 0
}
