package review

import (
	"cmp"
	"errors"

	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Question is an analysis.Review.
type Question struct {
	Tables    []threes.Rules
	Strategy  strategy.Plan
	Against   strategy.Plan
	Top       int
	Opponents []strategy.Plan
	Ante      float64
	Currency  string
}

// PrefersExact makes solving the default.
func (Question) PrefersExact() {}

func (q Question) top() int { return cmp.Or(q.Top, 10) }

func (q Question) ante() setup.Ante { return setup.Ante{Amount: q.Ante, Currency: q.Currency} }

// Edition is that of the best response.
func (q Question) Edition() run.Edition { return setup.Edition(q.Tables, strategy.BestResponse()) }

// Settings checks the question and describes its tables.
func (q Question) Settings() ([]run.Setting, error) {
	if q.Top < 0 {
		return nil, errors.New("a review cannot list fewer than no mistakes")
	}
	settings, err := setup.Threes(q.Tables)
	for _, rules := range q.Tables {
		err = cmp.Or(err, q.challenge(rules).CheckOpponents())
	}
	return settings, cmp.Or(err, q.ante().CheckThrees(q.Tables))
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
	Odds    setup.ThreesOdds `json:"odds"`
	Lessons []Lesson         `json:"lessons"`
}

// mostMixed is the largest mixed table with roll-offs that is reviewed: each
// further seat takes two or three times as long.
const mostMixed = 8

// AlwaysSolves has the mistakes worked out beside the games.
func (Question) AlwaysSolves() {}

// Solver finds the odds and the mistakes.
func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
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
