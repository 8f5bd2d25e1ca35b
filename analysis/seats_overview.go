package analysis

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/words"
)

// These charts sum up many tables at once.

// edgeFigure shows the first seat alone, against table size or by variant.
func (a *seatsAnswer) edgeFigure() figure.Figure {
	f := figure.Figure{
		Title:    a.edgeTitle(),
		Subtitle: "The first " + a.place() + "'s chance of winning, in percentage points above or below a fair share",
		Notes:    a.footer(whiskers),
		Alt: strings.Join(each(a.tables, func(s seating) string {
			return a.ev.caption(s.part) + ": " + digits.Points.Rough(s.edge(0))
		}), "; ") + ".",
	}
	if len(a.ev.sizes()) == 1 {
		f.Subtitle += ", at a table of " + words.Cardinal(a.tables[0].players)
		most, found := a.biggestMover()
		f.Plot = figure.Ranking{
			Axis: figure.Axis{Unit: figure.Points}, Guides: []figure.Guide{fairShare(0)},
			Rows: each(a.tables, func(s seating) figure.Row {
				return figure.Row{
					Span: span(s.edge(0)), Label: a.ev.caption(s.part), Text: digits.Points.Brief(s.edge(0), 2),
					Accent: found && s.index == most.index,
				}
			}),
		}
		return f
	}
	if a.onlySizesDiffer() {
		f.Lead = a.firstSeatBySize()
	}
	panel := a.ev.bySize(figure.Axis{Unit: figure.Points}, figure.Dots, func(i int) figure.Point {
		return figure.Point{Y: span(a.tables[i].edge(0)), Label: digits.Points.Rough(a.tables[i].edge(0))}
	})
	panel.YGuides = []figure.Guide{fairShare(0)}
	f.Plot = figure.Panels{Panels: []figure.Panel{panel}}
	return f
}

// heatFigure shows every seat of every table.
func (a *seatsAnswer) heatFigure() figure.Figure {
	grid := figure.Grid{RowTitle: "Players", ColumnTitle: words.Capital(a.place()), Middle: fairIndex}
	for seat := range slices.Max(a.ev.sizes()) {
		grid.Columns = append(grid.Columns, strconv.Itoa(seat+1))
	}
	late := 0
	for _, s := range a.tables {
		cells := slices.Repeat([]figure.Cell{{Blank: true}}, len(grid.Columns))
		for seat := range s.players {
			index := s.onIndex(seat)
			cells[seat] = figure.Cell{Value: index.Value, Text: digits.Amount.Brief(index, 1)}
		}
		grid.Rows = append(grid.Rows, either(s.variant == "", strconv.Itoa(s.players), a.ev.caption(s.part)))
		grid.Cells = append(grid.Cells, cells)
		if 2*s.ranking.Best()[0] >= s.players {
			late++
		}
	}
	title := fmt.Sprintf("The best %s is in the later half of the order at %d of these %d tables", a.place(), late, len(a.tables))
	if late == len(a.tables) {
		title = "The best " + a.place() + " is in the later half of the order " + either(late > 1, a.everywhere(), "at this table")
	} else if late == 0 {
		title = "The best " + a.place() + " is never clearly in the later half of the order"
	}
	if len(a.ev.variants()) > 1 {
		grid.RowTitle = "Table"
	}
	return figure.Figure{
		Title: title, Subtitle: a.indexSubtitle(),
		Notes: a.footer(""), Plot: grid, Lead: either(a.onlySizesDiffer(), a.seatToTake(), ""),
	}
}

func (a *seatsAnswer) gapFigure() figure.Figure {
	sizes := a.ev.sizes()
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Gap, FromZero: true}}
	var winners []string
	for _, players := range sizes {
		fairest, size := a.fairest(players), words.Plural(players, "player")
		winners = appendNew(winners, either(len(fairest) == 1, fairest[0].variant, ""))
		for _, s := range a.tables {
			if s.players == players {
				ranking.Rows = append(ranking.Rows, figure.Row{
					Span: span(s.gap()), Group: either(len(sizes) > 1 && s.variant != "", size, ""),
					Label: either(s.variant == "", size, words.Capital(s.variant)), Text: digits.Points.Unsigned().Brief(s.gap(), 2),
					Accent: s.variant != "" && len(fairest) == 1 && fairest[0].index == s.index,
				})
			}
		}
	}
	f := figure.Figure{
		Title:    "No one of these rules is clearly the fairest",
		Subtitle: "Gap between the best and the worst " + a.place() + "'s chance of winning, in percentage points",
		Notes:    a.footer(whiskers), Alt: strings.Join(a.Findings, " "), Plot: ranking,
	}
	if len(winners) == 1 && winners[0] != "" {
		f.Title = "The game is fairest with " + winners[0]
	} else if len(a.ev.variants()) == 1 {
		widest := slices.MaxFunc(a.tables, func(s, t seating) int { return cmp.Compare(s.gap().Value, t.gap().Value) })
		f.Title = fmt.Sprintf("At a table of %s, the best and worst %ss are about %s points apart",
			words.Cardinal(widest.players), a.place(), digits.Points.Unsigned().Rough(widest.gap()))
	}
	if len(sizes) == 1 {
		f.Subtitle += ", at a table of " + words.Cardinal(sizes[0])
	}
	return f
}
