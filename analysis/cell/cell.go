// Package cell makes the rows that CSV and JSON give.
package cell

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/stats"
)

// A Row is one observation at full precision. All the rows of an answer have the same columns.
type Row []Cell

// A Cell is one value in a Row.
type Cell struct {
	Column string
	Kind   Kind
	Text   string // the value written out; empty where the column does not apply

	// A number also has its interval, and the way to write it for a reader.
	Estimate stats.Estimate
	Style    stats.Style
}

// A Kind says how to read a cell's text.
type Kind uint8

// The kinds of cell.
const (
	TextCell   Kind = iota
	NumberCell      // fits a float64
	CountCell       // may need all 64 bits, so JSON has it as a string
)

// Text is a column of words.
func Text(column, value string) Row { return Row{{Column: column, Text: value}} }

// Whole is a column of small whole numbers.
func Whole(column string, n int) Row { return Number(column, float64(n)).In(stats.Whole) }

// Counted is a column of counts, which may need all 64 bits.
func Counted(column string, n uint64) Row {
	return Row{{column, CountCell, strconv.FormatUint(n, 10), stats.Exact(float64(n)), stats.Whole}}
}

// Number is a column of figures that have no interval.
func Number(column string, x float64) Row {
	format := byte('f')
	if x != 0 && math.Abs(x) < 1e-9 {
		format = 'g'
	}
	return Row{{column, NumberCell, strconv.FormatFloat(x+0, format, -1, 64), stats.Exact(x), stats.Amount}}
}

// Headline is a row's main chance, whose interval is in low and high.
func Headline(column string, e stats.Estimate) Row { return estimate(column, "", e).In(stats.Percent) }

// Estimate is any other estimate, whose interval is in COLUMN_low and COLUMN_high.
func Estimate(column string, e stats.Estimate) Row { return estimate(column, column+"_", e) }

// Chance is Estimate for a fraction that is read in percent.
func Chance(column string, e stats.Estimate) Row { return Estimate(column, e).In(stats.Percent) }

func estimate(column, prefix string, e stats.Estimate) Row {
	row := slices.Concat(Number(column, e.Value), Number(prefix+"low", e.Low), Number(prefix+"high", e.High))
	row[0].Estimate = e
	return row
}

// In sets the way that the cells are written for a reader.
func (r Row) In(style stats.Style) Row {
	for i := range r {
		r[i].Style = style
	}
	return r
}

// OnlyIf keeps the columns but empties them unless they apply.
func (r Row) OnlyIf(applies bool) Row {
	for i := 0; !applies && i < len(r); i++ {
		r[i].Text = ""
	}
	return r
}

// Cell returns the cell in a column, or the zero Cell if there is none.
func (r Row) Cell(column string) Cell {
	if i := slices.IndexFunc(r, func(c Cell) bool { return c.Column == column }); i >= 0 {
		return r[i]
	}
	return Cell{}
}

// Text returns the value in a column, or nothing if there is none.
func (r Row) Text(column string) string { return r.Cell(column).Text }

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
