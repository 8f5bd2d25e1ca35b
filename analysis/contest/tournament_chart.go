package contest

import (
	"fmt"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// plotTournament draws one table's matrix, and every table's ranking. With
// several tables the ranking is the default, since it shows them all.
func plotTournament(a *answer.Answer, crosstables []crosstable) {
	tables := list.Map(crosstables, func(c crosstable) table { return c.table })
	subject, _ := tables[0].ev.Subject()
	shown := crosstables[subject.Index]
	note := "Each strategy takes every seat in turn."
	if shown.hasResponse() {
		note += " The best response changes to suit its opponents."
	}
	matrix, alt := shown.heatMap(), altText([]table{shown.table})
	matrix.Notes, matrix.Alt = shown.ev.Footer("per match", "", note), "The mean of each row. "+alt.Text
	if len(tables) > 1 {
		matrix.Notes = append(matrix.Notes, fmt.Sprintf("Only one of %s is shown.", words.Plural(len(tables), "table")))
	}
	a.Plot("matrix", title([]table{shown.table}, threesTerms, tournamentWon), matrix, alt)

	headline := title(tables, threesTerms, tournamentWon)
	a.Open(shown.ev, headline)
	chart := rankingChart{tables: tables, measure: "on average over a table of each strategy", per: "per match", note: note}
	if len(shown.ev.Sizes()) == 1 {
		chart.measure = "with " + words.Cardinal(shown.Players) + " players, " + chart.measure
	}
	chart.plot(a, headline)
	if len(tables) > 1 {
		a.Prefer("ranking")
	}
}

func tournamentWon(tables []table) answer.Finding {
	first := tables[0]
	if len(first.contenders) == 1 {
		return versus(finding.Leader, tables, first.leader(), 1-first.leader())
	}
	f := answer.Say(finding.Leader, "%s is the best %s strategy", first.quoted(first.leader()), words.Either(first.hasResponse(), "fixed", "all-round"))
	for _, t := range tables {
		f = f.Claiming(t.leads()...)
	}
	next := first.contenders[1]
	if g := gapOf(tables, first.leader(), next); g.size != "" && all(tables, func(t table) bool { return t.contenders[1] == next }) {
		f.Text += ", by " + g.in100("win")
		f = f.Claiming(g.claims...)
	}
	return f
}

func (c crosstable) heatMap() figure.Figure {
	label := func(i int) string { return c.entrants[i].label }
	grid := figure.Grid{
		RowTitle: "Your strategy", ColumnTitle: "Everyone else's",
		Rows: list.Map(c.ranking.Order, label), Columns: list.Map(c.contenders, label),
		Middle: c.fairShare(), Scale: figure.Axis{Label: "Chance of winning", Unit: figure.Percent},
	}
	rates := c.matrix(c.matches[len(c.matches)-1])
	texts := digits.Percent.Even(rates, 1)
	for row, i := range c.ranking.Order {
		cells := make([]figure.Cell, len(c.contenders))
		for column := range cells {
			at := row*len(cells) + column
			cells[column] = figure.Cell{Value: rates[at].Value, Text: texts[at], Accent: i == c.picked}
		}
		cells[len(cells)-1].Names = figure.Names{c.entrants[i].name, label(i)}
		grid.Cells = append(grid.Cells, cells)
	}
	variant := words.Either(c.Variant == "", "", " ("+c.Variant+")")
	return figure.Figure{
		Subtitle: fmt.Sprintf("Chance of winning for one player of %s when everyone else plays another way%s. A fair share is %s",
			words.Cardinal(c.Players), variant, digits.Share(c.fairShare())),
		Plot: grid,
	}
}
