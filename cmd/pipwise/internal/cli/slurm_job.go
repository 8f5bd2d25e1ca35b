package cli

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/cmd/pipwise/internal/slurm"
	"dice.example/pipwise.git/internal/memory"
)

// A clusterJob is a job, and the run that plays it on a cluster.
type clusterJob struct {
	catalog.Job
	dir string
	run slurm.Run
}

// parse reads the question, and refuses now what every task would refuse later.
func (j *clusterJob) parse(ctx context.Context, args []string) (err error) {
	if len(args) == 0 {
		return errors.New("name a question, as in: pipwise slurm --tasks 100 -- lcr seats --games 1e12")
	}
	request, err := parseRequest(ctx, args)
	if err != nil {
		return err
	}
	if j.Job, err = request.Job(catalog.WorkingDir()); err != nil {
		return err
	}
	if j.Resume != "" || j.Options.Shard != (analysis.Shard{}) {
		return errors.New("pipwise slurm gives each task its own --shard and --resume: leave them out")
	}
	if err := j.check(j.taskOptions(1)); err != nil {
		return fmt.Errorf("no task could play its shard: %w", err)
	}
	if err := j.CheckOnSample(ctx); err != nil {
		return err
	}
	r := &j.run
	if r.Folder, err = slurm.FolderAt(j.dir); err != nil {
		return fmt.Errorf("--dir: %w", err)
	}
	if r.WorkDir, err = os.Getwd(); err != nil {
		return failed(err)
	}
	j.divide(request)
	if j.Output.Save == "" {
		j.Output.Save = r.Folder.Result()
		r.Merge = append(r.Merge, "--save="+j.Output.Save)
	}
	r.Output, r.CPUs = r.Folder.File("output."+formatEndings[j.Output.Format]), j.Options.Workers
	r.Fingerprint, err = j.fingerprint()
	return err
}

var formatEndings = map[view.Format]string{view.Text: "txt", view.CSV: "csv", view.JSON: "json", view.Markdown: "md"}

// divide shares out the options. The merge takes those about the output, and the
// tasks the rest, but for workers: they use the CPUs that they are given.
func (j *clusterJob) divide(request catalog.Request) {
	r := &j.run
	r.Command = strings.Fields(request.Question.Command())
	for _, s := range request.Settings {
		arg := catalog.Flag(s.Name) + "=" + s.Text
		o, _ := request.Question.Option(s.Name)
		forOutput := o.Role == catalog.Styles || o.Role == catalog.Delivers
		if forOutput {
			r.Merge = append(r.Merge, arg)
		}
		if !forOutput && s.Name != "workers" || s.Name == "names" { // names can fix the size of the table
			r.Args = append(r.Args, arg)
		}
	}
	if len(request.Arguments) > 0 {
		r.Args = append(append(r.Args, "--"), request.Arguments...)
	}
}

// fingerprint digests what is asked, the text of strategy files included.
func (j *clusterJob) fingerprint() (string, error) {
	question, err := json.Marshal(j.Question)
	o := j.Options
	asked := fmt.Appendln(question, j.run.Command, cmp.Or(o.Method, analysis.Simulate), o.ExactUpTo,
		cmp.Or(o.Games, run.DefaultGames), o.Seed)
	return fmt.Sprintf("%x", sha256.Sum256(asked)), err
}

func (j *clusterJob) taskOptions(task int) analysis.Options {
	o := j.Options
	o.Shard = analysis.Shard{Part: task, Parts: j.run.Tasks}
	o.Kernel = analysis.Options{}.Kernel // the nodes may have one that this machine lacks
	return o
}

// check lets pass a want of memory: that is this machine's, and a task gets its own.
func (j *clusterJob) check(o analysis.Options) error {
	if err := analysis.Check(j.Question, o); !errors.Is(err, memory.ErrShort) {
		return err
	}
	return nil
}

// Finished reads a task's part, and makes sure that it belongs to this run.
func (j *clusterJob) Finished(task int) (finished bool, err error) {
	path, o := j.run.Folder.Part(task), j.taskOptions(task)
	if o.Resume, err = analysis.Read(path); err != nil {
		return false, err
	}
	if err := j.check(o); err != nil {
		return false, fmt.Errorf("%s: %w", path, err)
	}
	_, finished = o.Resume.Shard()
	return finished, nil
}

// Writable checks the files that the merge is to write.
func (j *clusterJob) Writable() error { return checkOutput(j.Output) }
