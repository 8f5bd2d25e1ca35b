package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/words"
)

func (q Calls) figure(ev *evidence, tables [][]callRate) figure.Figure {
	top := tables[0][0]
	leads := !slices.ContainsFunc(tables, func(rates []callRate) bool {
		return rates[0].call != top.call || rates[0].perGame.Low <= rates[1].perGame.High
	})
	f := figure.Figure{
		Title:    either(leads, fmt.Sprintf("“%v” is the call heard most", top.call), "No call is clearly the one heard most"),
		Subtitle: "Times heard in a night of " + words.Plural(q.GamesPerNight, "game"),
		Notes:    ev.footer("", whiskers, q.Lineup.describe(ev)),
		Alt: ev.parts[0].heading() + ": " + strings.Join(each(tables[0], func(r callRate) string {
			return r.call.String() + " " + digits.Amount.Rough(r.perNight)
		}), "; ") + ".",
	}
	if len(tables) > 1 {
		f.Plot, f.Notes = callGrid(ev, tables), ev.footer("", "", q.Lineup.describe(ev))
		return f
	}
	f.Subtitle += ", at a table of " + words.Cardinal(ev.parts[0].players)
	f.Plot = figure.Ranking{Bars: true, Rows: each(tables[0], func(r callRate) figure.Row {
		return figure.Row{Span: span(r.perNight), Label: r.call.String(), Text: digits.Amount.Rough(r.perNight), Accent: leads && r.call == top.call}
	})}
	return f
}

// callGrid has a row for each call and a column for each table.
func callGrid(ev *evidence, tables [][]callRate) figure.Grid {
	grid := figure.Grid{Columns: each(ev.parts, ev.caption), Scale: figure.Axis{Label: "Times a night"}}
	if len(ev.variants()) == 1 {
		grid.ColumnTitle, grid.Columns = "Players at the table", each(ev.parts, func(p part) string { return fmt.Sprint(p.players) })
	}
	for column, rates := range tables {
		for _, r := range rates {
			if grid.Rows = appendNew(grid.Rows, r.call.String()); len(grid.Cells) < len(grid.Rows) {
				grid.Cells = append(grid.Cells, slices.Repeat([]figure.Cell{{Blank: true}}, len(tables)))
			}
			grid.Cells[slices.Index(grid.Rows, r.call.String())][column] = figure.Cell{Value: r.perNight.Value, Text: digits.Amount.Rough(r.perNight)}
		}
	}
	return grid
}
