package contest

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// plotLeagues draws the first table's matrix, and every table's ranking. With
// several tables the ranking is the default, since it shows them all.
func plotLeagues(a *answer.Answer, leagues []league) {
	matrix := leagues[0].heatMap()
	if len(leagues) > 1 {
		matrix.Notes = append(matrix.Notes, fmt.Sprintf("Only the first of %s is shown.", words.Plural(len(leagues), "table")))
	}
	a.Plot("matrix", answer.Finding{}, matrix)
	ev, oneSize := leagues[0].ev, len(leagues[0].ev.Sizes()) == 1
	ranking := figure.Ranking{
		Axis:   figure.Axis{Unit: words.Either(oneSize, figure.Percent, figure.Points)},
		Guides: []figure.Guide{answer.FairShare(words.Either(oneSize, 1/float64(leagues[0].Players), 0))},
	}
	var alt []string
	for _, l := range leagues {
		for _, i := range l.ranking.Order {
			shown := words.Either(oneSize, l.Rates[i], l.Rates[i].Plus(-1/float64(l.Players)))
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span: answer.Span(shown), Text: words.Either(oneSize, digits.Percent, digits.Points).Brief(shown, 2),
				Group: words.Either(len(leagues) > 1, ev.Caption(l.Part), ""), Label: l.label(i), Key: l.Strategies[i].Name(),
				Accent: slices.Contains(l.leaders(), i),
			})
		}
		alt = append(alt, l.altText())
	}
	f := figure.Figure{
		Title: leagueTitle(leagues),
		Subtitle: "Chance of winning, averaged over a table of each strategy" +
			words.Either(oneSize, "", ", in percentage points above or below a fair share"),
		Notes: ev.Footer("per match", answer.Whiskers, leagues[0].footnote()), Alt: strings.Join(alt, " "), Plot: ranking,
	}
	if !oneSize && len(ranking.Rows) > answer.MostRows {
		f.Notes = ev.Footer("per match", answer.Bands, leagues[0].footnote())
		f.Plot = leagueLines(leagues)
	}
	a.Plot("ranking", answer.Finding{}, f)
	if len(leagues) > 1 {
		a.Prefer("ranking")
	}
}

// leagueLines draws a line for each strategy. Only the first few at some table are
// named, since more could not be told apart.
func leagueLines(leagues []league) figure.Panels {
	const mostNamed = 4
	panels := comparisonLines(list.Map(leagues, func(l league) comparison {
		return comparison{Part: l.Part, Compare: Compare{Candidates: l.Strategies}, ev: l.ev, Standings: l.Standings}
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

func (l league) label(i int) string { return l.ev.Label(l.Strategies[i]) }

func (l league) heatMap() figure.Figure {
	fields, fair := l.rankedFields(), 1/float64(l.Players)
	grid := figure.Grid{
		RowTitle: "Your strategy", ColumnTitle: "Everyone else's",
		Rows: list.Map(l.ranking.Order, l.label), Columns: list.Map(fields, l.label),
		Middle: fair, Scale: figure.Axis{Label: "Chance of winning", Unit: figure.Percent},
	}
	for _, i := range l.ranking.Order {
		grid.Cells = append(grid.Cells, list.Map(fields, func(field int) figure.Cell {
			rate := l.matches[i][field].rate
			return figure.Cell{Value: rate.Value, Text: digits.Percent.Brief(rate, 1)}
		}))
	}
	return figure.Figure{
		Title: leagueTitle([]league{l}),
		Subtitle: fmt.Sprintf("Chance of winning for one player when everyone else plays another way%s. A fair share is %s",
			words.Either(l.Variant == "", "", " ("+l.Variant+")"), digits.Share(fair)),
		Notes: l.ev.Footer("per match", "", l.footnote()), Alt: l.altText(), Plot: grid,
	}
}

func (l league) footnote() string {
	return "Each strategy takes every seat in turn." +
		words.Either(len(l.fields()) < len(l.Strategies), " The best response changes to suit its opponents.", "")
}

func (l league) altText() string {
	return l.Heading() + ", mean chance of winning: " + strings.Join(list.Map(l.ranking.Order, func(i int) string {
		return l.label(i) + " " + digits.Percent.Brief(l.Rates[i], 2)
	}), "; ") + "."
}

func leagueTitle(leagues []league) string {
	first, leaders := leagues[0], leagues[0].leaders()
	where := words.Either(len(leagues) > 1, " at every table shown", " at a table of "+words.Cardinal(first.Players))
	switch {
	case slices.ContainsFunc(leagues, func(l league) bool { return !slices.Equal(l.leaders(), leaders) }):
		return "No fixed strategy is clearly best at every table"
	case len(leaders) == 1:
		kind := words.Either(len(first.fields()) < len(first.Strategies), "fixed", "all-round")
		return first.ev.Quoted(first.Strategies[leaders[0]]) + " is the best " + kind + " strategy" + where
	case first.Surest() == run.Exact:
		return words.Capital(words.Cardinal(len(leaders))) + " strategies share the lead" + where
	default:
		return "The lead is too close to call" + where
	}
}
