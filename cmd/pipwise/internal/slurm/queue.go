package slurm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// A JobID is Slurm's number for a job, or for a whole array.
type JobID string

// A queue is the jobs of a run that have not ended.
type queue struct {
	tasks  map[int]bool
	arrays []JobID
	merges []JobID
}

func (q queue) empty() bool { return len(q.arrays)+len(q.merges) == 0 }

// ended are the states, from squeue(1), in which a job will do no more. Any
// other counts as alive, since two tasks must never write one part.
var ended = []string{
	"BOOT_FAIL", "CANCELLED", "COMPLETED", "DEADLINE", "FAILED", "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "REVOKED",
	"TIMEOUT",
}

func (r Run) readQueue(ctx context.Context) (queue, error) {
	listing, err := r.call(ctx, "squeue", "--name="+r.Folder.JobName(), "--all", "--array", "--states=all",
		"--noheader", "--format=%F %K %T")
	if err != nil {
		return queue{}, err
	}
	q := queue{tasks: map[int]bool{}}
	for line := range strings.Lines(listing) {
		fields := strings.Fields(line)
		if strings.HasPrefix(line, "CLUSTER:") || len(fields) == 3 && slices.Contains(ended, fields[2]) {
			continue
		}
		if len(fields) != 3 || !q.add(JobID(fields[0]), fields[1]) {
			return queue{}, fmt.Errorf("squeue printed %q, which is not a job, a task and a state", strings.TrimSpace(line))
		}
	}
	return q, nil
}

func (q *queue) add(id JobID, index string) (understood bool) {
	if index == "N/A" {
		q.merges = append(q.merges, id)
		return id.valid()
	}
	task, err := strconv.Atoi(index)
	q.tasks[task] = true
	if !slices.Contains(q.arrays, id) {
		q.arrays = append(q.arrays, id)
	}
	return err == nil && id.valid()
}

func (id JobID) valid() bool {
	_, err := strconv.ParseUint(string(id), 10, 64)
	return err == nil
}

func (r Run) sbatch(ctx context.Context, args []string, script string) (JobID, error) {
	printed, err := r.call(ctx, "sbatch", append(args, script)...)
	if err != nil {
		return "", err
	}
	// A site's wrapper may talk first, and a cluster's name may follow.
	number, _, _ := strings.Cut(printed[strings.LastIndex(printed, "\n")+1:], ";")
	if !JobID(number).valid() {
		return "", fmt.Errorf("sbatch printed %q, which is not a job's number", printed)
	}
	return JobID(number), nil
}

// call runs one of Slurm's commands and returns what it printed.
func (r Run) call(ctx context.Context, name string, args ...string) (string, error) {
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env, cmd.Stderr = slices.DeleteFunc(os.Environ(), misleads), &complaint
	printed, err := cmd.Output()
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("there is no %s here: run this on a Slurm login node, or add --print for the script", name)
	case err != nil:
		return "", fmt.Errorf("%s failed (%w): %s", name, err, bytes.TrimSpace(complaint.Bytes()))
	case r.Messages != nil:
		_, _ = complaint.WriteTo(r.Messages) // the command worked, which is what matters
	}
	return strings.TrimSpace(string(printed)), nil
}

// misleads reports whether a setting in the user's environment would hide jobs
// from us, or stand in for a reserved option.
func misleads(setting string) bool {
	return slices.ContainsFunc([]string{"SQUEUE_", "SCANCEL_", "SBATCH_ARRAY_INX=", "SBATCH_ERROR=", "SBATCH_WAIT="},
		func(prefix string) bool { return strings.HasPrefix(setting, prefix) })
}

// With several clusters each sbatch picks its own, so the merge need not wait for
// the tasks, and scancel cancels the job of that number on every one of them.
const oneCluster = "a run needs one cluster: name just one in SLURM_CLUSTERS, and unset SBATCH_CLUSTERS, which squeue does not read"

func checkCluster() error {
	clusters := os.Getenv("SLURM_CLUSTERS")
	if os.Getenv("SBATCH_CLUSTERS") != "" || strings.Contains(clusters, ",") || strings.EqualFold(clusters, "all") {
		return refuse(oneCluster)
	}
	return nil
}
