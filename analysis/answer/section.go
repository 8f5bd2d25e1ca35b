package answer

import (
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A Section is some findings, and the numbers behind them. Any part may be missing.
type Section struct {
	Heading  string
	Findings []Finding
	Columns  []Column
}

// A Column is part of a Section.
type Column struct {
	Heading string
	Numeric bool
	Cells   []string
	Further bool // as in a Finding
}

// Add adds findings about the section's table.
func (s *Section) Add(findings ...Finding) { s.Findings = append(s.Findings, findings...) }

// Text adds a column that lines up on the left.
func (s *Section) Text(heading string, cells ...string) {
	s.Columns = append(s.Columns, Column{Heading: heading, Cells: cells})
}

// Numbers adds a column that lines up on the right.
func (s *Section) Numbers(heading string, cells ...string) {
	s.Columns = append(s.Columns, Column{Heading: heading, Numeric: true, Cells: cells})
}

// Further is Numbers for a column that is shown only when asked for.
func (s *Section) Further(heading string, cells ...string) {
	s.Columns = append(s.Columns, Column{Heading: heading, Numeric: true, Cells: cells, Further: true})
}

// AddRow adds a cell to each column.
func (s *Section) AddRow(cells ...string) {
	for i, text := range cells {
		s.Columns[i].Cells = append(s.Columns[i].Cells, text)
	}
}

// Sort puts the rows in an order.
func (s *Section) Sort(order []int) {
	for i, column := range s.Columns {
		s.Columns[i].Cells = list.Map(order, func(row int) string { return column.Cells[row] })
	}
}

// Rows returns the cells by row, then column.
func (s Section) Rows() [][]string {
	if len(s.Columns) == 0 {
		return nil
	}
	return list.Times(len(s.Columns[0].Cells), func(row int) []string {
		return list.Map(s.Columns, func(c Column) string { return c.Cells[row] })
	})
}

// AddSections adds a section for each table. Variants are stacked into one, to be
// read against each other, with every column that any of them has.
func (a *Answer) AddSections(ev *Evidence, section func(*Table) Section) {
	stack := Section{Columns: []Column{{Heading: "Table"}}}
	for _, t := range ev.Tables {
		s := section(t)
		if ev.HasVariants() {
			stack.stack(t.Caption(), s)
		} else {
			s.Heading = t.Heading()
			a.Sections = append(a.Sections, s)
		}
	}
	if ev.HasVariants() {
		a.Sections = append(a.Sections, stack)
	}
}

func (s *Section) stack(caption string, next Section) {
	for _, f := range next.Findings {
		f.Table = caption
		s.Add(f)
	}
	before, rows := len(s.Columns[0].Cells), len(next.Rows())
	for i := range s.Columns {
		s.Columns[i].Cells = append(s.Columns[i].Cells, slices.Repeat([]string{words.Either(i == 0, caption, "")}, rows)...)
	}
	at := 0
	for _, column := range next.Columns {
		later := slices.IndexFunc(s.Columns[at+1:], func(c Column) bool { return c.Heading == column.Heading })
		at += 1 + max(later, 0)
		if later < 0 {
			s.Columns = slices.Insert(s.Columns, at, column)
			s.Columns[at].Cells = make([]string, before+rows)
		}
		copy(s.Columns[at].Cells[before:], column.Cells)
	}
}
