package analysis

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// A crosstable is a tournament's outcome by one method.
type crosstable struct {
	standings           // over all the fields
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

func (q Tournament) exactCrosstable(p part) crosstable {
	byField, fields := solved[[]threesOdds](p), q.fields()
	c := q.newCrosstable(p.players, func(i, field int) match {
		odds := byField[slices.Index(fields, field)]
		return match{stats.Exact(odds.Wins[i]), stats.Exact(odds.Net[i])}
	})
	var overall threesOdds
	for i := range q.Strategies {
		overall.Wins = append(overall.Wins, average(each(byField, func(o threesOdds) float64 { return o.Wins[i] })))
		overall.Net = append(overall.Net, average(each(byField, func(o threesOdds) float64 { return o.Net[i] })))
	}
	c.standings = exactStandings(overall)
	return c
}

func (q Tournament) sampledCrosstable(ev *evidence, p part) crosstable {
	deals := p.samples[0]
	perGame := 1 / float64(p.players)
	c := q.newCrosstable(p.players, func(i, field int) match {
		rate := ev.looks.Mean(deals.seen(dealWins.of(i, field))).Times(perGame).Within(0, 1)
		return match{ev.watch(rate), ev.meanNet(deals, p.players, i, field).Times(perGame)}
	})
	c.standings = standingsOf(ev, deals, len(q.Strategies), p.players, len(q.fields()))
	return c
}

// A league is one table's part of a tournament's answer.
type league struct {
	part
	Tournament
	ev         *evidence
	byMethod   []crosstable
	crosstable // the surest
}

func (q Tournament) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: every strategy against a table of every other"}
	var leagues []league
	for _, p := range ev.parts {
		l := league{part: p, Tournament: q, ev: ev}
		for _, method := range p.methods {
			if method == Exact {
				l.crosstable = q.exactCrosstable(p)
			} else {
				l.crosstable = q.sampledCrosstable(ev, p)
			}
			l.byMethod = append(l.byMethod, l.crosstable)
			a.Rows = append(a.Rows, l.rows(method)...)
		}
		a.undecided = a.undecided || p.surest() == Simulate && len(l.leaders()) > 1
		a.Sections = append(a.Sections, l.rankingSection())
		for i, method := range p.methods {
			a.Sections = append(a.Sections, l.matrixSection(method, l.byMethod[i]))
		}
		l.crossCheck()
		leagues = append(leagues, l)
	}
	a.note("Each strategy takes every seat in turn. Its mean is over every field, its own included, so the ranking depends on who else is entered. " +
		"Strategies that cannot be told apart share a rank. Net is in antes per 100 games.")
	if len(q.fields()) < len(q.Strategies) {
		a.note("best-response changes its play to suit each field, so it is a yardstick and never a field itself.")
	}
	a.note("%s", ev.provenance("per match", margins))
	a.warnOfMishaps(q.Tables, q.Strategies...)
	a.plotLeagues(leagues)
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

func (l league) rows(method Method) (rows []Row) {
	fields := l.rankedFields()
	for _, i := range l.ranking.Order {
		for _, field := range fields {
			m := l.matches[i][field]
			rows = append(rows, l.row(method, text("strategy", l.Strategies[i].Name()), text("against", l.Strategies[field].Name()),
				headline("win_rate", m.rate), estimate("net", m.net), whole("rank", l.ranking.Place(i)), estimate("mean_win_rate", l.rates[i])))
		}
	}
	return rows
}

func (l league) crossCheck() {
	for i, plan := range l.Strategies {
		l.ev.crossCheck(l.part, plan.Name()+"'s mean win rate", each(l.byMethod, func(c crosstable) stats.Estimate { return c.rates[i] }))
		for _, field := range l.fields() {
			l.ev.crossCheck(l.part, plan.Name()+" against "+l.Strategies[field].Name(),
				each(l.byMethod, func(c crosstable) stats.Estimate { return c.matches[i][field].rate }))
		}
	}
}

func (l league) rankingSection() Section {
	s := Section{Heading: l.heading(), Findings: []string{l.whoLeads()}}
	s.numberColumns("Rank")
	s.textColumns("Strategy")
	s.numberColumns(append(l.headings("Mean win rate"), "From leader", "Net")...)
	for _, i := range l.ranking.Order {
		place, shared := l.ranking.Place(i), false
		for j := range l.Strategies {
			shared = shared || j != i && l.ranking.Place(j) == place
		}
		diff, _ := l.lead(i, l.ranking.Order[0])
		s.addRow(slices.Concat([]string{either(shared, "=", "") + strconv.Itoa(place), l.Strategies[i].Name()},
			each(l.byMethod, func(c crosstable) string { return digits.Percent.Full(c.rates[i]) }),
			[]string{either(i == l.ranking.Order[0], "", digits.Points.Full(diff)), digits.PerHundred.Full(l.nets[i])})...)
	}
	return s
}

func (l league) whoLeads() string {
	leaders := l.leaders()
	names := words.And(each(leaders, func(i int) string { return l.ev.named(l.Strategies[i]) }))
	wins := fmt.Sprintf("%s of games, averaged over all its opponents, where a fair share is %s",
		digits.Percent.Prose(l.rates[leaders[0]]), digits.Share(1/float64(l.players)))
	said := either(len(l.fields()) < len(l.Strategies), "leaving best-response aside, ", "")
	switch {
	case len(leaders) == 1:
		said += fmt.Sprintf("%s leads: it wins %s.", names, wins)
	case l.surest() == Exact:
		said += fmt.Sprintf("%s share first place: each wins %s.", names, wins)
	default:
		said += fmt.Sprintf("first place is too close to call among %s.", names)
	}
	return words.Capital(said)
}

// matrixSection writes out the matches. Where the fields' names would make it
// too wide for a terminal, letters stand for them.
func (l league) matrixSection(method Method, c crosstable) Section {
	const mostNamed = 5
	fields := l.rankedFields()
	lettered := len(fields) > mostNamed
	letter := func(i int) string {
		if at := slices.Index(fields, i); at >= 0 {
			return string(rune('A' + at))
		}
		return "-"
	}
	var s Section
	s.textColumns("Strategy")
	s.numberColumns(each(fields, func(i int) string { return either(lettered, letter(i), l.Strategies[i].Name()) })...)
	var widest stats.Estimate
	for _, i := range l.ranking.Order {
		cells := []string{either(lettered, letter(i)+" ", "") + l.Strategies[i].Name()}
		for _, field := range fields {
			rate := c.matches[i][field].rate
			cells = append(cells, digits.Percent.Brief(rate, 2))
			widest.High = max(widest.High, rate.Margin())
		}
		s.addRow(cells...)
	}
	if method == Exact {
		s.find("Exact win rate of each row at a table of each column:")
	} else {
		s.find("Simulated win rate of each row at a table of each column, each to %s points or better:", digits.Points.Margin(widest))
	}
	return s
}
