package cli

import (
	"context"
	"errors"
	"fmt"

	"al.essio.dev/pkg/shellescape"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
)

// execute answers a request and writes its result. An interrupted run writes what it has.
func (c console) execute(ctx context.Context, request catalog.Request) error {
	j, err := request.Job(catalog.WorkingDir())
	if err != nil {
		return err
	}
	if err := checkOutput(j.Output); err != nil {
		return err
	}
	if j.Resume != "" {
		if j.Options.Resume, err = analysis.Read(j.Resume); err != nil {
			return fmt.Errorf("--resume: %w", err)
		}
	}
	m := newMeter(c.stderr)
	saver := newCheckpoints(j, func(note string) { m.show(analysis.Progress{Note: note}) })
	j.Options.Progress = m.show
	if j.Output.Save != "" {
		j.Options.Checkpoint = saver.save
	}
	result, err := analysis.Ask(ctx, j.Question, j.Options)
	if m.close(); result == nil {
		return err
	}
	var unkept error
	if err != nil {
		ctx = context.WithoutCancel(ctx) // the result so far is written in full; a second Ctrl-C ends that
		// what an interrupted run saves is a checkpoint too
		if unkept = failed(saver.setAside()); unkept != nil {
			j.Output.Save = ""
		}
	}
	if j.Options.Games > 0 && allExact(result) {
		c.warn("--games has no effect, since the answer is exact")
	}
	undelivered := errors.Join(unkept, c.deliver(ctx, result, j.Output))
	if err == nil {
		return undelivered
	}
	if undelivered != nil {
		// What was printed must not pass for the whole run.
		c.say("%v", interruption{result: result})
		return undelivered
	}
	return interruption{result, j.Output.Save}
}

func allExact(result *analysis.Result) bool {
	if result.Games().Len() > 0 {
		return false
	}
	rows := result.Answer(nil).Rows
	return len(rows) > 0 && rows[0].Text("method") == analysis.Exact.String()
}

// An interruption is a run that was stopped, and has given its result so far.
type interruption struct {
	result *analysis.Result
	saved  string
}

func (interruption) Unwrap() error { return context.Canceled }

func (i interruption) Error() string {
	said := "Interrupted: this is the result so far."
	if shard, _ := i.result.Shard(); shard == (analysis.Shard{}) {
		said += fmt.Sprintf(" --games %d gives it again.", i.result.Games().End)
	}
	if i.saved != "" {
		said += fmt.Sprintf(" To go on, add --resume %s", shellescape.Quote(i.saved))
	}
	return said
}
