package analysis

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/stats"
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

// The functions below make pieces of rows.

func text(column, value string) Row { return Row{{column, TextCell, value}} }

func whole(column string, n int) Row { return Row{{column, NumberCell, strconv.Itoa(n)}} }

func counted(column string, n uint64) Row { return Row{{column, CountCell, strconv.FormatUint(n, 10)}} }

func number(column string, x float64) Row {
	format := byte('f')
	if x != 0 && math.Abs(x) < 1e-9 {
		format = 'g'
	}
	return Row{{column, NumberCell, strconv.FormatFloat(x+0, format, -1, 64)}}
}

// headline is a row's main estimate, whose interval is in low and high.
func headline(column string, e stats.Estimate) Row {
	return slices.Concat(number(column, e.Value), number("low", e.Low), number("high", e.High))
}

// estimate is any other estimate, whose interval is in COLUMN_low and COLUMN_high.
func estimate(column string, e stats.Estimate) Row {
	return slices.Concat(number(column, e.Value), number(column+"_low", e.Low), number(column+"_high", e.High))
}

// onlyIf keeps the columns but empties them unless they apply.
func (r Row) onlyIf(applies bool) Row {
	for i := 0; !applies && i < len(r); i++ {
		r[i].Text = ""
	}
	return r
}
