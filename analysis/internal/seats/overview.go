package seats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// These charts sum up many tables at once.

// edgeFigure shows the first seat alone, against table size or by variant.
func (a *seatsAnswer) edgeFigure() figure.Figure {
	f := figure.Figure{
		Title:    a.edgeTitle(),
		Subtitle: "The first " + a.place() + "'s chance of winning, in percentage points above or below a fair share",
		Notes:    a.footer(answer.Whiskers),
		Alt: strings.Join(list.Map(a.tables, func(s Seating) string {
			return a.ev.Caption(s.Part) + ": " + digits.Points.Rough(s.edge(0))
		}), "; ") + ".",
	}
	if len(a.ev.Sizes()) == 1 {
		f.Subtitle += ", at a table of " + words.Cardinal(a.tables[0].Players)
		most, found := a.biggestMover()
		f.Plot = figure.Ranking{
			Axis: figure.Axis{Unit: figure.Points}, Guides: []figure.Guide{answer.FairShare(0)},
			Rows: list.Map(a.tables, func(s Seating) figure.Row {
				return figure.Row{
					Span: answer.Span(s.edge(0)), Label: a.ev.Caption(s.Part), Text: digits.Points.Brief(s.edge(0), 2),
					Accent: found && s.Index == most.Index,
				}
			}),
		}
		return f
	}
	if a.onlySizesDiffer() {
		f.Lead = a.firstSeatBySize()
	}
	panel := a.ev.BySize(figure.Axis{Unit: figure.Points}, figure.Dots, func(i int) figure.Point {
		return figure.Point{Y: answer.Span(a.tables[i].edge(0)), Label: digits.Points.Rough(a.tables[i].edge(0))}
	})
	panel.YGuides = []figure.Guide{answer.FairShare(0)}
	f.Plot = figure.Panels{Panels: []figure.Panel{panel}}
	return f
}

// heatFigure shows every seat of every table.
func (a *seatsAnswer) heatFigure() figure.Figure {
	grid := figure.Grid{RowTitle: "Players", ColumnTitle: words.Capital(a.place()), Middle: fairIndex}
	for seat := range slices.Max(a.ev.Sizes()) {
		grid.Columns = append(grid.Columns, strconv.Itoa(seat+1))
	}
	late := 0
	for _, s := range a.tables {
		cells := slices.Repeat([]figure.Cell{{Blank: true}}, len(grid.Columns))
		for seat := range s.Players {
			index := s.onIndex(seat)
			cells[seat] = figure.Cell{Value: index.Value, Text: digits.Amount.Brief(index, 1)}
		}
		grid.Rows = append(grid.Rows, words.Either(s.Variant == "", strconv.Itoa(s.Players), a.ev.Caption(s.Part)))
		grid.Cells = append(grid.Cells, cells)
		if 2*s.Ranking.Best()[0] >= s.Players {
			late++
		}
	}
	title := fmt.Sprintf("The best %s is in the later half of the order at %d of these %d tables", a.place(), late, len(a.tables))
	if late == len(a.tables) {
		title = "The best " + a.place() + " is in the later half of the order " + words.Either(late > 1, a.everywhere(), "at this table")
	} else if late == 0 {
		title = "The best " + a.place() + " is never clearly in the later half of the order"
	}
	if len(a.ev.Variants()) > 1 {
		grid.RowTitle = "Table"
	}
	return figure.Figure{
		Title: title, Subtitle: a.indexSubtitle(),
		Notes: a.footer(""), Plot: grid, Lead: words.Either(a.onlySizesDiffer(), a.seatToTake(), ""),
	}
}

func (a *seatsAnswer) gapFigure() figure.Figure {
	sizes := a.ev.Sizes()
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Gap, FromZero: true}}
	var winners []string
	for _, players := range sizes {
		fairest, size := a.fairest(players), words.Plural(players, "player")
		winners = list.AppendNew(winners, words.Either(len(fairest) == 1, fairest[0].Variant, ""))
		for _, s := range a.tables {
			if s.Players == players {
				ranking.Rows = append(ranking.Rows, figure.Row{
					Span: answer.Span(s.Gap()), Group: words.Either(len(sizes) > 1 && s.Variant != "", size, ""),
					Label: words.Either(s.Variant == "", size, words.Capital(s.Variant)), Text: digits.Points.Unsigned().Brief(s.Gap(), 2),
					Accent: s.Variant != "" && len(fairest) == 1 && fairest[0].Index == s.Index,
				})
			}
		}
	}
	f := figure.Figure{
		Title:    "No one of these rules is clearly the fairest",
		Subtitle: "Gap between the best and the worst " + a.place() + "'s chance of winning, in percentage points",
		Notes:    a.footer(answer.Whiskers), Alt: strings.Join(answer.Sentences(a.Findings), " "), Plot: ranking,
	}
	if len(winners) == 1 && winners[0] != "" {
		f.Title = "The game is fairest with " + winners[0]
	} else if len(a.ev.Variants()) == 1 {
		widest := slices.MaxFunc(a.tables, func(s, t Seating) int { return cmp.Compare(s.Gap().Value, t.Gap().Value) })
		f.Title = fmt.Sprintf("At a table of %s, the best and worst %ss are about %s points apart",
			words.Cardinal(widest.Players), a.place(), digits.Points.Unsigned().Rough(widest.Gap()))
	}
	if len(sizes) == 1 {
		f.Subtitle += ", at a table of " + words.Cardinal(sizes[0])
	}
	return f
}
