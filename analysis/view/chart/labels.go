package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
)

// drawLabels writes inside the plot, the most important words first. A guide
// or series that finds no room goes to the legend; a point goes unlabelled.
func (p *pane) drawLabels() {
	p.labelPoints(true)
	p.annotate()
	for _, g := range p.YGuides {
		e := entry{name: g.Label, guide: true}
		if g.Label == "" || !p.y.holds(g.At) || slices.Contains(p.legend, e) ||
			p.SharedY && slices.Contains(p.named, g.Label) {
			continue
		}
		if p.labelGuide(g) {
			p.named = append(p.named, g.Label)
		} else {
			p.legend.add(e)
		}
	}
	p.labelTraces()
	p.labelPoints(false)
}

func (p *pane) labelGuide(g figure.Guide) bool {
	b := p.labelPen.wrap(g.Label, p.area.width())
	y := p.y.at(g.At)
	for left := p.area.right - b.w; left >= p.area.left; left -= 8 {
		for _, top := range []float64{y - 2 - b.h, y + 3} {
			if spot := (box{left, top, left + b.w, top + b.h}); p.free(spot) {
				p.settle(b, spot)
				return true
			}
		}
	}
	return false
}

// labelTraces names the series that have no tag. If one of them needs the
// legend they all go there, so that readers look in one place.
func (p *pane) labelTraces() {
	var untagged []trace
	direct := len(p.Panels.Panels) <= 3
	for _, t := range p.traces {
		e := entry{name: t.Name, look: t.look}
		switch {
		case t.Name == "" || slices.ContainsFunc(p.tags, func(g tag) bool { return g.trace.Name == t.Name }):
		case t.look.muted:
			p.legend.add(e)
		default:
			untagged = append(untagged, t)
			direct = direct && !slices.Contains(p.legend, e)
		}
	}
	erase, marks, labels := p.checkpoint(), len(p.marks), len(p.labels)
	if direct && !slices.ContainsFunc(untagged, func(t trace) bool { return !p.labelAlong(t) }) {
		return
	}
	erase()
	p.marks, p.labels = p.marks[:marks], p.labels[:labels]
	for _, t := range untagged {
		p.legend.add(entry{name: t.Name, look: t.look})
	}
}

// labelAlong names a line where it runs well clear of the others.
func (p *pane) labelAlong(t trace) bool {
	if t.Mark == figure.Columns || t.Mark == figure.Dots {
		return false
	}
	var others []box
	for _, o := range p.traces {
		if o.Name != t.Name {
			others = append(others, trail(p.path(o))...)
		}
	}
	b := p.namePen(t.look).balance(t.Name, min(170, p.area.width()))
	for _, at := range slices.Backward(trail(p.path(t))) {
		for _, spot := range p.spotsRound(at.center(), b, near, true) {
			if p.free(spot) && !slices.ContainsFunc(others, spot.grow(2*near, 2*near).overlaps) {
				p.settle(b, spot)
				return true
			}
		}
	}
	return false
}

func (p *pane) labelPoints(accent bool) {
	for _, t := range p.traces {
		words := p.labelPen
		if accent {
			words = p.namePen(t.look)
		}
		mean := 0.0
		for _, pt := range t.Points {
			mean += pt.Y.Value / float64(len(t.Points))
		}
		for _, d := range p.visible(t) {
			if d.Accent == accent && clean(d.Label) != "" {
				p.labelPoint(words, withMinus(d.Label), p.spot(d), d.Y.Value >= mean, labelDistances, line(p.grey, 0.75))
			}
		}
	}
}

// annotate writes the user's notes in the plot, and raises those that find no room.
func (p *pane) annotate() {
	for _, t := range p.traces {
		for _, d := range p.visible(t) {
			if note := p.notes[d.id]; note != "" && !slices.Contains(p.raised, d.id) {
				p.group = "annotation"
				if !p.labelPoint(p.notePen, note, p.spot(d), true, noteDistances, p.noteLine) {
					p.raised = append(p.raised, d.id)
				}
			}
		}
	}
	p.group = "labels"
}

// near is the distance from a mark to a label that needs no leader line.
const near = 7

// The distances at which words are tried. An annotation always has a line.
var (
	labelDistances = []float64{near, 12, 20, 30, 44, 62, 84}
	noteDistances  = []float64{24, 36, 52, 72, 100, 140}
)

// labelPoint writes words as close to a point as there is room, if there is any.
func (p *pane) labelPoint(words pen, label string, at point, above bool, distances []float64, leader draw.LineStyle) bool {
	blocks := []block{words.balance(label, min(170, p.area.width()))}
	if narrow := words.balance(label, 90); !narrow.broken && narrow.h > blocks[0].h {
		blocks = append(blocks, narrow)
	}
	for _, distance := range distances {
		for _, b := range blocks {
			for _, spot := range p.spotsRound(at, b, distance, above) {
				if p.free(spot) && p.connect(at, spot, distance, leader) {
					p.settle(b, spot)
					return true
				}
			}
		}
	}
	return false
}

// connect makes plain which point a label belongs to, if it can: by being
// nearest, or by a leader line that crosses no other label, point or line.
func (p *pane) connect(at point, spot box, distance float64, style draw.LineStyle) bool {
	var rivals []box
	for _, t := range p.traces {
		for _, d := range t.points {
			if other := p.spot(d); d.Label != "" && at.distance(other) > 1 {
				rivals = append(rivals, around(other, 3))
			}
		}
	}
	to := spot.nearest(at)
	if distance < 20 {
		return !slices.ContainsFunc(rivals, func(r box) bool {
			return spot.nearest(r.center()).distance(r.center()) < at.distance(to)+3
		})
	}
	// Labels of points in one column must come in the same order as the points.
	if slices.ContainsFunc(rivals, func(r box) bool {
		c := r.center()
		return math.Abs(c.x-at.x) < 1 && (c.y-at.y)*(c.y-spot.center().y) < 0
	}) {
		return false
	}
	share := 6 / at.distance(to)
	leader := []point{{at.x + share*(to.x-at.x), at.y + share*(to.y-at.y)}, spot.grow(2, 0).nearest(at)}
	rivals = append(rivals, p.otherLines(at)...)
	for _, step := range trail(leader) {
		if slices.ContainsFunc(p.labels, step.grow(1, 1).overlaps) || slices.ContainsFunc(rivals, step.overlaps) {
			return false
		}
	}
	p.line(style, leader...)
	p.avoid(leader...)
	return true
}

// otherLines covers the lines that a point is not on. A label beyond one of them
// would seem to be that line's.
func (p *pane) otherLines(at point) (boxes []box) {
	for _, t := range p.traces {
		if path := p.path(t); t.Mark == figure.Line && !t.look.muted && !slices.Contains(path, at) {
			for _, step := range trail(path) {
				boxes = append(boxes, step.grow(2, 2))
			}
		}
	}
	return boxes
}
