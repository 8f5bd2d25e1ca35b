package analysis

import (
	"cmp"
	"errors"

	"dice.example/pipwise.git/analysis/internal/mistakes"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Review asks where a strategy loses games. It takes each seat in turn at a table
// of Against, and its keeps are set beside those of the best response. The
// mistakes are always exact; a simulation checks the gap that they add up to.
type Review struct {
	Tables   []threes.Rules `json:"tables"`
	Strategy strategy.Plan  `json:"strategy"`
	Against  strategy.Plan  `json:"against"`
	// Top is how many kinds of mistake the text lists: ten if it is zero. The
	// rows always hold them all.
	Top int `json:"top,omitempty"`
}

func init() { register[Review]() }

func (Review) command() string { return "threes review" }
func (Review) prefersExact()   {}

func (q Review) top() int { return cmp.Or(q.Top, 10) }

func (q Review) settings() ([]setting, error) {
	if q.Top < 0 {
		return nil, errors.New("a review cannot list fewer than no mistakes")
	}
	if err := checkField(q.Against); err != nil {
		return nil, err
	}
	return threesSettings(q.Tables)
}

// The candidates in a review's challenge.
const (
	reviewed = iota
	reviewYardstick
)

func (q Review) challenge(rules threes.Rules) challenge {
	return challenge{rules, []strategy.Plan{reviewed: q.Strategy, reviewYardstick: strategy.BestResponse()}, q.Against}
}

func (q Review) trials(table int) []trial { return []trial{q.challenge(q.Tables[table]).trial()} }

// judgedUnder returns the rules for which the best keeps are known.
func (q Review) judgedUnder(table int) threes.Rules {
	rules := q.Tables[table]
	rules.OffTable, rules.Sadness = 0, 0
	return rules
}

type reviewSolution struct {
	Odds    threesOdds        `json:"odds"`
	Lessons []mistakes.Lesson `json:"lessons"`
}

func (q Review) solver(w *workshop, table int, _ Method) (*solver, error) {
	rules := q.judgedUnder(table)
	seated, err := q.challenge(rules).seat(w, q.Strategy, 0)
	if err != nil {
		return nil, err
	}
	return solving(2*threesSeconds(rules), func(progress func(float64)) (s reviewSolution, err error) {
		if s.Odds, err = q.challenge(q.Tables[table]).solve(w, func(done float64) { progress(done / 2) }); err == nil {
			s.Lessons, err = mistakes.Find(w.ctx, rules, seated[0], seated[1], func(done float64) { progress((1 + done) / 2) })
		}
		return s, err
	}), nil
}
