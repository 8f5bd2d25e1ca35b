package typeface

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// Pieces cuts text where a line may end: before a space, and by Unicode's rules within
// Chinese and Japanese. Elsewhere those rules would also cut a name such as keep-one.
func Pieces(text string) (pieces []string) {
	space := ""
	for word := range strings.SplitSeq(text, " ") {
		if strings.ContainsFunc(word, isUnspaced) {
			var s segmenter.Segmenter
			s.Init([]rune(word))
			for lines := s.LineIterator(); lines.Next(); space = "" {
				pieces = append(pieces, space+string(lines.Line().Text))
			}
		} else if word != "" {
			pieces = append(pieces, space+word)
		}
		space = " "
	}
	return pieces
}

func isUnspaced(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

// Graphemes cuts text into letters, each with its accents.
func Graphemes(text string) (graphemes []string) {
	var s segmenter.Segmenter
	s.Init([]rune(text))
	for all := s.GraphemeIterator(); all.Next(); {
		graphemes = append(graphemes, string(all.Grapheme().Text))
	}
	return graphemes
}
