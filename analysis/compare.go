package analysis

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Compare asks which keep strategy wins most. Each candidate takes every seat in
// turn at a table of Against, and all meet the same dice.
type Compare struct {
	Tables     []threes.Rules  `json:"tables"`
	Candidates []strategy.Plan `json:"candidates"`
	Against    strategy.Plan   `json:"against"`
}

func init() { register[Compare]() }

func (Compare) command() string { return "threes compare" }
func (Compare) hasLeader()      {}

func (q Compare) settings() ([]setting, error) {
	if err := checkCandidates(q.Candidates); err != nil {
		return nil, err
	}
	if err := checkField(q.Against); err != nil {
		return nil, err
	}
	return threesSettings(q.Tables)
}

func (q Compare) challenge(table int) challenge {
	return challenge{q.Tables[table], q.Candidates, q.Against}
}

func (q Compare) trials(table int) []trial { return []trial{q.challenge(table).trial()} }

type compareSolution struct {
	Candidates   threesOdds `json:"candidates,omitzero"`
	BestResponse threesOdds `json:"best_response,omitzero"`
}

func (q Compare) solver(w *workshop, table int, method Method) (*solver, error) {
	c := q.challenge(table)
	return solving(threesSeconds(c.rules), func(progress func(float64)) (solution compareSolution, err error) {
		if method != Simulate {
			if solution.Candidates, err = c.solve(w, progress); err != nil {
				return solution, err
			}
		}
		if !hasMishaps(c.rules) {
			c.candidates = []strategy.Plan{strategy.BestResponse()}
			solution.BestResponse, err = c.solve(w, func(float64) {})
		}
		return solution, err
	}), nil
}

// A comparison is one table's part of the answer.
type comparison struct {
	part
	Compare
	ev        *evidence
	byMethod  []standings
	standings // the surest
	response  threesOdds
}

// givesUp returns what a candidate loses beside the best response, in win rate
// and in net, if that is known.
func (c comparison) givesUp(s standings, i int) (rate, net stats.Estimate, known bool) {
	if c.response.Wins == nil {
		return rate, net, false
	}
	return s.rates[i].Times(-1).Plus(c.response.Wins[0]), s.nets[i].Times(-1).Plus(c.response.Net[0]), true
}

func (q Compare) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: which strategy wins most against a table of " + q.Against.Name()}
	var tables []comparison
	for i, p := range ev.parts {
		solution := solved[compareSolution](p)
		c := comparison{part: p, Compare: q, ev: ev, response: solution.BestResponse}
		for _, method := range p.methods {
			if method == Exact {
				c.standings = exactStandings(solution.Candidates)
			} else {
				c.standings = q.challenge(i).sampledStandings(ev, p.samples[0])
			}
			c.byMethod = append(c.byMethod, c.standings)
			a.Rows = append(a.Rows, c.rows(method, c.standings)...)
		}
		a.undecided = a.undecided || p.surest() == Simulate && !c.decided()
		tables = append(tables, c)
	}
	a.addSections(ev, each(tables, comparison.section))
	a.note("Each strategy takes every seat in turn, and all meet the same dice. Net is in antes per 100 games.")
	if slices.ContainsFunc(tables, func(c comparison) bool { return c.response.Wins != nil }) {
		a.note("“Gives up” is measured from the exact best response to this field, in points of win rate and in antes per 100 games.")
	}
	if slices.ContainsFunc(q.Tables, hasMishaps) {
		a.note("What a strategy gives up is left out with throws off the table or the Sadness Rule: the best response ignores both, so it is no ceiling there.")
	}
	a.note("%s", ev.provenance("per strategy", margins))
	a.warnOfMishaps(q.Tables, append([]strategy.Plan{q.Against}, q.Candidates...)...)
	a.plotComparisons(tables)
	return a
}

// decided reports whether the leader is known. A lone candidate is set against
// the field, which wins a fair share.
func (c comparison) decided() bool {
	if len(c.Candidates) == 1 {
		return sign(c.edge(0)) != 0
	}
	return len(c.ranking.Best()) == 1
}

func (c comparison) edge(i int) stats.Estimate { return c.rates[i].Plus(-1 / float64(c.players)) }

func (c comparison) rows(method Method, s standings) (rows []Row) {
	for _, i := range s.ranking.Order {
		diff, _ := s.lead(i, s.ranking.Order[0])
		rate, net, known := c.givesUp(s, i)
		rows = append(rows, c.row(method, text("strategy", c.Candidates[i].Name()), text("against", c.Against.Name()),
			whole("rank", s.ranking.Place(i)), headline("win_rate", s.rates[i]), estimate("net", s.nets[i]), estimate("diff", diff),
			estimate("gives_up", rate).onlyIf(known), estimate("gives_up_net", net).onlyIf(known)))
	}
	return rows
}

func (c comparison) section() Section {
	s := Section{Findings: slices.Concat(c.whoLeads(), c.alike())}
	s.textColumns("Strategy")
	s.numberColumns(append(c.headings("Win rate"), "From leader", "Net")...)
	if slices.ContainsFunc(c.Tables, func(r threes.Rules) bool { return !hasMishaps(r) }) {
		s.numberColumns("Gives up, points", "Gives up, antes")
	}
	for _, i := range c.ranking.Order {
		name := c.Candidates[i].Name()
		rates := each(c.byMethod, func(s standings) stats.Estimate { return s.rates[i] })
		c.ev.crossCheck(c.part, name+"'s win rate", rates)
		c.ev.crossCheck(c.part, name+"'s net", each(c.byMethod, func(s standings) stats.Estimate { return s.nets[i] }))
		diff, _ := c.lead(i, c.ranking.Order[0])
		cells := slices.Concat([]string{name}, each(rates, digits.Percent.Full),
			[]string{either(i == c.ranking.Order[0], "", digits.Points.Full(diff)), digits.PerHundred.Full(c.nets[i])})
		if rate, net, known := c.givesUp(c.standings, i); known {
			cells = append(cells, digits.Points.Unsigned().Full(rate), digits.PerHundred.Unsigned().Full(net))
		}
		s.addRow(append(cells, make([]string, len(s.Columns)-len(cells))...)...)
	}
	return s
}

func (c comparison) named(i int) string { return c.ev.named(c.Candidates[i]) }

// whoLeads says who is ahead, and by how much.
func (c comparison) whoLeads() []string {
	leader, best := c.ranking.Order[0], c.ranking.Best()
	wins := fmt.Sprintf("%s of games against %s, where a fair share is %s",
		digits.Percent.Prose(c.rates[leader]), c.ev.opponents(c.players, c.Against), digits.Share(1/float64(c.players)))
	switch {
	case len(c.Candidates) == 1:
		return []string{fmt.Sprintf("%s wins %s.", c.named(leader), wins)}
	case len(best) == 1:
		lead, _ := c.lead(leader, c.ranking.Order[1])
		return []string{
			fmt.Sprintf("%s wins most: %s.", c.named(leader), wins),
			fmt.Sprintf("That is %s points ahead of %s.", digits.Points.Unsigned().Prose(lead), c.named(c.ranking.Order[1])),
		}
	case c.surest() == Exact:
		return []string{fmt.Sprintf("%s win equally often: %s.", words.And(each(best, c.named)), wins)}
	default:
		return []string{fmt.Sprintf("The lead is too close to call among %s.", words.And(each(best, c.named)))}
	}
}

// alike says which candidates the sample could not tell apart at all.
func (c comparison) alike() (said []string) {
	if c.methods[0] != Simulate {
		return nil
	}
	games := words.Plural(c.games(Simulate), "game")
	for i, plan := range c.Candidates {
		if c.samples[0].seen(dealWins.of(i)).Count(1) == c.samples[0].n {
			said = append(said, fmt.Sprintf("%s and the field played alike in all %s: it won exactly once in every deal.", plan.Name(), games))
			continue
		}
		for j := range i {
			if _, alike := c.byMethod[0].lead(i, j); alike {
				said = append(said, fmt.Sprintf("%s and %s played alike in all %s: they won equally often in every deal.", c.Candidates[j].Name(), plan.Name(), games))
				break
			}
		}
	}
	return said
}
