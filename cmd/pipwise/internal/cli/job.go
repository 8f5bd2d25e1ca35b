package cli

import (
	"context"
	"errors"
	"fmt"

	"al.essio.dev/pkg/shellescape"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/files"
)

// execute answers a request and writes its result. An interrupted run writes what it has.
func (c console) execute(ctx context.Context, request catalog.Request) error {
	j, err := request.Job(catalog.WorkingDir())
	if err != nil {
		return err
	}
	if j.Resume != "" {
		if j.Options.Resume, err = analysis.Read(j.Resume); err != nil {
			return fmt.Errorf("--resume: %w", err)
		}
	}
	if j.Resume != "" && j.Output.Save == "" && !files.IsStream(j.Resume) {
		j.Output.Save = j.Resume
		if err := files.CheckWritable(j.Resume); err != nil {
			return fmt.Errorf("--resume saves the new games in its file, unless --save names another: %w", err)
		}
	}
	if err := checkOutput(j.Output); err != nil {
		return err
	}
	if err := j.CheckOnSample(ctx); err != nil {
		return err
	}
	m := newMeter(c.stderr)
	saved := &saveFile{path: j.Output.Save, resumed: j.Options.Resume}
	saved.say = func(note string) { m.show(analysis.Progress{Note: note}) }
	release, err := saved.claim()
	if err != nil {
		return err
	}
	defer release()
	j.Options.Progress = m.show
	if saved.path != "" {
		j.Options.Checkpoint = saved.checkpoint
	}
	result, stopped := analysis.Ask(ctx, j.Question, j.Options)
	m.close()
	if result == nil {
		return stopped
	}
	if j.Options.Games > 0 && result.Games().Len() == 0 && j.Options.Shard == (analysis.Shard{}) &&
		!j.Question.Traits().Retells {
		c.warn("--games has no effect, since the answer is exact")
	}
	unsaved := failed(saved.save(result, stopped == nil))
	if stopped == nil {
		defer c.offerDecider(request, result, j.Output)
		return errors.Join(unsaved, c.deliver(ctx, result, j.Output))
	}
	// The result so far is written in full; a second Ctrl-C ends that.
	if err := errors.Join(unsaved, c.deliver(context.WithoutCancel(ctx), result, j.Output)); err != nil {
		c.say("%v", resultSoFar(result, "")) // what was printed must not pass for the whole run
		return err
	}
	return resultSoFar(result, saved.path)
}

// An interruption tells what became of a run that was stopped.
type interruption string

func (i interruption) Error() string { return string(i) }
func (interruption) Unwrap() error   { return context.Canceled }

func resultSoFar(result *analysis.Result, savedAs string) interruption {
	said := "Interrupted: this is the result so far."
	if shard, _ := result.Shard(); shard == (analysis.Shard{}) {
		said += fmt.Sprintf(" --games %d gives it again.", result.Games().End)
	}
	if savedAs != "" {
		said += " To go on, add --resume " + shellescape.Quote(savedAs)
	}
	return interruption(said)
}

// offerDecider prints the command that would settle what an answer leaves open.
func (c console) offerDecider(request catalog.Request, result *analysis.Result, o catalog.Output) {
	shard, _ := result.Shard()
	if decider := answerOf(result, o).Decider; decider != 0 && shard == (analysis.Shard{}) {
		c.say("To decide the best seat:\n  %s", request.By(decider).CommandLine())
	}
}

// answerOf returns the answer that the command has worked out anyway.
func answerOf(result *analysis.Result, o catalog.Output) *analysis.Answer {
	if worded, err := o.Chart.Answer(result); err == nil {
		return worded
	}
	return result.Answer(nil)
}
