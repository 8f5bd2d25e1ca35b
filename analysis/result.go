package analysis

import (
	"errors"
	"fmt"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
)

// A Result is a question and the evidence gathered for it: integer tallies and
// exact figures. It holds nothing that varies from one run to the next. As JSON
// it is the saved format, which Read takes back.
type Result struct {
	question Question
	gathered *run.Result
}

var errEmpty = errors.New("the result is empty: get one from Ask or Read")

func (r *Result) empty() bool { return r == nil || r.question == nil }

// evidence is never nil, even for an empty result.
func (r *Result) evidence() *run.Result {
	if r.empty() {
		return new(run.Result)
	}
	return r.gathered
}

// Question returns what was asked.
func (r *Result) Question() Question {
	if r.empty() {
		return nil
	}
	return detached(r.question)
}

// Games returns the part of Options.Games that was played. Unless the result is
// a shard it starts at zero, and asking for End games gives the same result.
func (r *Result) Games() sim.Range { return r.evidence().Played }

// Shard returns which part of a run the result is, and whether all of that part
// has been played. A result that is no shard is always finished.
func (r *Result) Shard() (shard Shard, finished bool) {
	part, finished := r.evidence().Shard()
	return Shard(part), finished
}

// A Table says which table some numbers are for, and how they were reached. Of a
// table that was both simulated and solved, the numbers are the exact ones.
type Table struct {
	Players int
	Rules   string // in one canonical line
	Variant string // what sets its rules apart from the other tables', if anything
	Method  Method
	Games   uint64 // behind the numbers; none if they are exact
}

// byTable reads each table's numbers, if the result's question is of the kind
// that has them.
func byTable[Topic, Numbers any](r *Result, what string, read func(Topic, *answer.Evidence, Table, int) Numbers) ([]Numbers, error) {
	if r.empty() {
		return nil, errEmpty
	}
	topic, fits := r.gathered.Question.(Topic)
	if !fits {
		return nil, fmt.Errorf("a result of %s has no %s", r.question.command(), what)
	}
	ev := answer.Read(r.gathered, answer.Wording{})
	if ev == nil {
		return nil, errors.New("the result has no numbers yet")
	}
	return list.Map(ev.Parts, func(p answer.Part) Numbers {
		return read(topic, ev, Table{p.Players, p.Rules, p.Variant, Method(p.Surest()), p.Games(p.Surest())}, p.Index)
	}), nil
}

// Holds reports whether all the games and exact figures of another result are in
// this one too, so that nothing is lost with the other.
func (r *Result) Holds(other *Result) bool {
	return !r.empty() && !other.empty() && r.gathered.Holds(other.gathered)
}

// Answers reports whether the result is all that Ask would give.
func (r *Result) Answers(q Question, options Options) bool {
	request, err := newRequest(detached(q))
	return err == nil && !r.empty() && r.gathered.Answers(request, options.forRun(q), answer.Judge)
}
