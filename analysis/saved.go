package analysis

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"dice.example/pipwise.git/analysis/stats"
)

// The saved format is described in docs/saved-results.md.
const (
	formatName    = "pipwise-result"
	formatVersion = 1
)

// A document is a result as it is saved.
type document struct {
	header
	// Evidence is all that Read goes by.
	Evidence json.RawMessage `json:"evidence"`
	Checksum string          `json:"checksum"`
	// The rest is worked out from the evidence, for other programs to read.
	Title    string   `json:"title"`
	Findings []string `json:"findings"`
	Notes    []string `json:"notes"`
	Warnings []string `json:"warnings"`
	Rows     []Row    `json:"rows"`
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// savedRequest is the part of the evidence that says what was asked, and how.
type savedRequest struct {
	Command  string          `json:"command"`
	Question json.RawMessage `json:"question"`
	recipe
}

type savedEvidence struct {
	savedRequest
	FirstGame count        `json:"first_game"`
	EndGame   count        `json:"end_game"`
	Tables    []savedTable `json:"tables"`
}

type savedTable struct {
	Rules    string                       `json:"rules"`
	Tallies  []map[measure]savedHistogram `json:"tallies,omitempty"`
	Solution json.RawMessage              `json:"solution,omitempty"`
}

// A count is saved as a string, because JavaScript and jq round numbers past 2^53.
type count uint64

func (c count) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, uint64(c), 10), nil }

func (c *count) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not a count", text)
	}
	*c = count(n)
	return nil
}

// A savedHistogram has a count for each value seen.
type savedHistogram map[int]count

func saveHistogram(h *stats.Histogram) savedHistogram {
	saved := savedHistogram{}
	for value, n := range h.All() {
		saved[value] = count(n)
	}
	return saved
}

func (r *Result) request() (savedRequest, error) {
	if r.question == nil {
		return savedRequest{}, errors.New("the result is empty: get one from Ask or Read")
	}
	question, err := json.Marshal(r.question)
	return savedRequest{r.question.command(), question, r.recipe}, err
}

func (r *Result) saveEvidence() (json.RawMessage, error) {
	request, err := r.request()
	if err != nil {
		return nil, err
	}
	saved := savedEvidence{savedRequest: request, FirstGame: count(r.played.First), EndGame: count(r.played.End)}
	for _, t := range r.tables {
		solution, err := canonical(t.solution)
		if err != nil {
			return nil, err
		}
		saved.Tables = append(saved.Tables, savedTable{t.rules, each(t.tallies, saveTally), solution})
	}
	return json.Marshal(saved)
}

func saveTally(t tally) map[measure]savedHistogram {
	saved := map[measure]savedHistogram{}
	for m, h := range t {
		saved[m] = saveHistogram(h)
	}
	return saved
}

// MarshalJSON writes the result in the saved format.
func (r *Result) MarshalJSON() ([]byte, error) {
	evidence, err := r.saveEvidence()
	if err != nil {
		return nil, err
	}
	sum, err := checksum(evidence)
	if err != nil {
		return nil, err
	}
	a := r.Answer(nil)
	findings := append([]string{}, a.Findings...)
	for _, s := range a.Sections {
		findings = append(findings, s.Findings...)
	}
	return json.Marshal(document{
		header{formatName, formatVersion},
		evidence, sum,
		a.Title, findings, append([]string{}, a.Notes...), append([]string{}, a.Warnings...), append([]Row{}, a.Rows...),
	})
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
	if data == nil {
		return data, nil
	}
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
		return either(content == 0, 0, content)
	case []any:
		return each(content, withoutNegativeZeros)
	case map[string]any:
		for key, member := range content {
			content[key] = withoutNegativeZeros(member)
		}
	}
	return content
}
