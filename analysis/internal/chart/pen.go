package chart

import "unicode/utf8"

// A pen is a way of writing text.
type pen struct {
	size    float64
	leading float64 // the height of a line
	bold    bool
	color   Color
}

// minText is the size in pixels below which no text is set.
const minText = 12

var (
	labelPen = pen{size: minText, leading: 14, color: dark}
	tickPen  = labelPen.in(soft)
	headPen  = pen{size: 13, leading: 16, bold: true, color: dark}
)

func (p pen) in(c Color) pen { p.color = c; return p }

func (p pen) boldIf(bold bool) pen { p.bold = bold; return p }

func (p pen) face() *typeface {
	if p.bold {
		return boldFace()
	}
	return regularFace()
}

func (p pen) width(s string) float64 {
	face, ems := p.face(), 0.0
	for _, r := range s {
		ems += face.width(r)
	}
	return ems * p.size
}

// A block is wrapped text. It has no height if it has no words.
type block struct {
	pen
	lines  []string
	w, h   float64
	broken bool // a word was too long for a line
}

// wrap fills lines no wider than width.
func (p pen) wrap(s string, width float64) block {
	b := block{pen: p}
	for _, word := range splitWords(clean(s)) {
		if last := len(b.lines) - 1; last >= 0 && p.width(b.lines[last]+" "+word) <= width {
			b.lines[last] += " " + word
			continue
		}
		pieces := p.chop(word, width)
		b.broken = b.broken || len(pieces) > 1
		b.lines = append(b.lines, pieces...)
	}
	for _, line := range b.lines {
		b.w = max(b.w, p.width(line))
	}
	b.h = float64(len(b.lines)) * p.leading
	return b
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

// chop cuts a word into pieces no wider than width, of at least one letter.
func (p pen) chop(word string, width float64) []string {
	var pieces []string
	start, used := 0, 0.0
	for i, r := range word {
		w := p.width(word[i : i+utf8.RuneLen(r)])
		if i > start && used+w > width+slack {
			pieces, start, used = append(pieces, word[start:i]), i, 0
		}
		used += w
	}
	return append(pieces, word[start:])
}
