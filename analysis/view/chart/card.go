package chart

import (
	"regexp"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/sim/dice"
)

// pips places the pips of each face on a grid from -1 to 1.
var pips = [][]point{
	1: {{0, 0}},
	2: {{1, -1}, {-1, 1}},
	3: {{1, -1}, {0, 0}, {-1, 1}},
	4: {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}},
	5: {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}},
	6: {{-1, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}},
}

const (
	dieSize    = 18
	dieGap     = 3
	columnGap  = 24
	sectionGap = 14
)

func (p page) card(c figure.Card, top, room float64) float64 {
	most := evenColumns(len(c.Sections), max(1, min(len(c.Sections)-1, int(p.span()/240))))
	erase := p.checkpoint()
	for _, pad := range []float64{16, 12, 8, 4} {
		if bottom := p.drawColumnsOf(c.Sections, most, top, pad); bottom <= top+room {
			return bottom
		}
		erase()
	}
	return p.drawColumnsOf(c.Sections, most, top, 8)
}

// drawColumnsOf deals sections, in order, into columns as even as can be.
func (p page) drawColumnsOf(sections []figure.Section, columns int, top, pad float64) float64 {
	pitch := (p.span() + columnGap) / float64(columns)
	p.right = p.left + pitch - columnGap
	heights := make([]float64, len(sections))
	erase := p.checkpoint()
	for i, s := range sections {
		heights[i] = p.drawSection(s, 0, pad) + sectionGap
	}
	erase()
	limit := slices.Max(heights)
	for slices.Max(deal(heights, limit)) >= columns {
		limit += 4
	}
	ys := slices.Repeat([]float64{top}, columns)
	for i, column := range deal(heights, limit) {
		q := p
		q.left, q.right = p.left+float64(column)*pitch, p.right+float64(column)*pitch
		ys[column] = q.drawSection(sections[i], ys[column], pad) + sectionGap
	}
	return slices.Max(ys) - sectionGap
}

// deal returns the column of each section if none may be taller than limit.
func deal(heights []float64, limit float64) []int {
	columns := make([]int, len(heights))
	column, used := 0, 0.0
	for i, h := range heights {
		used += h
		if used > limit {
			column, used = column+1, h
		}
		columns[i] = column
	}
	return columns
}

func (p page) drawSection(s figure.Section, y, pad float64) float64 {
	p.group = "section " + s.Heading
	y = p.write(p.headPen.sized(14, 17).in(p.Readable(p.accent())).wrap(s.Heading, p.span()), p.left, y, start) + 3
	rule := line(p.accent(), 1.5)
	for _, text := range s.Lines {
		p.level(rule, p.left, p.right, y)
		y = p.drawLine(text, y+pad/2) + pad/2
		rule = p.gridLine
	}
	return y
}

// pieces splits text into words, and words that are wider than width into parts.
func (p pen) pieces(text string, width float64) (pieces []string) {
	for _, word := range splitWords(clean(text)) {
		pieces = append(pieces, p.chop(word, width)...)
	}
	return pieces
}

// wordsThenDie takes a line apart. A die is its own plural.
var wordsThenDie = regexp.MustCompile(`([^⚀-⚅]*)(?:([⚀-⚅])s?|$)`)

// drawLine flows words and dice, and keeps a die with the word before it.
func (p page) drawLine(text string, y float64) float64 {
	x, linePen := p.left, p.labelPen.sized(14, dieSize+2)
	need := func(width float64) {
		if x > p.left && x+width > p.right {
			x, y = p.left, y+linePen.leading
		}
	}
	for _, phrase := range wordsThenDie.FindAllStringSubmatch(text, -1) {
		pieces, die := linePen.pieces(phrase[1], p.span()), []rune(phrase[2])
		if len(pieces) > 0 && x > p.left && strings.ContainsAny(pieces[0][:1], ",.;:?)") {
			x -= 4
		}
		// The last word goes on the same line as its die, with room for a full stop.
		diceRoom := float64(len(die) * (9 + dieSize + dieGap))
		width := func(n int) float64 {
			if n == len(pieces) {
				return linePen.width(strings.Join(pieces, " ")) + diceRoom
			}
			return linePen.width(strings.Join(pieces[:n], " "))
		}
		for len(pieces) > 0 {
			need(width(1))
			n := 1
			for n < len(pieces) && x+width(n+1) <= p.right {
				n++
			}
			run := linePen.line(strings.Join(pieces[:n], " "))
			p.write(run, x, y, start)
			x, pieces = x+run.w+5, pieces[n:]
		}
		if len(die) > 0 {
			need(dieSize)
			p.drawDie(dice.Face(die[0]-'⚀'+1), point{x + dieSize/2, y + linePen.leading/2})
			x += dieSize + 2*dieGap
		}
	}
	return y + linePen.leading
}

func (p page) drawDie(face dice.Face, at point) {
	p.stroke(line(p.Text, 1.1), around(at, dieSize/2-0.5).rounded(3.5))
	for _, pip := range pips[face] {
		p.disc(p.Text, point{at.x + pip.x*dieSize*0.24, at.y + pip.y*dieSize*0.24}, dieSize*0.09)
	}
}
