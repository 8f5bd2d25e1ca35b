package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/files"
)

// A saveFile is where a command saves its result. Every checkpoint and last save
// goes through it, so it alone decides what becomes of the file that is there:
// a result is replaced only by one that holds it, and is otherwise copied first.
type saveFile struct {
	path string // empty if nothing is to be saved
	say  func(note string)

	resumed *analysis.Result // what this run goes on from, if anything
	written os.FileInfo      // of its last save
	aside   string           // the last copy that it made
	failing bool             // the last checkpoint failed
}

func (s *saveFile) checkpoint(soFar *analysis.Result) {
	if files.IsStream(s.path) {
		return // it would receive one document after another
	}
	err := s.save(soFar, false)
	// Stopping would throw away the games since the last good checkpoint.
	if err != nil && !s.failing {
		s.say(fmt.Sprintf("warning: cannot save a checkpoint, but playing on: %v", err))
	}
	s.failing = err != nil
}

// save writes a result. A finished one also replaces a shorter or equal run of
// the same question, so that running a command again leaves just the one file.
func (s *saveFile) save(result *analysis.Result, finished bool) error {
	if s.path == "" {
		return nil
	}
	if earlier, wouldBeLost := s.atRisk(result, finished); wouldBeLost {
		if err := s.setAside(earlier); err != nil {
			return fmt.Errorf("%s holds an earlier result, and was left as it is: %w", s.path, err)
		}
	}
	if err := result.Save(s.path); err != nil {
		return err
	}
	s.written, _ = os.Stat(s.path)
	return nil
}

// atRisk returns what the file holds, if saving a result there would lose it.
func (s *saveFile) atRisk(result *analysis.Result, finished bool) (evidence, bool) {
	if now, _ := os.Stat(s.path); os.SameFile(now, s.written) && now.ModTime().Equal(s.written.ModTime()) {
		return evidence{}, false
	}
	earlier, isResult := readEvidence(s.path)
	return earlier, isResult && !evidenceOf(s.resumed).holds(earlier) && (!finished || !evidenceOf(result).holds(earlier))
}

// setAside copies the file, byte for byte, to the first free name of .old, .old2...
func (s *saveFile) setAside(earlier evidence) error {
	data, err := os.ReadFile(s.path)
	if err != nil {
		return err
	}
	// Another run that is saving to the same file needs only one copy.
	if copied, _ := readEvidence(s.aside); earlier.holds(copied) {
		return files.Write(s.aside, data)
	}
	for n, name := 2, s.path+".old"; ; n, name = n+1, fmt.Sprint(s.path, ".old", n) {
		if _, err := os.Lstat(name); err != nil {
			if err := files.Write(name, data); err != nil {
				return err
			}
		} else if !hasBytes(name, data) {
			continue
		}
		s.aside = name
		s.say(fmt.Sprintf("%s held an earlier result, which is now in %s. To go on from a result, use --resume.", s.path, name))
		return nil
	}
}

func hasBytes(path string, want []byte) bool {
	if files.IsStream(path) {
		return false
	}
	data, err := os.ReadFile(path)
	return err == nil && bytes.Equal(data, want)
}

// evidence is as much of the saved format (docs/saved-results.md) as tells
// whether one result holds another. The zero evidence holds and is held by none.
type evidence struct {
	asked  map[string]any // but for the stopping rules, which change no game
	games  uint64
	solved int // tables
}

func (e evidence) holds(other evidence) bool {
	return e.asked != nil && reflect.DeepEqual(e.asked, other.asked) && e.games >= other.games && e.solved >= other.solved
}

func evidenceOf(result *analysis.Result) evidence {
	document, _ := json.Marshal(result) // Save tells of a result that cannot be written
	return parseEvidence(document)
}

// readEvidence also reports whether a file may be a result at all. One that is
// damaged, or from a newer version, has the zero evidence and so is always kept.
func readEvidence(path string) (_ evidence, isResult bool) {
	info, err := os.Stat(path)
	if err != nil || files.IsStream(path) {
		return evidence{}, false
	}
	text, err := files.ReadText(path, info.Size())
	return parseEvidence([]byte(text)), err != nil || strings.Contains(text, `"pipwise-result"`)
}

func parseEvidence(document []byte) (e evidence) {
	var whole struct{ Evidence map[string]any }
	var progress struct {
		Evidence struct {
			Games  uint64 `json:"end_game,string"`
			Tables []struct{ Solution json.RawMessage }
		}
	}
	if json.Unmarshal(document, &whole) != nil || json.Unmarshal(document, &progress) != nil {
		return evidence{}
	}
	e.asked, e.games = whole.Evidence, progress.Evidence.Games
	for _, name := range []string{"end_game", "tables", "precision", "until_decided"} {
		delete(e.asked, name)
	}
	for _, table := range progress.Evidence.Tables {
		if table.Solution != nil {
			e.solved++
		}
	}
	return e
}
