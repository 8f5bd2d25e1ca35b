package run

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/endgame"
)

// The saved format is described in docs/saved-results.md.
const (
	formatName    = "pipwise-result"
	formatVersion = 1
)

// A Document is the part of a saved result that Open goes by.
type Document struct {
	Format   string          `json:"format"`
	Version  int             `json:"version"`
	Evidence json.RawMessage `json:"evidence"`
	Checksum string          `json:"checksum"`
}

// savedRequest is the part of the evidence that says what was asked, and how.
// The question is plain JSON while it is read, since its type follows from Command.
type savedRequest[Q any] struct {
	Command  string `json:"command"`
	Question Q      `json:"question"`
	Recipe
}

type savedEvidence[Q any] struct {
	savedRequest[Q]
	FirstGame Count        `json:"first_game"`
	EndGame   Count        `json:"end_game"`
	Tables    []savedTable `json:"tables"`
}

type savedTable struct {
	Rules    string                       `json:"rules"`
	Tallies  []map[Counter]savedHistogram `json:"tallies,omitempty"`
	Solution json.RawMessage              `json:"solution,omitempty"`
	Endgame  *endgame.Saved               `json:"endgame,omitempty"`
}

// A Count is saved as a string, because JavaScript and jq round numbers past 2^53.
type Count uint64

// MarshalText writes the count in decimal.
func (c Count) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(c), 10), nil }

// UnmarshalText reads a count in decimal.
func (c *Count) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a count", text)
	}
	*c = Count(n)
	return nil
}

// A savedHistogram has a count for each value seen.
type savedHistogram map[int]Count

func saveHistogram(h *stats.Histogram) savedHistogram {
	saved := savedHistogram{}
	for value, n := range h.All() {
		saved[value] = Count(n)
	}
	return saved
}

func (r *Record) savedRequest() savedRequest[Question] {
	return savedRequest[Question]{r.Question.Traits().Command, r.Question, r.Recipe}
}

func (r *Record) saveEvidence() (json.RawMessage, error) {
	saved := savedEvidence[Question]{r.savedRequest(), Count(r.Played.First), Count(r.Played.End), nil}
	for _, t := range r.Tables {
		table := savedTable{Rules: t.Rules}
		if t.Solution != nil {
			solution, err := json.Marshal(t.Solution)
			if err != nil {
				return nil, err
			}
			table.Solution, _ = canonical(solution) // it is JSON
		}
		for _, tally := range t.Tallies {
			if tally.Credits != nil {
				table.Endgame = tally.Credits.Save()
			} else {
				table.Tallies = append(table.Tallies, saveTally(tally))
			}
		}
		saved.Tables = append(saved.Tables, table)
	}
	return json.Marshal(saved)
}

func saveTally(t Tally) map[Counter]savedHistogram {
	saved := map[Counter]savedHistogram{}
	for m, h := range t.histograms {
		saved[m] = saveHistogram(h)
	}
	return saved
}

// Document returns the result as it is saved.
func (r *Record) Document() (Document, error) {
	evidence, err := r.saveEvidence()
	if err != nil {
		return Document{}, err
	}
	sum, err := checksum(evidence)
	return Document{formatName, formatVersion, evidence, sum}, err
}

// checksum digests what JSON says rather than how it is laid out, so a file
// still matches after another program has read and written it.
func checksum(data json.RawMessage) (string, error) {
	data, err := canonical(data)
	sum := sha256.Sum256(data)
	return "sha256:" + hex.EncodeToString(sum[:]), err
}

// canonical writes JSON without spaces, with sorted keys and the shortest numbers.
func canonical(data json.RawMessage) (json.RawMessage, error) {
	var content any
	if err := json.Unmarshal(data, &content); err != nil {
		return nil, err
	}
	return json.Marshal(withoutNegativeZeros(content))
}

// withoutNegativeZeros does what JavaScript does to them on the way out.
func withoutNegativeZeros(content any) any {
	switch content := content.(type) {
	case float64:
		if content == 0 {
			return 0.0
		}
	case []any:
		return list.Map(content, withoutNegativeZeros)
	case map[string]any:
		for key, member := range content {
			content[key] = withoutNegativeZeros(member)
		}
	}
	return content
}
