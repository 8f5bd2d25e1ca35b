package script

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// A Runner writes one script's pages. It is safe for concurrent use.
type Runner struct {
	name     string
	job      job
	progress func(note string)
	ctx      context.Context
	cancel   context.CancelFunc

	asking  sync.Mutex
	process *process // nil until a page is needed
	failure error    // once set, the answer to everything: a runaway is waited for only once
}

// Start returns a runner for a script, which first runs when a page is needed
// and stops when ctx is done. progress, if not nil, is told what the script
// prints, and every few seconds that a slow one is still working.
func Start(ctx context.Context, name, source string, progress func(note string)) *Runner {
	ctx, cancel := context.WithCancel(ctx)
	return &Runner{name: name, job: job{source, standardLimits}, progress: progress, ctx: ctx, cancel: cancel}
}

// Author returns the script's author under some rules. Its errors leave it to
// the book to name the script.
func (r *Runner) Author(rules threes.Rules) playbook.Author {
	return func(table threes.Standing) (page playbook.Page, reads playbook.Reads, err error) {
		answer, err := r.ask(request{rules, table})
		switch {
		case err != nil:
		case answer.Failure != "":
			err = errors.New(answer.Failure)
		default:
			err = page.UnmarshalBinary(answer.Page)
		}
		return page, answer.Reads, err
	}
}

// Close ends the child process. Pages already written stay good.
func (r *Runner) Close() {
	r.cancel()
	r.asking.Lock()
	defer r.asking.Unlock()
	if r.process != nil {
		r.process.stop()
	}
}

func (r *Runner) ask(question request) (answer reply, err error) {
	r.asking.Lock()
	defer r.asking.Unlock()
	if r.failure == nil {
		answer, r.failure = r.exchange(question)
	}
	if err := r.ctx.Err(); err != nil {
		return reply{}, fmt.Errorf("was interrupted: %w", err)
	}
	return answer, r.failure
}

// exchange fails only when the child is no more.
func (r *Runner) exchange(question request) (reply, error) {
	if r.process == nil {
		p, err := spawn(r.ctx)
		if err != nil {
			return reply{}, fmt.Errorf("cannot start the process that runs it: %w", err)
		}
		r.process = p
		if p.assign(r.job) != nil {
			return reply{}, p.postMortem()
		}
	}
	answer, err := r.process.ask(question, r.note)
	switch {
	case err != nil:
		return reply{}, r.process.postMortem()
	case answer.Final:
		r.process.stop()
		return reply{}, errors.New(answer.Failure)
	default:
		return answer, nil
	}
}

func (r *Runner) note(text string) {
	if r.progress != nil {
		r.progress(r.name + " " + text)
	}
}
