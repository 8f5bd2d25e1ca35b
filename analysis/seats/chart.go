package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func (w *writer) addPlots() {
	w.Plot("seats", w.plotSeats)
	w.Plot("edge", w.plotEdge)
	w.Plot("heat", w.plotHeat)
	w.Plot("gap", w.plotGap)
	w.Plot("ring", w.plotRing)
	switch {
	case w.ev.HasVariants() && w.seats.Picked() >= 0:
		w.Prefer("edge")
	case w.ev.HasVariants():
		w.Prefer("gap")
	case len(w.tables) > answer.MostPanels:
		w.Prefer("heat")
	}
}

// title is for a chart of every seat: about the writer's highlight, or where the
// best seat is, or else how the starter does.
func (w *writer) title() answer.Finding {
	c := w.seats.Focus()
	first, tops := w.tables[c[0].Index], c.Tops()
	turnsOnly := list.All(c, func(r *answer.Ranking) bool { return w.tables[r.Index].onlyTurnsDiffer() })
	kind, said := finding.BestSeatBySize, c.Lead()
	if len(c) == 1 {
		kind, said = finding.BestSeat, tops[0].Clause()
	}
	switch place, found := bestPlace(c); {
	case c.Picked() >= 0:
		kind, said = finding.Highlight, c.Versus(c.Picked(), answer.Fair)
	case list.All(tops, func(e answer.End) bool { return e.Level() && e.Settled }):
		said = answer.Write("the %ss are as good as equal%s", first.noun(), c.Everywhere())
	case len(c) == 1 && !first.evenStakes() && first.nets.Top().Sole() && !tops[0].Has(first.nets.Order[0]):
		said = answer.Write("%v, but %v", said, first.nets.Top().Clause())
	case !turnsOnly || len(c) == 1 && w.ev.Player(0) != "":
	case found:
		said = answer.Write("%v%s", answer.SaidOfAll(tops, place), c.Everywhere())
	case len(c) > 1:
		kind, said = finding.FirstSeat, c.Versus(0, answer.Fair)
	}
	if len(c) == 1 {
		return answer.Title(kind, first.With(said))
	}
	return answer.Title(kind, c.At(said))
}

// bestPlace says where the best seat is from the starter, counting every seat that
// may be it. It reports false if those follow no pattern.
func bestPlace(c answer.Comparison) (said string, found bool) {
	var steps []int
	for i, top := range c.Tops() {
		best, players := top.Members, c[i].Players
		switch here := stepsToTheRight(best, players); {
		case len(c) == 1 && top.Sole() && best[0] == 0:
			return "it is best to start", true
		case len(c) == 1 && top.Sole():
			return words.Either(players == 2, "it is best to go second",
				"the best place is "+fromStarter(best[0], players)), true
		case here == nil || top.Settled && !top.Sole():
			return "", false
		default:
			steps = append(steps, here...)
		}
	}
	slices.Sort(steps)
	return "the best place is " + placesFromStarter(steps, "right"), true
}

// subtitle adds who plays how, if the marks do not say.
func (w *writer) subtitle(measured string) string {
	if w.lineup != nil && (setup.Uniform(w.lineup) || len(w.tables) > 1 || len(w.lineup) > answer.MostRows) {
		return measured + ", with " + w.lineup.Describe(w.ev)
	}
	return measured
}

func (w *writer) chances() string { return "Chance of winning from each " + w.tables[0].noun() }

func relativeTo(who string) string { return "How far " + who + " is from a fair share of wins" }

// alt gives the best and the worst seat of some tables.
func alt(tables []table) string {
	return strings.Join(list.Map(tables, func(t table) string { return t.Heading() + ": " + t.bestSeat().Text }), " ")
}

func (w *writer) plotSeats() (answer.Finding, figure.Figure) {
	title, shown, measured := w.title(), w.seats, w.chances()
	if len(w.tables) == 1 && w.tables[0].Players <= answer.MostRows {
		return title, w.seatRows(title)
	}
	if len(w.ev.Sizes()) > 1 {
		shown, measured = w.seats.Relative(), relativeTo("each "+w.tables[0].noun())
	}
	panels, texts := figure.Panels{SharedY: true}, shown.Texts()
	for i, r := range shown {
		t, dots := w.tables[i], figure.Series{Mark: figure.Dots}
		for seat, value := range r.Values {
			dot := figure.Point{
				X: float64(seat + 1), Y: value, Accent: r.Marked(title, seat), Text: t.Value(seat).Text + " of games",
				Names: r.Names(seat),
			}
			worst := seat == list.Last(r.Order) && t.Bottom().Sole() && len(shown) <= answer.RoomyPanels
			if worst || dot.Accent && (len(shown) == 1 || !t.Top().Has(seat) || seat == r.Order[0]) {
				dot.Label = texts[i][seat] + t.money(seat)
			}
			dots.Points = append(dots.Points, dot)
		}
		panels.Panels = append(panels.Panels, figure.Panel{
			Title: r.PanelTitle(), X: figure.Axis{Label: words.Capital(t.noun()), Unit: figure.Whole}, Y: r.Measure.Axis,
			Series: []figure.Series{dots}, YGuides: r.Guides(),
		})
	}
	return title, figure.Figure{Subtitle: w.subtitle(measured + w.andMoney()), Alt: alt(w.tables), Plot: panels}
}

// money follows a seat's label, if there is a price.
func (t table) money(seat int) string {
	if !t.stake.Priced() {
		return ""
	}
	return " (" + t.stake.Style().Marks(t.nets.Values...)[seat] + ")"
}

func (w *writer) andMoney() string {
	return words.Either(w.tables[0].stake.Priced(), ", and net winnings a game "+w.tables[0].stake.Terms(), "")
}

// seatRows draws a lone table, with the nets if they are money or the stakes differ.
func (w *writer) seatRows(title answer.Finding) figure.Figure {
	t, rows, measured := w.tables[0], w.seats.Rows(title), w.chances()
	if t.stake.Priced() || !t.evenStakes() {
		measured += ", and net winnings a game " + t.stake.Terms()
		t.nets.Beside(rows.Rows, t.Listed())
	}
	if !t.evenStakes() {
		rows.Guides = nil
	}
	return w.seats.Figure(w.subtitle(measured), rows)
}

// plotEdge shows one seat, the first unless another is picked, by variant or by the size of the table.
func (w *writer) plotEdge() (answer.Finding, figure.Figure) {
	seat := max(w.seats.Picked(), 0)
	having := w.seats.Having(seat)
	who, focus := having[0].Short(seat), having.Focus()
	rates := having.Tables().CompareRules(answer.WinRate, func(t *answer.Table) stats.Estimate {
		return w.seats[t.Index].Values[seat]
	})
	title := answer.Title(finding.FirstSeat, focus.At(focus.Versus(seat, answer.Fair)))
	if len(rates) > 1 {
		return title, rates.Figure(w.subtitle(relativeTo(who.Text)), rates.Relative().Lines(title))
	}
	if w.ev.HasVariants() && w.seats.Picked() < 0 {
		title = rates.Range(finding.FirstSeat, func(rate answer.Phrase) answer.Phrase {
			return answer.Write("%v wins %v of games", who, rate)
		})
	}
	subtitle := "Chance of winning for " + who.Text + ", at a table of " + words.Cardinal(rates[0].Players)
	return title, rates.Figure(w.subtitle(subtitle), rates.Rows(title))
}

// plotHeat shows every seat of every table.
func (w *writer) plotHeat() (answer.Finding, figure.Figure) {
	title, shown, noun := w.title(), w.seats.Relative(), w.tables[0].noun()
	grid := figure.Grid{
		RowTitle: words.Either(w.ev.HasVariants(), "Table", "Players"), ColumnTitle: words.Capital(noun),
		Scale: shown[0].Measure.Axis,
		Columns: list.Times(slices.Max(w.ev.Sizes()), func(seat int) string {
			return cmp.Or(w.ev.Player(seat), strconv.Itoa(seat+1))
		}),
	}
	for i, texts := range shown.Texts() {
		r, cells := shown[i], slices.Repeat([]figure.Cell{{Blank: true}}, len(grid.Columns))
		for seat, text := range texts {
			cells[seat] = figure.Cell{
				Value: r.Values[seat].Value, Text: strings.TrimSuffix(text, "%"), Accent: r.Marked(title, seat),
				Names: r.Names(seat),
			}
		}
		grid.Rows = append(grid.Rows, words.Either(r.Variant == "", strconv.Itoa(r.Players), r.Caption()))
		grid.Cells = append(grid.Cells, cells)
	}
	return title, figure.Figure{
		Subtitle: w.subtitle(relativeTo("each "+noun) + ", in percent"), Footer: w.ev.Footer(shown.Margin()),
		Alt: alt(w.tables), Plot: grid,
	}
}

// plotGap ranks the tables by how fair they are.
func (w *writer) plotGap() (answer.Finding, figure.Figure) {
	gaps, noun := w.gaps(), w.tables[0].noun()
	title := gaps.Range(finding.SeatGap, func(gap answer.Phrase) answer.Phrase {
		return answer.Write("the best and worst %ss are %v points apart", noun, gap)
	})
	if w.ev.HasVariants() {
		title = gaps.Headline(finding.FairestRules)
	}
	rows := gaps.Rows(title)
	rows.Bars = false // their whiskers are lopsided, which a bar would hide
	subtitle := "Gap between the best and the worst " + noun + "'s chance of winning, in percentage points" + w.ev.AtSize()
	at := 0
	for _, r := range gaps {
		same := list.Where(w.tables, func(t table) bool { return t.Players == r.Players })
		for _, i := range r.Listed() {
			if same[i].hasLength() {
				rows.Rows[at].Text += " (" + stats.Amount.Mark(*same[i].length) + " rolls a game)"
			}
			at++
		}
	}
	return title, gaps.Figure(w.subtitle(subtitle), rows)
}

// plotRing draws the tables from above, or as many of them as can be read.
func (w *writer) plotRing() (answer.Finding, figure.Figure) {
	title, shown := w.title(), w.seats
	if len(shown) > figure.MostTables {
		shown = shown.Focus()
	}
	if all := shown; len(all) > figure.MostTables {
		shown = list.Times(figure.MostTables, func(i int) *answer.Ranking {
			return all[i*(len(all)-1)/(figure.MostTables-1)]
		})
	}
	subtitle := w.chances() + ", with the table seen from above"
	if len(shown) < len(w.tables) {
		subtitle = fmt.Sprintf("%s, at %d of the %d tables", w.chances(), len(shown), len(w.tables))
	}
	tables, ring := list.Map(shown, func(r *answer.Ranking) table { return w.tables[r.Index] }), figure.Ring{}
	for i, texts := range shown.Texts() {
		t := tables[i]
		ring.Tables = append(ring.Tables, figure.Table{
			Title: t.PanelTitle(), ByChair: t.byChair,
			Fair:  figure.Guide{At: t.Fair, Label: "Fair share: " + stats.Percent.Exact(t.Fair)},
			Seats: list.Times(t.Players, func(seat int) figure.Seat { return w.ringSeat(t, seat, texts[seat], title) }),
		})
	}
	return title, figure.Figure{
		Subtitle: w.subtitle(subtitle + w.andMoney()), Footer: w.ev.Footer(shown.Margin()), Alt: alt(tables), Plot: ring,
	}
}

func (w *writer) ringSeat(t table, seat int, text string, title answer.Finding) figure.Seat {
	s := figure.Seat{Estimate: t.Values[seat], Text: text, Name: w.ev.Player(seat), Names: t.Names(seat)}
	if s.Name == "" && t.mixed() {
		s.Name = w.ev.Label(t.strategies[seat])
	}
	s.Accent = t.Marked(title, seat) && (t.Subjects[seat].Picked || title.Kind == finding.FirstSeat)
	switch top, bottom := t.Top(), t.Bottom(); {
	case top.Has(seat) == bottom.Has(seat) || !t.evenStakes():
	case top.Has(seat) && top.Settled:
		s.Standing = figure.Best
	case top.Has(seat):
		s.Standing = figure.MayBeBest
	case bottom.Settled:
		s.Standing = figure.Worst
	default:
		s.Standing = figure.MayBeWorst
	}
	if s.Standing != figure.Middling || s.Accent || t.Players <= answer.RoomyPanels {
		s.Text += t.money(seat)
	}
	return s
}
