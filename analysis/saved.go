package analysis

import (
	"encoding/json"
	"errors"
	"fmt"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/list"
)

// MaxSavedBytes is the largest saved result that is read or written.
const MaxSavedBytes = 128 << 20

// Save writes the result to a file, whole or not at all.
func (r *Result) Save(path string) error {
	if r.empty() {
		return errEmpty
	}
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	if len(data) >= MaxSavedBytes {
		return fmt.Errorf("%s: the result is over %d MB, too large to read back; ask about fewer tables", path,
			MaxSavedBytes>>20)
	}
	return files.Write(path, append(data, '\n'))
}

// Read reads a result that this or any earlier release saved. It plays no game
// and runs no script.
func Read(path string) (*Result, error) {
	text, err := files.ReadText(path, MaxSavedBytes)
	if err != nil {
		return nil, err
	}
	result := new(Result)
	if err := result.UnmarshalJSON([]byte(text)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return result, nil
}

// MarshalJSON writes the result in the saved format, which docs/saved-results.md describes.
func (r *Result) MarshalJSON() ([]byte, error) {
	if r.empty() {
		return nil, errEmpty
	}
	document, err := r.record.Document()
	if err != nil {
		return nil, err
	}
	a := r.Answer(nil)
	findings := answer.Sentences(a.Findings)
	for _, s := range a.Sections {
		findings = append(findings, answer.Sentences(s.Findings)...)
	}
	notes := list.Where(append([]string{a.Method}, a.Notes...), func(note string) bool { return note != "" })
	return json.Marshal(struct {
		run.Document
		// The rest is worked out from the evidence, for other programs to read.
		Title    string     `json:"title"`
		Findings []string   `json:"findings"`
		Notes    []string   `json:"notes"`
		Warnings []string   `json:"warnings"`
		Rows     []cell.Row `json:"rows"`
	}{document, a.Title, append([]string{}, findings...), notes, append([]string{}, a.Warnings...), append([]cell.Row{},
		a.Rows...)})
}

// UnmarshalJSON reads the saved format.
func (r *Result) UnmarshalJSON(data []byte) error {
	if r == nil {
		return errors.New("there is no result to read into")
	}
	record, err := run.Open(data, questions)
	if err == nil {
		r.record, r.answers = record, nil
	}
	return err
}

// Merge joins the shards of a run, saved in these files in any order, into the
// result that one run would have given. It reads one file at a time.
func Merge(paths ...string) (*Result, error) {
	return merge(paths, func(i int) (*Result, error) { return Read(paths[i]) })
}

// MergeResults is Merge for shards that are in memory. It leaves them as they are.
func MergeResults(shards ...*Result) (*Result, error) {
	names := list.Times(len(shards), func(i int) string { return fmt.Sprint("result ", i+1) })
	return merge(names, func(i int) (*Result, error) { return shards[i], nil })
}

func merge(names []string, shard func(i int) (*Result, error)) (*Result, error) {
	var merger run.Merger
	for i, name := range names {
		part, err := shard(i)
		if err != nil {
			return nil, err
		}
		if part.empty() {
			return nil, fmt.Errorf("%s: %w", name, errEmpty)
		}
		if err := merger.Add(part.record, name); err != nil {
			return nil, err
		}
	}
	whole, err := merger.Whole()
	if err != nil {
		return nil, err
	}
	return &Result{record: whole}, nil
}
