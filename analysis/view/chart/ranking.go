package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"dice.example/pipwise.git/analysis/figure"
)

// A row is a row of a ranking with its words measured.
type row struct {
	figure.Row
	color                       Color
	heading, label, value, note block
}

// A rankingLayout is a ranking laid out across the page.
type rankingLayout struct {
	page
	figure.Ranking
	rows    []row
	stacked bool // labels stand above their marks, not beside them
	x       scale
	indent  float64 // of labels under headings
	pad     float64 // added to the height of each row
}

const (
	markLane = 14 // the height of a mark under a stacked label
	valueGap = 9  // between a mark and its value
	noteGap  = 9  // between a row and its annotation
)

func (p page) ranking(r figure.Ranking, top, room float64) float64 {
	l := p.newRankingLayout(r)
	_, calloutRoom := stack(p.guideCallouts(r.Guides, l.x, 0, p.span()), p.left, p.right)
	axisLabel := p.tickPen.wrap(r.Axis.Label, l.x.to-l.x.from)

	// Rows share what is left over as padding, which may be slightly negative
	// because a line of text is taller than its letters.
	_, bare := l.marks()
	l.pad = 1
	_, padded := l.marks()
	spare, shares := room-calloutRoom-tickRow-axisLabel.h-bare, padded-bare
	l.pad = min(spare/shares, 72)
	if l.pad < -1.5 {
		l.pad = 8
		if len(l.rows) <= 8 {
			l.pad = 14
		}
	}
	top += calloutRoom
	if !p.paper.shrinks || !mayBeShort(r) {
		top += max(0, spare-l.pad*shares) / 3
	}
	marks, height := l.marks()

	plt := p.newPlot()
	l.x.showAcross(plt, axisLabel)
	plt.X.Width, plt.X.Padding, plt.X.Tick.LineStyle = 0, 0, p.gridLine
	plt.Y.Min, plt.Y.Max, plt.Y.Scale = 0.5, float64(len(l.rows))+0.5, rowScale{marks, height}
	margins := box{left: l.x.from - p.left, top: calloutRoom, right: p.right - l.x.to}
	p.place(plt, box{l.x.from, top, l.x.to, top + height},
		content{margins: margins, arrange: func(area box, plt *plot.Plot) *scene {
			drawn := l
			drawn.scene, drawn.left, drawn.right = &scene{}, area.left-margins.left, area.right+margins.right
			drawn.x = l.x.following(plt.X, area.left, area.right)
			drawn.draw(area, plt)
			return drawn.scene
		}})
	return top + height + tickRow + axisLabel.h
}

// height is that of a row's label and mark, without padding.
func (l rankingLayout) height(r row) float64 {
	h := max(r.label.h, r.value.h, l.labelPen.leading)
	if l.stacked {
		return h + markLane
	}
	return h
}

// markDepth is how far a row's mark is below the top of its padding.
func (l rankingLayout) markDepth(r row) float64 {
	if l.stacked {
		return l.pad/2 + l.height(r) - markLane/2
	}
	return (l.pad + l.height(r)) / 2
}

// noteRoom is what a row's annotation adds to it.
func (r row) noteRoom() float64 {
	if r.note.h == 0 {
		return 0
	}
	return noteGap + r.note.h + 2
}

// marks returns how far down the mark of each row is, and the height of them all.
func (l rankingLayout) marks() (depths []float64, height float64) {
	for i, r := range l.rows {
		if i > 0 && r.heading.h > 0 {
			height += l.pad / 2
		}
		height += r.heading.h
		depths = append(depths, height+l.markDepth(r))
		height += l.height(r) + l.pad + r.noteRoom()
	}
	return depths, height
}

// A rowScale puts the mark of the first row at 1, of the second at 2, and so on
// down, however tall each row is.
type rowScale struct {
	marks  []float64
	height float64
}

func (s rowScale) Normalize(_, _, v float64) float64 {
	// The edges of the plot are half a row beyond the outer marks.
	last := len(s.marks) - 1
	depths := slices.Concat([]float64{-s.marks[0]}, s.marks, []float64{2*s.height - s.marks[last]})
	i := min(max(math.Floor(v), 0), float64(last+1))
	return 1 - (depths[int(i)]+(v-i)*(depths[int(i)+1]-depths[int(i)]))/s.height
}

func (p page) newRankingLayout(r figure.Ranking) rankingLayout {
	l := rankingLayout{page: p, Ranking: r}
	l.stacked = p.narrow() && slices.ContainsFunc(r.Rows, func(row figure.Row) bool {
		return p.labelPen.width(row.Label) > p.span()*0.25 || p.labelPen.width(row.Text) > p.span()*0.25
	})
	values := guideValues(r.Guides)
	labels := 0.0
	colors := p.rowColors(r.Rows)
	for i, given := range r.Rows {
		words := p.labelPen.boldIf(given.Accent)
		if len(r.Rows) <= 10 && !p.narrow() {
			words = words.sized(13, 15)
		}
		w := row{Row: given, color: colors[i], value: words.wrap(withMinus(given.Text), p.span()*0.3)}
		w.label = words.balance(given.Label, p.span()*0.42)
		if l.stacked {
			w.value = words.wrap(withMinus(given.Text), p.span()*0.45)
			w.label = words.wrap(given.Label, p.span()-w.value.w-12)
		}
		w.note = p.notePen.balance(p.notes[markID{i}], min(p.span(), 2*noteWidth))
		if given.Accent {
			w.value.color = p.Readable(w.color)
		}
		if i == 0 || given.Group != r.Rows[i-1].Group {
			w.heading = p.headPen.wrap(given.Group, p.span())
		}
		if given.Group != "" && !l.stacked {
			l.indent = 10
		}
		l.rows = append(l.rows, w)
		labels = max(labels, w.label.w)
		values = append(values, given.Value, given.Low, given.High)
	}
	r.Axis.FromZero = r.Axis.FromZero || r.Bars
	l.placeScale(p.newScale(r.Axis, values), l.indent+labels)
	return l
}

// placeScale makes the axis as long as the labels and values allow.
func (l *rankingLayout) placeScale(x scale, labels float64) {
	if l.stacked {
		l.x = x.within(scale.anchored, l.left+6, l.right-6, l.left-4, l.right+4)
		return
	}
	for right := l.right - 12; ; right -= 4 {
		l.x = x.within(scale.anchored, l.left+labels+18, right, l.left, l.right+4)
		if !slices.ContainsFunc(l.rows, func(r row) bool {
			_, to := l.reach(r)
			return to+valueGap+r.value.w > l.right+slack
		}) {
			return
		}
	}
}

// rowColors uses one accent and grey, unless colour has a job to do: tying
// together rows with one key, or telling a few keyed rows apart. It has none
// when the user has highlighted a row.
func (k *kit) rowColors(rows []figure.Row) []Color {
	var keys []string
	accented, repeated := false, false
	for _, r := range rows {
		accented = accented || r.Accent
		if slices.Contains(keys, r.Key) {
			repeated = true
		} else if r.Key != "" {
			keys = append(keys, r.Key)
		}
	}
	few, highlighted := len(keys) <= len(k.Palette), accented && k.highlight != ""
	keyed := k.colors(keys)
	colors := make([]Color, len(rows))
	for i, r := range rows {
		switch {
		case !highlighted && (r.Key != "" && few && (repeated || !accented) || r.Accent && slices.Contains(k.keys, r.Key)):
			colors[i] = keyed[r.Key]
		case r.Accent || !accented:
			colors[i] = k.accent()
		default:
			colors[i] = k.grey
		}
	}
	return colors
}
