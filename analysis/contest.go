package analysis

import (
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/contest"
	"dice.example/pipwise.git/analysis/internal/review"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func init() { register(Compare{}, Tournament{}, Review{}) }

// Compare asks which keep strategy wins most. Each candidate takes every seat in
// turn at a table of Against, and all meet the same dice.
type Compare struct {
	Tables     []threes.Rules  `json:"tables"`
	Candidates []strategy.Plan `json:"candidates"`
	Against    strategy.Plan   `json:"against"`
}

func (Compare) command() string       { return "threes compare" }
func (q Compare) topic() answer.Topic { return contest.Compare(q) }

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
	Net        stats.Estimate // won per game, less what is paid in
	FromLeader stats.Estimate // its win rate less the leader's, on the same dice
}

// Comparisons returns the numbers of a Compare, table by table.
func (r *Result) Comparisons() ([]Comparison, error) {
	return byTable(r, "comparison", func(q contest.Compare, ev *answer.Evidence, table Table, i int) Comparison {
		candidates, best := q.Numbers(ev, i)
		return Comparison{table, list.Map(candidates, func(c contest.Candidate) Candidate { return Candidate(c) }), best}
	})
}
