package run

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Open reads the saved format. questions has the zero value of each that it may hold.
func Open(data []byte, questions []Question) (*Record, error) {
	evidence, err := openDocument(data)
	if err != nil {
		return nil, err
	}
	var saved savedEvidence[json.RawMessage]
	if err := ReadStrictly(evidence, &saved); err != nil {
		return nil, fmt.Errorf("the file is damaged, or from a newer version: %w", err)
	}
	i := slices.IndexFunc(questions, func(q Question) bool { return q.Traits().Command == saved.Command })
	if i < 0 {
		return nil, fmt.Errorf("this pipwise has no question %q: the file may be from a newer version", saved.Command)
	}
	read := reflect.New(reflect.TypeOf(questions[i]))
	if err := ReadStrictly(saved.Question, read.Interface()); err != nil {
		return nil, fmt.Errorf("the file's question cannot be read, and may be from a newer version: %w", err)
	}
	q := read.Elem().Interface().(Question)
	if saved.Edition > q.Traits().Edition {
		return nil, fmt.Errorf("the file is from a newer version of pipwise (edition %d of its question)", saved.Edition)
	}
	r, err := saved.restore(q)
	if err == nil {
		err = r.migrate(data)
	}
	if err != nil {
		return nil, fmt.Errorf("the file is inconsistent: %w", err)
	}
	return r, nil
}

func (r *Record) migrate(file []byte) (err error) {
	if q, ok := r.Question.(migrated); ok && r.Tables[0].Solution != nil {
		var saved struct{ Rows json.RawMessage }
		_ = json.Unmarshal(file, &saved) // Migrate misses the rows, if it needs them
		r.Tables[0].Solution, err = q.Migrate(r.Tables[0].Solution, saved.Rows)
	}
	return err
}

// ReadStrictly refuses what it does not know. A later release may add a rule,
// and this one must not take its results for those of the standard game.
func ReadStrictly(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// openDocument returns the evidence, once the version and the checksum are right.
func openDocument(data []byte) (json.RawMessage, error) {
	var doc Document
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
		return nil, fmt.Errorf("the file is from a newer version of pipwise (format %d; this one reads up to %d)",
			doc.Version, formatVersion)
	case err != nil || doc.Version < 1:
		return nil, errors.New("the file is damaged: it has no proper version or checksum")
	}
	if sum, err := checksum(doc.Evidence); err != nil || sum != doc.Checksum {
		return nil, errors.New("the file is damaged or was edited: its evidence does not match its checksum")
	}
	return doc.Evidence, nil
}

func (s savedEvidence[Q]) restore(q Question) (*Record, error) {
	asked := s.Recipe
	asked.Edition = FirstEdition // nobody asks for one
	completed, games, err := asked.complete(q, uint64(max(s.WholeRun, s.EndGame)))
	if err != nil || completed.Method != s.Method {
		return nil, errors.Join(errors.New("its options do not fit its question"), err)
	}
	r, err := newRecord(q, s.Recipe)
	if err != nil {
		return nil, err
	}
	r.Played.End = uint64(s.EndGame)
	switch own := s.Shard.of(games); {
	case uint64(s.FirstGame) != r.Played.First || r.Played.End < own.First || r.Played.End > own.End:
		return nil, fmt.Errorf("games %d to %d are not the ones that it should hold", s.FirstGame, s.EndGame)
	case len(s.Tables) != len(r.Tables):
		return nil, fmt.Errorf("it asks about %d tables but holds %d", len(r.Tables), len(s.Tables))
	}
	for i, saved := range s.Tables {
		if err := r.restoreTable(&r.Tables[i], saved); err != nil {
			return nil, fmt.Errorf("table %d: %w", i+1, err)
		}
	}
	return r, nil
}

func (r *Record) restoreTable(t *TableRecord, saved savedTable) (err error) {
	if saved.Rules != t.Rules {
		return fmt.Errorf("it was played under %q, but asks about %q", saved.Rules, t.Rules)
	}
	if (saved.Endgame != nil) != (len(t.Tallies) > 0 && t.Tallies[0].Credits != nil) {
		return fmt.Errorf("what it holds is not from the method %v", t.Method)
	}
	trials, tallies := t.Trials, t.Tallies
	if saved.Endgame != nil {
		if err := tallies[0].Credits.Restore(saved.Endgame, r.Played.Len()); err != nil {
			return err
		}
		trials, tallies = trials[1:], tallies[1:]
	}
	if len(saved.Tallies) != len(trials) {
		return fmt.Errorf("it has %d tallies, not %d", len(saved.Tallies), len(trials))
	}
	for i, counters := range saved.Tallies {
		if err := tallies[i].restore(counters, trials[i].Units(r.Played).Len()); err != nil {
			return err
		}
	}
	if read := r.Question.Traits().Solutions; read != nil && saved.Solution != nil {
		t.Solution, err = read(*t, saved.Solution)
	}
	return err
}

func (t Tally) restore(counters map[Counter]savedHistogram, observations uint64) error {
	if observations > 0 && len(counters) == 0 {
		return errors.New("a tally is empty")
	}
	for _, m := range slices.Sorted(maps.Keys(counters)) {
		total := uint64(0)
		for value, n := range counters[m] {
			t.Count(m).AddMany(value, uint64(n))
			total += min(uint64(n), observations+1) // so that the sum cannot wrap round
		}
		if total != observations {
			return fmt.Errorf("the counts of %q do not add up to its %d observations", m, observations)
		}
	}
	return nil
}
