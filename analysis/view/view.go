// Package view shows a result as text, CSV, JSON, Markdown or a chart. Whatever
// a user wrote, such as a title or a file's name, stays text in all of them.
package view

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/view/markdown"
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
// its labels, names, highlight and Explain. CSV and JSON are for programs, and do not.
func (c Chart) WriteAnswer(w io.Writer, result *analysis.Result, format Format) error {
	if format == CSV || format == JSON {
		c = Chart{}
	}
	a, err := c.Answer(result)
	if err != nil {
		return err
	}
	if !c.Explain {
		a = a.Brief()
	}
	var out bytes.Buffer
	switch format {
	case Text:
		writeText(&out, a)
	case CSV:
		err = writeCSV(&out, a.Rows)
	case JSON:
		encoder := json.NewEncoder(&out)
		encoder.SetIndent("", "  ")
		err = encoder.Encode(result)
	case Markdown:
		writeMarkdown(&out, a)
	default:
		err = fmt.Errorf("there is no format %v", format)
	}
	if err == nil {
		_, err = out.WriteTo(w)
	}
	return err
}

func writeMarkdown(out *bytes.Buffer, a *analysis.Answer) {
	fmt.Fprintf(out, "# %s\n", markdown.Text(a.Title))
	out.WriteString(markdown.Paragraph(answer.Sentences(a.Findings)...))
	for _, s := range a.Sections {
		out.WriteString(markdown.Section(s, "##"))
	}
	out.WriteString(markdown.Warnings(a.Warnings) + markdown.Paragraph(a.Method) + markdown.List(a.Notes))
}

func writeCSV(w io.Writer, rows []cell.Row) error {
	if len(rows) == 0 {
		return nil
	}
	records := make([][]string, 1+len(rows))
	for _, c := range rows[0] {
		records[0] = append(records[0], c.Column)
	}
	for i, row := range rows {
		for _, c := range row {
			if c.Kind == cell.TextCell {
				c.Text = inert(c.Text)
			}
			records[i+1] = append(records[i+1], c.Text)
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// inert puts an apostrophe before text that a spreadsheet would run as a formula.
func inert(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " \n"), "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}
