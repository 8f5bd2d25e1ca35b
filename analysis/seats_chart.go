package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/digits"
	"dice.example/pipwise.git/internal/figure"
	"dice.example/pipwise.git/internal/words"
)

// mostPanels and mostRows are where a chart gets too crowded for that form.
const (
	mostPanels = 12
	mostRows   = 12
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
	f.Title = either(len(a.tables) == 1, a.tableTitle(a.tables[0]), a.firstSeatTitle())
	f.Subtitle = "Chance of winning from each " + a.place() + ", in percentage points above or below a fair share"
	f.Plot = figure.Panels{Panels: each(a.tables, a.seatPanel), SharedY: true}
	return f
}

func (a *seatsAnswer) tableTitle(s seating) string {
	at := "At a table of " + words.Cardinal(s.players)
	switch best := s.ranking.Best(); {
	case len(best) == 1:
		return fmt.Sprintf("%s, the %s %s wins most", at, words.Ordinal(best[0]+1), a.place())
	case len(best) < s.players && s.surest() == Exact:
		return fmt.Sprintf("%s, %ss %s win most", at, a.place(), listSeats(best))
	case len(best) < s.players:
		return fmt.Sprintf("%s, %ss %s are too close to call for best", at, a.place(), listSeats(best))
	case s.surest() == Exact:
		return fmt.Sprintf("%s, every %s has the same chance", at, a.place())
	default:
		return fmt.Sprintf("%s, no %s is clearly best", at, a.place())
	}
}

// firstSeatTitle says what rolling first is worth over all the tables.
func (a *seatsAnswer) firstSeatTitle() string {
	signs := map[int]int{}
	for _, s := range a.tables {
		signs[sign(s.edge(0))]++
	}
	who := either(a.byChair, "The first chair", "The player who rolls first")
	sizes := a.ev.sizes()
	everywhere := either(len(sizes) > 1, "at every table shown", "under all these rules")
	if first, last := slices.Min(sizes), slices.Max(sizes); last-first+1 == len(sizes) && len(sizes) > 2 {
		everywhere = fmt.Sprintf("at every table from %d to %d", first, last)
	}
	switch {
	case signs[-1] == len(a.tables):
		return who + " wins less than a fair share " + everywhere
	case signs[1] == len(a.tables):
		return who + " wins more than a fair share " + everywhere
	case signs[0] == len(a.tables):
		return who + " is not clearly ahead or behind"
	case signs[1] == 0:
		return fmt.Sprintf("%s is clearly behind at %d of these %d tables", who, signs[-1], len(a.tables))
	case signs[-1] == 0:
		return fmt.Sprintf("%s is clearly ahead at %d of these %d tables", who, signs[1], len(a.tables))
	default:
		return who + " is ahead at some tables and behind at others"
	}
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

func (a *seatsAnswer) seatPanel(s seating) figure.Panel {
	dots := figure.Series{Mark: figure.Dots}
	for seat := range s.players {
		point := figure.Point{X: float64(seat + 1), Y: span(s.edge(seat)), Accent: seat == 0}
		if seat == 0 || slices.Equal(s.ranking.Best(), []int{seat}) {
			point.Label = digits.Points.Rough(s.edge(seat))
		}
		dots.Points = append(dots.Points, point)
	}
	return figure.Panel{
		Title: either(len(a.tables) > 1, a.ev.caption(s.part), ""),
		X:     figure.Axis{Label: words.Capital(a.place()), Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Points},
		Series: []figure.Series{dots}, YGuides: []figure.Guide{fairShare(0)},
	}
}
