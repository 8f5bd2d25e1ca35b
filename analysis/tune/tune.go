// Package tune searches the rules of Threes that are short enough to remember: for
// those that win most, and for the one that plays most like a given strategy.
package tune

import (
	"slices"

	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/parallel"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
	"dice.example/pipwise.git/strategy/keeprule"
)

// Tune asks for the best rules that a person can remember, at a table of Against.
// It searches ladders with up to two clauses about the score to beat, one about a
// low roll and one about the re-roll, and scores each exactly. The answer's Files
// are the rules as scripts.
type Tune struct {
	Tables  []threes.Rules `json:"tables"`
	Against strategy.Plan  `json:"against"`
}

// Traits makes it a run.Question.
func (q Tune) Traits() run.Traits {
	return run.Traits{
		Command: "threes tune", Edition: setup.Edition(q.Tables, strategy.BestResponse()),
		Solutions: run.Fitting(func(s solution, _ run.TableRecord) bool {
			return len(s.Best) > 0 && s.Solved.Fits(len(solvedPlans))
		}),
	}
}

// Check checks the question and describes its tables.
func (q Tune) Check() ([]run.Table, error) {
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

var solvedPlans = []strategy.Plan{
	minScore: strategy.MinScore(), optimal: strategy.Optimal(), bestResponse: strategy.BestResponse(),
}

type solution struct {
	Tried   int          `json:"tried"`
	Best    []scoredRule `json:"best"`       // by length
	Ladders []scoredRule `json:"ladders"`    // the same, among rules without a clause
	Solved  setup.Odds   `json:"yardsticks"` // of solvedPlans
}

// Solver searches the rules for one table.
func (q Tune) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	c := contest.Challenge{Rules: q.Tables[table], Candidates: solvedPlans, Field: q.Against}
	if err := c.Rules.CheckSolvable("the search for a simple rule"); err != nil {
		return nil, err
	}
	seated, err := c.Seat(w, q.Against, 0)
	if err != nil {
		return nil, err
	}
	return run.Solving(float64(c.Rules.Players), func(progress func(float64)) (s solution, err error) {
		fields := make([]*threesodds.Field, parallel.Workers(w.Workers))
		all, err := search(c.Rules, ladders(), len(fields), progress,
			func(worker int, rule keeprule.Rule) (scoredRule, error) {
				if fields[worker] == nil {
					fields[worker] = threesodds.NewField(c.Rules, seated[0])
				}
				odds, err := fields[worker].Against(w.Ctx, rule.Book(c.Rules))
				return scoredRule{rule, contest.Average(odds.Wins), contest.Average(odds.Net)}, err
			})
		if err != nil {
			return s, err
		}
		s.Tried, s.Best = len(all), frontier(all)
		s.Ladders = frontier(slices.DeleteFunc(all, func(s scoredRule) bool { return !s.Rule.IsLadder() }))
		s.Solved, err = c.Solve(w, func(float64) {})
		return s, err
	}), nil
}
