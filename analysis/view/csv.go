package view

import (
	"encoding/csv"
	"io"
	"strings"

	"dice.example/pipwise.git/analysis"
)

func writeCSV(w io.Writer, rows []analysis.Row) error {
	if len(rows) == 0 {
		return nil
	}
	records := make([][]string, 1+len(rows))
	for _, cell := range rows[0] {
		records[0] = append(records[0], cell.Column)
	}
	for i, row := range rows {
		for _, cell := range row {
			if cell.Kind == analysis.TextCell {
				cell.Text = inert(cell.Text)
			}
			records[i+1] = append(records[i+1], cell.Text)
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
