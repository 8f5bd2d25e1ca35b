package contest

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A crosstable is a tournament's outcome by one method.
type crosstable struct {
	Standings           // over all the fields
	matches   [][]match // by strategy, then by the field's place among the strategies
}

// A match is how one strategy does at a table of another.
type match struct{ rate, net stats.Estimate }

// newCrosstable fills in the matches. A strategy's match with itself is a fair
// share by symmetry.
func (q Tournament) newCrosstable(players int, play func(entrant, field int) match) (c crosstable) {
	for i := range q.Strategies {
		row := make([]match, len(q.Strategies))
		for _, field := range q.fields() {
			if field == i {
				row[field].rate = stats.Exact(1 / float64(players))
			} else {
				row[field] = play(i, field)
			}
		}
		c.matches = append(c.matches, row)
	}
	return c
}

func (q Tournament) exactCrosstable(p answer.Part) crosstable {
	byField, fields := answer.Solved[[]setup.ThreesOdds](p), q.fields()
	c := q.newCrosstable(p.Players, func(i, field int) match {
		odds := byField[slices.Index(fields, field)]
		return match{stats.Exact(odds.Wins[i]), stats.Exact(odds.Net[i])}
	})
	var overall setup.ThreesOdds
	for i := range q.Strategies {
		overall.Wins = append(overall.Wins, Average(list.Map(byField, func(o setup.ThreesOdds) float64 { return o.Wins[i] })))
		overall.Net = append(overall.Net, Average(list.Map(byField, func(o setup.ThreesOdds) float64 { return o.Net[i] })))
	}
	c.Standings = ExactStandings(overall)
	return c
}

func (q Tournament) sampledCrosstable(ev *answer.Evidence, p answer.Part) crosstable {
	deals := p.Samples[0]
	perGame := 1 / float64(p.Players)
	c := q.newCrosstable(p.Players, func(i, field int) match {
		rate := ev.Looks.Mean(deals.Seen(dealWins.Of(i, field))).Times(perGame).Within(0, 1)
		return match{ev.Watch(rate), meanNet(ev, deals, p.Players, i, field).Times(perGame)}
	})
	c.Standings = standingsOf(ev, deals, len(q.Strategies), p.Players, len(q.fields()))
	return c
}

// A league is one table's part of a tournament's answer.
type league struct {
	answer.Part
	Tournament
	ev         *answer.Evidence
	byMethod   []crosstable
	crosstable // the surest
}

func (q Tournament) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: every strategy against a table of every other"}
	var leagues []league
	for _, p := range ev.Parts {
		l := league{Part: p, Tournament: q, ev: ev}
		for _, method := range p.Methods {
			if method == run.Exact {
				l.crosstable = q.exactCrosstable(p)
			} else {
				l.crosstable = q.sampledCrosstable(ev, p)
			}
			l.byMethod = append(l.byMethod, l.crosstable)
			a.Rows = append(a.Rows, l.rows(method)...)
		}
		a.Undecided = a.Undecided || p.Surest() == run.Simulate && len(l.leaders()) > 1
		a.Sections = append(a.Sections, l.rankingSection())
		for i, method := range p.Methods {
			a.Sections = append(a.Sections, l.matrixSection(method, l.byMethod[i]))
		}
		l.crossCheck()
		leagues = append(leagues, l)
	}
	a.Note("Each strategy takes every seat in turn. Its mean is over every field, its own included, so the ranking depends on who else is entered. " +
		"Strategies that cannot be told apart share a rank. Net is in antes per 100 games.")
	if len(q.fields()) < len(q.Strategies) {
		a.Note("best-response changes its play to suit each field, so it is a yardstick and never a field itself.")
	}
	a.Note("%s", ev.Provenance("per match", answer.Margins))
	setup.WarnOfMishaps(a, q.Tables, q.Strategies...)
	plotLeagues(a, leagues)
	return a
}

// rankedFields lists the fields, best first.
func (l league) rankedFields() []int {
	fields := l.fields()
	return slices.DeleteFunc(slices.Clone(l.ranking.Order), func(i int) bool { return !slices.Contains(fields, i) })
}

// leaders lists the best strategy and all that cannot be told from it, leaving
// out the best response.
func (l league) leaders() []int {
	ranked := l.rankedFields()
	best := ranked[0]
	return slices.DeleteFunc(ranked, func(i int) bool { return l.ranking.Apart(i, best) })
}

func (l league) rows(method run.Method) (rows []cell.Row) {
	fields := l.rankedFields()
	for _, i := range l.ranking.Order {
		for _, field := range fields {
			m := l.matches[i][field]
			rows = append(rows, l.Row(method, cell.Text("strategy", l.Strategies[i].Name()), cell.Text("against", l.Strategies[field].Name()),
				cell.Headline("win_rate", m.rate), cell.Estimate("net", m.net), cell.Whole("rank", l.ranking.Place(i)), cell.Estimate("mean_win_rate", l.Rates[i])))
		}
	}
	return rows
}

func (l league) crossCheck() {
	for i, plan := range l.Strategies {
		l.ev.CrossCheck(l.Part.Quantity("%s", plan.Name()+"'s mean win rate"), list.Map(l.byMethod, func(c crosstable) stats.Estimate { return c.Rates[i] }))
		for _, field := range l.fields() {
			l.ev.CrossCheck(l.Part.Quantity("%s", plan.Name()+" against "+l.Strategies[field].Name()),
				list.Map(l.byMethod, func(c crosstable) stats.Estimate { return c.matches[i][field].rate }))
		}
	}
}

func (l league) rankingSection() answer.Section {
	s := answer.Section{Heading: l.Heading(), Findings: answer.Unsorted(l.whoLeads())}
	s.NumberColumns("Rank")
	s.TextColumns("Strategy")
	s.NumberColumns(append(l.Headings("Mean win rate"), "From leader", "Net")...)
	for _, i := range l.ranking.Order {
		place, shared := l.ranking.Place(i), false
		for j := range l.Strategies {
			shared = shared || j != i && l.ranking.Place(j) == place
		}
		diff, _ := l.Lead(i, l.ranking.Order[0])
		s.AddRow(slices.Concat([]string{words.Either(shared, "=", "") + strconv.Itoa(place), l.Strategies[i].Name()},
			list.Map(l.byMethod, func(c crosstable) string { return digits.Percent.Full(c.Rates[i]) }),
			[]string{words.Either(i == l.ranking.Order[0], "", digits.Points.Full(diff)), digits.PerHundred.Full(l.nets[i])})...)
	}
	return s
}

func (l league) whoLeads() string {
	leaders := l.leaders()
	names := words.And(list.Map(leaders, func(i int) string { return l.ev.Named(l.Strategies[i]) }))
	wins := fmt.Sprintf("%s of games, averaged over all its opponents, where a fair share is %s",
		digits.Percent.Prose(l.Rates[leaders[0]]), digits.Share(1/float64(l.Players)))
	said := words.Either(len(l.fields()) < len(l.Strategies), "leaving best-response aside, ", "")
	switch {
	case len(leaders) == 1:
		said += fmt.Sprintf("%s leads: it wins %s.", names, wins)
	case l.Surest() == run.Exact:
		said += fmt.Sprintf("%s share first place: each wins %s.", names, wins)
	default:
		said += fmt.Sprintf("first place is too close to call among %s.", names)
	}
	return words.Capital(said)
}

// matrixSection writes out the matches. Where the fields' names would make it
// too wide for a terminal, letters stand for them.
func (l league) matrixSection(method run.Method, c crosstable) answer.Section {
	const mostNamed = 5
	fields := l.rankedFields()
	lettered := len(fields) > mostNamed
	letter := func(i int) string {
		if at := slices.Index(fields, i); at >= 0 {
			return string(rune('A' + at))
		}
		return "-"
	}
	var s answer.Section
	s.TextColumns("Strategy")
	s.NumberColumns(list.Map(fields, func(i int) string { return words.Either(lettered, letter(i), l.Strategies[i].Name()) })...)
	var widest stats.Estimate
	for _, i := range l.ranking.Order {
		cells := []string{words.Either(lettered, letter(i)+" ", "") + l.Strategies[i].Name()}
		for _, field := range fields {
			rate := c.matches[i][field].rate
			cells = append(cells, digits.Percent.Brief(rate, 2))
			widest.High = max(widest.High, rate.Margin())
		}
		s.AddRow(cells...)
	}
	if method == run.Exact {
		s.Add(answer.Say(finding.Other, "Exact win rate of each row at a table of each column:"))
	} else {
		s.Add(answer.Say(finding.Other, "Simulated win rate of each row at a table of each column, each to %s points or better:", digits.Points.Margin(widest)))
	}
	return s
}
