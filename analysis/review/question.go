package review

import (
	"cmp"
	"errors"

	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Question asks where a strategy loses games. It takes each seat in turn at a table
// of Against, and its keeps are set beside those of the best response. The
// mistakes are always exact; a simulation checks the gap that they add up to.
type Question struct {
	Tables   []threes.Rules `json:"tables"`
	Strategy strategy.Plan  `json:"strategy"`
	Against  strategy.Plan  `json:"against"`
	// Top is how many kinds of mistake the text lists: ten if it is zero. The
	// rows always hold them all.
	Top int `json:"top,omitempty"`
	// Opponents, Ante and Currency are as in contest.Compare.
	Opponents []strategy.Plan `json:"opponents,omitempty"`
	Ante      float64         `json:"ante,omitzero"`
	Currency  string          `json:"currency,omitzero"`
}

// Traits makes it a run.Question.
func (q Question) Traits() run.Traits {
	return run.Traits{
		Command: "threes review", PrefersExact: true, AlwaysSolves: true,
		Edition: setup.Edition(q.Tables, strategy.BestResponse()),
		Solutions: run.Fitting(func(s solution, _ run.TableRecord) bool {
			return s.Odds.Fits(yardstick+1) && list.All(s.Lessons, func(l Lesson) bool { return l.PerGame > 0 })
		}),
	}
}

// Check checks the question and describes its tables.
func (q Question) Check() ([]run.Table, error) {
	if q.Top < 0 {
		return nil, errors.New("a review cannot list fewer than no mistakes")
	}
	tables, err := setup.Threes(q.Tables)
	for _, rules := range q.Tables {
		err = cmp.Or(err, q.challenge(rules).CheckOpponents())
	}
	return tables, cmp.Or(err, setup.CheckPrice(q.Ante, q.Tables...))
}

// The candidates in a review's challenge.
const (
	reviewed = iota
	yardstick
)

func (q Question) challenge(rules threes.Rules) contest.Challenge {
	return contest.Challenge{
		Rules: rules, Candidates: []strategy.Plan{reviewed: q.Strategy, yardstick: strategy.BestResponse()},
		Field: q.Against, Opponents: q.Opponents,
	}
}

// Trials plays the strategy and the best response on the same dice.
func (q Question) Trials(table int) []run.Trial {
	return []run.Trial{q.challenge(q.Tables[table]).Trial()}
}

type solution struct {
	Odds    setup.Odds `json:"odds"`
	Lessons []Lesson   `json:"lessons"`
}

// mostMixed is the largest mixed table with roll-offs that is reviewed: each
// further seat takes two or three times as long.
const mostMixed = 8

// Solver finds the odds and the mistakes.
func (q Question) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	c := q.challenge(rules)
	if c.Mixed() && rules.Tie == threes.RollOff && rules.Players > mostMixed {
		return nil, option.Errorf("a review of a mixed table stops at %d players when ties are rolled off, and this one has %d: "+
			"give {against} one strategy, or use {tie} push", mostMixed, rules.Players)
	}
	lineups := make([][]threes.Player, rules.Players)
	for seat := range lineups {
		var err error
		if lineups[seat], err = c.Seat(w, q.Strategy, seat); err != nil {
			return nil, err
		}
	}
	return run.Solving(2*setup.ThreesSeconds(rules), func(progress func(float64)) (s solution, err error) {
		s.Odds, err = c.Solve(w, func(done float64) { progress(done / 2) })
		// The best response makes no mistakes, and at a mixed table it has no pages to read.
		if err == nil && q.Strategy != strategy.BestResponse() {
			s.Lessons, err = Find(w.Ctx, rules, lineups, func(done float64) { progress((1 + done) / 2) })
		}
		return s, err
	}), nil
}
