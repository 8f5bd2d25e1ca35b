package review

import (
	"cmp"
	"errors"

	"dice.example/pipwise.git/analysis/internal/contest"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Question asks where a strategy loses games. It takes each seat in turn at a table
// of Against, and its keeps are set beside those of the best response. The
// mistakes are always exact; a simulation checks the gap that they add up to.
type Question struct {
	Tables   []threes.Rules
	Strategy strategy.Plan
	Against  strategy.Plan
	Top      int
}

func (Question) PrefersExact() {}

func (q Question) top() int { return cmp.Or(q.Top, 10) }

func (q Question) Settings() ([]run.Setting, error) {
	if q.Top < 0 {
		return nil, errors.New("a review cannot list fewer than no mistakes")
	}
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

// The candidates in a review's challenge.
const (
	reviewed = iota
	reviewYardstick
)

func (q Question) challenge(rules threes.Rules) contest.Challenge {
	return contest.Challenge{Rules: rules, Candidates: []strategy.Plan{reviewed: q.Strategy, reviewYardstick: strategy.BestResponse()}, Field: q.Against}
}

func (q Question) Trials(table int) []run.Trial {
	return []run.Trial{q.challenge(q.Tables[table]).Trial()}
}

// judgedUnder returns the rules for which the best keeps are known.
func (q Question) judgedUnder(table int) threes.Rules {
	rules := q.Tables[table]
	rules.OffTable, rules.Sadness = 0, 0
	return rules
}

type reviewSolution struct {
	Odds    setup.ThreesOdds `json:"odds"`
	Lessons []Lesson         `json:"lessons"`
}

func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	rules := q.judgedUnder(table)
	seated, err := q.challenge(rules).Seat(w, q.Strategy, 0)
	if err != nil {
		return nil, err
	}
	return run.Solving(2*setup.ThreesSeconds(rules), func(progress func(float64)) (s reviewSolution, err error) {
		if s.Odds, err = q.challenge(q.Tables[table]).Solve(w, func(done float64) { progress(done / 2) }); err == nil {
			s.Lessons, err = Find(w.Ctx, rules, seated[0], seated[1], func(done float64) { progress((1 + done) / 2) })
		}
		return s, err
	}), nil
}
