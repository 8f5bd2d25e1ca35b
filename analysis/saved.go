package analysis

import (
	"encoding/json"
	"errors"
	"fmt"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/files"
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
		return fmt.Errorf("%s: the result is over %d MB, too large to read back; ask about fewer tables", path, MaxSavedBytes>>20)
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
	document, err := r.gathered.Document()
	if err != nil {
		return nil, err
	}
	a := r.Answer(nil)
	findings := append([]string{}, a.Findings...)
	for _, s := range a.Sections {
		findings = append(findings, s.Findings...)
	}
	return json.Marshal(struct {
		run.Document
		// The rest is worked out from the evidence, for other programs to read.
		Title    string   `json:"title"`
		Findings []string `json:"findings"`
		Notes    []string `json:"notes"`
		Warnings []string `json:"warnings"`
		Rows     []Row    `json:"rows"`
	}{document, a.Title, findings, append([]string{}, a.Notes...), append([]string{}, a.Warnings...), append([]Row{}, a.Rows...)})
}

// UnmarshalJSON reads the saved format.
func (r *Result) UnmarshalJSON(data []byte) (err error) {
	if r == nil {
		return errors.New("there is no result to read into")
	}
	var read Result
	read.gathered, err = run.Open(data, func(command string, saved json.RawMessage) (_ run.Request, err error) {
		if read.question, err = recall(command, saved); err != nil {
			return run.Request{}, err
		}
		request, err := newRequest(read.question)
		if err != nil {
			return request, fmt.Errorf("the file is inconsistent: %w", err)
		}
		return request, nil
	})
	if err == nil {
		err = read.tryAnswer()
	}
	if err == nil {
		*r = read
	}
	return err
}

// tryAnswer makes sure that the answer can be written. Answers trust the shape
// of a solution, and a program could have rewritten one along with the checksum.
func (r *Result) tryAnswer() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the file is inconsistent: its figures do not fit its question (%v)", cause)
		}
	}()
	_, err = json.Marshal(r.Answer(nil).Rows)
	return err
}
