package contest

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// A rankingChart shows the entrants' win rates at every table.
type rankingChart struct {
	tables  []table
	measure string // follows "Chance of winning"
	per     string // what the games are counted by
	note    string
}

func (r rankingChart) plot(a *answer.Answer, title answer.Finding) {
	ev, alt := r.tables[0].ev, altText(r.tables)
	f := figure.Figure{Subtitle: "Chance of winning " + r.measure, Notes: ev.Footer(r.per, answer.Whiskers, r.note), Alt: alt.Text}
	if len(ev.Sizes()) == 1 {
		f.Plot = r.rows(figure.Percent, digits.Percent, r.tables[0].fairShare(), func(t table) []stats.Estimate { return t.Rates })
	} else {
		f.Subtitle += ", in percentage points above or below a fair share"
		if len(r.tables)*len(r.tables[0].entrants) <= answer.MostRows {
			f.Plot = r.rows(figure.Points, digits.Points, 0, table.edges)
		} else {
			f.Plot, f.Notes = r.lines(), ev.Footer(r.per, answer.Bands, r.note)
		}
	}
	a.Plot("ranking", title, f, alt)
}

// edges returns how far each entrant is above a fair share.
func (t table) edges() []stats.Estimate {
	return list.Map(t.Rates, func(rate stats.Estimate) stats.Estimate { return rate.Plus(-t.fairShare()) })
}

// markTexts gives figures one decimal place, or two if any would look alike.
func markTexts(style digits.Style, figures []stats.Estimate) []string {
	texts := style.Even(figures, 1)
	if len(slices.Compact(slices.Sorted(slices.Values(texts)))) < len(texts) {
		return style.Even(figures, 2)
	}
	return texts
}

// accented reports whether the title is about an entrant at a table.
func (t table) accented(i int) bool {
	if t.picked != nobody {
		return i == t.picked
	}
	return !t.sidelined() && slices.Contains(t.leaders(), i)
}

func (r rankingChart) rows(unit figure.Unit, style digits.Style, fair float64, shown func(table) []stats.Estimate) figure.Ranking {
	ranking := figure.Ranking{Axis: figure.Axis{Unit: unit}, Guides: []figure.Guide{answer.FairShare(fair)}}
	texts := markTexts(style, slices.Concat(list.Map(r.tables, shown)...))
	for at, t := range r.tables {
		figures := shown(t)
		for _, i := range t.ranking.Order {
			e := t.entrants[i]
			row := figure.Row{Span: answer.Span(figures[i]), Text: texts[at*len(figures)+i], Label: e.label, Key: e.name, Accent: t.accented(i)}
			if len(r.tables) > 1 {
				row.Group = t.ev.Caption(t.Part)
			}
			if i == t.leader() {
				row.Names = t.markNames()
			}
			ranking.Rows = append(ranking.Rows, row)
		}
	}
	return ranking
}

// markNames lets a variant be annotated.
func (t table) markNames() figure.Names {
	return slices.DeleteFunc(slices.Clone(t.VariantNames), func(name string) bool { return name == "" })
}

// lines draws a line for each entrant, in a panel for each variant. Only the
// first few at some table are named, since more could not be told apart.
func (r rankingChart) lines() figure.Panels {
	const mostNamed = 5
	first, panels := r.tables[0], figure.Panels{SharedY: true}
	for i, e := range first.entrants {
		named := i == first.picked || slices.ContainsFunc(r.tables, func(t table) bool { return slices.Index(t.ranking.Order, i) < mostNamed })
		lines := first.ev.BySize(figure.Axis{Unit: figure.Points}, figure.Line, func(part int) figure.Point {
			return figure.Point{Y: answer.Span(r.tables[part].over(i, nobody))}
		})
		for variant, line := range lines.Series {
			if i == 0 {
				panels.Panels = append(panels.Panels, figure.Panel{Title: line.Name, X: lines.X, Y: lines.Y, YGuides: []figure.Guide{answer.FairShare(0)}})
			}
			line.Name, line.Key, line.Names = e.label, e.name, figure.Names{e.label}
			line.Muted = !named || first.picked != nobody && i != first.picked
			if !named {
				line.Name = "The others"
			}
			panels.Panels[variant].Series = append(panels.Panels[variant].Series, line)
		}
	}
	return panels
}

// altText lists every win rate.
func altText(tables []table) answer.Finding {
	return answer.Join(finding.Leader, list.Map(tables, func(t table) answer.Finding {
		var claims []answer.Claim
		rates := list.Map(t.Rates, t.widened)
		texts := markTexts(digits.Percent, rates)
		listed := list.Map(t.ranking.Order, func(i int) string {
			claims = append(claims, t.rateOf(i).Within(rates[i]))
			return t.entrants[i].label + " " + texts[i]
		})
		return answer.Say(finding.Leader, "%s: %s.", t.Heading(), strings.Join(listed, "; ")).Claiming(claims...)
	})...)
}
