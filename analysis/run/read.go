package run

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Open reads the saved format. recall turns the saved form of a question back
// into it.
func Open(data []byte, recall func(command string, saved json.RawMessage) (Request, error)) (*Result, error) {
	evidence, err := openDocument(data)
	if err != nil {
		return nil, err
	}
	var saved savedEvidence
	if err := ReadStrictly(evidence, &saved); err != nil {
		return nil, fmt.Errorf("the file is damaged, or from a newer version: %w", err)
	}
	q, err := recall(saved.Command, saved.Question)
	if err != nil {
		return nil, err
	}
	if saved.Edition > editionOf(q.Question) {
		return nil, fmt.Errorf("the file is from a newer version of pipwise (edition %d of its question)", saved.Edition)
	}
	restored, err := saved.restore(q)
	if err != nil {
		return nil, fmt.Errorf("the file is inconsistent: %w", err)
	}
	return restored, nil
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
		return nil, fmt.Errorf("the file is from a newer version of pipwise (format %d; this one reads up to %d)", doc.Version, formatVersion)
	case err != nil || doc.Version < 1:
		return nil, errors.New("the file is damaged: it has no proper version or checksum")
	}
	if sum, err := checksum(doc.Evidence); err != nil || sum != doc.Checksum {
		return nil, errors.New("the file is damaged or was edited: its evidence does not match its checksum")
	}
	return doc.Evidence, nil
}

func (s savedEvidence) restore(q Request) (*Result, error) {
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
	r.Played.End = uint64(s.EndGame)
	switch own := s.Shard.of(options.Games); {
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

func (r *Result) restoreTable(t *Table, saved savedTable) error {
	if saved.Rules != t.Rules {
		return fmt.Errorf("it was played under %q, but asks about %q", saved.Rules, t.Rules)
	}
	if (saved.Endgame != nil) != (t.Method == Endgame) {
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
	t.Solution = saved.Solution
	for i, measures := range saved.Tallies {
		want := trials[i].Units(r.Played).Len()
		if want > 0 && len(measures) == 0 {
			return errors.New("a tally is empty")
		}
		for _, m := range slices.Sorted(maps.Keys(measures)) {
			total := uint64(0)
			for value, n := range measures[m] {
				tallies[i].Count(m).AddMany(value, uint64(n))
				total += min(uint64(n), want+1) // so that the sum cannot wrap round
			}
			if total != want {
				return fmt.Errorf("the counts of %q do not add up to its %d observations", m, want)
			}
		}
	}
	return nil
}
