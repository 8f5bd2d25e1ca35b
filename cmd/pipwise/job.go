package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"al.essio.dev/pkg/shellescape"

	"dice.example/pipwise.git/analysis"
)

// A job is a question's command line, understood.
type job struct {
	question analysis.Question
	options  analysis.Options
	resume   string
	output   output
}

// parseJob reads a question's command line, such as "lcr", "seats",
// "--players=6", without running it.
func parseJob(ctx context.Context, args []string) (parsed job, err error) {
	root := newRoot(console{io.Discard, io.Discard}, func(_ context.Context, j job) error {
		parsed = j
		return nil
	})
	for _, cmd := range root.Commands() {
		if cmd.Name() != "lcr" && cmd.Name() != "threes" {
			root.RemoveCommand(cmd)
		}
	}
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetArgs(append([]string{}, args...)) // cobra reads os.Args if given nil
	if err = root.ExecuteContext(ctx); err == nil && parsed.question == nil {
		err = errors.New("that command asks no question")
	}
	return parsed, err
}

// execute runs a job and writes its result. An interrupted run writes what it has.
func (c console) execute(ctx context.Context, j job) (err error) {
	if err := j.output.check(); err != nil {
		return err
	}
	if j.resume != "" {
		if j.options.Resume, err = analysis.Read(j.resume); err != nil {
			return fmt.Errorf("--resume: %w", err)
		}
	}
	m := newMeter(c.stderr)
	saver := newCheckpoints(j, func(note string) { m.show(analysis.Progress{Note: note}) })
	j.options.Progress = m.show
	if j.output.save != "" {
		j.options.Checkpoint = saver.save
	}
	result, err := analysis.Ask(ctx, j.question, j.options)
	if m.close(); result == nil {
		return err
	}
	var unkept error
	if err != nil { // what an interrupted run saves is a checkpoint too
		if unkept = failed(saver.setAside()); unkept != nil {
			j.output.save = ""
		}
	}
	if j.options.Games > 0 && allExact(result) {
		c.warn("--games has no effect, since the answer is exact")
	}
	// What an interrupted run has so far is written in full; a second Ctrl-C ends that.
	undelivered := errors.Join(unkept, c.deliver(either(err == nil, ctx, context.WithoutCancel(ctx)), result, j.output))
	if err == nil {
		return undelivered
	}
	if undelivered != nil {
		// What was printed must not pass for the whole run.
		c.say("%v", interruption{result: result})
		return undelivered
	}
	return interruption{result, j.output.save}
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
