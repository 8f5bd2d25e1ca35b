// Package cell makes the rows that CSV and JSON give.
package cell

import (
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
	Kind   Kind
	Text   string // the value written out; empty where the column does not apply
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
func Text(column, value string) Row { return Row{{column, TextCell, value}} }

// Whole is a column of small whole numbers.
func Whole(column string, n int) Row { return Row{{column, NumberCell, strconv.Itoa(n)}} }

// Counted is a column of counts, which may need all 64 bits.
func Counted(column string, n uint64) Row { return Row{{column, CountCell, strconv.FormatUint(n, 10)}} }

// Number is a column of figures at full precision.
func Number(column string, x float64) Row {
	format := byte('f')
	if x != 0 && math.Abs(x) < 1e-9 {
		format = 'g'
	}
	return Row{{column, NumberCell, strconv.FormatFloat(x+0, format, -1, 64)}}
}

// Headline is a row's main estimate, whose interval is in low and high.
func Headline(column string, e stats.Estimate) Row {
	return slices.Concat(Number(column, e.Value), Number("low", e.Low), Number("high", e.High))
}

// Estimate is any other estimate, whose interval is in COLUMN_low and COLUMN_high.
func Estimate(column string, e stats.Estimate) Row {
	return slices.Concat(Number(column, e.Value), Number(column+"_low", e.Low), Number(column+"_high", e.High))
}

// OnlyIf keeps the columns but empties them unless they apply.
func (r Row) OnlyIf(applies bool) Row {
	for i := 0; !applies && i < len(r); i++ {
		r[i].Text = ""
	}
	return r
}
