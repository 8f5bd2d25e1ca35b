package run

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"dice.example/pipwise.git/internal/memory"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

// A Run is one asking of a question. Fill in the first fields, and call Ask once.
type Run struct {
	Question Question
	Recipe
	Games      uint64
	Workers    int
	Kernel     sim.Kernel
	Resume     *Record
	Checkpoint func(soFar *Record)
	Progress   func(Progress)
	Judge      Judge

	// These are for the question to work with.
	Ctx     context.Context
	Coach   *strategy.Coach
	Kernels *kernel.Run

	solvers    []*Solver // by table; nil where there is nothing to solve
	groundwork []*Solver
	kept       uint64 // bytes, of all the groundwork
	jobs       []job

	mu      sync.Mutex // guards record against checkpoints
	record  *Record
	telling sync.Mutex
}

// Progress says how far a run has come.
type Progress struct {
	Solving bool    // working out exact figures, rather than playing games
	Done    float64 // from 0 to 1, of the solving or of the playing
	Games   uint64  // played by this run, over all tables and candidates
	Kernels []sim.Kernel
	Note    string // if set, something to tell the user; the other fields are then unset
	// Pages counts the tables of keeps that have been worked out. While it grows,
	// the pace says little about the rest of the run.
	Pages int
}

// Ask gathers the evidence. All that can be refused is refused before any game is
// played. If ctx ends while games are being played, Ask returns the record so far
// together with ctx's error.
func (r *Run) Ask(ctx context.Context) (*Record, error) {
	r.Coach = strategy.NewCoach(ctx, func(note string) { r.tell(Progress{Note: note}) })
	defer r.Coach.Close()
	if err := r.prepare(ctx); err != nil {
		return nil, err
	}
	defer r.startCheckpoints()()
	if err := r.solve(); err != nil {
		return nil, err
	}
	err := r.play()
	if err != nil && (!errors.Is(err, ctx.Err()) || r.record.Played.Len() == 0) {
		return nil, err
	}
	return r.record, err
}

// Check returns the error that Ask would refuse the question with, if any.
func (r *Run) Check() error {
	r.Coach = strategy.NewCoach(context.Background(), func(string) {})
	defer r.Coach.Close()
	return r.prepare(context.Background())
}

// IsDone reports whether Ask would do nothing but give Resume again.
func (r *Run) IsDone() bool {
	if r.begin() != nil || r.Resume.Recipe != r.Recipe {
		return false
	}
	for i := range r.record.Tables {
		if r.record.awaitsSolver(i) {
			return false
		}
	}
	sure, _ := r.record.look(r.Judge)
	return sure || r.record.finished(r.Games)
}

// begin makes the record, with whatever the run goes on from.
func (r *Run) begin() (err error) {
	if r.Question == nil {
		return errors.New("there is no question to ask")
	}
	if r.Recipe, r.Games, err = r.complete(r.Question, r.Games); err != nil {
		return err
	}
	if r.record, err = newRecord(r.Question, r.Recipe); err != nil || r.Resume == nil {
		return err
	}
	return r.record.resume(r.Resume, r.Games)
}

func (r *Run) prepare(ctx context.Context) (err error) {
	r.Ctx = ctx
	if err := r.begin(); err != nil {
		return err
	}
	if r.Resume != nil && r.Question.Traits().Retells {
		return option.Errorf("a replay tells one game: leave out {resume}")
	}
	if r.Kernels, err = kernel.NewRun(r.Kernel, r.Seed); err != nil {
		return option.Errorf("{kernel}: %w", err)
	}
	r.solvers = make([]*Solver, len(r.record.Tables))
	for i, t := range r.record.Tables {
		if r.record.awaitsSolver(i) {
			if r.solvers[i], err = r.Question.(solvable).Solver(r, i, t.Method); err != nil {
				return r.about(t, err)
			}
		}
		for j, trial := range t.Trials {
			observe, err := trial.Prepare(r)
			if err != nil {
				return err
			}
			r.jobs = append(r.jobs, job{Trial: trial, observe: observe, total: t.Tallies[j]})
		}
	}
	// The collector lets the heap grow to twice what is kept.
	if available := memory.Available(); r.kept > available/2 {
		short := memory.Short(2*float64(r.kept), available)
		return fmt.Errorf("to play these %d tables together needs %w", len(r.solvers), short)
	}
	return nil
}

// about says which table an error is about, if there are several.
func (r *Run) about(t TableRecord, err error) error {
	if len(r.record.Tables) == 1 {
		return err
	}
	return fmt.Errorf("with %d players: %w", t.Players, err)
}

func (r *Run) tell(p Progress) {
	if r.Progress != nil {
		r.telling.Lock()
		defer r.telling.Unlock()
		r.Progress(p)
	}
}

// The first checkpoint comes early, so that a run that cannot save says so soon.
var firstCheckpoint, checkpointEvery = 2 * time.Second, 5 * time.Second

// startCheckpoints saves by the clock and not by games, since solving or a slow
// script can hold up the first game for minutes.
func (r *Run) startCheckpoints() (stop func()) {
	if r.Checkpoint == nil {
		return func() {}
	}
	stopped := make(chan struct{})
	var saver sync.WaitGroup
	saver.Go(func() {
		for wait := firstCheckpoint; ; wait = checkpointEvery {
			select {
			case <-stopped:
				return
			case <-time.After(wait):
				r.mu.Lock()
				r.Checkpoint(r.record)
				r.mu.Unlock()
			}
		}
	})
	return func() {
		close(stopped)
		saver.Wait()
	}
}
