package calls

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func (q Question) figure(ev *answer.Evidence, tables [][]callRate) figure.Figure {
	top := tables[0][0]
	leads := !slices.ContainsFunc(tables, func(rates []callRate) bool {
		return rates[0].call != top.call || rates[0].perGame.Low <= rates[1].perGame.High
	})
	f := figure.Figure{
		Title:    words.Either(leads, fmt.Sprintf("“%v” is the call heard most", top.call), "No call is clearly the one heard most"),
		Subtitle: "Times heard in a night of " + words.Plural(q.GamesPerNight, "game"),
		Notes:    ev.Footer("", answer.Whiskers, q.Lineup.Describe(ev)),
		Alt: ev.Parts[0].Heading() + ": " + strings.Join(list.Map(tables[0], func(r callRate) string {
			return r.call.String() + " " + digits.Amount.Rough(r.perNight)
		}), "; ") + ".",
	}
	if len(tables) > 1 {
		f.Plot, f.Notes = callGrid(ev, tables), ev.Footer("", "", q.Lineup.Describe(ev))
		return f
	}
	f.Subtitle += ", at a table of " + words.Cardinal(ev.Parts[0].Players)
	f.Plot = figure.Ranking{Bars: true, Rows: list.Map(tables[0], func(r callRate) figure.Row {
		return figure.Row{Span: answer.Span(r.perNight), Label: r.call.String(), Text: digits.Amount.Rough(r.perNight), Accent: leads && r.call == top.call}
	})}
	return f
}

// callGrid has a row for each call and a column for each table.
func callGrid(ev *answer.Evidence, tables [][]callRate) figure.Grid {
	grid := figure.Grid{Columns: list.Map(ev.Parts, ev.Caption), Scale: figure.Axis{Label: "Times a night"}}
	if len(ev.Variants()) == 1 {
		grid.ColumnTitle, grid.Columns = "Players at the table", list.Map(ev.Parts, func(p answer.Part) string { return fmt.Sprint(p.Players) })
	}
	for column, rates := range tables {
		for _, r := range rates {
			if grid.Rows = list.AppendNew(grid.Rows, r.call.String()); len(grid.Cells) < len(grid.Rows) {
				grid.Cells = append(grid.Cells, slices.Repeat([]figure.Cell{{Blank: true}}, len(tables)))
			}
			grid.Cells[slices.Index(grid.Rows, r.call.String())][column] = figure.Cell{Value: r.perNight.Value, Text: digits.Amount.Rough(r.perNight)}
		}
	}
	return grid
}
