package run

import (
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
)

// A Record is a question and the evidence gathered for it: integer tallies and
// exact figures. It holds nothing that varies from one run to the next.
type Record struct {
	Question Question
	Recipe   Recipe
	Played   sim.Range
	Tables   []TableRecord
}

// A TableRecord is the evidence for one table.
type TableRecord struct {
	Table
	Index    int
	Method   Method
	Trials   []Trial
	Tallies  []Tally  // by trial
	Solution Solution // nil unless it has been solved
}

// newRecord returns a record with no evidence yet.
func newRecord(q Question, how Recipe) (*Record, error) {
	tables, err := q.Check()
	if err != nil {
		return nil, err
	}
	first := how.Shard.of(uint64(how.WholeRun)).First
	r := &Record{Question: q, Recipe: how, Played: sim.Range{First: first, End: first}}
	for i, table := range tables {
		t := TableRecord{Table: table, Index: i, Method: how.Method}
		if t.Players <= how.ExactUpTo {
			t.Method = Exact
		}
		if t.Method == Endgame {
			t.Trials = q.(playedToEndgame).EndgameTrials(i)
		} else if t.Method != Exact {
			t.Trials = q.(Simulated).Trials(i)
		}
		t.Tallies = list.Map(t.Trials, Trial.newTally)
		r.Tables = append(r.Tables, t)
	}
	return r, nil
}

// Shard returns which part of a run the record is, and whether all of that part
// has been solved and played. A record that is no shard is always finished.
func (r *Record) Shard() (shard Shard, finished bool) {
	shard = r.Recipe.Shard
	return shard, shard == Shard{} || r.finished(uint64(r.Recipe.WholeRun))
}

// finished reports whether a run of that many games has nothing left to solve or play.
func (r *Record) finished(games uint64) bool {
	for i, t := range r.Tables {
		if t.Solution == nil && r.awaitsSolver(i) {
			return false
		}
	}
	return !r.Simulates() || r.Played.End >= r.Recipe.Shard.of(games).End
}

// awaitsSolver reports whether a table lacks exact figures that it should have.
func (r *Record) awaitsSolver(table int) bool {
	t := r.Tables[table]
	if q, ok := r.Question.(extended); ok && t.Solution != nil {
		return q.Lacks(table, t.Solution)
	}
	return t.Solution == nil && (t.Method == Exact || t.Method == Both || r.Question.Traits().AlwaysSolves)
}

// Simulates reports whether any table plays games.
func (r *Record) Simulates() bool {
	return slices.ContainsFunc(r.Tables, func(t TableRecord) bool { return t.Trials != nil })
}

// Outdated reports whether asking the question again would correct the record.
func (r *Record) Outdated() bool { return r.Recipe.Edition < r.Question.Traits().Edition }

// absorb adds the evidence of the games that follow r's.
func (r *Record) absorb(next *Record) {
	for i := range r.Tables {
		t := &r.Tables[i]
		for j := range t.Tallies {
			t.Tallies[j].merge(next.Tables[i].Tallies[j])
		}
		if r.awaitsSolver(i) {
			t.Solution = next.Tables[i].Solution
		}
	}
	r.Played.End = next.Played.End
}

// Holds reports whether all the evidence of another record is in this one too.
// Stopping rules change no game, so they may differ.
func (r *Record) Holds(other *Record) bool {
	like := *other
	like.Recipe.Precision, like.Recipe.UntilDecided = r.Recipe.Precision, r.Recipe.UntilDecided
	if sameRequest(&like, r, "") != nil || other.Recipe.Edition != r.Recipe.Edition || other.Played.End > r.Played.End {
		return false
	}
	return !slices.ContainsFunc(other.Tables, func(t TableRecord) bool {
		return t.Solution != nil && r.Tables[t.Index].Solution == nil
	})
}
