package chart

import (
	"cmp"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/figure"
)

// A tag names a series in the margin, level with its end where it can be.
type tag struct {
	block
	trace trace
	top   float64
}

// tagGap is the room for a leader line between a plot and its tags.
func (p *pane) tagGap() float64 { return min(8+3*float64(len(p.tags)), 28) }

// chooseTags decides which series are named in the right margin, and returns
// the width of that margin. The rest are left to drawLabels.
func (p *pane) chooseTags(x scale, height float64) float64 {
	if p.columns > 2 || len(p.Panels.Panels) > 3 {
		return 0
	}
	x.from, x.to = 0, 1
	for _, withMuted := range []bool{true, false} {
		p.tags = nil
		for _, t := range p.traces {
			scatter := t.Mark == figure.Dots && p.X.Unit != figure.Whole
			if t.Name != "" && t.Mark != figure.Columns && !scatter && x.at(t.last().xy().X) > 0.9 &&
				(withMuted || !t.look.muted) {
				p.tags = append(p.tags, tag{block: p.namePen(t.look).wrap(t.Name, p.cell.width()*0.27), trace: t})
			}
		}
		if width, ok := p.tagsWork(height); ok {
			return width
		}
	}
	p.tags = nil
	return 0
}

// tagsWork tells whether the tags fit, and lead to ends that can be told apart.
func (p *pane) tagsWork(height float64) (width float64, ok bool) {
	level := func(t tag) float64 { return p.y.at(t.trace.last().Y.Value) }
	slices.SortStableFunc(p.tags, func(a, b tag) int { return cmp.Compare(level(a), level(b)) })
	for i, t := range p.tags {
		if t.broken || len(t.lines) > 3 || i > 0 && level(t)-level(p.tags[i-1]) < 1.5 {
			return 0, false
		}
		height -= t.h + 2
		width = max(width, t.w+p.tagGap())
	}
	return width, height >= 0
}

// spread moves tags apart as little as it can: those that collide form a
// stack centred on their ends.
func (p *pane) spread() {
	type stack struct {
		first     int
		wish, h   float64 // the sum of the tops that its tags ask for; its height
		top, size float64
	}
	var stacks []stack
	for i, t := range p.tags {
		s := stack{first: i, wish: p.spot(t.trace.last()).y - t.h/2, h: t.h + 2, size: 1}
		for {
			s.top = min(max(s.wish/s.size, p.area.top-7), p.area.bottom+6-s.h)
			n := len(stacks) - 1
			if n < 0 || stacks[n].top+stacks[n].h <= s.top {
				break
			}
			above := stacks[n]
			s = stack{first: above.first, wish: above.wish + s.wish - s.size*above.h, h: above.h +
				s.h, size: above.size + s.size}
			stacks = stacks[:n]
		}
		stacks = append(stacks, s)
	}
	for _, s := range stacks {
		for i := s.first; i < s.first+int(s.size); i++ {
			p.tags[i].top = s.top
			s.top += p.tags[i].h + 2
		}
	}
}

func (p *pane) drawTags() {
	p.spread()
	ends := make([]point, len(p.tags))
	left, moved := p.area.right+2, false
	for i, t := range p.tags {
		ends[i] = p.spot(t.trace.last())
		moved = moved || math.Abs(t.top+t.h/2-ends[i].y) > 4 || left-ends[i].x > 16
	}
	if moved {
		left = p.area.right + p.tagGap()
	}
	for i, t := range p.tags {
		if moved {
			p.line(line(t.trace.look.color, 0.75), point{ends[i].x + 5, ends[i].y}, point{left - 3, t.top + t.h/2})
		}
		p.write(t.block, left, t.top, start)
	}
}
