package contest

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

// A crosstable is one table of a tournament. Its ranking is over all the fields,
// and its contenders are the strategies that fill one.
type crosstable struct {
	table
	matches []matches // by method
}

// matches give how one strategy does at a table of another.
type matches func(strategy, field int) (rate, net stats.Estimate)

func (q Tournament) solved(t *answer.Table) (Odds, matches) {
	byField := answer.Solved[[]setup.Odds](t)
	var wins, nets []float64
	for i := range q.Strategies {
		wins = append(wins, Average(list.Map(byField, func(o setup.Odds) float64 { return o.Wins[i] })))
		nets = append(nets, Average(list.Map(byField, func(o setup.Odds) float64 { return o.Net[i] })))
	}
	return ExactOdds(wins, nets), func(i, field int) (rate, net stats.Estimate) {
		odds := byField[slices.Index(q.fields(), field)]
		return stats.Exact(odds.Wins[i]), stats.Exact(odds.Net[i])
	}
}

func (q Tournament) sampled(ev *answer.Evidence, t *answer.Table) (Odds, matches) {
	one, all := dealSample{t, ev, t.Players, t.Players}, dealSample{t, ev, t.Players * len(q.fields()), t.Players}
	return all.odds(len(q.Strategies)), func(i, field int) (rate, net stats.Estimate) {
		return one.rate(i, field), one.net(i, field)
	}
}

func (q Tournament) crosstable(ev *answer.Evidence, t *answer.Table) (c crosstable) {
	entrants := list.Map(q.Strategies, func(plan strategy.Plan) answer.Subject {
		s := ev.Strategy(plan)
		s.Yardstick = setup.CheckField(plan) != nil
		return s
	})
	mean := answer.WinRate
	mean.Unit = " of games on average"
	c.table = newTable(t, mean, entrants, setup.Antes(q.Tables[t.Index], 0, ""), func(method run.Method) Odds {
		var odds Odds
		var played matches
		if method == run.Exact {
			odds, played = q.solved(t)
		} else {
			odds, played = q.sampled(ev, t)
		}
		c.matches = append(c.matches, func(i, field int) (rate, net stats.Estimate) {
			if i == field { // by symmetry
				return stats.Exact(1 / float64(t.Players)), stats.Exact(0)
			}
			return played(i, field)
		})
		return odds
	})
	for i, s := range entrants {
		for _, field := range q.fields() {
			t.CrossCheck(s.Name+" against "+entrants[field].Name, list.Map(c.matches, func(m matches) stats.Estimate {
				rate, _ := m(i, field)
				return rate
			}))
		}
	}
	return c
}

// Answer ranks the strategies, and gives every match.
func (q Tournament) Answer(ev *answer.Evidence) *answer.Answer {
	ev.Per = "per match"
	a := &answer.Answer{Title: "Threes: every strategy against a table of every other"}
	tables := list.Map(ev.Tables, func(t *answer.Table) crosstable { return q.crosstable(ev, t) })
	for _, t := range tables {
		a.Sections = append(a.Sections, t.rankingSection())
		for i, method := range t.Methods {
			t.addRows(a, method, t.byMethod[i], t.matches[i])
			a.Sections = append(a.Sections, t.matrixSection(method, t.matches[i]))
		}
	}
	a.Assume("Each strategy takes every seat in turn, at a table of every strategy, its own included.")
	if len(q.fields()) < len(q.Strategies) {
		a.Assume("The best response suits its play to its opponents, so it neither leads nor fills a table.")
	}
	a.Note("The ranking depends on who else is entered. Strategies that cannot be told apart share a rank.")
	a.Plot("matrix", func() (answer.Finding, figure.Figure) { return tables[ev.Focus().Index].plotMatrix(ev) })
	plotRanking(a, list.Map(tables, func(t crosstable) table { return t.table }),
		func(c answer.Comparison) answer.Finding { return c.Headline(finding.Leader) },
		"Chance of winning, on average over a table of each strategy"+ev.AtSize())
	if len(tables) > 1 {
		a.Prefer("ranking")
	}
	return a
}

func (t crosstable) addRows(a *answer.Answer, method run.Method, r Result, played matches) {
	for _, i := range r.Order {
		for _, field := range r.Contenders() {
			rate, net := played(i, field)
			a.AddRow(t.Row(method, cell.Text("strategy", t.Subjects[i].Name), cell.Text("against", t.Subjects[field].Name),
				cell.Headline("win_rate", rate), cell.Estimate("net", net).In(stats.Net),
				cell.Whole("rank", r.Place(i)), cell.Chance("mean_win_rate", r.Values[i])), r.Ranking, i)
		}
	}
}

func (t crosstable) rankingSection() answer.Section {
	s := answer.Section{Heading: t.Heading(), Findings: t.whoLeads()}
	places := list.Times(len(t.Subjects), t.Place)
	s.Numbers("Rank", list.Map(places, func(place int) string {
		shared := len(list.Where(places, func(other int) bool { return other == place })) > 1
		return words.Either(shared, "=", "") + strconv.Itoa(place)
	})...)
	s.Columns = append(s.Columns, t.section("strategy", "Mean win rate").Columns...)
	s.Sort(t.Order)
	return s
}

// matrix lists the win rates row by row, with the best strategy and field first.
func (t crosstable) matrix(played matches) (rates []stats.Estimate) {
	for _, i := range t.Order {
		for _, field := range t.Contenders() {
			rate, _ := played(i, field)
			rates = append(rates, rate)
		}
	}
	return rates
}

// matrixSection writes out the matches. Letters stand for the fields, whose labels
// would make it too wide for a terminal.
func (t crosstable) matrixSection(method run.Method, played matches) (s answer.Section) {
	letters := map[int]string{}
	s.Text("")
	s.Text("Strategy")
	for at, field := range t.Contenders() {
		letters[field] = string(rune('A' + at))
		s.Numbers(letters[field])
	}
	rates := t.matrix(played)
	for row, texts := range slices.Collect(slices.Chunk(stats.Percent.Even(rates), len(letters))) {
		s.AddRow(append([]string{letters[t.Order[row]], t.Subjects[t.Order[row]].Label}, texts...)...)
	}
	const what = "win rate of each row, when everyone else plays the strategy with that letter"
	if method == run.Exact {
		s.Add(answer.Plain(finding.Other, "Exact %s:", what))
	} else {
		s.Add(answer.Plain(finding.Other, "Simulated %s, each within %s points:", what, stats.Points.Margin(rates...)))
	}
	return s
}

// plotMatrix ends each row with its mean, which the title speaks of.
func (t crosstable) plotMatrix(ev *answer.Evidence) (answer.Finding, figure.Figure) {
	c := answer.Comparison{t.Ranking}
	title, label := c.Headline(finding.Leader), func(i int) string { return t.Subjects[i].Label }
	grid := figure.Grid{
		RowTitle: "Your strategy", ColumnTitle: "Everyone else's",
		Rows: list.Map(t.Order, label), Columns: append(list.Map(t.Contenders(), label), "Average"),
		Middle: t.Fair, Scale: figure.Axis{Label: "Chance of winning", Unit: figure.Percent},
	}
	rates, means := t.matrix(list.Last(t.matches)), c.Texts()[0]
	texts, fields := stats.Percent.Even(rates), len(t.Contenders())
	for row, i := range t.Order {
		cells := list.Times(fields, func(field int) figure.Cell {
			return figure.Cell{Value: rates[row*fields+field].Value, Text: texts[row*fields+field]}
		})
		mean := figure.Cell{Value: t.Values[i].Value, Text: means[i], Accent: t.Marked(title, i), Names: t.Names(i)}
		grid.Cells = append(grid.Cells, append(cells, mean))
	}
	f := c.Figure(fmt.Sprintf("Chance of winning for one player of %s when everyone else plays another way. A fair share is %s",
		words.Cardinal(t.Players), stats.Share(t.Fair)), grid)
	f.Footer = ev.Footer(answer.Within(rates))
	return title, f
}
