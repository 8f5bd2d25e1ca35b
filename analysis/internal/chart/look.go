package chart

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
)

// A look tells a series from the others: by colour, and again by dash or symbol.
type look struct {
	color   Color
	mark    figure.Mark
	variant int
	muted   bool
}

var dashes = [][]float64{nil, {7, 3}, {2, 2.5}, {9, 3, 2, 3}, {4, 2}, {13, 3}, {8, 2, 2, 2, 2, 2}, {2, 5}}

// symbols are outlines round the origin with about the area of a unit circle,
// which is the first.
var symbols = [][]point{
	nil,
	{{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}},
	{{0, -1.35}, {1.25, 0.9}, {-1.25, 0.9}},
	{{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}},
	{{0, 1.35}, {1.25, -0.9}, {-1.25, -0.9}},
	{{1.35, 0}, {-0.9, 1.25}, {-0.9, -1.25}},
	{{-1.35, 0}, {0.9, 1.25}, {0.9, -1.25}},
	{{-1.2, -1.2}, {1.2, -1.2}, {-1.2, 1.2}, {1.2, 1.2}},
}

func (l look) line() ink {
	if l.muted {
		return ink{color: lightGrey, width: 1.25}
	}
	return ink{color: l.color, width: 2, dash: dashes[l.variant%len(dashes)]}
}

// pen writes the name of the series.
func (l look) pen() pen {
	if l.muted {
		return tickPen
	}
	return labelPen.in(l.color.forText()).boldIf(true)
}

// A wardrobe gives each series one look in all the panels of a figure.
type wardrobe struct {
	keys   []string
	colors map[string]Color
}

func seriesKey(s figure.Series) string { return cmp.Or(s.Key, s.Name) }

func newWardrobe(panels []figure.Panel, style Style) wardrobe {
	var keys []string
	for _, p := range panels {
		for _, s := range p.Series {
			if !s.Muted && !slices.Contains(keys, seriesKey(s)) {
				keys = append(keys, seriesKey(s))
			}
		}
	}
	return wardrobe{keys, style.colors(keys)}
}

// look varies a series only from those of its own panel that have its mark.
func (w wardrobe) look(s figure.Series, in figure.Panel) look {
	if s.Muted {
		return look{color: lightGrey, mark: s.Mark, muted: true}
	}
	l := look{color: w.colors[seriesKey(s)], mark: s.Mark}
	if slices.ContainsFunc(in.Series, func(o figure.Series) bool {
		return !o.Muted && o.Mark == s.Mark && seriesKey(o) != seriesKey(s)
	}) {
		l.variant = slices.Index(w.keys, seriesKey(s))
	}
	return l
}

func (s *scene) symbol(c Color, variant int, at point, radius float64) {
	outline := slices.Clone(symbols[variant%len(symbols)])
	if outline == nil {
		s.disc(c, at, radius)
		return
	}
	for i, p := range outline {
		outline[i] = point{at.x + p.x*radius, at.y + p.y*radius}
	}
	s.draw(ink{color: c}, outline...)
}

// leastWhisker is the length below which a whisker on a bar is only a speck.
const leastWhisker = 6

// whisker draws an interval with capped ends, unless it is no longer than
// hidden, the size of the mark that would cover it.
func (s *scene) whisker(c Color, a, b point, hidden float64) {
	length := a.distance(b)
	if length <= hidden {
		return
	}
	k := ink{color: c, width: 1.25}
	s.draw(k, a, b)
	if length < hidden+4 { // caps would only blur the mark
		return
	}
	reach := min(max(hidden*0.4, 2), 3)
	dx, dy := reach*(b.y-a.y)/length, reach*(b.x-a.x)/length
	for _, p := range []point{a, b} {
		s.draw(k, point{p.x - dx, p.y - dy}, point{p.x + dx, p.y + dy})
	}
}
