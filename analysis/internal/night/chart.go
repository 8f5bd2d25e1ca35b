package night

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

func plotNights(a *answer.Answer, tables []nightTable) {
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
	terms := "Each winner starts the next game." + words.Either(first.Bankroll > 0, " Everyone brings "+words.Plural(first.Bankroll, "ante")+" and leaves when broke.", "")
	if !slices.ContainsFunc(tables, func(t nightTable) bool { return !t.sampled() }) {
		a.Plot("spread", answer.Finding{}, even.draw(tables, nightTable.spreadMark, figure.Figure{
			Title: spreadTitle(tables), Subtitle: "Winnings after " + evening + ", " + unit + ": the average and, in brackets, the range of nine nights in ten",
			Notes: []string{answer.SharedRules(ev.Settings()), ev.Provenance("", ""), "Lines run from the 5th to the 95th percentile. " + terms},
		}))
		a.Plot("ahead", answer.Finding{}, nightAxis{axis: figure.Axis{Unit: figure.Percent, FromZero: true}}.draw(tables, nightTable.aheadMark, figure.Figure{
			Title: aheadTitle(tables), Subtitle: "Chance of going home ahead after " + evening,
			Notes: []string{answer.SharedRules(ev.Settings()), ev.Provenance("", answer.Whiskers), terms},
		}))
	}
	a.Plot("net", answer.Finding{}, even.draw(tables, nightTable.netMark, figure.Figure{
		Title: netTitle(tables), Subtitle: "Average winnings after " + evening + ", " + unit, Notes: ev.Footer("", answer.Whiskers, terms),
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
	if len(rows) > answer.MostRows && len(tables) > 1 {
		f.Notes = append(f.Notes, words.Either(setup.Uniform(tables[0].plans), "All chairs are equal, so one player of each table is shown.", "Only the best player of each table is shown."))
		rows = list.Map(tables, func(t nightTable) figure.Row {
			row := t.chartRow(mark, t.leader())
			row.Label, row.Key, row.Accent = t.ev.Caption(t.Part), "", false
			return row
		})
	}
	f.Alt = strings.Join(list.Map(rows, func(r figure.Row) string { return strings.TrimSpace(r.Group+" "+r.Label) + ": " + r.Text }), "; ") + "."
	f.Plot = figure.Ranking{Axis: x.axis, Guides: x.guides, Rows: rows}
	if len(rows) <= answer.MostRows {
		return f
	}
	panel := tables[0].ev.BySize(x.axis, figure.Dots, func(i int) figure.Point { return figure.Point{Y: rows[i].Span} })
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
		for chair := range t.Players {
			row := t.chartRow(mark, chair)
			row.Group = words.Either(len(tables) > 1, t.ev.Caption(t.Part), "")
			rows = append(rows, row)
		}
	}
	return rows
}

func (t nightTable) chartRow(mark nightMark, chair int) figure.Row {
	value, written := mark(t, chair)
	plan := t.plans[chair]
	return figure.Row{
		Span: answer.Span(value), Text: written, Label: fmt.Sprintf("%d. %s", chair+1, t.ev.Label(plan)), Key: plan.Name(),
		Accent: t.hasEdge() && slices.Contains(t.ranking.Best(), chair),
	}
}

// favourite names the leader in a title: by its strategy, unless another that
// cannot be told from it plays differently.
func (t nightTable) favourite() string {
	alone := !slices.ContainsFunc(t.ranking.Best(), func(chair int) bool { return !t.plans[chair].Equal(t.plans[t.leader()]) })
	return words.Either(alone, t.ev.Quoted(t.plans[t.leader()]), fmt.Sprint("player ", t.leader()+1))
}

// at places a title, which is about the first table, if there are several.
func (t nightTable) at(tables []nightTable, title string) string {
	table := strings.TrimSuffix(words.Cardinal(t.Players)+" players and "+t.Variant, " and ")
	return words.Either(len(tables) > 1, "With "+table+", "+title, words.Capital(title))
}

func spreadTitle(tables []nightTable) string {
	t := tables[0]
	leader := t.byMethod[0][t.leader()]
	if !t.hasEdge() {
		who := words.Either(setup.Uniform(t.plans), "nobody has an edge", "nobody is clearly ahead")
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
	who := words.Either(setup.Uniform(t.plans), "a player", t.favourite())
	return t.at(tables, who+" goes home ahead on "+digits.Percent.Brief(t.byMethod[0][t.leader()].ahead, 0)+" of nights")
}

func netTitle(tables []nightTable) string {
	t := tables[0]
	if !t.hasEdge() {
		return t.at(tables, words.Either(setup.Uniform(t.plans) || t.Surest() == run.Exact, "nobody has an edge", "nobody is clearly ahead")+" over a night")
	}
	return t.at(tables, t.favourite()+" gains "+t.spelled(t.netStyle().Unsigned().Rough(t.sure()[t.leader()].net))+" a night on average")
}
