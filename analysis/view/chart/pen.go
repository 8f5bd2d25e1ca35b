package chart

import (
	"math"
	"strings"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"dice.example/pipwise.git/analysis/view/chart/typeface"
)

// A pen is a way of writing text.
type pen struct {
	handler text.Handler
	size    float64
	leading float64 // the height of a line
	bold    bool
	color   Color
}

// minText is the size in pixels below which no text is set.
const minText = 12

func (p pen) in(c Color) pen { p.color = c; return p }

func (p pen) boldIf(bold bool) pen { p.bold = bold; return p }

func (p pen) sized(size, leading float64) pen { p.size, p.leading = size, leading; return p }

// style starts text at a point on its baseline.
func (p pen) style() text.Style {
	f := font.Font{Size: vg.Length(p.size)}
	if p.bold {
		f.Weight = xfont.WeightBold
	}
	return text.Style{Color: p.color, Font: f, Handler: p.handler}
}

func (p pen) width(s string) float64 {
	w, _, _ := p.handler.Box(s, p.style().Font)
	return float64(w)
}

func (p pen) longestWord(s string) (width float64) {
	for _, word := range typeface.Pieces(clean(s)) {
		width = max(width, p.width(strings.TrimPrefix(word, " ")))
	}
	return width
}

// A block is wrapped text. It has no height if it has no words.
type block struct {
	pen
	lines  []string
	w, h   float64
	broken bool // a word was too long for a line

	rightToLeft bool
}

// filled gives a block its lines, each of which runs the way that the whole does.
func (b block) filled(lines ...string) block {
	b.lines, b.w, b.h = lines, 0, float64(len(lines))*b.leading
	for i, line := range lines {
		lines[i] = typeface.Directed(line, b.rightToLeft)
		b.w = max(b.w, b.width(lines[i]))
	}
	return b
}

// text is the block as gonum/plot takes it.
func (b block) text() string { return strings.Join(b.lines, "\n") }

func widest(blocks []block) (w float64) {
	for _, b := range blocks {
		w = max(w, b.w)
	}
	return w
}

func tallest(blocks []block) (h float64) {
	for _, b := range blocks {
		h = max(h, b.h)
	}
	return h
}

// line keeps text on one line, however long.
func (p pen) line(s string) block { return p.wrap(s, math.Inf(1)) }

// wrap fills lines no wider than width.
func (p pen) wrap(s string, width float64) block {
	s = clean(s)
	b := block{pen: p, rightToLeft: typeface.IsRightToLeft(s)}
	fits := func(line string) bool { return p.width(typeface.Directed(line, b.rightToLeft)) <= width+slack }
	if s != "" && fits(s) {
		return b.filled(s)
	}
	var lines []string
	for _, piece := range typeface.Pieces(s) {
		if last := len(lines) - 1; last >= 0 && fits(lines[last]+piece) {
			lines[last] += piece
			continue
		}
		parts := p.chop(strings.TrimPrefix(piece, " "), width)
		b.broken = b.broken || len(parts) > 1
		lines = append(lines, parts...)
	}
	return b.filled(lines...)
}

// balance wraps like wrap, but leaves no word stranded on the last line.
func (p pen) balance(s string, width float64) block {
	b := p.wrap(s, width)
	for n := len(b.lines); n > 1 && p.width(b.lines[n-1]) < b.w/3; {
		narrower := p.wrap(s, b.w-1)
		if len(narrower.lines) > n || narrower.broken {
			break
		}
		b = narrower
	}
	return b
}

// headline is balance, but breaks two lines at a pause in the sentence if it can.
func (p pen) headline(s string, width float64) block {
	b := p.balance(s, width)
	if len(b.lines) != 2 {
		return b
	}
	words := splitWords(clean(s))
	for n := len(words) - 1; n > 0; n-- {
		first, second := strings.Join(words[:n], " "), strings.Join(words[n:], " ")
		if w := max(p.width(first), p.width(second)); strings.ContainsAny(first[len(first)-1:], ",;:.") &&
			w <= width && p.width(first) > w*0.7 && p.width(second) > w/3 {
			return b.filled(first, second)
		}
	}
	return b
}

// chop cuts a word into pieces no wider than width, of at least one letter.
func (p pen) chop(word string, width float64) []string {
	if p.width(word) <= width+slack {
		return []string{word}
	}
	var pieces []string
	for _, letter := range typeface.Graphemes(word) {
		if last := len(pieces) - 1; last >= 0 && p.width(pieces[last]+letter) <= width+slack {
			pieces[last] += letter
		} else {
			pieces = append(pieces, letter)
		}
	}
	return pieces
}

// unprinted are the soft hyphen, the zero-width space, the word joiner and the
// byte order mark. They come with pasted text, and some fonts draw them.
const unprinted = "\u00AD\u200B\u2060\uFEFF"

// clean makes text fit for one line of any format: accents composed, spaces
// single, and nothing that XML forbids.
func clean(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case r == '\u00A0', r >= ' ' && r <= '~':
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control,
			unicode.Noncharacter_Code_Point), strings.ContainsRune(unprinted, r):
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

// joined runs together the parts that are not empty.
func joined(separator string, parts ...string) string {
	var kept []string
	for _, part := range parts {
		part = clean(part)
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, separator)
}
