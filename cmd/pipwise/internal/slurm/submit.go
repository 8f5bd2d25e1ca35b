package slurm

import (
	"context"
	"fmt"
	"os"
	"strings"

	"dice.example/pipwise.git/internal/files"
)

// A Status says where each task stands after a submission.
type Status struct {
	Finished, Queued, Submitted []int
	// Array holds the tasks just submitted, if any.
	Array JobID
	// Merge is empty if every task is finished and no job is left to wait for.
	Merge JobID
}

// A Checker vets what only the caller understands, before anything is submitted.
type Checker interface {
	// Finished reports whether the part that a task has saved is whole.
	Finished(task int) (bool, error)
	// Writable says why the merge could not write its files, if it could not.
	Writable() error
}

// Submit submits the tasks that are neither finished nor in the queue, and sees
// that one merge waits for them all. It is safe to call at any time.
func (r Run) Submit(ctx context.Context, check Checker) (Status, error) {
	if err := checkCluster(); err != nil {
		return Status{}, err
	}
	unlock, err := r.Folder.lock()
	if err != nil {
		return Status{}, err
	}
	defer unlock()
	// The queue comes before the parts, or a task that ended in between would seem lost.
	q, err := r.readQueue(ctx)
	if err != nil {
		return Status{}, err
	}
	if err := r.checkClaim(q); err != nil {
		return Status{}, err
	}
	status, err := r.survey(q, check)
	if err != nil || len(status.Submitted) == 0 && q.empty() {
		return status, err
	}
	return status, r.enqueue(ctx, q, &status)
}

// survey sorts the tasks. Those still to submit go in Submitted.
func (r Run) survey(q queue, check Checker) (s Status, err error) {
	if err := check.Writable(); err != nil {
		return s, Refusal{err}
	}
	for task := 1; task <= r.Tasks; task++ {
		finished := false
		if !q.tasks[task] && exists(r.Folder.Part(task)) {
			if finished, err = check.Finished(task); err != nil {
				return s, refuse("%w; delete that file to play its shard again", err)
			}
		}
		switch {
		case q.tasks[task]:
			s.Queued = append(s.Queued, task)
		case finished:
			s.Finished = append(s.Finished, task)
		default:
			s.Submitted = append(s.Submitted, task)
		}
	}
	return s, nil
}

func (r Run) enqueue(ctx context.Context, q queue, s *Status) (err error) {
	queuedScript, _ := os.ReadFile(r.Folder.mergeScript())
	if len(s.Submitted) == 0 && len(q.merges) == 1 && string(queuedScript) == r.mergeScript() {
		s.Merge = q.merges[0]
		return nil
	}
	if err := r.furnish(q); err != nil {
		return err
	}
	// The old merge goes first, so that wherever we are stopped, a merge that is
	// in the queue waits for every task.
	for _, merge := range q.merges {
		if _, err := r.call(ctx, "scancel", string(merge)); err != nil {
			return err
		}
	}
	if len(s.Submitted) > 0 {
		if s.Array, err = r.submitTasks(ctx, s.Submitted); err != nil {
			return err
		}
		q.arrays = append(q.arrays, s.Array)
	}
	if s.Merge, err = r.submitMerge(ctx, q.arrays); err != nil {
		return fmt.Errorf("the tasks are submitted but their merge is not, so run this again: %w", err)
	}
	return nil
}

func (r Run) submitTasks(ctx context.Context, tasks []int) (JobID, error) {
	id, err := r.sbatch(ctx, r.arrayArgs(tasks), r.Folder.taskScript())
	if err != nil && strings.Contains(err.Error(), "Invalid job array specification") {
		err = fmt.Errorf("%w\n--tasks must be below the cluster's MaxArraySize and within its max_array_tasks: see scontrol show config", err)
	}
	return id, err
}

func (r Run) submitMerge(ctx context.Context, after []JobID) (JobID, error) {
	if err := files.Write(r.Folder.mergeScript(), []byte(r.mergeScript())); err != nil {
		return "", err
	}
	args := r.mergeArgs()
	if len(after) > 0 {
		ids := make([]string, len(after))
		for i, id := range after {
			ids[i] = string(id)
		}
		args = append(args, afterAny+strings.Join(ids, ":"))
	}
	return r.sbatch(ctx, args, r.Folder.mergeScript())
}
