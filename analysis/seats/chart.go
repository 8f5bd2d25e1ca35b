package seats

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func (w *writer) addPlots() {
	w.plotSeats()
	w.plotEdge()
	w.plotHeat()
	w.plotGap()
	w.plotRing()
	switch {
	case w.hasVariants() && w.picked.seat >= 0:
		w.Prefer("edge")
	case w.hasVariants():
		w.Prefer("gap")
	case len(w.tables) > answer.MostPanels:
		w.Prefer("heat")
	}
}

func (w *writer) footer(marks string, more ...string) []string {
	notes := w.ev.Footer("", marks, append([]string{w.startNote()}, more...)...)
	if w.about != "" {
		notes = slices.Insert(notes, 1, w.about)
	}
	return notes
}

// bestSeats returns an alt text on the best and worst seat of some tables, and its findings.
func (w *writer) bestSeats(tables []Seating) (alt string, findings []answer.Finding) {
	findings = list.Map(tables, func(s Seating) answer.Finding {
		f := s.bestSeat(w.stake)
		f.Table = s.Heading()
		return f
	})
	return strings.Join(answer.Sentences(findings), " "), findings
}

// standing singles out the seats at either end, unless too many may be there.
func (s Seating) standing(seat int) figure.Standing {
	const few = 3
	best, worst := s.Ranking.Best(), s.Ranking.Worst()
	among := func(seats []int) bool {
		return slices.Contains(seats, seat) && (len(seats) <= few || s.settled(seats)) && len(seats) < s.Players
	}
	switch {
	case slices.Contains(best, seat) && slices.Contains(worst, seat):
		return figure.Middling
	case among(best):
		return figure.Best
	case among(worst):
		return figure.Worst
	default:
		return figure.Middling
	}
}

// chances writes each seat's chance with the digits of all the tables in its chart:
// one decimal place, or two if it takes that to part a best seat from the next.
func (s Seating) chances(among []Seating) []string {
	places := 1
	for _, t := range among {
		written, order := digits.Percent.Even(t.surest().rates, 1), t.Ranking.Order
		if t.Players > answer.MostRows || written[order[0]] == written[order[1]] {
			places = 2
		}
	}
	return digits.Percent.Even(s.surest().rates, places)
}

func (w *writer) plotSeats() {
	title, aboutBest := w.titled(func() answer.Finding { return w.sidesTitle(0) })
	alt, quoted := w.bestSeats(w.tables)
	f := figure.Figure{Subtitle: "Chance of winning from each " + w.place(), Notes: w.footer(answer.Whiskers), Alt: alt}
	if s := w.first(); len(w.tables) == 1 && s.Players <= answer.MostRows {
		f.Plot = w.seatRows(s, aboutBest)
	} else {
		f.Plot = figure.Panels{Panels: list.Map(w.tables, func(s Seating) figure.Panel { return w.seatPanel(s, aboutBest) }), SharedY: true}
	}
	if len(w.ev.Sizes()) > 1 {
		f.Subtitle = w.relativeSubtitle()
	}
	w.Plot("seats", title, f, quoted...)
}

func (w *writer) relativeSubtitle() string {
	return "How much more or less each " + w.place() + " wins than a fair share"
}

func (w *writer) seatRows(s Seating, aboutBest bool) figure.Ranking {
	chances := digits.Percent.Even(s.surest().rates, 2)
	return figure.Ranking{
		Axis: figure.Axis{Unit: figure.Percent}, Guides: []figure.Guide{answer.FairShare(s.fair())},
		Rows: eachSeat(s, func(seat int) figure.Row {
			return figure.Row{
				Span: answer.Span(s.edge(seat).Plus(s.fair())), Label: s.label(seat), Text: chances[seat],
				Accent: w.accents(s, seat, aboutBest), Names: s.aliases(seat),
			}
		}),
	}
}

var relative = digits.Style{Scale: 100, Unit: "%", Signed: true, Places: 4}

// seatPanel has the chances themselves if the tables are of one size.
func (w *writer) seatPanel(s Seating, aboutBest bool) figure.Panel {
	panel := figure.Panel{X: figure.Axis{Label: words.Capital(s.place()), Unit: figure.Whole}}
	if len(w.tables) > 1 {
		panel.Title = w.ev.Caption(s.Part)
	}
	values := eachSeat(s, func(seat int) stats.Estimate { return s.edge(seat).Plus(s.fair()) })
	var labels []string
	var fair float64
	if len(w.ev.Sizes()) > 1 {
		values = eachSeat(s, s.relativeEdge)
		labels, panel.Y.Unit = relative.Even(values, 1), figure.Change
	} else {
		labels, fair, panel.Y.Unit = s.chances(w.tables), s.fair(), figure.Percent
	}
	dots := eachSeat(s, func(seat int) figure.Point {
		point := figure.Point{
			X: float64(seat + 1), Y: answer.Span(values[seat]), Accent: w.accents(s, seat, aboutBest),
			Text: digits.Percent.Prose(s.rate(seat)) + " of games", Names: s.aliases(seat),
		}
		lone := len(w.tables) == 1 || len(s.Ranking.Best()) == 1 || !aboutBest
		worst := seat == s.Ranking.Order[s.Players-1] && s.standing(seat) == figure.Worst && len(w.tables) <= answer.RoomyPanels
		if worst || point.Accent && (lone || seat == s.Ranking.Order[0]) {
			point.Label = labels[seat]
		}
		return point
	})
	panel.Series, panel.YGuides = []figure.Series{{Mark: figure.Dots, Points: dots}}, []figure.Guide{answer.FairShare(fair)}
	return panel
}

// plotRing draws the tables from above, or as many of them as can be read.
func (w *writer) plotRing() {
	shown, left := w.tables, []string(nil)
	if w.picked.tables != nil && len(shown) > figure.MostTables {
		shown = w.picked.tables
	}
	if n := len(shown); n > figure.MostTables {
		all := shown
		shown = make([]Seating, figure.MostTables)
		for i := range shown {
			shown[i] = all[i*(n-1)/(figure.MostTables-1)]
		}
	}
	if len(shown) < len(w.tables) {
		left = []string{fmt.Sprintf("Only %d of the %d tables are drawn.", len(shown), len(w.tables))}
	}
	title, _ := w.titled(func() answer.Finding { return w.sidesTitle(0) })
	alt, quoted := w.bestSeats(shown)
	chances := slices.Concat(list.Map(shown, func(s Seating) []stats.Estimate { return s.surest().rates })...)
	w.Plot("ring", title, figure.Figure{
		Subtitle: "Chance of winning from each " + w.place() + ", with the table seen from above",
		Notes:    w.footer("", append(left, marginNote(chances)...)...), Alt: alt,
		Plot: figure.Ring{Tables: list.Map(shown, func(s Seating) figure.Table { return w.ringTable(s, s.chances(shown)) })},
	}, quoted...)
}

func (w *writer) ringTable(s Seating, chances []string) figure.Table {
	table := figure.Table{ByChair: s.byChair, Fair: figure.Guide{At: s.fair(), Label: "Fair share: " + digits.Share(s.fair())}}
	if len(w.tables) > 1 {
		table.Title = w.ev.Caption(s.Part)
	}
	table.Seats = eachSeat(s, func(seat int) figure.Seat {
		drawn := figure.Seat{
			Span: answer.Span(s.edge(seat).Plus(s.fair())), Text: chances[seat], Name: w.ev.Player(seat), Names: s.aliases(seat),
			Standing: s.ringStanding(seat), Accent: w.picked.any() && w.accents(s, seat, true),
		}
		if drawn.Name == "" && s.mixed() {
			drawn.Name = s.habits[seat].label
		}
		return drawn
	})
	return table
}

// ringStanding says Best or Worst only where that is known. Otherwise it marks
// the seats in the running, if they are at most half the table.
func (s Seating) ringStanding(seat int) figure.Standing {
	best, worst := s.Ranking.Best(), s.Ranking.Worst()
	switch end := s.standing(seat); {
	case end == figure.Best && (s.settled(best) || s.standApart(best)), end == figure.Worst && s.settled(worst):
		return end
	case s.symmetric() || slices.Contains(best, seat) == slices.Contains(worst, seat):
	case slices.Contains(best, seat) && 2*len(best) <= s.Players:
		return figure.MayBeBest
	case slices.Contains(worst, seat) && 2*len(worst) <= s.Players:
		return figure.MayBeWorst
	}
	return figure.Middling
}

// marginNote gives the error of a chart that has no whiskers.
func marginNote(figures []stats.Estimate) []string {
	widest := stats.Estimate{High: slices.Max(list.Map(figures, stats.Estimate.Margin))}
	if widest.High == 0 {
		return nil
	}
	return []string{"No 95% margin is over " + digits.Points.Margin(widest) + " points."}
}
