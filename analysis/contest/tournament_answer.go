package contest

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A crosstable is one table of a tournament. Its standings are over all the
// fields, and its contenders are the strategies that fill one.
type crosstable struct {
	table
	matches []matches // by method
}

// matches go by strategy, then by the field's place among the strategies.
type matches [][]match

// A match is how one strategy does at a table of another.
type match struct{ rate, net stats.Estimate }

// newMatches fills in the matches. A strategy's match with itself is a fair
// share by symmetry.
func (q Tournament) newMatches(players int, play func(entrant, field int) match) (all matches) {
	for i := range q.Strategies {
		row := make([]match, len(q.Strategies))
		for _, field := range q.fields() {
			if field == i {
				row[field].rate = stats.Exact(1 / float64(players))
			} else {
				row[field] = play(i, field)
			}
		}
		all = append(all, row)
	}
	return all
}

func (q Tournament) solved(p answer.Part) (Standings, matches) {
	byField, fields := answer.Solved[[]setup.ThreesOdds](p), q.fields()
	var wins, nets []float64
	for i := range q.Strategies {
		wins = append(wins, Average(list.Map(byField, func(o setup.ThreesOdds) float64 { return o.Wins[i] })))
		nets = append(nets, Average(list.Map(byField, func(o setup.ThreesOdds) float64 { return o.Net[i] })))
	}
	return ExactStandings(wins, nets), q.newMatches(p.Players, func(i, field int) match {
		odds := byField[slices.Index(fields, field)]
		return match{rate: stats.Exact(odds.Wins[i]), net: stats.Exact(odds.Net[i])}
	})
}

func (q Tournament) sampled(ev *answer.Evidence, p answer.Part) (Standings, matches) {
	oneField := dealSample{Sample: p.Samples[0], ev: ev, games: p.Players, pot: p.Players}
	allFields := oneField
	allFields.games *= len(q.fields())
	return allFields.standings(len(q.Strategies)), q.newMatches(p.Players, func(i, field int) match {
		return match{rate: oneField.rate(i, field), net: oneField.net(i, field)}
	})
}

func (q Tournament) crosstable(ev *answer.Evidence, p answer.Part) crosstable {
	byMethod, played := make([]Standings, len(p.Methods)), make([]matches, len(p.Methods))
	for i, method := range p.Methods {
		if method == run.Exact {
			byMethod[i], played[i] = q.solved(p)
		} else {
			byMethod[i], played[i] = q.sampled(ev, p)
		}
	}
	c := crosstable{table: newTable(ev, p, keepEntrants(ev, q.Strategies), byMethod), matches: played}
	c.contenders = only(c.ranking.Order, q.fields())
	for i, e := range c.entrants {
		for _, field := range c.contenders {
			ev.CrossCheck(p.Quantity("%s against %s", e.name, c.entrants[field].name),
				list.Map(played, func(m matches) stats.Estimate { return m[i][field].rate }))
		}
	}
	return c
}

// only keeps some entrants of an order.
func only(order, kept []int) []int {
	return slices.DeleteFunc(slices.Clone(order), func(i int) bool { return !slices.Contains(kept, i) })
}

// hasResponse reports whether the best response is entered.
func (t table) hasResponse() bool { return len(t.contenders) < len(t.entrants) }

// Answer ranks the strategies, and gives every match.
func (q Tournament) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: every strategy against a table of every other"}
	crosstables := list.Map(ev.Parts, func(p answer.Part) crosstable { return q.crosstable(ev, p) })
	for _, c := range crosstables {
		a.Undecided = a.Undecided || !c.exact() && !c.decided()
		a.Sections = append(a.Sections, c.rankingSection())
		for i, method := range c.Methods {
			a.Rows = append(a.Rows, c.rows(method, c.byMethod[i], c.matches[i])...)
			a.Sections = append(a.Sections, c.matrixSection(method, c.matches[i]))
		}
	}
	a.Note("Each strategy takes every seat in turn. Its mean is over a table of every strategy, its own included, so the ranking depends on who else is entered. " +
		"Strategies that cannot be told apart share a rank. Net is in antes per 100 games.")
	if crosstables[0].hasResponse() {
		a.Note("The best response changes its play to suit its opponents, so it is a yardstick and never fills a table itself.")
	}
	a.Note("%s", ev.Provenance("per match", answer.Margins))
	plotTournament(a, crosstables)
	return a
}

func (c crosstable) rows(method run.Method, s Standings, played matches) (rows []cell.Row) {
	for _, i := range s.ranking.Order {
		for _, field := range only(s.ranking.Order, c.contenders) {
			m := played[i][field]
			rows = append(rows, c.Row(method, cell.Text("strategy", c.entrants[i].name), cell.Text("against", c.entrants[field].name),
				cell.Headline("win_rate", m.rate), cell.Estimate("net", m.net), cell.Whole("rank", s.ranking.Place(i)), cell.Estimate("mean_win_rate", s.Rates[i])))
		}
	}
	return rows
}

func (c crosstable) rankingSection() answer.Section {
	s := answer.Section{Heading: c.Heading(), Findings: c.whoLeads()}
	s.NumberColumns("Rank")
	s.TextColumns("Strategy")
	c.fill(&s, func(i int) []string {
		place := c.ranking.Place(i)
		shared := slices.ContainsFunc(c.ranking.Order, func(j int) bool { return j != i && c.ranking.Place(j) == place })
		return []string{words.Either(shared, "=", "") + strconv.Itoa(place), c.entrants[i].label}
	}, c.columns("Mean win rate"))
	return s
}

func (c crosstable) whoLeads() []answer.Finding {
	leaders, aside := c.leaders(), words.Either(c.hasResponse(), "leaving the best response aside, ", "")
	share, claim := c.share(c.leader())
	wins := fmt.Sprintf("%s, averaged over all its opponents, where a fair share is %s", share, digits.Share(c.fairShare()))
	switch {
	case len(leaders) == 1:
		said := []answer.Finding{sentence(answer.Say(finding.Leader, "%s%s leads: it wins %s", aside, c.list(leaders), wins).Claiming(claim).Claiming(c.leads()...))}
		if len(c.contenders) > 1 {
			said = append(said, sentence(versus(finding.LeaderMargin, []table{c.table}, c.leader(), c.contenders[1])))
		}
		return said
	case c.exact():
		return []answer.Finding{sentence(answer.Say(finding.Leader, "%s%s share first place: each wins %s", aside, c.list(leaders), wins))}
	default:
		return []answer.Finding{sentence(answer.Undecided(finding.Leader, "%sfirst place is too close to call among %s", aside, c.list(leaders)))}
	}
}

// matrixSection writes out the matches. Letters stand for the fields, whose labels
// would make it too wide for a terminal.
func (c crosstable) matrixSection(method run.Method, played matches) answer.Section {
	letter := func(i int) string {
		if at := slices.Index(c.contenders, i); at >= 0 {
			return string(rune('A' + at))
		}
		return ""
	}
	var s answer.Section
	s.TextColumns("", "Strategy")
	s.NumberColumns(list.Map(c.contenders, letter)...)
	rates, widest := c.matrix(played), 0.0
	for _, rate := range rates {
		widest = max(widest, rate.Margin())
	}
	texts := digits.Percent.Even(rates, 1)
	for row, i := range c.ranking.Order {
		s.AddRow(append([]string{letter(i), c.entrants[i].label}, texts[row*len(c.contenders):][:len(c.contenders)]...)...)
	}
	const what = "win rate of each row, when everyone else plays the strategy with that letter"
	if method == run.Exact {
		s.Add(answer.Say(finding.Other, "Exact %s:", what))
	} else {
		s.Add(answer.Say(finding.Other, "Simulated %s, each with a margin of %s points or less:", what, digits.Points.Margin(stats.Estimate{High: widest})))
	}
	return s
}

// matrix lists the win rates row by row, with the best strategy and field first.
func (c crosstable) matrix(played matches) (rates []stats.Estimate) {
	for _, i := range c.ranking.Order {
		for _, field := range c.contenders {
			rates = append(rates, played[i][field].rate)
		}
	}
	return rates
}
