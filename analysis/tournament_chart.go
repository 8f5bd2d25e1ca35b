package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/words"
)

// plotLeagues draws the first table's matrix, and every table's ranking. With
// several tables the ranking is the default, since it shows them all.
func (a *Answer) plotLeagues(leagues []league) {
	matrix := leagues[0].heatMap()
	if len(leagues) > 1 {
		matrix.Notes = append(matrix.Notes, fmt.Sprintf("Only the first of %s is shown.", words.Plural(len(leagues), "table")))
	}
	a.plot("matrix", matrix)
	ev, oneSize := leagues[0].ev, len(leagues[0].ev.sizes()) == 1
	ranking := figure.Ranking{
		Axis:   figure.Axis{Unit: either(oneSize, figure.Percent, figure.Points)},
		Guides: []figure.Guide{fairShare(either(oneSize, 1/float64(leagues[0].players), 0))},
	}
	var alt []string
	for _, l := range leagues {
		for _, i := range l.ranking.Order {
			shown := either(oneSize, l.rates[i], l.rates[i].Plus(-1/float64(l.players)))
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span: span(shown), Text: either(oneSize, digits.Percent, digits.Points).Brief(shown, 2),
				Group: either(len(leagues) > 1, ev.caption(l.part), ""), Label: l.label(i), Key: l.Strategies[i].Name(),
				Accent: slices.Contains(l.leaders(), i),
			})
		}
		alt = append(alt, l.altText())
	}
	f := figure.Figure{
		Title: leagueTitle(leagues),
		Subtitle: "Chance of winning, averaged over a table of each strategy" +
			either(oneSize, "", ", in percentage points above or below a fair share"),
		Notes: ev.footer("per match", whiskers, leagues[0].footnote()), Alt: strings.Join(alt, " "), Plot: ranking,
	}
	if !oneSize && len(ranking.Rows) > mostRows {
		f.Notes = ev.footer("per match", bands, leagues[0].footnote())
		f.Plot = leagueLines(leagues)
	}
	a.plot("ranking", f)
	if len(leagues) > 1 {
		a.prefer("ranking")
	}
}

// leagueLines draws a line for each strategy. Only the first few at some table are
// named, since more could not be told apart.
func leagueLines(leagues []league) figure.Panels {
	const mostNamed = 4
	panels := comparisonLines(each(leagues, func(l league) comparison {
		return comparison{part: l.part, Compare: Compare{Candidates: l.Strategies}, ev: l.ev, standings: l.standings}
	}))
	for _, panel := range panels.Panels {
		for i := range panel.Series {
			if !slices.ContainsFunc(leagues, func(l league) bool { return slices.Index(l.ranking.Order, i) < mostNamed }) {
				panel.Series[i].Name, panel.Series[i].Muted = "The others", true
			}
		}
	}
	return panels
}

func (l league) label(i int) string { return l.ev.label(l.Strategies[i]) }

func (l league) heatMap() figure.Figure {
	fields, fair := l.rankedFields(), 1/float64(l.players)
	grid := figure.Grid{
		RowTitle: "Your strategy", ColumnTitle: "Everyone else's",
		Rows: each(l.ranking.Order, l.label), Columns: each(fields, l.label),
		Middle: fair, Scale: figure.Axis{Label: "Chance of winning", Unit: figure.Percent},
	}
	for _, i := range l.ranking.Order {
		grid.Cells = append(grid.Cells, each(fields, func(field int) figure.Cell {
			rate := l.matches[i][field].rate
			return figure.Cell{Value: rate.Value, Text: digits.Percent.Brief(rate, 1)}
		}))
	}
	return figure.Figure{
		Title: leagueTitle([]league{l}),
		Subtitle: fmt.Sprintf("Chance of winning for one player when everyone else plays another way%s. A fair share is %s",
			either(l.variant == "", "", " ("+l.variant+")"), digits.Share(fair)),
		Notes: l.ev.footer("per match", "", l.footnote()), Alt: l.altText(), Plot: grid,
	}
}

func (l league) footnote() string {
	return "Each strategy takes every seat in turn." +
		either(len(l.fields()) < len(l.Strategies), " The best response changes to suit its opponents.", "")
}

func (l league) altText() string {
	return l.heading() + ", mean chance of winning: " + strings.Join(each(l.ranking.Order, func(i int) string {
		return l.label(i) + " " + digits.Percent.Brief(l.rates[i], 2)
	}), "; ") + "."
}

func leagueTitle(leagues []league) string {
	first, leaders := leagues[0], leagues[0].leaders()
	where := either(len(leagues) > 1, " at every table shown", " at a table of "+words.Cardinal(first.players))
	switch {
	case slices.ContainsFunc(leagues, func(l league) bool { return !slices.Equal(l.leaders(), leaders) }):
		return "No fixed strategy is clearly best at every table"
	case len(leaders) == 1:
		kind := either(len(first.fields()) < len(first.Strategies), "fixed", "all-round")
		return first.ev.quoted(first.Strategies[leaders[0]]) + " is the best " + kind + " strategy" + where
	case first.surest() == Exact:
		return words.Capital(words.Cardinal(len(leaders))) + " strategies share the lead" + where
	default:
		return "The lead is too close to call" + where
	}
}
