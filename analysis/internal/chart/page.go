package chart

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"dice.example/pipwise.git/analysis/internal/figure"
)

// A paper is a Size in units of the layout. Social is zoomed so that it is as
// tall as Article and its text is larger.
type paper struct{ width, height, margin, zoom float64 }

var papers = []paper{
	Article: {width: 640, height: 450, margin: 16, zoom: 1},
	Social:  {width: 1200 / 1.4, height: 450, margin: 26, zoom: 1.4},
	Phone:   {width: 360, margin: 12, zoom: 1},
	Square:  {width: 540, height: 540, margin: 20, zoom: 2},
}

// A setting is the type and spacing of the words round a plot.
type setting struct {
	title, subtitle, note pen
	edge, gap             float64
}

var (
	roomy = setting{pen{20, 24, true, dark}, pen{14, 18, false, soft}, pen{minText, 15, false, soft}, 16, 12}
	tight = setting{pen{18, 21, true, dark}, pen{13, 16, false, soft}, tickPen, 9, 6}
)

// A page is a scene while a plot is being drawn on it. A plot is given a top
// and some room. It fills the room if it can; if not, it takes the height at
// which it reads best. Either way it returns its bottom.
type page struct {
	*scene
	style       Style
	left, right float64
}

func (p page) span() float64 { return p.right - p.left }

func layOut(fig figure.Figure, style Style) (*scene, error) {
	if int(style.Size) >= len(papers) {
		return nil, fmt.Errorf("unknown chart size %d", style.Size)
	}
	if ring, ok := fig.Plot.(figure.Ring); ok {
		fig.Plot = seatRows(ring)
	}
	if err := validate(fig.Plot); err != nil {
		return nil, fmt.Errorf("cannot draw the chart: %w", err)
	}
	s := compose(fig, style, roomy)
	if height := papers[style.Size].height; height > 0 && s.height > height {
		if squeezed := compose(fig, style, tight); squeezed.height == height {
			return squeezed, nil
		}
	}
	return s, nil
}

func compose(fig figure.Figure, style Style, set setting) *scene {
	paper := papers[style.Size]
	s := &scene{width: paper.width, zoom: paper.zoom, title: clean(fig.Title), alt: clean(fig.Alt)}
	p := page{s, style, paper.margin, paper.width - paper.margin}

	y := p.write(set.title.balance(fig.Title, p.span()), p.left, set.edge, start)
	y = p.write(set.subtitle.balance(fig.Subtitle, p.span()), p.left, y+set.gap/3, start) + set.gap

	footer := set.note.wrap(footnote(fig.Notes, style.Source), p.span())
	below := set.gap + footer.h + set.edge*3/4
	y = p.plot(fig.Plot, y, paper.height-y-below)

	s.height = max(paper.height, math.Ceil(y+below-slack))
	p.write(footer, p.left, s.height-below+set.gap, start)
	return s
}

// footnote runs the notes and the source together as sentences.
func footnote(notes []string, source string) string {
	var b strings.Builder
	for _, note := range notes {
		if note = clean(note); note == "" {
			continue
		}
		if !strings.ContainsAny(note[len(note)-1:], ".!?") {
			note += "."
		}
		b.WriteString(note + " ")
	}
	source = cmp.Or(clean(source), "pipwise")
	if lower := strings.ToLower(source); !strings.HasPrefix(lower, "source:") && !strings.HasPrefix(lower, "sources:") {
		source = "Source:\u00A0" + source
	}
	return b.String() + source
}

func (p page) plot(plot figure.Plot, top, room float64) float64 {
	switch plot := plot.(type) {
	case figure.Ranking:
		return p.ranking(plot, top, room)
	case figure.Panels:
		return p.panels(plot, top, room)
	case figure.Grid:
		return p.grid(plot, top, room)
	case figure.Card:
		return p.card(plot, top, room)
	}
	return top
}

// seatRows lists the seats of a ring as a ranking.
func seatRows(ring figure.Ring) figure.Ranking {
	r := figure.Ranking{Axis: figure.Axis{Unit: figure.Percent}}
	for _, table := range ring.Tables {
		for i, seat := range table.Seats {
			r.Rows = append(r.Rows, figure.Row{Span: seat.Span, Group: table.Title, Label: fmt.Sprint(i+1, " ", seat.Name), Text: seat.Text})
		}
	}
	return r
}
