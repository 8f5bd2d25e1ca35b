package analysis

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/files"
)

// maxSavedBytes is the largest saved result that is read or written.
const maxSavedBytes = 128 << 20

// Save writes the result to a file, whole or not at all.
func (r *Result) Save(path string) error {
	data, err := json.MarshalIndent(r, "", "  ")
	if err != nil {
		return err
	}
	if len(data) >= maxSavedBytes {
		return fmt.Errorf("%s: the result is over %d MB, too large to read back; ask about fewer tables", path, maxSavedBytes>>20)
	}
	return files.Write(path, append(data, '\n'))
}

// Read reads a result that this or any earlier release saved. It plays no game
// and runs no script.
func Read(path string) (*Result, error) {
	text, err := files.ReadText(path, maxSavedBytes)
	if err != nil {
		return nil, err
	}
	result := new(Result)
	if err := result.UnmarshalJSON([]byte(text)); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return result, nil
}

// UnmarshalJSON reads the saved format.
func (r *Result) UnmarshalJSON(data []byte) error {
	evidence, err := openDocument(data)
	if err != nil {
		return err
	}
	var saved savedEvidence
	if err := readStrictly(evidence, &saved); err != nil {
		return fmt.Errorf("the file is damaged, or from a newer version: %w", err)
	}
	if readers[saved.Command] == nil {
		return fmt.Errorf("this pipwise has no question %q: the file may be from a newer version", saved.Command)
	}
	restored, err := saved.restore()
	if err != nil {
		return fmt.Errorf("the file is inconsistent: %w", err)
	}
	*r = *restored
	return nil
}

// readStrictly refuses what it does not know. A later release may add a rule,
// and this one must not take its results for those of the standard game.
func readStrictly[T any](data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// openDocument returns the evidence, once the version and the checksum are right.
func openDocument(data []byte) (json.RawMessage, error) {
	var doc struct {
		header
		Evidence json.RawMessage `json:"evidence"`
		Checksum string          `json:"checksum"`
	}
	err := json.Unmarshal(data, &doc)
	syntax, malformed := errors.AsType[*json.SyntaxError](err)
	switch {
	case len(strings.TrimSpace(string(data))) == 0:
		return nil, errors.New("the file is empty")
	case malformed && strings.Contains(syntax.Error(), "unexpected end"):
		return nil, errors.New("the file is cut off")
	case malformed:
		line := 1 + strings.Count(string(data[:syntax.Offset]), "\n")
		return nil, fmt.Errorf("the file is damaged, or is not the JSON of a saved result: line %d: %w", line, err)
	case doc.Format != formatName:
		return nil, errors.New("the file is not a pipwise result")
	case doc.Version > formatVersion:
		return nil, fmt.Errorf("the file is from a newer version of pipwise (format %d; this one reads up to %d)", doc.Version, formatVersion)
	case err != nil || doc.Version < 1:
		return nil, errors.New("the file is damaged: it has no proper version or checksum")
	}
	if sum, err := checksum(doc.Evidence); err != nil || sum != doc.Checksum {
		return nil, errors.New("the file is damaged or was edited: its evidence does not match its checksum")
	}
	return doc.Evidence, nil
}

func (s savedEvidence) restore() (*Result, error) {
	q, err := readers[s.Command](s.Question)
	if err != nil {
		return nil, err
	}
	options := Options{
		Method: s.Method, ExactUpTo: s.ExactUpTo, Games: uint64(max(s.WholeRun, s.EndGame)),
		Precision: s.Precision, UntilDecided: s.UntilDecided, Shard: s.Shard,
	}
	if completed, err := options.complete(q); err != nil || completed.Method != s.Method {
		return nil, errors.Join(errors.New("its options do not fit its question"), err)
	}
	r, err := newResult(q, s.recipe)
	if err != nil {
		return nil, err
	}
	r.played.End = uint64(s.EndGame)
	switch own := s.Shard.of(options.Games); {
	case uint64(s.FirstGame) != r.played.First || r.played.End < own.First || r.played.End > own.End:
		return nil, fmt.Errorf("games %d to %d are not the ones that it should hold", s.FirstGame, s.EndGame)
	case len(s.Tables) != len(r.tables):
		return nil, fmt.Errorf("it asks about %d tables but holds %d", len(r.tables), len(s.Tables))
	}
	for i, saved := range s.Tables {
		if err := r.restoreTable(&r.tables[i], saved); err != nil {
			return nil, fmt.Errorf("table %d: %w", i+1, err)
		}
	}
	return r, r.tryAnswer()
}

func (r *Result) restoreTable(t *table, saved savedTable) error {
	if len(saved.Tallies) != len(t.trials) {
		return fmt.Errorf("it has %d tallies, not %d", len(saved.Tallies), len(t.trials))
	}
	if saved.Rules != t.rules {
		return fmt.Errorf("it was played under %q, but asks about %q", saved.Rules, t.rules)
	}
	t.solution = saved.Solution
	for i, measures := range saved.Tallies {
		want := t.trials[i].units(r.played).Len()
		if want > 0 && len(measures) == 0 {
			return errors.New("a tally is empty")
		}
		for _, m := range slices.Sorted(maps.Keys(measures)) {
			total := uint64(0)
			for value, n := range measures[m] {
				t.tallies[i].count(m).AddMany(value, uint64(n))
				total += min(uint64(n), want+1) // so that the sum cannot wrap round
			}
			if total != want {
				return fmt.Errorf("the counts of %q do not add up to its %d observations", m, want)
			}
		}
	}
	return nil
}

// tryAnswer makes sure that the answer can be written. Answers trust the shape
// of a solution, and a program could have rewritten one along with the checksum.
func (r *Result) tryAnswer() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("its figures do not fit its question (%v)", cause)
		}
	}()
	_, err = json.Marshal(r.Answer(nil).Rows)
	return err
}
