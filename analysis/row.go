package analysis

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/internal/list"
)

// A Row is one observation at full precision, as CSV and JSON give it. All the
// rows of an answer have the same columns.
type Row []Cell

// A Cell is one value in a Row.
type Cell struct {
	Column string
	Kind   CellKind
	Text   string // the value written out; empty where the column does not apply
}

// A CellKind says how to read a cell's text.
type CellKind uint8

// The kinds of cell.
const (
	TextCell   CellKind = iota
	NumberCell          // fits a float64
	CountCell           // may need all 64 bits, so JSON has it as a string
)

// Text returns the value in a column, or nothing if there is none.
func (r Row) Text(column string) string {
	if i := slices.IndexFunc(r, func(c Cell) bool { return c.Column == column }); i >= 0 {
		return r[i].Text
	}
	return ""
}

// Number returns the number in a column, or NaN if there is none.
func (r Row) Number(column string) float64 {
	if n, err := strconv.ParseFloat(r.Text(column), 64); err == nil {
		return n
	}
	return math.NaN()
}

// MarshalJSON writes an object with the columns in order, and null for an empty number.
func (r Row) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(r))
	for i, cell := range r {
		value, err := json.Marshal(cell.Text)
		switch {
		case err != nil:
			return nil, err
		case cell.Kind != TextCell && cell.Text == "":
			value = []byte("null")
		case cell.Kind == NumberCell:
			value = []byte(cell.Text)
		}
		members[i] = slices.Concat([]byte(`"`+cell.Column+`":`), value)
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}")), nil
}

func newRow(row cell.Row) Row {
	return list.Map(row, func(c cell.Cell) Cell { return Cell{c.Column, CellKind(c.Kind), c.Text} })
}
