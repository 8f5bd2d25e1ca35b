package calls

import (
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func (q Question) plot(a *answer.Answer, ev *answer.Evidence, tables []tableCalls) {
	subject, _ := ev.Subject()
	t := tables[subject.Index]
	title := t.heardMost()
	title.Text = ev.At(subject, title.Text+" a night")
	each := t.listAll()
	f := figure.Figure{Subtitle: "Times heard in a night of " + words.Plural(q.GamesPerNight, "game"), Alt: each.Text}
	if len(tables) > 1 {
		f.Plot, f.Notes = grid(ev, tables, t), ev.Footer("", "", q.Lineup.Describe(ev))
	} else {
		f.Subtitle += ", at a table of " + words.Cardinal(t.Players)
		f.Plot, f.Notes = t.bars(), ev.Footer("", answer.Whiskers, q.Lineup.Describe(ev))
	}
	a.Open(ev, title)
	a.Plot("calls", title, f, each)
}

func (t tableCalls) listAll() answer.Finding {
	var said []string
	var claims []answer.Claim
	for _, i := range t.ranking.Order {
		times, claim := t.heard(i)
		said, claims = append(said, t.quoted(i)+" "+times), append(claims, claim)
	}
	return answer.Say(finding.Calls, "%s: %s.", t.Heading(), strings.Join(said, "; ")).Claiming(claims...)
}

// leads reports whether a call is clearly the one heard most.
func (t tableCalls) leads(i int) bool { return slices.Equal(t.ranking.Best(), []int{i}) }

func (t tableCalls) bars() figure.Ranking {
	return figure.Ranking{Bars: true, Rows: list.Map(t.ranking.Order, func(i int) figure.Row {
		r := t.rates[i]
		return figure.Row{Span: answer.Span(r.perNight), Label: r.call.String(), Text: digits.Amount.Rough(r.perNight), Accent: t.leads(i), Names: figure.Names{r.call.Key()}}
	})}
}

// grid has a row for each call and a column for each table.
func grid(ev *answer.Evidence, tables []tableCalls, subject tableCalls) figure.Grid {
	g := figure.Grid{Columns: list.Map(ev.Parts, ev.Caption), Scale: figure.Axis{Label: "Times a night"}}
	if len(ev.Variants()) == 1 {
		g.ColumnTitle, g.Columns = "Players at the table", list.Map(ev.Parts, func(p answer.Part) string { return strconv.Itoa(p.Players) })
	}
	for column, t := range tables {
		for _, i := range t.ranking.Order {
			r := t.rates[i]
			if g.Rows = list.AppendNew(g.Rows, r.call.String()); len(g.Cells) < len(g.Rows) {
				g.Cells = append(g.Cells, slices.Repeat([]figure.Cell{{Blank: true}}, len(tables)))
			}
			c := figure.Cell{Value: r.perNight.Value, Text: digits.Amount.Rough(r.perNight), Names: slices.Clone(t.VariantNames)}
			if t.Index == subject.Index {
				c.Accent, c.Names = t.leads(i), append(c.Names, r.call.String(), r.call.Key())
			}
			g.Cells[slices.Index(g.Rows, r.call.String())][column] = c
		}
	}
	return g
}
