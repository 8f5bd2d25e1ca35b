package analysis

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

// Ask answers a question. All that can be refused is refused before any game is
// played. If ctx ends while games are being played, Ask returns the result so
// far together with ctx's error.
func Ask(ctx context.Context, q Question, options Options) (*Result, error) {
	run, err := newRun(ctx, q, options)
	if err != nil {
		return nil, err
	}
	defer run.coach.Close()
	if err := run.prepare(); err != nil {
		return nil, err
	}
	defer run.startCheckpoints()()
	if err := run.solve(); err != nil {
		return nil, err
	}
	if err = run.play(); err != nil && (!errors.Is(err, ctx.Err()) || run.result.played.Len() == 0) {
		return nil, err
	}
	return run.result, err
}

// Check returns the error that Ask would refuse a question with, if any.
func Check(q Question, options Options) error {
	run, err := newRun(context.Background(), q, options)
	if err != nil {
		return err
	}
	defer run.coach.Close()
	return run.prepare()
}

// A run is a question being asked.
type run struct {
	workshop
	solvers []*solver // by table; nil where there is nothing to solve
	jobs    []job

	mu     sync.Mutex // guards result against checkpoints
	result *Result

	telling sync.Mutex
}

func newRun(ctx context.Context, q Question, options Options) (*run, error) {
	if q == nil {
		return nil, errors.New("there is no question to ask")
	}
	o, err := options.complete(q)
	if err != nil {
		return nil, err
	}
	how := recipe{o.Method, o.ExactUpTo, count(o.Seed), o.Precision, o.UntilDecided, o.Shard, 0}
	if o.Shard != (Shard{}) {
		how.WholeRun = count(o.Games)
	}
	r := &run{workshop: workshop{ctx: ctx, options: o}}
	if r.result, err = newResult(detached(q), how); err != nil {
		return nil, err
	}
	if o.Resume != nil {
		if err := r.result.resume(o.Resume, o.Games); err != nil {
			return nil, err
		}
	}
	if r.kernels, err = kernel.NewRun(o.Kernel, o.Seed); err != nil {
		return nil, option.Errorf("{kernel}: %w", err)
	}
	r.coach = strategy.NewCoach(ctx, func(note string) { r.tell(Progress{Note: note}) })
	return r, nil
}

func (r *run) prepare() error {
	r.solvers = make([]*solver, len(r.result.tables))
	for i, t := range r.result.tables {
		var err error
		if q, ok := r.result.question.(solvable); ok && t.solution == nil {
			if r.solvers[i], err = q.solver(&r.workshop, i, t.method); err != nil {
				return either(len(r.solvers) > 1, fmt.Errorf("with %d players: %w", t.players, err), err)
			}
		}
		for j, trial := range t.trials {
			observe, err := trial.prepare(&r.workshop)
			if err != nil {
				return err
			}
			r.jobs = append(r.jobs, job{trial, observe, t.tallies[j]})
		}
	}
	return nil
}

func (r *run) solve() error {
	total, done := 0.0, 0.0
	for _, s := range r.solvers {
		if s != nil {
			total += max(s.seconds, time.Millisecond.Seconds())
		}
	}
	for i, s := range r.solvers {
		if s == nil {
			continue
		}
		weight := max(s.seconds, time.Millisecond.Seconds())
		progress := func(part float64) { r.tell(Progress{Solving: true, Done: (done + part*weight) / total}) }
		progress(0)
		solution, err := s.solve(progress)
		if r.ctx.Err() != nil {
			return r.ctx.Err()
		} else if err != nil {
			return err
		}
		progress(1)
		done += weight
		r.mu.Lock()
		r.result.tables[i].solution = solution
		r.mu.Unlock()
	}
	return nil
}

func (r *run) tell(p Progress) {
	if r.options.Progress != nil {
		r.telling.Lock()
		defer r.telling.Unlock()
		r.options.Progress(p)
	}
}

// The first checkpoint comes early, so that a run that cannot save says so soon.
var firstCheckpoint, checkpointEvery = 2 * time.Second, 5 * time.Second

// startCheckpoints saves by the clock and not by games, since solving or a slow
// script can hold up the first game for minutes.
func (r *run) startCheckpoints() (stop func()) {
	if r.options.Checkpoint == nil {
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
				r.options.Checkpoint(r.result)
				r.mu.Unlock()
			}
		}
	})
	return func() {
		close(stopped)
		saver.Wait()
	}
}
