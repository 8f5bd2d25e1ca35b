package chart

import (
	"math"
	"slices"

	"dice.example/pipwise.git/internal/figure"
)

// avoid keeps labels off a path.
func (p *pane) avoid(path ...point) {
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		steps := math.Ceil(math.Hypot(b.x-a.x, b.y-a.y)/5) + 1
		for k := range int(steps) {
			share := float64(k) / steps
			p.marks = append(p.marks, around(point{a.x + share*(b.x-a.x), a.y + share*(b.y-a.y)}, 1))
		}
	}
}

// drawLabels writes inside the plot, the most important words first. A guide
// or series that finds no room goes to the legend; a point goes unlabelled.
func (p *pane) drawLabels() {
	p.labelPoints(true)
	for _, g := range p.YGuides {
		e := entry{name: g.Label, guide: true}
		if g.Label == "" || slices.Contains(p.legend, e) || p.SharedY && slices.Contains(p.named, g.Label) {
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
	b := labelPen.wrap(g.Label, p.plot.width())
	y := p.y.at(g.At)
	var spots []box
	for left := p.plot.right - b.w; left >= p.plot.left; left -= 8 {
		spots = append(spots, box{left, y - 2 - b.h, left + b.w, y - 2}, box{left, y + 3, left + b.w, y + 3 + b.h})
	}
	_, ok := p.settle(b, spots)
	return ok
}

// labelTraces names the series that have no tag. If one of them needs the
// legend they all go there, so that readers look in one place.
func (p *pane) labelTraces() {
	var untagged []trace
	direct := len(p.Panels.Panels) <= 3
	for _, t := range p.traces {
		if t.Name != "" && !slices.ContainsFunc(p.tags, func(g tag) bool { return g.trace.Name == t.Name }) {
			untagged = append(untagged, t)
			direct = direct && !slices.Contains(p.legend, entry{name: t.Name, look: t.look})
		}
	}
	erase, marks := p.checkpoint(), len(p.marks)
	for _, t := range untagged {
		early := t.Mark != figure.Columns && t.Mark != figure.Dots && p.place(t.last()).x < p.x.to-20
		direct = direct && early && p.labelBeside(t.look.pen(), t.Name, p.place(t.last()), 7)
	}
	if direct {
		return
	}
	erase()
	p.marks = p.marks[:marks]
	for _, t := range untagged {
		p.legend.add(entry{name: t.Name, look: t.look})
	}
}

func (p *pane) labelPoints(accent bool) {
	for _, t := range p.traces {
		words := labelPen
		if accent {
			words = t.look.pen()
		}
		for _, pt := range t.Points {
			if pt.Accent == accent && pt.Label != "" {
				p.labelBeside(words, pt.Label, p.place(pt), 7, 16, 28, 44, 64)
			}
		}
	}
}

// compass lists the directions in which a label is tried, the best first.
var compass = []point{{0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}

// labelBeside writes words at the least of the given distances from a point
// at which there is room. Beyond the first, a line leads back to the point.
func (p *pane) labelBeside(words pen, label string, at point, distances ...float64) bool {
	for i, d := range distances {
		for _, width := range []float64{170, 90} {
			b := words.balance(label, min(width, p.plot.width()))
			if b.broken && width < 170 {
				continue
			}
			spot, ok := p.settle(b, p.spotsRound(at, b, d))
			if !ok {
				continue
			}
			if i > 0 {
				to := point{min(max(at.x, spot.left-2), spot.right+2), min(max(at.y, spot.top), spot.bottom)}
				share := 5.5 / math.Hypot(to.x-at.x, to.y-at.y)
				from := point{at.x + share*(to.x-at.x), at.y + share*(to.y-at.y)}
				p.draw(ink{color: grey, width: 0.75}, from, to)
				p.avoid(from, to)
			}
			return true
		}
	}
	return false
}

func (p *pane) spotsRound(at point, b block, distance float64) []box {
	var spots []box
	for _, dir := range compass {
		d := distance / math.Hypot(dir.x, dir.y)
		left, top := at.x+dir.x*(d+1+b.w/2)-b.w/2, at.y+dir.y*(d+b.h/2)-b.h/2
		if dir.x == 0 {
			left = min(max(left, p.plot.left), p.plot.right-b.w)
		}
		spots = append(spots, box{left, top, left + b.w, top + b.h})
	}
	return spots
}

// settle writes a block in the first spot that is in the plot and clear.
func (p *pane) settle(b block, spots []box) (box, bool) {
	bounds := p.plot
	if p.flagRoom == 0 {
		bounds.top -= headroom
	}
	for _, spot := range spots {
		if bounds.holds(spot) && !slices.ContainsFunc(p.marks, spot.grow(1, 0).overlaps) {
			p.write(b, spot.center().x, spot.top, middle)
			p.marks = append(p.marks, spot.grow(4, 0))
			return spot, true
		}
	}
	return box{}, false
}
