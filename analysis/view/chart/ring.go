package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/figure"
)

// A ringLayout sets tables out in rows, with their seats shaded on one scale.
type ringLayout struct {
	page
	figure.Ring
	colors      ramp // of a chance as a share of a fair one
	highlighted bool // a seat is the user's highlight, so the others are grey
}

const (
	tableGap  = 12
	arrowHead = 7
	way       = "Play goes left"
)

func (p page) ring(r figure.Ring, top, room float64) float64 {
	l := ringLayout{page: p, Ring: r}
	// Neither a difference of a hundredth nor one that chance could make earns a full shade.
	reach := 0.02
	for _, t := range r.Tables {
		for _, s := range t.Seats {
			reach = max(reach, math.Abs(s.Value/t.Fair.At-1), 2*(s.High-s.Low)/t.Fair.At)
			l.highlighted = l.highlighted || s.Accent
		}
	}
	l.colors = p.newRamp(1, reach, 0.45) // pale, so that the best and the worst stand out
	if len(r.Tables) > 1 {
		return l.drawTables(l.drawKey(top, way+"."), top+room)
	}

	// A lone table would have its words in the middle, and the key in a corner beside it.
	t := l.newTable(0, p.span())
	t.fit(math.Inf(1), room-t.headingRoom())
	centre := t.centre(p.left, top, max(0, room-t.height()))
	corner := l.page
	corner.right = p.left + p.labelPen.width(aboveFair) + 20
	erase := p.checkpoint()
	if key := (box{p.left, top, corner.right, corner.drawLegend(l.key(), top)}); t.title.h == 0 && l.middle(t) != nil &&
		t.clearOf(key, centre) {
		l.drawTable(t, centre)
		return top + max(room, t.height())
	}
	erase()
	y := l.drawKey(top, "")
	t.fit(math.Inf(1), top+room-y-t.headingRoom())
	if l.middle(t) == nil {
		erase()
		y = l.drawKey(top, joined(" ", sentence(way), sentence(t.Fair.Label)))
		t.fit(t.radius, top+room-y-t.headingRoom())
	}
	l.drawTable(t, t.centre(p.left, y, max(0, top+room-y-t.height())))
	return max(top+room, y+t.height())
}

// drawTables sets several tables out in rows, and returns their bottom.
func (l ringLayout) drawTables(y, bottom float64) float64 {
	columns := evenColumns(len(l.Tables), max(1, int((l.span()+tableGap)/(l.leastWidth()+tableGap))))
	pitch := (l.span() + tableGap) / float64(columns)
	rows := (len(l.Tables) + columns - 1) / columns
	each := (bottom-y+tableGap)/float64(rows) - tableGap
	var tables []*table
	radius := math.Inf(1)
	for i := range l.Tables {
		t := l.newTable(i, pitch-tableGap)
		t.fit(math.Inf(1), each-t.headingRoom())
		tables, radius = append(tables, t), min(radius, t.radius)
	}
	for row := range slices.Chunk(tables, columns) {
		above, below := 0.0, 0.0
		for _, t := range row {
			if t.radius > radius { // tables of a size are easier to compare
				t.fit(radius, each-t.headingRoom())
			}
			above, below = max(above, t.headingRoom()-t.bounds.top), max(below, t.bounds.bottom)
		}
		for i, t := range row {
			t.bounds.top, t.bounds.bottom = t.headingRoom()-above, below // which lines up headings and centres
			l.drawTable(t, t.centre(l.left+float64(i)*pitch, y, max(0, each-t.height())))
		}
		y += max(each, above+below) + tableGap
	}
	return y - tableGap
}

// leastWidth is what the most demanding table needs, with no word broken.
func (l ringLayout) leastWidth() (width float64) {
	for i, t := range l.Tables {
		words := l.labelPen.boldIf(true).longestWord("Worst: Starts")
		for j, s := range t.Seats {
			words = max(words, l.labelPen.boldIf(true).longestWord(s.Name+" "+s.Text))
			if l.notes[markID{i, j}] != "" {
				words = max(words, 90)
			}
		}
		width = max(width, 2*(leastRadius(len(t.Seats))+largestGap+words))
	}
	return width
}

const aboveFair = "Above a fair share"

// key explains the colours that have no word beside them.
func (l ringLayout) key() (key legend) {
	if l.highlighted {
		return nil
	}
	shaded, has := false, map[figure.Standing]bool{}
	for _, t := range l.Tables {
		for _, s := range t.Seats {
			shaded, has[s.Standing] = shaded || l.colors.step(s.Value/t.Fair.At) != rampSteps, true
		}
	}
	add := func(wanted bool, name string, c Color) {
		if wanted {
			key.add(entry{name: name, look: look{color: c}})
		}
	}
	add(has[figure.MayBeBest], "May be best", l.accent())
	add(shaded, aboveFair, l.colors.shades[2*rampSteps])
	add(shaded, "Below", l.colors.shades[0])
	add(has[figure.MayBeWorst], "May be worst", l.counterAccent())
	return key
}

// drawKey draws the key across the page, after some words.
func (l ringLayout) drawKey(top float64, words string) float64 {
	var key legend
	key.add(entry{name: words, plain: true})
	return l.drawLegend(append(key, l.key()...), top) + 2
}

// emphasis is the colour that singles out a seat, if one does.
func (l ringLayout) emphasis(s figure.Seat) (c Color, singled bool) {
	switch {
	case s.Accent:
		return l.accent(), true
	case l.highlighted || s.Standing == figure.Middling:
		return l.Text, standings[s.Standing] != ""
	case s.Standing == figure.Best || s.Standing == figure.MayBeBest:
		return l.accent(), true
	default:
		return l.counterAccent(), true
	}
}

// standings are written by a seat. The rest are left to the key.
var standings = map[figure.Standing]string{figure.Best: "Best", figure.Worst: "Worst"}

func (l ringLayout) newTable(index int, width float64) *table {
	t := &table{Table: l.Tables[index], index: index, width: width, least: leastRadius(len(l.Tables[index].Seats))}
	t.title = l.headPen.wrap(t.Title, width)
	if len(l.Tables) > 1 {
		t.fair, t.comfortable = l.tickPen.wrap(t.Fair.Label, width), 64
	} else {
		t.least, t.comfortable = max(t.least, 72), 125 // with room for words in the middle
	}
	for i := range t.Seats {
		t.labels = append(t.labels, l.seatLabel(t, i))
	}
	return t
}

func (l ringLayout) seatLabel(t *table, i int) seatLabel {
	const few = 12
	s, note := t.Seats[i], l.notes[markID{t.index, i}]
	c, singled := l.emphasis(s)
	caption, starts, named := s.Name, i == 0 && !t.ByChair, s.Accent || standings[s.Standing] != ""
	if !t.numbered() {
		caption = cmp.Or(caption, "Seat "+strconv.Itoa(i+1))
		if !named && !starts && note == "" {
			return seatLabel{}
		}
	}
	if l.paper.sparse && !singled && len(t.Seats) > few/2 {
		s.Text = ""
	}
	if starts && caption == "" {
		caption = "Starts"
	} else if starts {
		caption += " starts"
	}
	valuePen, namePen := l.labelPen.boldIf(singled).in(l.Readable(c)), l.labelPen.boldIf(starts || s.Accent)
	if len(t.Seats) <= few && len(l.Tables) == 1 {
		valuePen, namePen = valuePen.sized(15, 18), namePen.sized(13, 15)
	}
	// Words get what a small table leaves them, or less if they can break and leave it larger.
	most := min(noteWidth*0.8, t.width/2-min(leastRadius(len(t.Seats)), t.width/6)-largestGap)
	if note != "" {
		most -= noteLead
	}
	measure := func(p pen, text string, share float64) float64 {
		return min(most, max(p.longestWord(text), t.width*share))
	}
	value, valueShare := joined(": ", standings[s.Standing], s.Text), 0.25
	if t.width < 400 {
		valueShare = 0
	}
	label := seatLabel{
		name:  namePen.balance(caption, measure(namePen, caption, 0.24)),
		value: valuePen.wrap(value, measure(valuePen, value, valueShare)),
		note:  l.notePen.balance(note, measure(l.notePen, note, 0.24)),
	}
	oneLine := min(most, t.width*0.27)
	if i == 0 { // which is under the table, with the whole width to itself
		label.value, oneLine = valuePen.wrap(value, t.width/2), t.width*0.6
	}
	label.inline = (len(t.Seats) > few || len(l.Tables) > 1) && !named && len(label.name.lines) == 1 &&
		len(label.value.lines) == 1 &&
		label.name.w+wordGap+label.value.w <= oneLine
	return label
}

func (l ringLayout) drawTable(t *table, centre point) {
	prefix := ""
	if len(l.Tables) > 1 {
		prefix = fmt.Sprint("panel ", t.index+1)
	}
	l.group = prefix + " table"
	l.write(t.fair, centre.x, l.write(t.title, centre.x, centre.y+t.bounds.top-t.headingRoom(), middle), middle)
	l.drawCloth(t, centre)
	for i, s := range t.Seats {
		l.group = fmt.Sprint(prefix, " seat ", i+1)
		at, _ := t.seat(i)
		at = at.plus(centre)
		l.drawSeat(t, i, at)
		l.drawLabel(t.labels[i], centre)
		l.target(around(at, max(t.seatRadius, 4)), func() string {
			return joined(", ", t.Title, "Seat "+strconv.Itoa(i+1), s.Name) + ": " +
				inFull(s.Text, figure.Axis{Unit: figure.Percent}, s.Estimate)
		})
	}
}

// drawCloth draws the table itself, with an arrow from the first seat the way
// that play goes, and words in the middle where they fit.
func (l ringLayout) drawCloth(t *table, centre point) {
	radius := t.clothRadius()
	l.fill(l.cloth(), around(centre, radius).grow(0, t.straight/2).rounded(radius))

	track, from := t.track(), 0.0
	if !t.ByChair && radius >= 46 {
		at, _ := track.at(0)
		l.drawDie(5, at.plus(centre))
		from = dieSize
	}
	var written box
	if words := l.middle(t); words != nil && len(l.Tables) == 1 {
		height := words[0].h + wordGap + words[1].h
		written = around(point{0, -track.radius / 8}, 0).grow(widest(words)/2, height/2)
		l.write(words[1], centre.x, l.write(words[0], centre.x, centre.y+written.top, middle)+wordGap, middle)
	}
	// The arrow stops short of the words.
	to := from + 8
	for ; to < track.radius*math.Pi*0.36; to += 2 {
		if tip, _ := track.at(to + arrowHead); around(tip, 6).overlaps(written) {
			break
		}
	}
	l.drawArrow(track, from, to, centre)
}

func (l ringLayout) cloth() Color { return l.Paper.mix(l.Text, 0.07) }

// middle is the way of play and the fair share, if they fit on a table.
func (l ringLayout) middle(t *table) []block {
	track := t.track()
	width, height := 2*track.radius, track.radius*1.1+t.straight
	pen := l.labelPen.in(l.Text.apartFrom(l.cloth(), readable))
	if track.radius > 60 {
		pen = pen.sized(13, 16)
	}
	words := []block{pen.boldIf(true).balance(way, width), pen.balance(t.Fair.Label, width)}
	if words[0].broken || words[1].broken || words[0].h+wordGap+words[1].h > height {
		return nil
	}
	return words
}

// drawArrow follows a track between two distances along it.
func (l ringLayout) drawArrow(track oval, from, to float64, centre point) {
	const steps = 12
	var shaft []point
	for i := range steps + 1 {
		at, _ := track.at(from + (to-from)*float64(i)/steps)
		shaft = append(shaft, at.plus(centre))
	}
	l.line(line(l.Soft(), 1.5), shaft...)
	_, out := track.at(to)
	base := shaft[steps]
	l.polygon(l.Soft(), base.toward(point{-out.y, out.x}, arrowHead), base.toward(out, arrowHead/2.0),
		base.toward(out, -arrowHead/2.0))
}

func (l ringLayout) drawSeat(t *table, i int, at point) {
	s := t.Seats[i]
	fill, edge := l.colors.color(s.Value/t.Fair.At), line(l.pale, 1)
	if l.highlighted {
		fill = l.Faint()
	}
	c, singled := l.emphasis(s)
	radius := t.seatRadius
	if singled {
		edge, radius = line(l.Text, 1.5), max(radius, 3.5)
		if c != l.Text {
			fill = c
		}
	}
	l.disc(fill, at, radius)
	if singled || contrast(fill, l.Paper) < 1.3 && t.numbered() {
		l.stroke(edge, around(at, radius).rounded(radius))
	}
	if t.numbered() {
		size := min(max(t.seatRadius*0.85, minText), 18)
		number := l.labelPen.sized(size, size).in(l.textOn(fill)).line(strconv.Itoa(i + 1))
		l.write(number, at.x, at.y-number.h/2, middle)
	}
}

func (l ringLayout) drawLabel(s seatLabel, centre point) {
	if s.leader != nil {
		style := line(l.grey, 0.75)
		if s.note.h > 0 {
			style = l.noteLine
		}
		l.line(style, s.leader[0].plus(centre), s.leader[1].plus(centre))
	}
	x, y := centre.x+s.box.left+float64(s.anchor)*s.box.width(), centre.y+s.box.top
	if s.inline {
		w := s.name.w + wordGap + s.value.w
		l.write(s.name, x-float64(s.anchor)*w, y, start)
		y = l.write(s.value, x+float64(1-s.anchor)*w, y, end)
	} else {
		y = l.write(s.value, x, l.write(s.name, x, y, s.anchor), s.anchor)
	}
	l.write(s.note, x, y, s.anchor)
}
