package report

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"dice.example/pipwise.git/analysis"
)

// workFolder is where a report's folder keeps what is not yet part of the report.
const workFolder = ".pipwise-work"

// Work is the results of a report that is not written yet. It keeps them in the
// report's folder, so that a run that was stopped can go on.
type Work struct {
	dir  string
	note func(string)
	// games holds the most that this run has played of each question.
	games  map[string]uint64
	warned bool
}

// NewWork returns the work for the report in a folder that CheckFolder has passed.
func NewWork(dir string, note func(string)) *Work {
	return &Work{dir: filepath.Join(dir, workFolder), note: note, games: map[string]uint64{}}
}

// Key stands for all that shapes a result: first what is asked, and after a
// hyphen, for how long.
func Key(q analysis.Question, o analysis.Options) (string, error) {
	question, err := json.Marshal(q)
	asked := fmt.Appendf(question, "%T %v %d %d", q, o.Method, o.ExactUpTo, o.Seed)
	return digest(asked) + "-" + digest(fmt.Appendln(nil, o.Games, o.Precision, o.UntilDecided)), err
}

// Ask is analysis.Ask, but goes on from what an earlier run kept of the same
// question, and keeps what it has at every checkpoint and at the end.
func (w *Work) Ask(ctx context.Context, q analysis.Question, o analysis.Options) (*analysis.Result, error) {
	key, err := Key(q, o)
	if err != nil {
		return nil, err
	}
	done, partial := filepath.Join(w.dir, key+".json"), filepath.Join(w.dir, key+".partial.json")
	result, err := analysis.Read(done)
	if err == nil {
		w.note("It was done before the last run stopped.")
	} else {
		result, err = w.goOn(ctx, q, o, partial)
		if err == nil {
			w.keep(done, result)
		}
	}
	asked, _, _ := strings.Cut(key, "-")
	w.games[asked] = max(w.games[asked], result.Games().End)
	return result, err
}

func (w *Work) goOn(ctx context.Context, q analysis.Question, o analysis.Options, partial string) (*analysis.Result, error) {
	resumed := o
	if resumed.Resume, _ = analysis.Read(partial); resumed.Resume != nil && analysis.Check(q, resumed) == nil {
		w.note("Going on from where the last run stopped.")
		o = resumed
	}
	o.Checkpoint = func(soFar *analysis.Result) { w.keep(partial, soFar) }
	result, err := analysis.Ask(ctx, q, o)
	if result != nil && err != nil {
		w.keep(partial, result)
	}
	return result, err
}

func (w *Work) keep(path string, result *analysis.Result) {
	err := os.MkdirAll(w.dir, 0o777)
	if err == nil {
		err = result.Save(path)
	}
	if err != nil && !w.warned {
		w.warned = true
		w.note(fmt.Sprintf("warning: cannot keep the games so far, but playing on: %v", err))
	}
}

// Discard removes the results once the report is written. It spares a longer run
// of one of its questions, which a quick draft must not cost the user.
func (w *Work) Discard() {
	entries, _ := os.ReadDir(w.dir)
	spared := false
	for _, entry := range entries {
		path := filepath.Join(w.dir, entry.Name())
		asked, _, _ := strings.Cut(entry.Name(), "-")
		if games, inReport := w.games[asked]; inReport {
			if kept, err := analysis.Read(path); err == nil && kept.Games().End > games {
				spared = true
				continue
			}
		}
		_ = os.Remove(path) // one that stays does no harm
	}
	if _ = os.Remove(w.dir); spared {
		w.note(fmt.Sprintf("%s still holds the games of a longer run that was stopped. Run that again, or delete the folder.", w.dir))
	}
}
