// Package view shows a result as text, CSV, JSON, Markdown or a chart. Whatever
// a user wrote, such as a title or a file's name, stays text in all of them.
package view

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/words"
)

// A Format is a way to write a result.
type Format uint8

// The formats. JSON is also the saved format.
const (
	Text Format = iota
	CSV
	JSON
	Markdown
)

var formatNames = []string{"text", "csv", "json", "markdown"}

func (f Format) String() string { return words.Name(f, formatNames) }

// MarshalText writes the name that the command line takes.
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads a name in any letter case.
func (f *Format) UnmarshalText(text []byte) error { return words.Choose(f, text, formatNames) }

// Write writes a result in one piece. CSV has no place for the answer's
// warnings, so show those some other way.
func Write(w io.Writer, result *analysis.Result, format Format) error {
	return Chart{}.WriteAnswer(w, result, format)
}

// WriteAnswer is the package's Write in the chart's words: text and Markdown take
// its labels, names and highlight. CSV and JSON are for programs, and do not.
func (c Chart) WriteAnswer(w io.Writer, result *analysis.Result, format Format) error {
	if format == CSV || format == JSON {
		c = Chart{}
	}
	answer, err := c.Answer(result)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	switch format {
	case Text:
		writeText(&out, answer)
	case CSV:
		err = writeCSV(&out, answer.Rows)
	case JSON:
		encoder := json.NewEncoder(&out)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(result)
	case Markdown:
		writeMarkdown(&out, answer)
	default:
		err = fmt.Errorf("there is no format %v", format)
	}
	if err == nil {
		_, err = out.WriteTo(w)
	}
	return err
}
