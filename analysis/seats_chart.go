package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// These are where a chart gets too crowded for that form.
const (
	mostPanels  = 12
	mostRows    = 12
	roomyPanels = 6 // any more have room for only one label each
)

func (a *seatsAnswer) addPlots() {
	a.plot("seats", a.seatsFigure())
	a.plot("edge", a.edgeFigure())
	a.plot("heat", a.heatFigure())
	a.plot("gap", a.gapFigure())
	if len(a.ev.variants()) > 1 {
		a.prefer("gap")
	} else if len(a.tables) > mostPanels {
		a.prefer("heat")
	}
}

func (a *seatsAnswer) footer(marks string) []string {
	notes := a.ev.footer("", marks, a.seatNote())
	if a.about != "" {
		notes = slices.Insert(notes, 1, a.about)
	}
	return notes
}

func (a *seatsAnswer) seatsFigure() figure.Figure {
	f := figure.Figure{Notes: a.footer(whiskers)}
	f.Alt = strings.Join(each(a.tables, func(s seating) string { return s.heading() + ". " + a.bestSeat(s) }), " ")
	if s := a.tables[0]; len(a.tables) == 1 && s.players <= mostRows {
		f.Title, f.Subtitle, f.Plot = a.tableTitle(s), "Chance of winning from each "+a.place(), a.seatRows(s)
		return f
	}
	title, aboutBest := a.bestSeatTitle()
	f.Title = title
	f.Subtitle = "Chance of winning from each " + a.place() + ", in percentage points above or below a fair share"
	if len(a.ev.sizes()) > 1 {
		f.Subtitle = a.indexSubtitle() + ". Labels give the chance of winning"
	}
	f.Plot = figure.Panels{Panels: each(a.tables, func(s seating) figure.Panel { return a.seatPanel(s, aboutBest) }), SharedY: true}
	return f
}

func (a *seatsAnswer) seatRows(s seating) figure.Ranking {
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Percent}, Guides: []figure.Guide{fairShare(s.fair())}}
	best := s.ranking.Best()
	for seat, rate := range s.rates() {
		label := fmt.Sprintf("%s %d", words.Capital(a.place()), seat+1)
		if s.lineup != nil && !uniform(s.lineup) {
			label += ": " + a.ev.label(s.lineup[seat])
		} else if !a.byChair {
			label += ", " + fromStarter(seat, s.players)
		}
		ranking.Rows = append(ranking.Rows, figure.Row{
			Span: span(rate), Label: label, Text: digits.Percent.Brief(rate, 2),
			Accent: len(best) < s.players && slices.Contains(best, seat),
		})
	}
	return ranking
}

func fairShare(at float64) figure.Guide { return figure.Guide{At: at, Label: "Fair share"} }

// fairIndex is a fair share on the scale that tables of different sizes share.
// In points the gaps shrink as tables grow, until the large ones look flat.
const fairIndex = 100

func (s seating) onIndex(seat int) stats.Estimate { return s.rates()[seat].Times(fairIndex / s.fair()) }

func (a *seatsAnswer) indexSubtitle() string {
	return fmt.Sprintf("Wins from each %s, where a fair share is %d", a.place(), fairIndex)
}

func (a *seatsAnswer) seatPanel(s seating, accentBest bool) figure.Panel {
	indexed, best := len(a.ev.sizes()) > 1, s.ranking.Best()
	dots := figure.Series{Mark: figure.Dots}
	for seat, rate := range s.rates() {
		point := figure.Point{
			X: float64(seat + 1), Y: span(either(indexed, s.onIndex(seat), s.edge(seat))),
			Accent: either(accentBest, len(best) < s.players && slices.Contains(best, seat), seat == 0),
		}
		if seat == 0 && (!accentBest || len(a.tables) <= roomyPanels) || slices.Equal(best, []int{seat}) {
			point.Label = either(indexed, digits.Percent.Brief(rate, 1), digits.Points.Rough(s.edge(seat)))
		}
		dots.Points = append(dots.Points, point)
	}
	return figure.Panel{
		Title: either(len(a.tables) > 1, a.ev.caption(s.part), ""),
		X:     figure.Axis{Label: words.Capital(a.place()), Unit: figure.Whole}, Y: figure.Axis{Unit: either(indexed, figure.Number, figure.Points)},
		Series: []figure.Series{dots}, YGuides: []figure.Guide{fairShare(either[float64](indexed, fairIndex, 0))},
	}
}
