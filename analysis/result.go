package analysis

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"sync"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/seats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
)

// A Result is a question and the evidence gathered for it: integer tallies and
// exact figures. It holds nothing that varies from one run to the next. As JSON
// it is the saved format, which Read takes back.
type Result struct {
	record *run.Record

	mu      sync.Mutex
	answers map[string]*Answer // the last few, by wording
}

// An Answer is what a result says.
type Answer = answer.Answer

// A Wording is what a writer chooses about its words.
type Wording = answer.Wording

var errEmpty = errors.New("the result is empty: get one from Ask or Read")

func (r *Result) empty() bool { return r == nil || r.record == nil }

// evidence is never nil, even for an empty result.
func (r *Result) evidence() *run.Record {
	if r.empty() {
		return new(run.Record)
	}
	return r.record
}

// Question returns what was asked.
func (r *Result) Question() Question {
	q, _ := r.evidence().Question.(Question)
	return detached(q)
}

// Games returns the part of Options.Games that was played. Unless the result is
// a shard it starts at zero, and asking for End games gives the same result.
func (r *Result) Games() sim.Range { return r.evidence().Played }

// Shard returns which part of a run the result is, and whether all of that part
// has been played. A result that is no shard is always finished.
func (r *Result) Shard() (shard Shard, finished bool) { return r.evidence().Shard() }

// Answer is Tell with only labels, which may be nil.
func (r *Result) Answer(labels map[string]string) *Answer {
	a, err := r.Tell(Wording{Labels: labels})
	if err != nil {
		return &Answer{Warnings: []string{words.Capital(err.Error()) + "."}}
	}
	return a
}

// Tell works out what the result says in a writer's own terms. It refuses names
// and a highlight that do not fit the result, and says which would. The answer
// is shared with later calls, so do not change it.
func (r *Result) Tell(wording Wording) (*Answer, error) {
	if r.empty() {
		return nil, errEmpty
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	key := fmt.Sprintf("%q", wording)
	if a := r.answers[key]; a != nil {
		return a, nil
	}
	wording.Labels, wording.Names = maps.Clone(wording.Labels), slices.Clone(wording.Names) // plots are drawn later
	a, err := answer.Of(r.record, wording)
	if err != nil {
		return nil, err
	}
	const mostKept = 8
	if len(r.answers)%mostKept == 0 {
		r.answers = map[string]*Answer{}
	}
	r.answers[key] = a
	return a, nil
}

// Seats returns the numbers of an LCRSeats, a ThreesSeats or a GameSeats, table by table.
func (r *Result) Seats() ([]seats.Seating, error) { return numbers(r, "seats", seats.Seatings) }

// Comparisons returns the numbers of a Compare or an LCRCompare, table by table.
func (r *Result) Comparisons() ([]contest.Standings, error) {
	return numbers(r, "comparison", contest.Compared)
}

// Nights returns the numbers of a Night or an LCRNight, table by table.
func (r *Result) Nights() ([]night.Night, error) { return numbers(r, "nights", night.Nights) }

func numbers[T any](r *Result, what string, read func(Question, *answer.Evidence) []T) ([]T, error) {
	if r.empty() {
		return nil, errEmpty
	}
	ev := answer.Read(r.record, Wording{})
	if ev == nil {
		return nil, errors.New("the result has no numbers yet")
	}
	all := read(r.Question(), ev)
	if all == nil {
		return nil, fmt.Errorf("a result of %s has no %s", r.record.Question.Traits().Command, what)
	}
	return all, nil
}

// ByTable yields each table with a result for it alone, as if the question had
// listed no other. It yields nothing while the result has no numbers.
func (r *Result) ByTable() iter.Seq2[*answer.Table, *Result] {
	return func(yield func(*answer.Table, *Result) bool) {
		tables, _ := numbers(r, "tables", func(_ Question, ev *answer.Evidence) []*answer.Table { return ev.Tables })
		for i, table := range tables {
			alone := *r.record
			alone.Question, alone.Tables = narrowed(r.Question(), i), []run.TableRecord{alone.Tables[i]}
			alone.Tables[0].Index = 0
			if !yield(table, &Result{record: &alone}) {
				return
			}
		}
	}
}

// Holds reports whether all the games and exact figures of another result are in
// this one too, so that nothing is lost with the other.
func (r *Result) Holds(other *Result) bool {
	return !r.empty() && !other.empty() && r.record.Holds(other.record)
}

// Answers reports whether the result is all that Ask would give.
func (r *Result) Answers(q Question, options Options) bool {
	options.Resume = r
	return !r.empty() && options.run(q).IsDone()
}
