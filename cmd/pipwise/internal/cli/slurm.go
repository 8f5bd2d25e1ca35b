package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/slurm"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
)

func slurmCommand(c console) *cobra.Command {
	j := clusterJob{dir: "pipwise-run", run: slurm.Run{Tasks: 10, Messages: c.stderr}}
	var printOnly bool
	cmd := &cobra.Command{
		Use: "slurm [flags] -- QUESTION...", Short: "Run a question as a Slurm job array", DisableFlagsInUseLine: true,
		Long: strings.TrimSpace(`
Each task plays one shard, and a last job merges them. The question's --format, --chart
and --save go to the merge, and its --workers asks for that many CPUs for each task.

Run the same command again at any time: it submits only the tasks that are neither
finished nor in the queue, each from its checkpoint. Once all is done it prints the result.`),
		Example: examples(`
pipwise slurm --tasks 100 --dir seats -- lcr seats --games 1e12 --chart seats.svg
pipwise slurm --sbatch=--time=2:00:00 --sbatch=--partition=short -- threes compare --games 1e11
pipwise slurm --print -- lcr length --games 1e11`),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := j.parse(cmd.Context(), args); err != nil {
				return err
			}
			if printOnly {
				j.run.Program = cmp.Or(j.run.Program, "pipwise")
				_, err := io.WriteString(c.stdout, j.run.Script())
				return failed(err)
			}
			j.run.Program = cmp.Or(j.run.Program, j.run.Folder.Program())
			return c.submit(cmd.Context(), &j)
		},
	}
	cmd.Flags().SortFlags = false
	cmd.Flags().SetInterspersed(false) // so that the "--" may be left out
	j.addFlags(cmd)
	cmd.Flags().BoolVar(&printOnly, "print", false, "print a shell script that submits the whole run, and do nothing")
	return cmd
}

func (j *clusterJob) addFlags(cmd *cobra.Command) {
	r := &j.run
	tasks := func(n *int) func(string) error {
		return func(text string) (err error) {
			*n, err = typed.Int(text, 1, slurm.MaxTasks)
			return err
		}
	}
	addFlag(cmd, "tasks", strconv.Itoa(r.Tasks), "split the games among `N` tasks", tasks(&r.Tasks))
	addPathFlag(cmd, &j.dir, "dir", "keep the run in `FOLDER`, which every node must see")
	addFlag(cmd, "sbatch", "", "pass one long `OPTION` to sbatch, such as --time=2:00:00 (may be repeated)",
		func(text string) error {
			option, err := slurm.ParseOption(text)
			r.Options = append(r.Options, option)
			return err
		})
	addFlag(cmd, "at-once", "", "run at most `N` tasks of a submission together", tasks(&r.AtOnce))
	addPathFlag(cmd, &r.Program, "program", "the `PATH` of pipwise on the nodes (default: a copy of this one)")
}

// submit submits what is missing of a run, or gives its result if nothing is.
func (c console) submit(ctx context.Context, j *clusterJob) error {
	status, err := j.run.Submit(ctx, j)
	if errors.As(err, new(slurm.Refusal)) {
		return err
	} else if err != nil {
		return failed(err)
	}
	if status.Merge == "" {
		c.say("Every task has finished, so nothing was submitted.")
		return c.mergeHere(ctx, j)
	}
	tell := func(label string, tasks []int) {
		if len(tasks) > 0 {
			c.say("%s: %s (%s).", label, words.Plural(len(tasks), "task"), slurm.Ranges(tasks))
		}
	}
	tell("Finished", status.Finished)
	tell("Still queued or running", status.Queued)
	tell(fmt.Sprintf("Submitted as job %s", status.Array), status.Submitted)
	c.say("Job %s will merge them into %s, with logs in %s.", status.Merge, j.run.Output, j.run.Folder.Logs())
	c.say("Watch with squeue --name %s. Run this again to resubmit what fails, or to print the result.",
		j.run.Folder.JobName())
	return nil
}

func (c console) mergeHere(ctx context.Context, j *clusterJob) error {
	paths := make([]string, j.run.Tasks)
	for i := range paths {
		paths[i] = j.run.Folder.Part(i + 1)
	}
	result, err := analysis.Merge(paths...)
	if err != nil {
		return err
	}
	return errors.Join(c.save(result, j.Output), c.deliver(ctx, result, j.Output))
}
