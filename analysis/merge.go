package analysis

import (
	"fmt"

	"dice.example/pipwise.git/analysis/run"
)

// Merge joins the shards of a run, saved in these files in any order, into the
// result that one run would have given. It reads one file at a time.
func Merge(paths ...string) (*Result, error) {
	return merge(len(paths), func(i int) (*Result, string, error) {
		shard, err := Read(paths[i])
		return shard, paths[i], err
	})
}

// MergeResults is Merge for shards that are in memory. It leaves them as they are.
func MergeResults(shards ...*Result) (*Result, error) {
	return merge(len(shards), func(i int) (*Result, string, error) { return shards[i], fmt.Sprint("result ", i+1), nil })
}

func merge(shards int, shard func(i int) (_ *Result, name string, _ error)) (*Result, error) {
	var merger run.Merger
	var q Question
	for i := range shards {
		part, name, err := shard(i)
		if err != nil {
			return nil, err
		}
		if part.empty() {
			return nil, fmt.Errorf("%s: %w", name, errEmpty)
		}
		if err := merger.Add(part.gathered, name); err != nil {
			return nil, err
		}
		q = part.question
	}
	whole, err := merger.Whole()
	if err != nil {
		return nil, err
	}
	return &Result{q, whole}, nil
}
