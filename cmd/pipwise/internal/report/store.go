package report

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/files"
)

// workFolder is where a report's folder keeps what is not part of the report.
const workFolder = ".pipwise-work"

// A Store keeps every result that a report has paid for, finished or not, in the
// report's folder. So no game is played twice, whatever drafts come in between.
type Store struct {
	*folder
	note    func(string)
	release func()

	all     []*analysis.Result // read when the first question has no answer yet
	warned  bool
	wanted  map[string]bool   // drawings
	digests map[string]string // of files, by path
}

// OpenStore claims a folder that CheckFolder has passed, until Close.
func OpenStore(dir string, note func(string)) (*Store, error) {
	f, err := openFolder(dir)
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(f.path(drawingFolder), 0o777); err != nil {
		return nil, err
	}
	release, err := files.Claim(f.path(manifestName))
	return &Store{folder: f, note: note, release: release, wanted: map[string]bool{}, digests: map[string]string{}}, err
}

// Close lets other runs use the folder.
func (s *Store) Close() { s.release() }

// Key stands for all that shapes a result.
func Key(q analysis.Question, o analysis.Options) (string, error) {
	question, err := json.Marshal(q)
	asked := fmt.Appendf(question, "%T", q)
	return digest(fmt.Appendln(asked, o.Method, o.ExactUpTo, o.Seed, o.Games, o.Precision, o.UntilDecided)), err
}

// Ask is analysis.Ask, but starts from the most that the store has of the answer.
func (s *Store) Ask(ctx context.Context, q analysis.Question, o analysis.Options) (*analysis.Result, error) {
	key, err := Key(q, o)
	if err != nil {
		return nil, err
	}
	if kept, err := analysis.Read(s.file(key)); err == nil && kept.Answers(q, o) {
		return kept, nil
	}
	for _, kept := range s.results() {
		resumed := o
		resumed.Resume = kept
		if (o.Resume == nil || kept.Holds(o.Resume)) && analysis.Check(q, resumed) == nil {
			o = resumed
		}
	}
	o.Checkpoint = func(soFar *analysis.Result) { s.keep(key, soFar) }
	result, err := analysis.Ask(ctx, q, o)
	if result != nil {
		s.keep(key, result)
		s.all = append(s.all, result)
	}
	return result, err
}

func (s *Store) file(key string) string { return s.path(workFolder + "/" + key + ".json") }

// results returns all that the store has. It first takes in the figures' saved
// results, which are all that a copy of a report may hold.
func (s *Store) results() []*analysis.Result {
	if s.all != nil {
		return s.all
	}
	entries, _ := os.ReadDir(s.path(workFolder))
	for _, entry := range entries {
		if kept, err := analysis.Read(s.path(workFolder + "/" + entry.Name())); err == nil {
			s.all = append(s.all, kept)
		}
	}
	for _, name := range s.listed() {
		if path.Ext(name) != ".json" || s.owned(name) == "" {
			continue
		}
		figure, err := analysis.Read(s.path(name))
		if err == nil && !slices.ContainsFunc(s.all, func(kept *analysis.Result) bool { return kept.Holds(figure) }) {
			s.keep(s.owned(name), figure)
			s.all = append(s.all, figure)
		}
	}
	return s.all
}

func (s *Store) keep(key string, result *analysis.Result) {
	if err := result.Save(s.file(key)); err != nil && !s.warned {
		s.warned = true
		s.note(fmt.Sprintf("warning: cannot keep the games so far, but playing on: %v", err))
	}
}
