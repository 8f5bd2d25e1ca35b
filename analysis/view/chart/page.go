package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/plot/vg/draw"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
	"dice.example/pipwise.git/analysis/view/chart/typeface"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A page is a scene while a plot is being laid out on it. A plot is given a top
// and some room. It fills the room if it can; if not, it takes the height at
// which it reads best. Either way it returns its bottom.
type page struct {
	*scene
	*kit
	left, right float64
	notes       map[markID]string
	paper       paper
	measured    string // what the numbers are, for one that is read away from its axis
}

func (p page) span() float64 { return p.right - p.left }

// narrow tells whether the page is about as wide as a phone.
func (p page) narrow() bool { return p.span() < 400 }

// A spacing is the size of the headings, and the room round them.
type spacing struct{ title, subtitle, edge, gap float64 }

var (
	roomy = spacing{title: 20, subtitle: 14, edge: 16, gap: 12}
	tight = spacing{title: 18, subtitle: 13, edge: 9, gap: 6}
)

// A job is a figure with all that is known before it is laid out.
type job struct {
	figure.Figure
	Style
	paper paper
	kit   *kit
	notes map[markID]string
}

// LayOut decides where everything goes.
func LayOut(fig figure.Figure, style Style) (*Drawing, error) {
	paper, err := style.Size.paper()
	if err != nil {
		return nil, err
	}
	if err := validate(fig.Plot); err != nil {
		return nil, fmt.Errorf("cannot draw the chart: %w", err)
	}
	notes, err := attach(style.Annotations, fig.Plot)
	if err != nil {
		return nil, err
	}
	j := job{fig, style, paper, newKit(style), notes}
	var fitting, grown *Drawing
	for _, zoom := range paper.zooms {
		for _, set := range []spacing{roomy, tight} {
			switch d, cramped := j.compose(zoom, set); {
			case paper.height == 0, d.Height <= paper.height && !cramped:
				return d, nil
			case d.Height <= paper.height:
				fitting = cmp.Or(fitting, d)
			case zoom == paper.usual && set == roomy:
				grown = d
			}
		}
	}
	if fitting != nil {
		return fitting, nil
	}
	grown.warnings = []string{fmt.Sprintf("the chart is %s pixels tall, not %s, so that nothing overlaps",
		words.Count(grown.Height), words.Count(paper.height))}
	return grown, nil
}

// longestLine is the width past which a line of words is hard to follow.
const longestLine = 960

func (j job) compose(zoom float64, set spacing) (d *Drawing, cramped bool) {
	width, height := float64(j.paper.width)/zoom, float64(j.paper.height)/zoom
	margin := min(max(width/40, 12), 26)
	if zoom > 1 {
		margin = max(margin, 20) // feeds round a card's corners
	}
	if border := j.paper.border / zoom; border > 0 {
		margin, set.edge = border, border
	}
	measured, _, _ := strings.Cut(j.Subtitle, ":")
	p := page{&scene{}, j.kit, margin, width - margin, j.notes, j.paper, measured}
	measure := min(p.span(), longestLine)

	p.group = "title"
	y := p.write(p.labelPen.sized(set.title, set.title*1.2).boldIf(true).headline(j.Title, measure), p.left,
		set.edge, start)
	p.group = "subtitle"
	y = p.write(p.tickPen.sized(set.subtitle, set.subtitle+3.5).headline(j.Subtitle, measure), p.left, y+set.gap/3,
		start) + set.gap

	// Small print does not grow with the rest of a card.
	small := min(1, j.paper.usual/zoom)
	erase := p.checkpoint()
	below := set.gap + j.footer(p, small, 0) + set.edge*3/4
	erase()
	room := height - y - below
	if j.paper.border > 0 && !isTall(j.Plot) {
		room = min(room, p.span()) // a sheet is taller than most plots care to be
	}
	y = p.plot(j.Plot, y, room)

	d = &Drawing{Plots: p.plots, paper: p.Paper, svg: j.SVG, Page: canvas.Page{
		Width: j.paper.width, Height: int(math.Ceil((y+below)*zoom - slack)), Zoom: zoom,
		Title: clean(j.Title), Alt: clean(j.Alt), Fonts: p.Family(),
	}}
	if !p.paper.shrinks || !mayBeShort(j.Plot) {
		d.Height = max(d.Height, j.paper.height)
	}
	height = float64(d.Height) / zoom
	if j.paper.border == 0 {
		y = height - below
	}
	j.footer(p, small, y+set.gap)
	d.Paint = func(c draw.Canvas) { p.paint(c, "") }
	if !p.Transparent {
		d.Background = p.Paper
	}
	return d, p.cramped
}

func isTall(plot figure.Plot) bool {
	panels, _ := plot.(figure.Panels)
	return len(panels.Panels) > 2
}

// mayBeShort tells whether a plot would otherwise stand on a mostly blank page.
func mayBeShort(plot figure.Plot) bool {
	_, grid := plot.(figure.Grid)
	ranking, _ := plot.(figure.Ranking)
	return grid || len(ranking.Rows) == 1
}

// The most room that a logo takes.
const (
	LogoWidth  = 120
	LogoHeight = 24
)

// footer writes the notes and, under them, the credit with the logo at its right.
func (j job) footer(p page, scale, y float64) (bottom float64) {
	small := p.tickPen.sized(minText*scale, 14.5*scale)
	p.group = "notes"
	for _, notes := range paragraphs(" ", list.Map(slices.Concat(j.Notes, []string{j.Footer, j.Note}), sentence)...) {
		y = p.write(small.balance(notes, min(p.span(), longestLine)), p.left, y, start)
	}

	var logo box
	if p.Logo != nil {
		size := p.Logo.Bounds().Size()
		fit := scale * min(min(LogoWidth, p.span()/3)/float64(size.X), LogoHeight/float64(size.Y))
		logo = box{p.right - fit*float64(size.X), y + 3, p.right, y + 3 + fit*float64(size.Y)}
		p.group = "logo"
		p.add(func(c draw.Canvas) { c.DrawImage(logo.vg(), p.Logo) })
	}
	source := p.Source
	if lower := strings.ToLower(clean(source)); lower != "" && !strings.HasPrefix(lower, "source:") && !strings.HasPrefix(lower, "sources:") {
		source = "Source:\u00A0" + source
	}
	p.group = "credit"
	y += 2
	for _, text := range paragraphs("\u00A0· ", j.Byline, source) {
		credit := small.wrap(text, p.span()-logo.width()-12)
		y = p.write(credit, p.left, max(y, logo.bottom-credit.h), start)
	}
	return max(y, logo.bottom)
}

// sentence gives a note its full stop.
func sentence(note string) string {
	note = clean(note)
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(note, "\"'”’)"))
	if note == "" || unicode.Is(unicode.Sentence_Terminal, last) {
		return note
	}
	return note + "."
}

// paragraphs runs parts together, but starts afresh where the direction changes:
// in a paragraph that runs the other way, a part's punctuation goes to the wrong end.
func paragraphs(separator string, parts ...string) (all []string) {
	for _, part := range parts {
		if clean(part) == "" {
			continue
		}
		if last := len(all) - 1; last >= 0 && typeface.IsRightToLeft(all[last]) == typeface.IsRightToLeft(part) {
			all[last] = joined(separator, all[last], part)
		} else {
			all = append(all, part)
		}
	}
	return all
}

func (p page) plot(plot figure.Plot, top, room float64) float64 {
	switch plot := plot.(type) {
	case figure.Ranking:
		return p.ranking(plot, top, room)
	case figure.Panels:
		return p.panels(plot, top, room)
	case figure.Grid:
		return p.grid(plot, top, room)
	case figure.Ring:
		return p.ring(plot, top, room)
	case figure.Card:
		return p.card(plot, top, room)
	}
	return top
}
