package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/words"
)

func (a *Answer) plotComparisons(tables []comparison) {
	first, ev := tables[0], tables[0].ev
	f := figure.Figure{
		Title: comparisonTitle(tables),
		Notes: ev.footer("per strategy", whiskers, "Each strategy takes every seat in turn."),
		Alt:   strings.Join(each(tables, comparison.altText), " "),
	}
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Points}, Guides: []figure.Guide{fairShare(0)}}
	oneSize := len(ev.sizes()) == 1
	if oneSize {
		f.Subtitle = "Chance of winning against " + ev.opponents(first.players, first.Against)
		ranking.Axis.Unit, ranking.Guides[0].At = figure.Percent, 1/float64(first.players)
	} else {
		f.Subtitle = "Chance of winning in percentage points above or below a fair share, against opponents playing " + ev.quoted(first.Against)
	}
	for _, c := range tables {
		best := c.ranking.Best()
		for _, i := range c.ranking.Order {
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span:  span(either(oneSize, c.rates[i], c.edge(i))),
				Text:  either(oneSize, digits.Percent.Brief(c.rates[i], 2), digits.Points.Brief(c.edge(i), 2)),
				Group: either(len(tables) > 1, ev.caption(c.part), ""), Label: ev.label(c.Candidates[i]), Key: c.Candidates[i].Name(),
				Accent: slices.Contains(best, i),
			})
		}
	}
	f.Plot = ranking
	if !oneSize && len(ranking.Rows) > mostRows {
		f.Plot, f.Notes = comparisonLines(tables), ev.footer("per strategy", bands, "Each strategy takes every seat in turn.")
	}
	a.plot("ranking", f)
}

func comparisonTitle(tables []comparison) string {
	first := tables[0]
	leader := first.ranking.Order[0]
	name := first.ev.quoted(first.Candidates[leader])
	where := either(len(tables) > 1, " at every table shown", " at a table of "+words.Cardinal(first.players))
	for _, c := range tables {
		switch {
		case !c.decided() && len(c.Candidates) == 1:
			return name + " is not clearly better or worse than its opponents"
		case !c.decided() && c.surest() == Exact && len(tables) == 1:
			return fmt.Sprintf("%s strategies share the lead%s", words.Capital(words.Cardinal(len(c.ranking.Best()))), where)
		case !c.decided():
			return either(len(tables) > 1, "No strategy is clearly best at every table", "The lead is too close to call"+where)
		case c.ranking.Order[0] != leader || len(c.Candidates) == 1 && sign(c.edge(0)) != sign(first.edge(0)):
			return "The best strategy depends on the table"
		}
	}
	if len(first.Candidates) == 1 {
		return name + " wins " + either(sign(first.edge(0)) > 0, "more", "less") + " than a fair share" + where
	}
	return name + " wins most" + where
}

func (c comparison) altText() string {
	return c.heading() + ": " + strings.Join(each(c.ranking.Order, func(i int) string {
		return c.ev.label(c.Candidates[i]) + " " + digits.Percent.Brief(c.rates[i], 2)
	}), "; ") + "."
}

// comparisonLines draws a line for each candidate, in a panel for each variant.
func comparisonLines(tables []comparison) figure.Panels {
	ev, panels := tables[0].ev, figure.Panels{SharedY: true}
	for i, plan := range tables[0].Candidates {
		lines := ev.bySize(figure.Axis{Unit: figure.Points}, figure.Line, func(part int) figure.Point {
			return figure.Point{Y: span(tables[part].edge(i))}
		})
		for variant, line := range lines.Series {
			if i == 0 {
				panels.Panels = append(panels.Panels, figure.Panel{Title: line.Name, X: lines.X, Y: lines.Y, YGuides: []figure.Guide{fairShare(0)}})
			}
			line.Name, line.Key = ev.label(plan), plan.Name()
			panels.Panels[variant].Series = append(panels.Panels[variant].Series, line)
		}
	}
	return panels
}
