package analysis

import (
	"encoding/json"
	"slices"

	"dice.example/pipwise.git/sim"
)

// A Result is a question and the evidence gathered for it: integer tallies and
// exact figures. It holds nothing that varies from one run to the next. As JSON
// it is the saved format, which Read takes back.
type Result struct {
	question Question
	recipe   recipe
	played   sim.Range
	tables   []table
}

// A recipe is the options that shape a result.
type recipe struct {
	Method       Method  `json:"method"`
	ExactUpTo    int     `json:"exact_up_to,omitzero"`
	Seed         count   `json:"seed"`
	Precision    float64 `json:"precision,omitzero"`
	UntilDecided bool    `json:"until_decided,omitzero"`
	Shard        Shard   `json:"shard,omitzero"`
	// WholeRun is the games of all shards together. Other results do not say
	// how many games were asked for: an interrupted run is just a shorter one.
	WholeRun count `json:"whole_run,omitzero"`
}

// A table is the evidence for one of a question's settings.
type table struct {
	setting
	method   Method
	trials   []trial
	tallies  []tally // by trial
	solution json.RawMessage
}

// newResult returns a result with no evidence yet.
func newResult(q Question, how recipe) (*Result, error) {
	settings, err := q.settings()
	if err != nil {
		return nil, err
	}
	first := how.Shard.of(uint64(how.WholeRun)).First
	r := &Result{question: q, recipe: how, played: sim.Range{First: first, End: first}}
	for i, s := range settings {
		t := table{setting: s, method: how.Method}
		if s.players <= how.ExactUpTo {
			t.method = Exact
		}
		if sampled, ok := q.(simulated); ok && t.method != Exact {
			t.trials = sampled.trials(i)
		}
		for range t.trials {
			t.tallies = append(t.tallies, tally{})
		}
		r.tables = append(r.tables, t)
	}
	return r, nil
}

// Question returns what was asked.
func (r *Result) Question() Question { return detached(r.question) }

// Games returns the part of Options.Games that was played. Unless the result is
// a shard it starts at zero, and asking for End games gives the same result.
func (r *Result) Games() sim.Range { return r.played }

// Shard returns which part of a run the result is, and whether all of that part
// has been played. A result that is no shard is always finished.
func (r *Result) Shard() (shard Shard, finished bool) {
	return r.recipe.Shard, r.played.End >= r.recipe.Shard.of(uint64(r.recipe.WholeRun)).End
}

func (r *Result) simulates() bool {
	return slices.ContainsFunc(r.tables, func(t table) bool { return t.trials != nil })
}

// absorb adds the evidence of the games that follow r's.
func (r *Result) absorb(next *Result) {
	for i := range r.tables {
		t := &r.tables[i]
		for j := range t.tallies {
			t.tallies[j].merge(next.tables[i].tallies[j])
		}
		if t.solution == nil {
			t.solution = next.tables[i].solution
		}
	}
	r.played.End = next.played.End
}
