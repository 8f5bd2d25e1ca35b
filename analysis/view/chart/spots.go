package chart

import (
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/figure"
)

// trail covers a path with small boxes, too close for a label to fit between.
func trail(path []point) []box {
	var boxes []box
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		steps := math.Ceil(a.distance(b)/4-slack) + 1
		for k := range int(steps) {
			share := float64(k) / steps
			boxes = append(boxes, around(point{a.x + share*(b.x-a.x), a.y + share*(b.y-a.y)}, 1))
		}
	}
	return boxes
}

// avoid keeps labels off a path.
func (p *pane) avoid(path ...point) { p.marks = append(p.marks, trail(path)...) }

// compass lists the directions in which a label is tried, the best first.
var compass = []point{{0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {0, 1}, {1, 1}, {-1, 1}}

// spotsRound lists places for a block at a distance from a point, starting
// above or below it.
func (p *pane) spotsRound(at point, b block, distance float64, above bool) []box {
	var spots []box
	order := compass
	if p.X.Unit != figure.Whole {
		// Scattered points read best with their names alongside.
		order = slices.Concat(compass[1:3], compass[:1], compass[3:])
	}
	for _, dir := range order {
		if !above {
			dir.y = -dir.y
		}
		d := distance / math.Hypot(dir.x, dir.y)
		left, top := at.x+dir.x*(d+1+b.w/2)-b.w/2, at.y+dir.y*(d+b.h/2)-b.h/2
		if dir.x == 0 {
			left = min(max(left, p.area.left), p.area.right-b.w)
		}
		spots = append(spots, box{left, top, left + b.w, top + b.h})
	}
	return spots
}

// free tells whether a spot is inside the plot and clear of everything.
func (p *pane) free(spot box) bool {
	bounds := p.area
	if p.calloutRoom == 0 {
		bounds.top -= headroom
	}
	return bounds.holds(spot) && !slices.ContainsFunc(p.marks, spot.grow(1, 0).overlaps)
}

// settle writes a label, in a colour that can be read on any band too.
func (p *pane) settle(b block, spot box) {
	for _, t := range p.traces {
		if p.hasBand(t) {
			b.color = b.color.apartFrom(p.Paper.mix(t.look.color, bandOpacity/255.0), readable)
		}
	}
	b.color = p.Readable(b.color)
	p.write(b, spot.center().x, spot.top, middle)
	p.marks, p.labels = append(p.marks, spot.grow(4, 0)), append(p.labels, spot)
}
