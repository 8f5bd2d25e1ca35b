package chart

import (
	"slices"

	"dice.example/pipwise.git/analysis/figure"
)

// An entry names a series or a guide that could not be labelled directly.
type entry struct {
	name  string
	look  look
	guide bool
	plain bool // it is only words
}

type legend []entry

func (l *legend) add(e entry) {
	if e.name != "" && !slices.Contains(*l, e) {
		*l = append(*l, e)
	}
}

// merged gives one entry to all muted series, since they look the same.
func (l legend) merged() legend {
	rest := slices.DeleteFunc(slices.Clone(l), func(e entry) bool { return e.look.muted })
	if len(l)-len(rest) < 2 {
		return l
	}
	first := slices.IndexFunc(l, func(e entry) bool { return e.look.muted })
	return append(rest, entry{name: "Others", look: l[first].look})
}

// drawLegend flows the entries across the page and returns their bottom.
func (p page) drawLegend(l legend, top float64) float64 {
	p.group = "legend"
	x, bottom := p.left, top
	for _, e := range l.merged() {
		sample := 26.0
		if !e.guide && (e.look.mark == figure.Dots || e.look.mark == figure.Columns) {
			sample = 10
		}
		if e.plain {
			sample = -5
		}
		name := p.labelPen.wrap(e.name, p.span()-sample-5)
		if x > p.left && x+sample+5+name.w > p.right {
			x, top = p.left, bottom
		}
		at := point{x + sample/2, top + name.leading/2}
		switch {
		case e.plain:
		case e.guide:
			p.level(p.guideLine, x, x+sample, at.y)
		case e.look.mark == figure.Dots:
			p.glyph(symbol(e.look.color, e.look.variant, 4), at)
		case e.look.mark == figure.Columns:
			p.fill(e.look.color, around(at, 5).vg().Path())
		default:
			p.level(e.look.line(), x, x+sample, at.y)
		}
		bottom = max(bottom, p.write(name, x+sample+5, top, start)+3)
		x += sample + 5 + name.w + 16
	}
	return bottom
}
