package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
)

// A look tells a series from the others: by colour, and again by dash or symbol.
type look struct {
	color   Color
	mark    figure.Mark
	variant int
	muted   bool
}

var dashes = [][]vg.Length{nil, {7, 3}, {2, 2.5}, {9, 3, 2, 3}, {4, 2}, {13, 3}, {8, 2, 2, 2, 2, 2}, {2, 5}}

// symbols are gonum's three solid glyphs, and five more of about their area.
var symbols = []draw.GlyphDrawer{
	draw.CircleGlyph{},
	draw.BoxGlyph{},
	draw.PyramidGlyph{},
	polygonGlyph{{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}},
	polygonGlyph{{0, 1.35}, {1.25, -0.9}, {-1.25, -0.9}},
	polygonGlyph{{1.35, 0}, {-0.9, 1.25}, {-0.9, -1.25}},
	polygonGlyph{{-1.35, 0}, {0.9, 1.25}, {0.9, -1.25}},
	polygonGlyph{{-1.2, -1.2}, {1.2, -1.2}, {-1.2, 1.2}, {1.2, 1.2}},
}

// A polygonGlyph has its corners in radii from its centre.
type polygonGlyph []point

func (g polygonGlyph) DrawGlyph(c *draw.Canvas, style draw.GlyphStyle, at vg.Point) {
	corners := vgPoints(g)
	for i, corner := range corners {
		corners[i] = at.Add(corner.Scale(style.Radius))
	}
	c.FillPolygon(style.Color, corners)
}

func symbol(c Color, variant int, radius float64) draw.GlyphStyle {
	return draw.GlyphStyle{Color: c, Radius: vg.Length(radius), Shape: symbols[variant%len(symbols)]}
}

func (l look) line() draw.LineStyle {
	if l.muted {
		return line(l.color, 1.25)
	}
	return line(l.color, 2, dashes[l.variant%len(dashes)]...)
}

// namePen writes the name of a series.
func (k *kit) namePen(l look) pen {
	if l.muted {
		return k.tickPen
	}
	return k.labelPen.in(k.Readable(l.color)).boldIf(true)
}

// looks gives each series one look in all the panels of a figure.
type looks struct {
	keys        []string
	colors      map[string]Color
	highlighted bool // a series is the user's highlight, so the others are muted
}

func seriesKey(s figure.Series) string { return cmp.Or(s.Key, s.Name) }

func (k *kit) newLooks(panels []figure.Panel) (l looks) {
	for _, p := range panels {
		for _, s := range p.Series {
			if !s.Muted && !slices.Contains(l.keys, seriesKey(s)) {
				l.keys = append(l.keys, seriesKey(s))
			}
			l.highlighted = l.highlighted || k.highlights(seriesNames(s))
		}
	}
	l.colors = k.colors(l.keys)
	return l
}

func hasSubject(p figure.Panel) bool {
	return slices.ContainsFunc(p.Series, func(s figure.Series) bool { return !s.Muted })
}

// look varies a series only from those of its own panel that have its mark.
func (g *panelsLayout) look(s figure.Series, in figure.Panel) look {
	switch {
	case g.highlights(seriesNames(s)):
		return look{color: g.accent(), mark: s.Mark}
	case s.Muted && s.Mark != figure.Columns && !hasSubject(in):
		return look{color: g.grey, mark: s.Mark} // it is all that its panel shows
	case s.Muted:
		return look{color: g.pale, mark: s.Mark, muted: true}
	}
	l := look{color: g.looks.colors[seriesKey(s)], mark: s.Mark}
	if slices.ContainsFunc(in.Series, func(o figure.Series) bool {
		return !o.Muted && o.Mark == s.Mark && seriesKey(o) != seriesKey(s)
	}) {
		l.variant = slices.Index(g.looks.keys, seriesKey(s))
	}
	if g.looks.highlighted {
		// The first dash and symbol are the highlight's.
		l.color, l.variant = g.grey, 1+l.variant%(len(dashes)-1)
	}
	return l
}

const (
	whiskerWidth = 1.25
	// leastWhisker is the length below which a whisker on a bar is only a speck.
	leastWhisker = 6
)

// whiskerCaps tells whether a whisker is longer than hidden, the size of the mark
// that would cover it, and how wide its caps are.
func whiskerCaps(length, hidden float64) (width vg.Length, shown bool) {
	if length < hidden+4 { // caps would only blur the mark
		return 0, length > hidden+slack
	}
	return vg.Length(min(max(hidden*0.8, 4), 6)), true
}
