package seats

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func (a *seatsAnswer) addPlots() {
	a.Plot("seats", answer.Finding{}, a.seatsFigure())
	a.Plot("edge", answer.Finding{}, a.edgeFigure())
	a.Plot("heat", answer.Finding{}, a.heatFigure())
	a.Plot("gap", answer.Finding{}, a.gapFigure())
	if len(a.ev.Variants()) > 1 {
		a.Prefer("gap")
	} else if len(a.tables) > answer.MostPanels {
		a.Prefer("heat")
	}
}

func (a *seatsAnswer) footer(marks string) []string {
	notes := a.ev.Footer("", marks, a.seatNote())
	if a.about != "" {
		notes = slices.Insert(notes, 1, a.about)
	}
	return notes
}

func (a *seatsAnswer) seatsFigure() figure.Figure {
	f := figure.Figure{Notes: a.footer(answer.Whiskers)}
	f.Alt = strings.Join(list.Map(a.tables, func(s Seating) string { return s.Heading() + ". " + a.bestSeat(s) }), " ")
	if s := a.tables[0]; len(a.tables) == 1 && s.Players <= answer.MostRows {
		f.Title, f.Subtitle, f.Plot = a.tableTitle(s), "Chance of winning from each "+a.place(), a.seatRows(s)
		return f
	}
	title, aboutBest := a.bestSeatTitle()
	f.Title = title
	f.Subtitle = "Chance of winning from each " + a.place() + ", in percentage points above or below a fair share"
	if len(a.ev.Sizes()) > 1 {
		f.Subtitle = a.indexSubtitle() + ". Labels give the chance of winning"
	}
	f.Plot = figure.Panels{Panels: list.Map(a.tables, func(s Seating) figure.Panel { return a.seatPanel(s, aboutBest) }), SharedY: true}
	return f
}

func (a *seatsAnswer) seatRows(s Seating) figure.Ranking {
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Percent}, Guides: []figure.Guide{answer.FairShare(s.fair())}}
	best := s.Ranking.Best()
	for seat, rate := range s.rates() {
		label := fmt.Sprintf("%s %d", words.Capital(a.place()), seat+1)
		if s.lineup != nil && !setup.Uniform(s.lineup) {
			label += ": " + a.ev.Label(s.lineup[seat])
		} else if !a.byChair {
			label += ", " + fromStarter(seat, s.Players)
		}
		ranking.Rows = append(ranking.Rows, figure.Row{
			Span: answer.Span(rate), Label: label, Text: digits.Percent.Brief(rate, 2),
			Accent: len(best) < s.Players && slices.Contains(best, seat),
		})
	}
	return ranking
}

// fairIndex is a fair share on the scale that tables of different sizes share.
// In points the gaps shrink as tables grow, until the large ones look flat.
const fairIndex = 100

func (s Seating) onIndex(seat int) stats.Estimate { return s.rates()[seat].Times(fairIndex / s.fair()) }

func (a *seatsAnswer) indexSubtitle() string {
	return fmt.Sprintf("Wins from each %s, where a fair share is %d", a.place(), fairIndex)
}

func (a *seatsAnswer) seatPanel(s Seating, accentBest bool) figure.Panel {
	indexed, best := len(a.ev.Sizes()) > 1, s.Ranking.Best()
	dots := figure.Series{Mark: figure.Dots}
	for seat, rate := range s.rates() {
		point := figure.Point{
			X: float64(seat + 1), Y: answer.Span(words.Either(indexed, s.onIndex(seat), s.edge(seat))),
			Accent: words.Either(accentBest, len(best) < s.Players && slices.Contains(best, seat), seat == 0),
		}
		if seat == 0 && (!accentBest || len(a.tables) <= answer.RoomyPanels) || slices.Equal(best, []int{seat}) {
			point.Label = words.Either(indexed, digits.Percent.Brief(rate, 1), digits.Points.Rough(s.edge(seat)))
		}
		dots.Points = append(dots.Points, point)
	}
	return figure.Panel{
		Title: words.Either(len(a.tables) > 1, a.ev.Caption(s.Part), ""),
		X:     figure.Axis{Label: words.Capital(a.place()), Unit: figure.Whole}, Y: figure.Axis{Unit: words.Either(indexed, figure.Number, figure.Points)},
		Series: []figure.Series{dots}, YGuides: []figure.Guide{answer.FairShare(words.Either[float64](indexed, fairIndex, 0))},
	}
}
