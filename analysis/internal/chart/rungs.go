package chart

import "slices"

func (l ladder) height(g rung) float64 {
	h := max(g.label.h, g.value.h, labelPen.leading)
	if l.stacked {
		return h + markLane
	}
	return h
}

// reach is the stretch of the axis that a row's mark covers.
func (l ladder) reach(g rung) (from, to float64) {
	low, high := min(g.Low, g.Value), max(g.High, g.Value)
	if l.bars {
		low, high = min(low, 0), max(high, 0)
	}
	return l.x.at(low), l.x.at(high)
}

func (l ladder) drawRungs(y, pad float64) float64 {
	for i, g := range l.rungs {
		if i > 0 && g.heading.h > 0 {
			y += pad / 2
		}
		l.writeOver(g.heading, l.left, y+max(pad, 0)/4, start)
		y += g.heading.h
		h := l.height(g) + pad
		if l.stacked {
			l.drawStacked(g, y, pad/2)
			l.level(gridInk, l.left, l.right, y+h)
		} else {
			l.drawBeside(g, y+h/2, labelPen.leading+pad)
		}
		y += h
	}
	return y
}

var leaderInk = ink{color: lightGrey, width: 1, dash: []float64{1, 3}}

func (l ladder) drawBeside(g rung, y, height float64) {
	from, to := l.reach(g)
	left := l.left + l.indent
	l.write(g.label, left, y-g.label.h/2, start)
	left += g.label.w + 6

	// The value follows the mark, unless it would cut a guide there.
	at := to + valueGap
	if before := from - valueGap - g.value.w; !l.bars && before > left+8 && l.cutsGuide(at, g.value) && !l.cutsGuide(before, g.value) {
		at, from = before, before
	}
	if from-left > 20 {
		l.level(leaderInk, left, from-7, y)
	}
	l.writeOver(g.value, at, y-g.value.h/2, start)
	l.drawMark(g, y, height)
}

func (l ladder) cutsGuide(left float64, b block) bool {
	return slices.ContainsFunc(l.guides, func(v float64) bool { return l.x.at(v) > left-3 && l.x.at(v) < left+b.w+3 })
}

// wordsMeetUprights tells whether a guide or the zero line runs through stacked words.
func (l ladder) wordsMeetUprights() bool {
	if l.x.hasZero() {
		l.guides = append(slices.Clone(l.guides), 0)
	}
	return slices.ContainsFunc(l.rungs, func(g rung) bool {
		return l.cutsGuide(l.left, g.label) || l.cutsGuide(l.right-g.value.w, g.value)
	})
}

func (l ladder) drawStacked(g rung, above, pad float64) {
	top := above + pad
	if l.wordsMeetUprights() { // then they show only beside the marks
		l.fill(white, box{l.left, above + gridInk.width/2, l.right, top + l.height(g) - markLane + 1})
	}
	l.writeOver(g.label, l.left, top, start)
	l.writeOver(g.value, l.right, top, end)
	y := top + l.height(g) - markLane/2
	if from, _ := l.reach(g); !l.bars && from-l.left > 20 {
		l.level(leaderInk, l.left, from-7, y)
	}
	l.drawMark(g, y, 17)
}

func (l ladder) drawMark(g rung, y, height float64) {
	x, low, high := l.x.at(g.Value), l.x.at(g.Low), l.x.at(g.High)
	if !l.bars {
		radius := min(height*0.28, 5)
		l.whisker(g.color, point{low, y}, point{high, y}, 2*radius)
		l.disc(g.color, point{x, y}, radius)
		return
	}
	half, zero := min(height*0.34, 16), l.x.at(0)
	if g.color == grey {
		g.color = lightGrey
	}
	l.fill(g.color, box{min(x, zero), y - half, max(x, zero), y + half})
	l.whisker(dark, point{low, y}, point{high, y}, leastWhisker)
}
