package run

import (
	"encoding/json"
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
)

// A Result is a question and the evidence gathered for it: integer tallies and
// exact figures. It holds nothing that varies from one run to the next. As JSON
// it is the saved format, which Read takes back.
type Result struct {
	Request
	Recipe recipe
	Played sim.Range
	Tables []Table
}

// A recipe is the options that shape a result.
type recipe struct {
	Method       Method  `json:"method"`
	ExactUpTo    int     `json:"exact_up_to,omitzero"`
	Seed         Count   `json:"seed"`
	Precision    float64 `json:"precision,omitzero"`
	UntilDecided bool    `json:"until_decided,omitzero"`
	Shard        Shard   `json:"shard,omitzero"`
	// WholeRun is the games of all shards together. Other results do not say
	// how many games were asked for: an interrupted run is just a shorter one.
	WholeRun Count   `json:"whole_run,omitzero"`
	Edition  Edition `json:"edition,omitzero"`
}

// A Table is the evidence for one of a question's settings.
type Table struct {
	Setting
	Method   Method
	Trials   []Trial
	Tallies  []Tally // by trial
	Solution json.RawMessage
}

// newResult returns a result with no evidence yet.
func newResult(request Request, how recipe) (*Result, error) {
	q := request.Question
	settings, err := q.Settings()
	if err != nil {
		return nil, err
	}
	first := how.Shard.of(uint64(how.WholeRun)).First
	r := &Result{Request: request, Recipe: how, Played: sim.Range{First: first, End: first}}
	for i, s := range settings {
		t := Table{Setting: s, Method: how.Method}
		if s.Players <= how.ExactUpTo {
			t.Method = Exact
		}
		if t.Trials, err = trialsOf(q, i, t.Method); err != nil {
			return nil, err
		}
		t.Tallies = list.Map(t.Trials, Trial.newTally)
		r.Tables = append(r.Tables, t)
	}
	return r, nil
}

func trialsOf(q Question, table int, method Method) ([]Trial, error) {
	if q, ok := q.(endgamer); ok && method == Endgame {
		return q.EndgameTrials(table)
	}
	if q, ok := q.(simulated); ok && method != Exact {
		return q.Trials(table), nil
	}
	return nil, nil
}

// Shard returns which part of a run the result is, and whether all of that part
// has been solved and played. A result that is no shard is always finished.
func (r *Result) Shard() (shard Shard, finished bool) {
	shard = r.Recipe.Shard
	return shard, shard == Shard{} || r.finished(uint64(r.Recipe.WholeRun))
}

// finished reports whether a run of that many games has nothing left to solve or play.
func (r *Result) finished(games uint64) bool {
	for i := range r.Tables {
		if r.awaitsSolver(i) {
			return false
		}
	}
	return !r.Simulates() || r.Played.End >= r.Recipe.Shard.of(games).End
}

// awaitsSolver reports whether a table still lacks exact figures that it should have.
func (r *Result) awaitsSolver(table int) bool {
	_, canSolve := r.Question.(solvable)
	_, always := r.Question.(alwaysSolved)
	method := r.Tables[table].Method
	return canSolve && r.unsolved(table) && (always || method == Exact || method == Both)
}

// Simulates reports whether any table plays games.
func (r *Result) Simulates() bool {
	return slices.ContainsFunc(r.Tables, func(t Table) bool { return t.Trials != nil })
}

// absorb adds the evidence of the games that follow r's.
func (r *Result) absorb(next *Result) {
	for i := range r.Tables {
		t := &r.Tables[i]
		for j := range t.Tallies {
			t.Tallies[j].merge(next.Tables[i].Tallies[j])
		}
		if r.unsolved(i) {
			t.Solution = next.Tables[i].Solution
		}
	}
	r.Played.End = next.Played.End
}
