// Package tune searches for the best rules of Threes that are short enough to remember.
package tune

import (
	"slices"

	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Question is analysis.Tune.
type Question struct {
	Tables  []threes.Rules
	Against strategy.Plan
}

// Edition is that of the best response.
func (q Question) Edition() run.Edition { return setup.Edition(q.Tables, strategy.BestResponse()) }

// Settings checks the question and describes its tables.
func (q Question) Settings() ([]run.Setting, error) {
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

// The solved strategies that the rules are set beside.
const (
	minScore = iota
	optimal
	bestResponse
)

var solvedPlans = []strategy.Plan{minScore: strategy.MinScore(), optimal: strategy.Optimal(), bestResponse: strategy.BestResponse()}

type solution struct {
	Tried   int              `json:"tried"`
	Best    []scoredRule     `json:"best"`       // by length
	Ladders []scoredRule     `json:"ladders"`    // the same, among rules without a clause
	Solved  setup.ThreesOdds `json:"yardsticks"` // of solvedPlans
}

// Solver searches the rules for one table.
func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	c := contest.Challenge{Rules: q.Tables[table], Candidates: solvedPlans, Field: q.Against}
	if err := threes.Options.Only("the search for a simple rule", c.Rules, "rules", "instant-win", "tie", "reroll", "off-table", "sadness", "stakes"); err != nil {
		return nil, err
	}
	seated, err := c.Seat(w, q.Against, 0)
	if err != nil {
		return nil, err
	}
	return run.Solving(float64(c.Rules.Players), func(progress func(float64)) (s solution, err error) {
		all, err := search{Rules: c.Rules, Field: seated[0], Workers: w.Options.Workers, Progress: progress}.run(w.Ctx)
		if err != nil {
			return s, err
		}
		s.Tried, s.Best = len(all), frontier(all)
		s.Ladders = frontier(slices.DeleteFunc(all, func(s scoredRule) bool { return !s.Rule.IsLadder() }))
		s.Solved, err = c.Solve(w, func(float64) {})
		return s, err
	}), nil
}
