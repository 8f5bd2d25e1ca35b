package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// These charts sum up many tables at once.

// plotEdge shows one seat, the first unless another is picked, against table size or by variant.
func (w *writer) plotEdge() {
	seat := max(w.picked.seat, 0)
	tables, title := w.having(seat), w.edgeTitle(seat)
	accented := w.picked.has
	if most, found := w.biggestMover(); w.picked.tables != nil {
		title = w.tableEdgeTitle(w.picked.tables[0], seat)
	} else if found && w.picked.seat < 0 {
		title, accented = most.title(), func(s Seating) bool { return s.Index == most.Index }
	}
	whose := words.Either(seat == 0, "the first "+w.place(), w.first().short(seat))
	f := figure.Figure{
		Notes: w.footer(answer.Whiskers),
		Alt: strings.Join(list.Map(tables, func(s Seating) string {
			return w.ev.Caption(s.Part) + ": " + digits.Percent.Prose(s.rate(seat)) + " of games"
		}), "; ") + ".",
	}
	if len(w.ev.Sizes()) == 1 {
		f.Subtitle = fmt.Sprintf("Chance of winning for %s, in percentage points above or below a fair share, at a table of %s", whose, words.Cardinal(w.first().Players))
		f.Plot = w.edgeRows(seat, accented)
		w.Plot("edge", title, f)
		return
	}
	f.Subtitle, f.Plot = "How much more or less "+whose+" wins than a fair share", w.edgesBySize(seat)
	if !w.hasVariants() && seat == 0 && !w.first().byChair {
		f.Lead = w.firstSeatBySize().Text
	}
	w.Plot("edge", title, f)
}

func (w *writer) edgeRows(seat int, accented func(Seating) bool) figure.Ranking {
	texts := digits.Points.Even(list.Map(w.tables, func(s Seating) stats.Estimate { return s.edge(seat) }), 2)
	return figure.Ranking{
		Axis: figure.Axis{Unit: figure.Points}, Guides: []figure.Guide{answer.FairShare(0)},
		Rows: list.Map(w.tables, func(s Seating) figure.Row {
			return figure.Row{
				Span: answer.Span(s.edge(seat)), Label: w.ev.Caption(s.Part), Text: texts[s.Index],
				Accent: accented(s), Names: slices.Concat(s.VariantNames, s.aliases(seat)),
			}
		}),
	}
}

func (w *writer) edgesBySize(seat int) figure.Panels {
	panel := w.ev.BySize(figure.Axis{Unit: figure.Change}, figure.Dots, func(i int) figure.Point {
		s := w.tables[i]
		if seat >= s.Players {
			return figure.Point{}
		}
		return figure.Point{
			Y: answer.Span(s.relativeEdge(seat)), Label: relative.Rough(s.relativeEdge(seat)),
			Text: digits.Percent.Prose(s.rate(seat)) + " of games", Names: append(slices.Clone(s.VariantNames), strconv.Itoa(s.Players)),
		}
	})
	for i := range panel.Series {
		line := &panel.Series[i]
		line.Points = slices.DeleteFunc(line.Points, func(p figure.Point) bool { return p.X <= float64(seat) })
		line.Muted = w.picked.tables != nil && line.Key != w.picked.tables[0].Variant
	}
	panel.YGuides = []figure.Guide{answer.FairShare(0)}
	return figure.Panels{Panels: []figure.Panel{panel}}
}

// plotHeat shows every seat of every table.
func (w *writer) plotHeat() {
	grid := figure.Grid{
		RowTitle: words.Either(w.hasVariants(), "Table", "Players"), ColumnTitle: words.Capital(w.place()), Scale: figure.Axis{Unit: figure.Change},
	}
	for seat := range slices.Max(w.ev.Sizes()) {
		grid.Columns = append(grid.Columns, cmp.Or(w.ev.Player(seat), strconv.Itoa(seat+1)))
	}
	var edges []stats.Estimate
	for _, s := range w.tables {
		edges = append(edges, eachSeat(s, s.relativeEdge)...)
	}
	texts, margin := digits.Points.Even(edges, 1), marginNote(edges)
	for _, s := range w.tables {
		cells := slices.Repeat([]figure.Cell{{Blank: true}}, len(grid.Columns))
		for seat := range s.Players {
			cells[seat] = figure.Cell{
				Value: edges[seat].Value, Text: texts[seat], Accent: w.picked.any() && w.accents(s, seat, true),
				Names: slices.Concat(s.aliases(seat), s.VariantNames),
			}
		}
		edges, texts = edges[s.Players:], texts[s.Players:]
		grid.Rows = append(grid.Rows, words.Either(s.Variant == "", strconv.Itoa(s.Players), w.ev.Caption(s.Part)))
		grid.Cells = append(grid.Cells, cells)
	}
	otherwise := w.halvesTitle
	if w.first().byChair {
		otherwise = func() answer.Finding { return w.sidesTitle(0) }
	}
	title, _ := w.titled(otherwise)
	f := figure.Figure{Subtitle: w.relativeSubtitle() + ", in percent", Notes: w.footer("", margin...), Plot: grid}
	var quoted []answer.Finding
	if len(w.tables) > 1 && !w.hasVariants() && !w.first().byChair {
		quoted = []answer.Finding{w.bestSeatBySize()}
		f.Lead, f.Alt = quoted[0].Text, quoted[0].Text
	}
	w.Plot("heat", title, f, quoted...)
}

// plotGap ranks the tables by how fair they are.
func (w *writer) plotGap() {
	title := w.gapTitle()
	if w.picked.tables != nil {
		title = w.picked.tables[0].gapTitle(1)
	}
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Gap, FromZero: true}}
	texts := digits.Points.Unsigned().Even(list.Map(w.tables, Seating.Gap), 2)
	var alt []string
	for _, r := range w.rivalsBySize() {
		fairest, _ := r.fairest(len(w.tables))
		for _, s := range r {
			size := words.Plural(s.Players, "player")
			row := figure.Row{
				Span: answer.Span(s.Gap()), Label: cmp.Or(words.Capital(s.Variant), size), Text: s.gapText(texts[s.Index]),
				Accent: w.picked.has(s) || w.picked.tables == nil && len(r) > 1 && len(fairest) == 1 && fairest[0].Index == s.Index,
				Names:  append(slices.Clone(s.VariantNames), strconv.Itoa(s.Players)),
			}
			if s.exact() {
				row.Span = answer.Span(s.gapAmong(1))
			}
			if w.hasVariants() && len(w.ev.Sizes()) > 1 {
				row.Group = size
			}
			ranking.Rows, alt = append(ranking.Rows, row), append(alt, w.ev.Caption(s.Part)+": "+row.Text)
		}
	}
	subtitle := "Gap between the best and the worst " + w.place() + "'s chance of winning, in percentage points"
	if len(w.ev.Sizes()) == 1 {
		subtitle += ", at a table of " + words.Cardinal(w.first().Players)
	}
	if w.some(Seating.hasLength) {
		subtitle += ", and the average length of a game"
	}
	w.Plot("gap", title, figure.Figure{Subtitle: subtitle, Notes: w.footer(answer.Whiskers), Alt: strings.Join(alt, "; ") + ".", Plot: ranking})
}

func (s Seating) gapText(gap string) string {
	if !s.exact() && s.Gap().Low <= 0 {
		gap = "at most " + upperEnd(s.Gap())
	}
	if s.hasLength() {
		return gap + " (" + digits.Amount.Brief(*s.length, 0) + " rolls)"
	}
	return gap
}
