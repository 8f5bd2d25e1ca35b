package view

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"github.com/jedib0t/go-pretty/v6/table"
	"github.com/jedib0t/go-pretty/v6/text"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
)

// The widths at which sentences, and the text in a table's cell, are wrapped.
const (
	lineWidth = 88
	cellWidth = 60
)

// In an East Asian locale the tables would count ±, − and curly quotes as two
// columns wide. Terminals mostly give them one, and a file should not depend on
// where it was written.
func init() { text.OverrideRuneWidthEastAsianWidth(false) }

func writeText(out *bytes.Buffer, a *analysis.Answer) {
	fmt.Fprintln(out, printable(a.Title))
	paragraph(out, answer.Sentences(a.Findings)...)
	for _, s := range a.Sections {
		if s.Heading != "" {
			fmt.Fprintf(out, "\n%s\n%s\n", printable(s.Heading),
				strings.Repeat("─", text.StringWidthWithoutEscSequences(printable(s.Heading))))
			sentences(out, answer.Sentences(s.Findings))
		} else {
			paragraph(out, answer.Sentences(s.Findings)...)
		}
		if len(s.Columns) > 0 {
			fmt.Fprintf(out, "\n%s\n", textTable(s))
		}
	}
	paragraph(out, a.Method)
	paragraph(out, a.Notes...)
	for _, warning := range a.Warnings {
		paragraph(out, "Warning: "+warning)
	}
}

func paragraph(out *bytes.Buffer, lines ...string) {
	if len(lines) > 0 {
		fmt.Fprintln(out)
		sentences(out, lines)
	}
}

// sentences writes each on its own line. A margin stays with its number.
func sentences(out *bytes.Buffer, lines []string) {
	for _, line := range lines {
		width := 0
		for word := range strings.FieldsFuncSeq(printable(line), func(r rune) bool { return r == ' ' }) {
			size := text.StringWidthWithoutEscSequences(word)
			if width+size >= lineWidth && width > 0 && !strings.HasPrefix(word, "±") {
				out.WriteString("\n ")
				width = 1
			}
			if width > 0 {
				out.WriteByte(' ')
			}
			out.WriteString(strings.ReplaceAll(word, "\u00a0", " "))
			width += size + 1
		}
		out.WriteByte('\n')
	}
}

func textTable(s answer.Section) string {
	t := table.NewWriter()
	style := table.StyleDefault
	style.Options, style.Format.Header = table.OptionsNoBordersAndSeparators, text.FormatDefault
	style.Box.PaddingLeft, style.Box.PaddingRight = "  ", ""
	t.SetStyle(style)
	t.SuppressTrailingSpaces()
	var header table.Row
	var configs []table.ColumnConfig
	for i, column := range s.Columns {
		header = append(header, printable(column.Heading))
		config := table.ColumnConfig{
			Number: i + 1, Align: text.AlignLeft, WidthMax: cellWidth, WidthMaxEnforcer: text.WrapSoft,
		}
		if column.Numeric {
			config = table.ColumnConfig{Number: i + 1, Align: text.AlignRight, AlignHeader: text.AlignRight}
		}
		configs = append(configs, config)
	}
	t.AppendHeader(header)
	t.SetColumnConfigs(configs)
	for _, cells := range s.Rows() {
		var row table.Row
		for _, cell := range cells {
			row = append(row, printable(cell))
		}
		t.AppendRow(row)
	}
	return t.Render()
}

// printable keeps a user's text on one line, and from steering the terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
}
