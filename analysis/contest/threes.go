package contest

import (
	"cmp"
	"encoding/json"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Compare is an analysis.Compare.
type Compare struct {
	Tables     []threes.Rules
	Candidates []strategy.Plan
	Against    strategy.Plan
	Opponents  []strategy.Plan
	Ante       float64
	Currency   string
}

// HasLeader lets a run stop once the best strategy is known.
func (Compare) HasLeader() {}

func (q Compare) ante() setup.Ante { return setup.Ante{Amount: q.Ante, Currency: q.Currency} }

func (q Compare) challenge(table int) Challenge {
	return Challenge{Rules: q.Tables[table], Candidates: q.Candidates, Field: q.Against, Opponents: q.Opponents}
}

// Edition is that of the strategies that play.
func (q Compare) Edition() run.Edition {
	return setup.Edition(q.Tables, slices.Concat(q.Candidates, q.challenge(0).opponents())...)
}

// Settings checks the question and describes its tables.
func (q Compare) Settings() ([]run.Setting, error) {
	settings, err := setup.Threes(q.Tables)
	err = cmp.Or(setup.CheckCandidates(q.Candidates), err, q.ante().CheckThrees(q.Tables))
	for table := range q.Tables {
		err = cmp.Or(err, q.challenge(table).CheckOpponents())
	}
	return settings, err
}

// Trials plays the deals of a table.
func (q Compare) Trials(table int) []run.Trial { return []run.Trial{q.challenge(table).Trial()} }

type compareSolution struct {
	Candidates   setup.ThreesOdds `json:"candidates,omitzero"`
	BestResponse setup.ThreesOdds `json:"best_response,omitzero"`
}

// mostMixedForResponse is the largest mixed table with roll-offs at which the
// best response is solved unasked: each further seat takes two or three times as long.
const mostMixedForResponse = 7

// hasResponse reports whether the candidates are measured from the best response.
func (c Challenge) hasResponse() bool {
	return !c.Mixed() || c.Rules.Tie == threes.Push || c.Rules.Players <= mostMixedForResponse
}

// Lacks is true of the solutions that earlier releases saved without the best response.
func (q Compare) Lacks(table int, saved json.RawMessage) bool {
	var solution compareSolution
	err := json.Unmarshal(saved, &solution)
	return err != nil || solution.BestResponse.Wins == nil && q.challenge(table).hasResponse()
}

// AlwaysSolves has the best response worked out beside the games.
func (Compare) AlwaysSolves() {}

// Solver works out the best response, and the candidates unless they are only simulated.
func (q Compare) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	c, response := q.challenge(table), q.challenge(table)
	response.Candidates = []strategy.Plan{strategy.BestResponse()}
	if method == run.Simulate {
		c.Candidates = nil
	}
	if !c.hasResponse() {
		response.Candidates = nil
	}
	return run.Solving(setup.ThreesSeconds(c.Rules), func(progress func(float64)) (solution compareSolution, err error) {
		if solution.Candidates, err = c.Solve(w, progress); err == nil {
			solution.BestResponse, err = response.Solve(w, func(float64) {})
		}
		return solution, err
	}), c.CheckExact(w)
}

func (q Compare) comparison(ev *answer.Evidence, p answer.Part) comparison {
	c, solution := q.challenge(p.Index), answer.Solved[compareSolution](p)
	t := newTable(ev, p, keepEntrants(ev, q.Candidates), list.Map(p.Methods, func(method run.Method) Standings {
		if method == run.Exact {
			return ExactStandings(solution.Candidates.Wins, solution.Candidates.Net)
		}
		return c.SampledStandings(ev, p.Samples[0])
	}))
	compared := comparison{table: t, field: c.Against(ev), ante: q.ante().At(c.Rules)}
	if !c.Mixed() {
		compared.fieldsOwn = slices.IndexFunc(q.Candidates, c.opponents()[0].Equal)
	}
	if r := solution.BestResponse; r.Wins != nil {
		compared.response = &bestResponse{rate: r.Wins[0], net: r.Net[0]}
	}
	return compared
}

// Numbers makes the question a Comparer.
func (q Compare) Numbers(ev *answer.Evidence, table int) (candidates []Candidate, best []int) {
	return q.comparison(ev, ev.Parts[table]).numbers()
}

// Answer ranks the strategies.
func (q Compare) Answer(ev *answer.Evidence) *answer.Answer {
	tables := list.Map(ev.Parts, func(p answer.Part) comparison { return q.comparison(ev, p) })
	a := answerComparisons(threesTerms, tables)
	if slices.ContainsFunc(tables, comparison.hasResponse) {
		a.Note("“Gives up” is measured from the exact best response to these opponents, in points of win rate and in antes per 100 games.")
	}
	for table := range q.Tables {
		if !q.challenge(table).hasResponse() {
			a.Note("What a strategy gives up is left out at a mixed table of this size, " +
				"where the best response takes long to work out.")
		}
	}
	a.Note("%s", ev.Provenance(threesTerms.per(), answer.Margins))
	return a
}
