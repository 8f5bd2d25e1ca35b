package web

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"sync"
	"time"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/memory"
	"dice.example/pipwise.git/internal/words"
)

var errStopped = errors.New("stopped before there was an answer")

// A runner asks questions, a few at a time, and keeps the latest results.
type runner struct {
	turns  chan struct{} // holds a token for each run going on
	memory uint64        // the most bytes that the heap may grow to

	mu       sync.Mutex
	outcomes []outcome // the latest last
	stops    map[string]context.CancelCauseFunc
}

// An outcome is what came of a run.
type outcome struct {
	key    string
	result *analysis.Result
	notes  []string // such as what a script printed
}

func newRunner() *runner {
	// Half leaves room for scripts' processes, and for what is allocated between two looks.
	return &runner{turns: make(chan struct{},
		mostRuns), memory: memory.Available() / 2, stops: map[string]context.CancelCauseFunc{}}
}

// keyOf is the same for all jobs that differ only in the look of their result.
func keyOf(j catalog.Job) string {
	question, _ := json.Marshal(j.Question) // one that cannot be saved cannot be asked either
	return fmt.Sprintf("%T %s %+v", j.Question, question, j.Options)
}

// stoppable returns a context that stop can end, until it is released.
func (r *runner) stoppable(ctx context.Context) (_ context.Context, id string, release func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	id = rand.Text()
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stops[id] = cancel
	return ctx, id, func() {
		cancel(nil)
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.stops, id)
	}
}

func (r *runner) stop(id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if cancel := r.stops[id]; cancel != nil {
		cancel(errStopped)
	}
}

func (r *runner) recall(key string) (outcome, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	i := slices.IndexFunc(r.outcomes, func(o outcome) bool { return o.key == key })
	if i < 0 {
		return outcome{}, false
	}
	found := r.outcomes[i]
	r.outcomes = append(slices.Delete(r.outcomes, i, i+1), found)
	return found, true
}

func (r *runner) keep(o outcome) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.outcomes = slices.Delete(append(r.outcomes, o), 0, max(len(r.outcomes)+1-mostResults, 0))
}

// A status is how a run is getting on.
type status struct {
	Text string  `json:"text"`
	Done float64 `json:"done"`
}

// answer returns the outcome of a job, running it if need be. A run that is stopped
// is just a shorter one, and is kept as that.
func (r *runner) answer(ctx context.Context, j catalog.Job, tell func(status)) (o outcome, stopped bool, err error) {
	if o, found := r.recall(keyOf(j)); found {
		return o, false, nil
	}
	if len(r.turns) == cap(r.turns) {
		tell(status{Text: "Waiting for another question to finish"})
	}
	select {
	case r.turns <- struct{}{}:
		defer func() { <-r.turns }()
	case <-ctx.Done():
		return o, false, context.Cause(ctx)
	}
	if err := j.CheckOnSample(ctx); err != nil {
		return o, false, err
	}
	o, err = r.run(ctx, j, tell)
	stopped = errors.Is(err, errStopped) && o.result != nil
	if stopped {
		j.Options.Games, err = o.result.Games().End, nil
	}
	o.key = keyOf(j)
	if err == nil {
		r.keep(o)
	}
	return o, stopped, err
}

// run asks a question, and watches its progress and its memory.
func (r *runner) run(ctx context.Context, j catalog.Job, tell func(status)) (o outcome, err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	var mu sync.Mutex
	latest := status{Text: "Getting ready"}
	j.Options.Progress = func(p analysis.Progress) {
		mu.Lock()
		defer mu.Unlock()
		switch {
		case p.Note != "":
			o.notes, latest.Text = append(o.notes, p.Note), p.Note
		case p.Solving:
			latest = status{"Solving exactly", p.Done}
		default:
			latest = status{words.Plural(p.Games, "game") + " played", p.Done}
		}
	}
	finished := make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		for tick := time.Tick(100 * time.Millisecond); ; {
			select {
			case <-finished:
				return
			case <-tick:
			}
			if heapBytes() > r.memory {
				cancel(fmt.Errorf("this question needs more than the %s MB of memory that the explorer may use: "+
					"try fewer or smaller tables, or simulate in place of solving", words.Count(r.memory>>20)))
			}
			mu.Lock()
			now := latest
			mu.Unlock()
			tell(now)
		}
	})
	defer watcher.Wait()
	defer close(finished)
	if o.result, err = analysis.Ask(ctx, j.Question, j.Options); err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	if heapBytes() > r.memory/2 { // or the next run would be blamed for this one's leavings
		debug.FreeOSMemory()
	}
	return o, err
}

func heapBytes() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
