package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/slurm"
)

// A clusterJob is a job, and the run that plays it on a cluster.
type clusterJob struct {
	job
	dir string
	run slurm.Run
}

// parse reads the question, and refuses now what every task would refuse later.
func (j *clusterJob) parse(ctx context.Context, args []string) (err error) {
	if len(args) == 0 {
		return errors.New("name a question, as in: pipwise slurm --tasks 100 -- lcr seats --games 1e12")
	}
	if j.job, err = parseJob(ctx, args); err != nil {
		return err
	}
	if j.resume != "" || j.options.Shard != (analysis.Shard{}) {
		return errors.New("pipwise slurm gives each task its own --shard and --resume: leave them out")
	}
	if err := analysis.Check(j.question, j.taskOptions(1)); err != nil {
		return fmt.Errorf("no task could play its shard: %w", err)
	}
	r := &j.run
	if r.Folder, err = slurm.FolderAt(j.dir); err != nil {
		return fmt.Errorf("--dir: %w", err)
	}
	if r.WorkDir, err = os.Getwd(); err != nil {
		return failed(err)
	}
	if err := j.divide(args); err != nil {
		return err
	}
	if j.output.save == "" {
		j.output.save = r.Folder.Result()
		r.Merge = append(r.Merge, "--save="+j.output.save)
	}
	r.Output, r.CPUs = r.Folder.File("output."+formatEndings[j.output.format]), j.options.Workers
	r.Fingerprint, err = j.fingerprint()
	return err
}

var formatEndings = map[view.Format]string{view.Text: "txt", view.CSV: "csv", view.JSON: "json", view.Markdown: "md"}

// divide shares out the arguments. The merge takes the flags that it knows, and
// the tasks the rest, but for --workers: they use the CPUs that they are given.
func (j *clusterJob) divide(args []string) error {
	quiet, r := console{io.Discard, io.Discard}, &j.run
	cmd, args, err := newRoot(quiet, nil).Find(args)
	if err != nil {
		return err
	}
	r.Command = strings.Fields(cmd.CommandPath())[1:]
	mergeFlags := mergeCommand(quiet).Flags()
	err = cmd.Flags().ParseAll(args, func(flag *pflag.Flag, value string) error {
		if arg := "--" + flag.Name + "=" + value; mergeFlags.Lookup(flag.Name) != nil {
			r.Merge = append(r.Merge, arg)
		} else if flag.Name != "workers" {
			r.Args = append(r.Args, arg)
		}
		return nil
	})
	if rest := cmd.Flags().Args(); len(rest) > 0 {
		r.Args = append(append(r.Args, "--"), rest...)
	}
	return err
}

// fingerprint digests what is asked, the text of strategy files included.
func (j *clusterJob) fingerprint() (string, error) {
	question, err := json.Marshal(j.question)
	o := j.options
	asked := fmt.Appendln(question, j.run.Command, cmp.Or(o.Method, analysis.Simulate), o.ExactUpTo, cmp.Or(o.Games, analysis.DefaultGames), o.Seed)
	return fmt.Sprintf("%x", sha256.Sum256(asked)), err
}

func (j *clusterJob) taskOptions(task int) analysis.Options {
	o := j.options
	o.Shard = analysis.Shard{Part: task, Parts: j.run.Tasks}
	o.Kernel = analysis.Options{}.Kernel // the nodes may have one that this machine lacks
	return o
}

// Finished reads a task's part, and makes sure that it belongs to this run.
func (j *clusterJob) Finished(task int) (finished bool, err error) {
	path, o := j.run.Folder.Part(task), j.taskOptions(task)
	if o.Resume, err = analysis.Read(path); err != nil {
		return false, err
	}
	if err := analysis.Check(j.question, o); err != nil {
		return false, fmt.Errorf("%s: %w", path, err)
	}
	_, finished = o.Resume.Shard()
	return finished, nil
}

// Writable checks the files that the merge is to write.
func (j *clusterJob) Writable() error { return j.output.check() }
