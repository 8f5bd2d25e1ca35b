package run

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"dice.example/pipwise.git/internal/memory"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

// Ask answers a question. All that can be refused is refused before any game is
// played. If ctx ends while games are being played, Ask returns the result so
// far together with ctx's error.
func Ask(ctx context.Context, request Request, options Options, judge Judge) (*Result, error) {
	run, err := newRun(ctx, request, options)
	if err != nil {
		return nil, err
	}
	defer run.Coach.Close()
	if err := run.prepare(); err != nil {
		return nil, err
	}
	defer run.startCheckpoints()()
	if err := run.solve(); err != nil {
		return nil, err
	}
	if err = run.play(judge); err != nil && (!errors.Is(err, ctx.Err()) || run.result.Played.Len() == 0) {
		return nil, err
	}
	return run.result, err
}

// Check returns the error that Ask would refuse a question with, if any.
func Check(request Request, options Options) error {
	run, err := newRun(context.Background(), request, options)
	if err != nil {
		return err
	}
	defer run.Coach.Close()
	return run.prepare()
}

// A run is a question being asked.
type run struct {
	Tools
	solvers []*Solver // by table; nil where there is nothing to solve
	jobs    []job

	mu     sync.Mutex // guards result against checkpoints
	result *Result

	telling sync.Mutex
}

func newRun(ctx context.Context, request Request, options Options) (*run, error) {
	o, err := options.complete(request)
	if err != nil {
		return nil, err
	}
	r := &run{Tools: Tools{Ctx: ctx, Options: o}}
	if r.result, err = newResult(request, o.recipe(request.Question)); err != nil {
		return nil, err
	}
	if o.Resume != nil {
		if err := r.result.resume(o.Resume, o.Games); err != nil {
			return nil, err
		}
	}
	if r.Kernels, err = kernel.NewRun(o.Kernel, o.Seed); err != nil {
		return nil, option.Errorf("{kernel}: %w", err)
	}
	r.Coach = strategy.NewCoach(ctx, func(note string) { r.tell(Progress{Note: note}) })
	return r, nil
}

func (r *run) prepare() error {
	r.solvers = make([]*Solver, len(r.result.Tables))
	q, _ := r.result.Question.(solvable)
	for i, t := range r.result.Tables {
		var err error
		if r.result.awaitsSolver(i) {
			if r.solvers[i], err = q.Solver(&r.Tools, i, t.Method); err != nil {
				return r.about(t, err)
			}
		}
		for j, trial := range t.Trials {
			observe, err := trial.Prepare(&r.Tools)
			if err != nil {
				return err
			}
			r.jobs = append(r.jobs, job{Trial: trial, observe: observe, total: t.Tallies[j]})
		}
	}
	// The collector lets the heap grow to twice what is kept.
	if available := memory.Available(); r.kept > available/2 {
		return fmt.Errorf("to play these %d tables together needs %w", len(r.solvers), memory.Short(2*float64(r.kept), available))
	}
	return nil
}

// about says which table an error is about, if there are several.
func (r *run) about(t Table, err error) error {
	if len(r.result.Tables) == 1 {
		return err
	}
	return fmt.Errorf("with %d players: %w", t.Players, err)
}

func (r *run) solve() error {
	solvers, total, done := slices.Concat(r.solvers, r.groundwork), 0.0, 0.0
	for _, s := range solvers {
		if s != nil {
			total += max(s.seconds, time.Millisecond.Seconds())
		}
	}
	for i, s := range solvers {
		if s == nil {
			continue
		}
		weight := max(s.seconds, time.Millisecond.Seconds())
		progress := func(part float64) { r.tell(Progress{Solving: true, Done: (done + part*weight) / total}) }
		progress(0)
		solution, err := s.solve(progress)
		if r.Ctx.Err() != nil {
			return r.Ctx.Err()
		} else if err != nil {
			return err
		}
		progress(1)
		done += weight
		if i < len(r.solvers) {
			r.mu.Lock()
			r.result.Tables[i].Solution = solution
			r.mu.Unlock()
		}
	}
	return nil
}

func (r *run) tell(p Progress) {
	if r.Options.Progress != nil {
		r.telling.Lock()
		defer r.telling.Unlock()
		r.Options.Progress(p)
	}
}

// The first checkpoint comes early, so that a run that cannot save says so soon.
var firstCheckpoint, checkpointEvery = 2 * time.Second, 5 * time.Second

// startCheckpoints saves by the clock and not by games, since solving or a slow
// script can hold up the first game for minutes.
func (r *run) startCheckpoints() (stop func()) {
	if r.Options.Checkpoint == nil {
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
				r.Options.Checkpoint(r.result)
				r.mu.Unlock()
			}
		}
	})
	return func() {
		close(stopped)
		saver.Wait()
	}
}
