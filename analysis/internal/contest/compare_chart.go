package contest

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func plotComparisons(a *answer.Answer, tables []comparison) {
	first, ev := tables[0], tables[0].ev
	f := figure.Figure{
		Title: comparisonTitle(tables),
		Notes: ev.Footer("per strategy", answer.Whiskers, "Each strategy takes every seat in turn."),
		Alt:   strings.Join(list.Map(tables, comparison.altText), " "),
	}
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Points}, Guides: []figure.Guide{answer.FairShare(0)}}
	oneSize := len(ev.Sizes()) == 1
	if oneSize {
		f.Subtitle = "Chance of winning against " + ev.Opponents(first.Players, first.Against)
		ranking.Axis.Unit, ranking.Guides[0].At = figure.Percent, 1/float64(first.Players)
	} else {
		f.Subtitle = "Chance of winning in percentage points above or below a fair share, against opponents playing " + ev.Quoted(first.Against)
	}
	for _, c := range tables {
		best := c.ranking.Best()
		for _, i := range c.ranking.Order {
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span:  answer.Span(words.Either(oneSize, c.Rates[i], c.edge(i))),
				Text:  words.Either(oneSize, digits.Percent.Brief(c.Rates[i], 2), digits.Points.Brief(c.edge(i), 2)),
				Group: words.Either(len(tables) > 1, ev.Caption(c.Part), ""), Label: ev.Label(c.Candidates[i]), Key: c.Candidates[i].Name(),
				Accent: slices.Contains(best, i),
			})
		}
	}
	f.Plot = ranking
	if !oneSize && len(ranking.Rows) > answer.MostRows {
		f.Plot, f.Notes = comparisonLines(tables), ev.Footer("per strategy", answer.Bands, "Each strategy takes every seat in turn.")
	}
	a.Plot("ranking", answer.Finding{}, f)
}

func comparisonTitle(tables []comparison) string {
	first := tables[0]
	leader := first.ranking.Order[0]
	name := first.ev.Quoted(first.Candidates[leader])
	where := words.Either(len(tables) > 1, " at every table shown", " at a table of "+words.Cardinal(first.Players))
	for _, c := range tables {
		switch {
		case !c.decided() && len(c.Candidates) == 1:
			return name + " is not clearly better or worse than its opponents"
		case !c.decided() && c.Surest() == run.Exact && len(tables) == 1:
			return fmt.Sprintf("%s strategies share the lead%s", words.Capital(words.Cardinal(len(c.ranking.Best()))), where)
		case !c.decided():
			return words.Either(len(tables) > 1, "No strategy is clearly best at every table", "The lead is too close to call"+where)
		case c.ranking.Order[0] != leader || len(c.Candidates) == 1 && verdict.Sign(c.edge(0)) != verdict.Sign(first.edge(0)):
			return "The best strategy depends on the table"
		}
	}
	if len(first.Candidates) == 1 {
		return name + " wins " + words.Either(verdict.Sign(first.edge(0)) > 0, "more", "less") + " than a fair share" + where
	}
	return name + " wins most" + where
}

func (c comparison) altText() string {
	return c.Heading() + ": " + strings.Join(list.Map(c.ranking.Order, func(i int) string {
		return c.ev.Label(c.Candidates[i]) + " " + digits.Percent.Brief(c.Rates[i], 2)
	}), "; ") + "."
}

// comparisonLines draws a line for each candidate, in a panel for each variant.
func comparisonLines(tables []comparison) figure.Panels {
	ev, panels := tables[0].ev, figure.Panels{SharedY: true}
	for i, plan := range tables[0].Candidates {
		lines := ev.BySize(figure.Axis{Unit: figure.Points}, figure.Line, func(part int) figure.Point {
			return figure.Point{Y: answer.Span(tables[part].edge(i))}
		})
		for variant, line := range lines.Series {
			if i == 0 {
				panels.Panels = append(panels.Panels, figure.Panel{Title: line.Name, X: lines.X, Y: lines.Y, YGuides: []figure.Guide{answer.FairShare(0)}})
			}
			line.Name, line.Key = ev.Label(plan), plan.Name()
			panels.Panels[variant].Series = append(panels.Panels[variant].Series, line)
		}
	}
	return panels
}
