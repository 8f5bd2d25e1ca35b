// Package contest sets strategies against each other on the same dice.
package contest

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Compare asks which keep strategy wins most. Each candidate takes every seat in
// turn at a table of Against, and all meet the same dice.
type Compare struct {
	Tables     []threes.Rules
	Candidates []strategy.Plan
	Against    strategy.Plan
}

func (Compare) HasLeader() {}

func (q Compare) Settings() ([]run.Setting, error) {
	if err := setup.CheckCandidates(q.Candidates); err != nil {
		return nil, err
	}
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

func (q Compare) challenge(table int) Challenge {
	return Challenge{q.Tables[table], q.Candidates, q.Against}
}

func (q Compare) Trials(table int) []run.Trial { return []run.Trial{q.challenge(table).Trial()} }

type compareSolution struct {
	Candidates   setup.ThreesOdds `json:"candidates,omitzero"`
	BestResponse setup.ThreesOdds `json:"best_response,omitzero"`
}

func (q Compare) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	c := q.challenge(table)
	return run.Solving(setup.ThreesSeconds(c.Rules), func(progress func(float64)) (solution compareSolution, err error) {
		if method != run.Simulate {
			if solution.Candidates, err = c.Solve(w, progress); err != nil {
				return solution, err
			}
		}
		if !setup.HasMishaps(c.Rules) {
			c.Candidates = []strategy.Plan{strategy.BestResponse()}
			solution.BestResponse, err = c.Solve(w, func(float64) {})
		}
		return solution, err
	}), nil
}

// A comparison is one table's part of the answer.
type comparison struct {
	answer.Part
	Compare
	ev        *answer.Evidence
	byMethod  []Standings
	Standings // the surest
	response  setup.ThreesOdds
}

// givesUp returns what a candidate loses beside the best response, in win rate
// and in net, if that is known.
func (c comparison) givesUp(s Standings, i int) (rate, net stats.Estimate, known bool) {
	if c.response.Wins == nil {
		return rate, net, false
	}
	return s.Rates[i].Times(-1).Plus(c.response.Wins[0]), s.nets[i].Times(-1).Plus(c.response.Net[0]), true
}

func (q Compare) comparison(ev *answer.Evidence, table int) comparison {
	p := ev.Parts[table]
	solution := answer.Solved[compareSolution](p)
	c := comparison{Part: p, Compare: q, ev: ev, response: solution.BestResponse}
	for _, method := range p.Methods {
		if method == run.Exact {
			c.Standings = ExactStandings(solution.Candidates)
		} else {
			c.Standings = q.challenge(table).SampledStandings(ev, p.Samples[0])
		}
		c.byMethod = append(c.byMethod, c.Standings)
	}
	return c
}

// A Candidate is an analysis.Candidate.
type Candidate struct {
	Name                     string
	Rank                     int
	WinRate, Net, FromLeader stats.Estimate
}

// Numbers returns how each candidate does at a table, and which may be best.
func (q Compare) Numbers(ev *answer.Evidence, table int) (candidates []Candidate, best []int) {
	c := q.comparison(ev, table)
	for i, plan := range q.Candidates {
		diff, _ := c.Lead(i, c.ranking.Order[0])
		candidates = append(candidates, Candidate{plan.Name(), c.ranking.Place(i), c.Rates[i], c.nets[i], diff})
	}
	return candidates, c.ranking.Best()
}

func (q Compare) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: which strategy wins most against a table of " + q.Against.Name()}
	var tables []comparison
	for i, p := range ev.Parts {
		c := q.comparison(ev, i)
		for j, method := range p.Methods {
			a.Rows = append(a.Rows, c.rows(method, c.byMethod[j])...)
		}
		a.Undecided = a.Undecided || p.Surest() == run.Simulate && !c.decided()
		tables = append(tables, c)
	}
	a.AddSections(ev, list.Map(tables, comparison.section))
	a.Note("Each strategy takes every seat in turn, and all meet the same dice. Net is in antes per 100 games.")
	if slices.ContainsFunc(tables, func(c comparison) bool { return c.response.Wins != nil }) {
		a.Note("“Gives up” is measured from the exact best response to this field, in points of win rate and in antes per 100 games.")
	}
	if slices.ContainsFunc(q.Tables, setup.HasMishaps) {
		a.Note("What a strategy gives up is left out with throws off the table or the Sadness Rule: the best response ignores both, so it is no ceiling there.")
	}
	a.Note("%s", ev.Provenance("per strategy", answer.Margins))
	setup.WarnOfMishaps(a, q.Tables, append([]strategy.Plan{q.Against}, q.Candidates...)...)
	plotComparisons(a, tables)
	return a
}

// decided reports whether the leader is known. A lone candidate is set against
// the field, which wins a fair share.
func (c comparison) decided() bool {
	if len(c.Candidates) == 1 {
		return verdict.Sign(c.edge(0)) != 0
	}
	return len(c.ranking.Best()) == 1
}

func (c comparison) edge(i int) stats.Estimate { return c.Rates[i].Plus(-1 / float64(c.Players)) }

func (c comparison) rows(method run.Method, s Standings) (rows []cell.Row) {
	for _, i := range s.ranking.Order {
		diff, _ := s.Lead(i, s.ranking.Order[0])
		rate, net, known := c.givesUp(s, i)
		rows = append(rows, c.Row(method, cell.Text("strategy", c.Candidates[i].Name()), cell.Text("against", c.Against.Name()),
			cell.Whole("rank", s.ranking.Place(i)), cell.Headline("win_rate", s.Rates[i]), cell.Estimate("net", s.nets[i]), cell.Estimate("diff", diff),
			cell.Estimate("gives_up", rate).OnlyIf(known), cell.Estimate("gives_up_net", net).OnlyIf(known)))
	}
	return rows
}

func (c comparison) section() answer.Section {
	s := answer.Section{Findings: answer.Unsorted(slices.Concat(c.whoLeads(), c.alike())...)}
	s.TextColumns("Strategy")
	s.NumberColumns(append(c.Headings("Win rate"), "From leader", "Net")...)
	if slices.ContainsFunc(c.Tables, func(r threes.Rules) bool { return !setup.HasMishaps(r) }) {
		s.NumberColumns("Gives up, points", "Gives up, antes")
	}
	for _, i := range c.ranking.Order {
		name := c.Candidates[i].Name()
		rates := list.Map(c.byMethod, func(s Standings) stats.Estimate { return s.Rates[i] })
		c.ev.CrossCheck(c.Part.Quantity("%s", name+"'s win rate"), rates)
		c.ev.CrossCheck(c.Part.Quantity("%s", name+"'s net"), list.Map(c.byMethod, func(s Standings) stats.Estimate { return s.nets[i] }))
		diff, _ := c.Lead(i, c.ranking.Order[0])
		cells := slices.Concat([]string{name}, list.Map(rates, digits.Percent.Full),
			[]string{words.Either(i == c.ranking.Order[0], "", digits.Points.Full(diff)), digits.PerHundred.Full(c.nets[i])})
		if rate, net, known := c.givesUp(c.Standings, i); known {
			cells = append(cells, digits.Points.Unsigned().Full(rate), digits.PerHundred.Unsigned().Full(net))
		}
		s.AddRow(append(cells, make([]string, len(s.Columns)-len(cells))...)...)
	}
	return s
}

func (c comparison) named(i int) string { return c.ev.Named(c.Candidates[i]) }

// whoLeads says who is ahead, and by how much.
func (c comparison) whoLeads() []string {
	leader, best := c.ranking.Order[0], c.ranking.Best()
	wins := fmt.Sprintf("%s of games against %s, where a fair share is %s",
		digits.Percent.Prose(c.Rates[leader]), c.ev.Opponents(c.Players, c.Against), digits.Share(1/float64(c.Players)))
	switch {
	case len(c.Candidates) == 1:
		return []string{fmt.Sprintf("%s wins %s.", c.named(leader), wins)}
	case len(best) == 1:
		lead, _ := c.Lead(leader, c.ranking.Order[1])
		return []string{
			fmt.Sprintf("%s wins most: %s.", c.named(leader), wins),
			fmt.Sprintf("That is %s points ahead of %s.", digits.Points.Unsigned().Prose(lead), c.named(c.ranking.Order[1])),
		}
	case c.Surest() == run.Exact:
		return []string{fmt.Sprintf("%s win equally often: %s.", words.And(list.Map(best, c.named)), wins)}
	default:
		return []string{fmt.Sprintf("The lead is too close to call among %s.", words.And(list.Map(best, c.named)))}
	}
}

// alike says which candidates the sample could not tell apart at all.
func (c comparison) alike() (said []string) {
	if c.Methods[0] != run.Simulate {
		return nil
	}
	games := words.Plural(c.Games(run.Simulate), "game")
	for i, plan := range c.Candidates {
		if c.Samples[0].Seen(dealWins.Of(i)).Count(1) == c.Samples[0].N {
			said = append(said, fmt.Sprintf("%s and the field played alike in all %s: it won exactly once in every deal.", plan.Name(), games))
			continue
		}
		for j := range i {
			if _, alike := c.byMethod[0].Lead(i, j); alike {
				said = append(said, fmt.Sprintf("%s and %s played alike in all %s: they won equally often in every deal.", c.Candidates[j].Name(), plan.Name(), games))
				break
			}
		}
	}
	return said
}
