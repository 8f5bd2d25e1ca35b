package contest

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Compare asks which keep strategy wins most. Each candidate takes every seat in
// turn among the same opponents, and all meet the same dice.
type Compare struct {
	Tables     []threes.Rules  `json:"tables"`
	Candidates []strategy.Plan `json:"candidates"`
	Against    strategy.Plan   `json:"against"` // what everyone else plays
	// Opponents makes a mixed table, in place of Against: the others in playing order
	// after the candidate. The ring stays as it is, and each player in turn starts.
	Opponents []strategy.Plan `json:"opponents,omitempty"`
	// Ante, if set, shows amounts in money, after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
}

// Traits makes it a run.Question. The best response is worked out beside the games.
func (q Compare) Traits() run.Traits {
	plans := slices.Concat(q.Candidates, Challenge{Field: q.Against, Opponents: q.Opponents}.opponents())
	return run.Traits{
		Command: "threes compare", HasLeader: true, AlwaysSolves: true, Edition: setup.Edition(q.Tables, plans...),
		Solutions: run.Fitting(func(s compareSolution, t run.TableRecord) bool {
			return (t.Method == run.Simulate || s.Candidates.Fits(len(q.Candidates))) &&
				(s.BestResponse.Wins == nil || s.BestResponse.Fits(1))
		}),
	}
}

func (q Compare) challenge(table int) Challenge {
	return Challenge{Rules: q.Tables[table], Candidates: q.Candidates, Field: q.Against, Opponents: q.Opponents}
}

// Check checks the question and describes its tables.
func (q Compare) Check() ([]run.Table, error) {
	tables, err := setup.Threes(q.Tables)
	err = cmp.Or(setup.CheckCandidates(q.Candidates), err, setup.CheckPrice(q.Ante, q.Tables...))
	for table := range q.Tables {
		err = cmp.Or(err, q.challenge(table).CheckOpponents())
	}
	return tables, err
}

// Trials plays the deals of a table.
func (q Compare) Trials(table int) []run.Trial { return []run.Trial{q.challenge(table).Trial()} }

type compareSolution struct {
	Candidates   setup.Odds `json:"candidates,omitzero"`
	BestResponse setup.Odds `json:"best_response,omitzero"`
}

// mostMixedForResponse is the largest mixed table with roll-offs at which the
// best response is solved unasked: each further seat takes two or three times as long.
const mostMixedForResponse = 7

// hasResponse reports whether the candidates are measured from the best response.
func (c Challenge) hasResponse() bool {
	return !c.Mixed() || c.Rules.Tie == threes.Push || c.Rules.Players <= mostMixedForResponse
}

// Lacks is true of the solutions that earlier releases saved without the best response.
func (q Compare) Lacks(table int, s run.Solution) bool {
	return s.(compareSolution).BestResponse.Wins == nil && q.challenge(table).hasResponse()
}

// Solver works out the best response, and the candidates unless they are only simulated.
func (q Compare) Solver(w *run.Run, table int, method run.Method) (*run.Solver, error) {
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

func (q Compare) table(ev *answer.Evidence, at *answer.Table) fieldTable {
	c, solution := q.challenge(at.Index), answer.Solved[compareSolution](at)
	candidates, stake := candidatesAmong(ev, q.Candidates, c.opponents()), setup.Antes(c.Rules, q.Ante, q.Currency)
	t := newTable(at, answer.WinRate, candidates, stake, func(method run.Method) Odds {
		if method == run.Exact {
			return ExactOdds(solution.Candidates.Wins, solution.Candidates.Net)
		}
		return c.SampledOdds(ev, at)
	})
	return fieldTable{table: t, field: c.Against(ev), best: solution.BestResponse}
}

// Answer ranks the strategies.
func (q Compare) Answer(ev *answer.Evidence) *answer.Answer {
	a := compare(q, ev, "strategy", true, q.Ante != 0)
	for table := range q.Tables {
		if q.challenge(table).hasResponse() {
			a.Note("“Gives up” is measured from the exact best response to these opponents.")
		} else {
			a.Note("What a strategy gives up is left out at a mixed table of this size, " +
				"where the best response takes long to work out.")
		}
	}
	return a
}
