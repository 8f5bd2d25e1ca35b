package typeface

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	subsetter "github.com/tdewolff/font"
	"golang.org/x/image/font/sfnt"
)

// keptTables are those that a browser needs, with the ones that hints call on.
// Subset empties "name", so that the cut font does not go by a name that its
// licence reserves, as Liberation's does.
var keptTables = []string{"CFF ", "OS/2", "cmap", "cvt ", "fpgm", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post", "prep"}

// subset returns a font file with only the given characters.
func (f *Face) subset(runes []rune) ([]byte, error) {
	glyphs := []uint16{0}
	for _, r := range runes {
		glyphs = append(glyphs, uint16(f.index(r)))
	}
	slices.Sort(glyphs)
	whole, err := subsetter.ParseSFNT(f.File(), 0) // afresh, since Subset writes to it
	if err != nil {
		return nil, err
	}
	cut, err := whole.Subset(slices.Compact(glyphs), subsetter.SubsetOptions{Tables: slices.Clone(keptTables)})
	if err != nil {
		return nil, fmt.Errorf("the font cannot be embedded (%w)", err)
	}
	return undated(cut.Write()), nil
}

// undated sets a font's time of change, which Write takes from the clock, to its
// time of making, and mends the two checksums that cover it.
func undated(file []byte) []byte {
	const directory, entrySize, headSize = 12, 16, 56
	sum := func(data []byte) (sum uint32) {
		for word := range slices.Chunk(data, 4) {
			sum += binary.BigEndian.Uint32(word)
		}
		return sum
	}
	entry := file[directory:]
	for string(entry[:4]) != "head" {
		entry = entry[entrySize:]
	}
	head := file[binary.BigEndian.Uint32(entry[8:]):][:headSize]
	adjustment, created, modified := head[8:12], head[20:28], head[28:36]
	copy(modified, created)
	clear(adjustment)
	binary.BigEndian.PutUint32(entry[4:], sum(head))
	binary.BigEndian.PutUint32(adjustment, 0xB1B0AFBA-sum(file))
	return file
}

// CSSFamily is the font-family of text whose fonts CSS embeds under a name. The
// rest of the list serves programs that ignore embedded fonts.
func (f *Family) CSSFamily(name string) string {
	const lookAlikes = "Arial, 'Liberation Sans', Helvetica, sans-serif"
	if len(f.Regular.faces)+len(f.Bold.faces) == 2 {
		return name + ", " + lookAlikes
	}
	return fmt.Sprintf("%s, '%s', %s", name, f.Regular.faces[0].name(sfnt.NameIDFamily), lookAlikes)
}

// CSS returns @font-face rules that hold just the characters of two texts.
func (f *Family) CSS(name, regular, bold string) (string, error) {
	var css strings.Builder
	for _, use := range []struct {
		*Weight
		text, keyword string
	}{{f.Regular, regular, "normal"}, {f.Bold, bold, "bold"}} {
		// A browser mirrors brackets in text that runs from right to left.
		glyphs := use.Glyphs(use.text + visualOrder(use.text))
		for i, face := range use.faces {
			var runes []rune
			for _, g := range glyphs {
				if g.Face == face && !g.Lacking {
					runes = append(runes, g.Rune)
				}
			}
			if runes == nil {
				continue
			}
			file, err := face.subset(runes)
			if err != nil {
				return "", err
			}
			only := ""
			if i > 0 { // the face supplies what the house font lacks
				slices.Sort(runes)
				only = ";unicode-range:" + strings.ReplaceAll(strings.Trim(fmt.Sprintf("%U", slices.Compact(runes)), "[]"), " ", ",")
			}
			fmt.Fprintf(&css, "@font-face{font-family:%s;font-weight:%s%s;src:url(data:font/sfnt;base64,%s)}\n",
				name, use.keyword, only, base64.StdEncoding.EncodeToString(file))
		}
	}
	return css.String(), nil
}
