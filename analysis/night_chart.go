package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

func (a *Answer) plotNights(tables []nightTable) {
	first, ev := tables[0], tables[0].ev
	unit := first.unit()
	if slices.ContainsFunc(tables, func(t nightTable) bool { return t.unit() != unit }) {
		// One axis cannot be in both money and sips.
		tables, unit = slices.Clone(tables), "in antes or sips"
		for i := range tables {
			tables[i].Ante = 0
		}
	}
	evening := "a night of " + words.Plural(first.GamesPerNight, "game")
	even := nightAxis{figure.Axis{Unit: figure.Signed}, []figure.Guide{{At: 0, Label: "Break even"}}}
	terms := "Each winner starts the next game." + either(first.Bankroll > 0, " Everyone brings "+words.Plural(first.Bankroll, "ante")+" and leaves when broke.", "")
	if !slices.ContainsFunc(tables, func(t nightTable) bool { return !t.sampled() }) {
		a.plot("spread", even.draw(tables, nightTable.spreadMark, figure.Figure{
			Title: spreadTitle(tables), Subtitle: "Winnings after " + evening + ", " + unit + ": the average and, in brackets, the range of nine nights in ten",
			Notes: []string{sharedRules(ev.settings()), ev.provenance("", ""), "Lines run from the 5th to the 95th percentile. " + terms},
		}))
		a.plot("ahead", nightAxis{axis: figure.Axis{Unit: figure.Percent, FromZero: true}}.draw(tables, nightTable.aheadMark, figure.Figure{
			Title: aheadTitle(tables), Subtitle: "Chance of going home ahead after " + evening,
			Notes: []string{sharedRules(ev.settings()), ev.provenance("", whiskers), terms},
		}))
	}
	a.plot("net", even.draw(tables, nightTable.netMark, figure.Figure{
		Title: netTitle(tables), Subtitle: "Average winnings after " + evening + ", " + unit, Notes: ev.footer("", whiskers, terms),
	}))
}

// A nightMark is what a chart shows of one player.
type nightMark func(t nightTable, chair int) (stats.Estimate, string)

func (t nightTable) spreadMark(chair int) (stats.Estimate, string) {
	n := t.byMethod[0][chair]
	// A lopsided night can put the mean outside the percentiles; the line must still reach its dot.
	nights := stats.Estimate{Value: n.net.Value, Low: min(n.bad.Value, n.net.Value), High: max(n.good.Value, n.net.Value)}
	return nights.Times(t.worth(t.rules)), t.priced(t.netStyle().Brief(n.net, 1)) + " (" + t.spread(n) + ")"
}

func (t nightTable) aheadMark(chair int) (stats.Estimate, string) {
	return t.byMethod[0][chair].ahead, digits.Percent.Brief(t.byMethod[0][chair].ahead, 1)
}

func (t nightTable) netMark(chair int) (stats.Estimate, string) {
	n := t.sure()[chair].net
	return n.Times(t.worth(t.rules)), t.priced(t.netStyle().Brief(n, 2))
}

// A nightAxis is the scale that players are set along.
type nightAxis struct {
	axis   figure.Axis
	guides []figure.Guide
}

// draw gives every player a row. If they are too many, it plots one table by
// chair, or keeps only the leader of each.
func (x nightAxis) draw(tables []nightTable, mark nightMark, f figure.Figure) figure.Figure {
	rows := nightRows(tables, mark)
	if len(rows) > mostRows && len(tables) > 1 {
		f.Notes = append(f.Notes, either(uniform(tables[0].plans), "All chairs are equal, so one player of each table is shown.", "Only the best player of each table is shown."))
		rows = each(tables, func(t nightTable) figure.Row {
			row := t.chartRow(mark, t.leader())
			row.Label, row.Key, row.Accent = t.ev.caption(t.part), "", false
			return row
		})
	}
	f.Alt = strings.Join(each(rows, func(r figure.Row) string { return strings.TrimSpace(r.Group+" "+r.Label) + ": " + r.Text }), "; ") + "."
	f.Plot = figure.Ranking{Axis: x.axis, Guides: x.guides, Rows: rows}
	if len(rows) <= mostRows {
		return f
	}
	panel := tables[0].ev.bySize(x.axis, figure.Dots, func(i int) figure.Point { return figure.Point{Y: rows[i].Span} })
	if len(tables) == 1 {
		panel.X.Label, panel.Series[0].Points = "Player", make([]figure.Point, len(rows))
		for chair, row := range rows {
			panel.Series[0].Points[chair] = figure.Point{X: float64(chair + 1), Y: row.Span, Accent: row.Accent}
		}
	}
	panel.YGuides = x.guides
	f.Plot = figure.Panels{Panels: []figure.Panel{panel}}
	return f
}

func nightRows(tables []nightTable, mark nightMark) (rows []figure.Row) {
	for _, t := range tables {
		for chair := range t.players {
			row := t.chartRow(mark, chair)
			row.Group = either(len(tables) > 1, t.ev.caption(t.part), "")
			rows = append(rows, row)
		}
	}
	return rows
}

func (t nightTable) chartRow(mark nightMark, chair int) figure.Row {
	value, written := mark(t, chair)
	plan := t.plans[chair]
	return figure.Row{
		Span: span(value), Text: written, Label: fmt.Sprintf("%d. %s", chair+1, t.ev.label(plan)), Key: plan.Name(),
		Accent: t.hasEdge() && slices.Contains(t.ranking.Best(), chair),
	}
}

// favourite names the leader in a title: by its strategy, unless another that
// cannot be told from it plays differently.
func (t nightTable) favourite() string {
	alone := !slices.ContainsFunc(t.ranking.Best(), func(chair int) bool { return !t.plans[chair].Equal(t.plans[t.leader()]) })
	return either(alone, t.ev.quoted(t.plans[t.leader()]), fmt.Sprint("player ", t.leader()+1))
}

// at places a title, which is about the first table, if there are several.
func (t nightTable) at(tables []nightTable, title string) string {
	table := strings.TrimSuffix(words.Cardinal(t.players)+" players and "+t.variant, " and ")
	return either(len(tables) > 1, "With "+table+", "+title, words.Capital(title))
}

func spreadTitle(tables []nightTable) string {
	t := tables[0]
	leader := t.byMethod[0][t.leader()]
	if !t.hasEdge() {
		who := either(uniform(t.plans), "nobody has an edge", "nobody is clearly ahead")
		return t.at(tables, who+", and nine nights in ten end from "+t.spread(leader)+t.noun())
	}
	title := t.favourite() + " gains " + t.spelled(t.netStyle().Unsigned().Rough(t.sure()[t.leader()].net)) + " a night"
	if rest := leader.ahead.Times(-1).Plus(1); rest.Low > 0.05 {
		title += ", yet ends " + digits.Percent.Brief(rest, 0) + " of nights level or behind"
	}
	return t.at(tables, title)
}

func aheadTitle(tables []nightTable) string {
	t := tables[0]
	who := either(uniform(t.plans), "a player", t.favourite())
	return t.at(tables, who+" goes home ahead on "+digits.Percent.Brief(t.byMethod[0][t.leader()].ahead, 0)+" of nights")
}

func netTitle(tables []nightTable) string {
	t := tables[0]
	if !t.hasEdge() {
		return t.at(tables, either(uniform(t.plans) || t.surest() == Exact, "nobody has an edge", "nobody is clearly ahead")+" over a night")
	}
	return t.at(tables, t.favourite()+" gains "+t.spelled(t.netStyle().Unsigned().Rough(t.sure()[t.leader()].net))+" a night on average")
}
