package chart

import (
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
)

// A rung is a row of a ranking with its words measured.
type rung struct {
	figure.Row
	color                 Color
	heading, label, value block
}

// A ladder is a ranking laid out across the page.
type ladder struct {
	page
	rungs   []rung
	bars    bool
	stacked bool // labels stand above their marks, not beside them
	x       scale
	guides  []float64
	indent  float64 // of labels under headings
}

const (
	markLane = 14 // the height of a mark under a stacked label
	valueGap = 9  // between a mark and its value
)

func (p page) ranking(r figure.Ranking, top, room float64) float64 {
	l := p.newLadder(r)
	pennants, pennantRoom := raisePennants(r.Guides, l.x, p.left, p.right)
	axisLabel := tickPen.wrap(r.Axis.Label, l.x.to-l.x.from)

	// Rows share what is left over as padding, which may be slightly negative
	// because a line of text is taller than its letters.
	spare := room - pennantRoom - tickRow - 1 - axisLabel.h
	shares := 0.0
	for i, rung := range l.rungs {
		spare -= rung.heading.h + l.height(rung)
		if shares++; i > 0 && rung.heading.h > 0 {
			shares += 0.5
		}
	}
	pad := min(spare/shares, 72)
	if pad < -1.5 {
		pad = 8
		if len(l.rungs) <= 8 {
			pad = 14
		}
	}
	top += pennantRoom
	if room > 0 {
		top += max(0, spare-pad*shares) / 3
	}
	erase := p.checkpoint()
	bottom := l.drawRungs(top, pad)
	erase()

	gridTop := top
	if l.stacked {
		gridTop = bottom - 5 // the lines between rows are grid enough
	}
	for _, t := range l.x.ticks {
		p.upright(gridInk, l.x.at(t.value), gridTop, bottom+2)
	}
	if l.x.hasZero() && !slices.Contains(l.guides, 0) {
		p.upright(zeroInk, l.x.at(0), top, bottom)
	}
	p.drawPennants(pennants, top, bottom)
	l.drawRungs(top, pad)
	p.writeTicks(l.x, bottom, p.left, p.right)
	return p.write(axisLabel, (l.x.from+l.x.to)/2, bottom+tickRow+1, middle)
}

func (p page) newLadder(r figure.Ranking) ladder {
	l := ladder{page: p, bars: r.Bars, guides: guideValues(r.Guides)}
	l.stacked = p.style.Size == Phone && slices.ContainsFunc(r.Rows, func(row figure.Row) bool {
		return labelPen.width(row.Label) > p.span()*0.25 || labelPen.width(row.Text) > p.span()*0.25
	})
	values := guideValues(r.Guides)
	labels := 0.0
	colors := rowColors(r.Rows, p.style)
	for i, row := range r.Rows {
		words := labelPen.boldIf(row.Accent)
		if len(r.Rows) <= 10 && p.style.Size != Phone {
			words.size, words.leading = 13, 15
		}
		g := rung{Row: row, color: colors[i], value: words.wrap(withMinus(row.Text), p.span()*0.3)}
		if g.label = words.balance(row.Label, p.span()*0.42); l.stacked {
			g.value = words.wrap(withMinus(row.Text), p.span()*0.45)
			g.label = words.wrap(row.Label, p.span()-g.value.w-12)
		}
		if row.Accent {
			g.value.color = g.color.forText()
		}
		if i == 0 || row.Group != r.Rows[i-1].Group {
			g.heading = headPen.wrap(row.Group, p.span())
		}
		if row.Group != "" && !l.stacked {
			l.indent = 10
		}
		l.rungs = append(l.rungs, g)
		labels = max(labels, g.label.w)
		values = append(values, row.Value, row.Low, row.High)
	}
	r.Axis.FromZero = r.Axis.FromZero || r.Bars
	l.placeScale(newScale(r.Axis, values), l.indent+labels)
	return l
}

// placeScale makes the axis as long as the labels and values allow.
func (l *ladder) placeScale(x scale, labels float64) {
	if l.stacked {
		l.x = x.anchored(l.left+6, l.right-6)
		return
	}
	for right := l.right - 12; ; right -= 4 {
		l.x = x.anchored(l.left+labels+18, right)
		if !slices.ContainsFunc(l.rungs, func(g rung) bool {
			_, to := l.reach(g)
			return to+valueGap+g.value.w > l.right
		}) {
			return
		}
	}
}

// rowColors uses one accent and grey, unless colour has a job to do: tying
// together rows with one key, or telling a few keyed rows apart.
func rowColors(rows []figure.Row, style Style) []Color {
	var keys []string
	accented, repeated := false, false
	for _, row := range rows {
		accented = accented || row.Accent
		if slices.Contains(keys, row.Key) {
			repeated = true
		} else if row.Key != "" {
			keys = append(keys, row.Key)
		}
	}
	few := len(keys) <= len(style.palette())
	keyed := style.colors(keys)
	colors := make([]Color, len(rows))
	for i, row := range rows {
		switch {
		case row.Key != "" && few && (repeated || !accented), row.Accent && slices.Contains(style.Keys, row.Key):
			colors[i] = keyed[row.Key]
		case row.Accent || !accented:
			colors[i] = style.palette()[0]
		default:
			colors[i] = grey
		}
	}
	return colors
}
