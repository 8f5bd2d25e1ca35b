package answer

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A Citation is a writer's way to name one value of an answer.
type Citation struct {
	Column string   // of the rows, or else "name", "place" or "fair_share"
	Where  []Filter // all of which the rows must pass
	End    int      // 1 for the best of those rows, and -1 for the worst
}

// A Filter picks the rows that have a value in a column, by any of its names.
type Filter struct{ Column, Value string }

// A Value is a cell, with all that it takes to compare it.
type Value struct {
	cell.Cell
	table *Table
	about RowSubject // if the cell is what that ranks by
}

// An Unsettled error is one that more games could mend.
type Unsettled struct{ error }

// A citedRow is a row with the columns that only a writer has.
type citedRow struct {
	cell.Row
	table *Table
	about RowSubject
}

// Cite returns the one value that a citation names.
func (a *Answer) Cite(c Citation) (Value, error) {
	rows := a.citable(slices.ContainsFunc(c.Where, func(f Filter) bool { return f.Column == "method" }))
	if len(rows) == 0 {
		return Value{}, errors.New("the figure has no rows")
	}
	if err := rows[0].has(c.Column); err != nil {
		return Value{}, err
	}
	rows, err := a.filter(rows, c.Where)
	if err == nil && c.End != 0 {
		rows, err = a.atEnd(rows, c.End)
	}
	if err != nil {
		return Value{}, err
	}
	filled := list.Where(rows, func(r citedRow) bool { return r.Text(c.Column) != "" })
	if len(filled) == 0 {
		return Value{}, a.Blame(fmt.Errorf("%s is empty there", c.Column))
	}
	if len(distinct(filled, c.Column)) > 1 {
		return Value{}, fmt.Errorf("%s differs from row to row: pick one, as with %s", c.Column, example(filled))
	}
	return filled[0].value(c.Column), nil
}

// citable returns the rows, without those that were simulated beside exact ones unless all are wanted.
func (a *Answer) citable(all bool) (rows []citedRow) {
	for i, row := range a.Rows {
		at := slices.IndexFunc(a.ev.Tables, func(t *Table) bool { return t.Rules == row.Text("rules") })
		t, about := a.ev.Tables[max(at, 0)], a.about[i]
		if !all && len(t.Methods) > 1 && row.Text("method") == run.Simulate.String() {
			continue
		}
		name, place := cmp.Or(a.ev.labels[row.Text("strategy")], t.Variant), ""
		if about.Ranking != nil {
			s := about.Subjects[about.Subject]
			name, place = words.Either(s.Place != "" || s.IsPlayer, about.short(about.Subject), s.Label), s.Place
		}
		share := cell.Number("fair_share", 1/float64(t.Players)).In(stats.Percent)
		rows = append(rows, citedRow{slices.Concat(row, cell.Text("name", name), cell.Text("place", place), share), t, about})
	}
	return rows
}

func (r citedRow) has(column string) error {
	columns := list.Map(r.Row, func(c cell.Cell) string { return c.Column })
	if slices.Contains(columns, column) {
		return nil
	}
	return fmt.Errorf("there is no column %q%s", column, words.Nearest(column, columns))
}

func (r citedRow) value(column string) Value {
	v := Value{Cell: r.Cell(column), table: r.table}
	if r.about.Ranking != nil && r.about.Values[r.about.Subject] == v.Estimate {
		v.about = r.about
	}
	return v
}

func (a *Answer) filter(rows []citedRow, where []Filter) ([]citedRow, error) {
	for _, f := range where {
		if err := rows[0].has(f.Column); err != nil {
			return nil, err
		}
		names := func(text string) []string {
			if f.Column == "players" { // which no player's name stands for
				return []string{text}
			}
			return append([]string{text}, a.ev.aliases[text]...)
		}
		picked := list.Where(rows, func(r citedRow) bool {
			return slices.Contains(list.Map(names(r.Text(f.Column)), words.Fold), words.Fold(f.Value))
		})
		if len(picked) == 0 {
			known := slices.Compact(slices.Concat(list.Map(distinct(rows, f.Column), names)...))
			return nil, fmt.Errorf("no row has %s=%s%s", f.Column, f.Value, words.Nearest(f.Value, known))
		}
		rows = picked
	}
	return rows, nil
}

func distinct(rows []citedRow, column string) []string {
	var texts []string
	seen := map[string]bool{"": true}
	for _, r := range rows {
		if text := r.Text(column); !seen[text] {
			texts, seen[text] = append(texts, text), true
		}
	}
	return texts
}

// example writes filters that pick the first of some rows.
func example(rows []citedRow) string {
	var filters []string
	for _, c := range slices.Concat(rows[0].Row[:1], cell.Text("variant", rows[0].Text("variant")), rows[0].Row[1:]) {
		if same := list.Where(rows, func(r citedRow) bool { return r.Text(c.Column) == c.Text }); len(same) < len(rows) {
			filters = append(filters, c.Column+"="+words.Either(strings.Contains(c.Text, " "), `"`+c.Text+`"`, c.Text))
			rows = same
		}
	}
	return strings.Join(filters, " ")
}

// atEnd returns the rows about the best subject, or the worst. A table's own ranking
// decides if the rows are all of it, and otherwise their main estimates do.
func (a *Answer) atEnd(rows []citedRow, side int) ([]citedRow, error) {
	r := rows[0].about.Ranking
	ranked := func(row citedRow) bool { return row.about.Ranking == r }
	subject := func(i int) int { return rows[i].about.Subject }
	if r == nil || !list.All(rows, ranked) || len(list.Where(a.citable(false), ranked)) != len(rows) {
		main := slices.IndexFunc(rows[0].Row, func(c cell.Cell) bool { return c.Column == "low" }) - 1
		if tables := len(distinct(rows, "rules")); main < 0 {
			return nil, errors.New("these rows have no best or worst")
		} else if tables > 1 && tables < len(rows) {
			return nil, fmt.Errorf("best and worst need one table, or one row of each: pick, as with %s", example(rows))
		}
		r = rankValues(list.Map(rows, func(row citedRow) Value { return row.value(row.Row[main].Column) }))
		subject = func(i int) int { return i }
	}
	end, word := r.Top(), "best"
	if side < 0 {
		end, word = r.Bottom(), "worst"
	}
	switch {
	case end.Sole():
	case end.Settled:
		return nil, fmt.Errorf("%d rows tie for %s", len(end.Members), word)
	default:
		rival := list.Where(end.Members, func(i int) bool { return i != end.first })[0]
		return nil, Unsettled{fmt.Errorf("the %s is too close to call: %s", word, r.Gap(end.first, rival, 1).toSettle())}
	}
	var picked []citedRow
	for i, row := range rows {
		if subject(i) == end.first {
			picked = append(picked, row)
		}
	}
	return picked, nil
}

// Blame marks an error as Unsettled if some table is not solved.
func (a *Answer) Blame(err error) error {
	if a.ev == nil || list.All(a.ev.Tables, (*Table).Exact) {
		return err
	}
	return Unsettled{err}
}

// Write writes the value for a reader: to so many decimal places unless that is negative, and with its margin if asked.
func (v Value) Write(places int, margin bool) string {
	style := v.Style.Unsigned()
	switch {
	case v.Kind == cell.TextCell || v.Column == "seed":
		return v.Text
	case margin && places < 0:
		return style.Prose(v.Estimate)
	case margin:
		return style.WithMargin(v.Estimate, places)
	case places >= 0:
		return style.Fixed(v.Estimate.Value, places)
	case v.Column == "fair_share":
		return strings.Replace(style.Mark(v.Estimate), ".0%", "%", 1)
	}
	return style.Mark(v.Estimate)
}
