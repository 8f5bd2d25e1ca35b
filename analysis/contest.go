package analysis

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/review"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func init() { register(Compare{}, LCRCompare{}, Tournament{}, Review{}) }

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

func (Compare) command() string       { return "threes compare" }
func (q Compare) topic() answer.Topic { return contest.Compare(q) }

// LCRCompare asks whom to rob in LCR Wild. Each candidate takes every seat in turn
// among the same opponents, and all meet the same dice.
type LCRCompare struct {
	// Tables start from lcr.Wilds, and have no Steal. Their chips stay with the seats.
	Tables     []lcr.Rules `json:"tables"`
	Candidates []lcr.Steal `json:"candidates"`
	// Against is one rule for all the others, or theirs in playing order after the
	// candidate. If it is empty they rob the richest.
	Against []lcr.Steal `json:"against,omitempty"`
	// Ante, if set, is the price of a chip, after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
}

func (LCRCompare) command() string       { return "lcr compare" }
func (q LCRCompare) topic() answer.Topic { return contest.LCRCompare(q) }

// Tournament sets each strategy against a table of each other one, and ranks
// them by their mean win rate over all those tables. The best response may
// enter, but never fills a table. It is exact unless simulation is asked for.
type Tournament struct {
	Tables     []threes.Rules  `json:"tables"`
	Strategies []strategy.Plan `json:"strategies"`
}

func (Tournament) command() string       { return "threes tournament" }
func (q Tournament) topic() answer.Topic { return contest.Tournament(q) }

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
	// Opponents, Ante and Currency are as in Compare.
	Opponents []strategy.Plan `json:"opponents,omitempty"`
	Ante      float64         `json:"ante,omitzero"`
	Currency  string          `json:"currency,omitzero"`
}

func (Review) command() string       { return "threes review" }
func (q Review) topic() answer.Topic { return review.Question(q) }

// A Comparison is how the candidates do at one table.
type Comparison struct {
	Table
	Candidates []Candidate // in the order asked
	// Best indexes Candidates. It lists the leader, and all that the games played
	// cannot tell from it.
	Best []int
}

// A Candidate is how one strategy does, averaged over the seats.
type Candidate struct {
	Name       string
	Rank       int // one more than the number that are clearly ahead of it
	WinRate    stats.Estimate
	Net        stats.Estimate // antes or chips won per game, less those paid in
	FromLeader stats.Estimate // its win rate less the leader's, on the same dice
}

// Comparisons returns the numbers of a Compare or an LCRCompare, table by table.
func (r *Result) Comparisons() ([]Comparison, error) {
	return byTable(r, "comparison", func(q contest.Comparer, ev *answer.Evidence, table Table, i int) Comparison {
		candidates, best := q.Numbers(ev, i)
		return Comparison{table, list.Map(candidates, func(c contest.Candidate) Candidate { return Candidate(c) }), best}
	})
}
