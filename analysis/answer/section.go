package answer

// A Section is a table with what it shows. Any part may be missing.
type Section struct {
	Heading  string
	Findings []Finding
	Columns  []Column
	Cells    [][]string // by row, then column
	Listing  string     // source code or a command, to be shown as it is
}

// A Column heads a column of a Section.
type Column struct {
	Heading string
	Numeric bool
}

// Add adds findings about the section's table.
func (s *Section) Add(findings ...Finding) { s.Findings = append(s.Findings, findings...) }

// AddRow adds a row to the table.
func (s *Section) AddRow(cells ...string) { s.Cells = append(s.Cells, cells) }

// TextColumns adds columns that line up on the left.
func (s *Section) TextColumns(headings ...string) {
	for _, heading := range headings {
		s.Columns = append(s.Columns, Column{Heading: heading})
	}
}

// NumberColumns adds columns that line up on the right.
func (s *Section) NumberColumns(headings ...string) {
	for _, heading := range headings {
		s.Columns = append(s.Columns, Column{Heading: heading, Numeric: true})
	}
}

// AddSections adds a section for each part. Variants are stacked into one table,
// to be read against each other.
func (a *Answer) AddSections(ev *Evidence, sections []Section) {
	if len(ev.Variants()) == 1 {
		for i, s := range sections {
			s.Heading = ev.Parts[i].Heading()
			a.Sections = append(a.Sections, s)
		}
		return
	}
	stack := Section{Columns: append([]Column{{Heading: "Table"}}, sections[0].Columns...)}
	for i, s := range sections {
		caption := ev.Caption(ev.Parts[i])
		for _, f := range s.Findings {
			f.Table = caption
			stack.Add(f)
		}
		for _, cells := range s.Cells {
			stack.AddRow(append([]string{caption}, cells...)...)
		}
	}
	a.Sections = append(a.Sections, stack)
}
