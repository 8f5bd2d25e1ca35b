package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/words"
)

// An Answer is what a result says: sentences and tables for people, rows for
// programs, and charts.
type Answer struct {
	Title    string
	Findings []string // about all the sections together
	Sections []Section
	Notes    []string // the rules, what was assumed, and how to read the numbers
	Warnings []string
	Rows     []Row
	Plots    []Plot   // the first is the default chart
	Names    []string // the strategies and variants that labels can rename
	Files    []File   // that the answer offers to have written out

	// What the stopping rules go by.
	widest            float64
	undecided, tooFew bool
}

// A Section is a table with what it shows. Any part may be missing.
type Section struct {
	Heading  string
	Findings []string
	Columns  []Column
	Cells    [][]string // by row, then column
	Listing  string     // source code or a command, to be shown as it is
}

// A Column heads a column of a Section.
type Column struct {
	Heading string
	Numeric bool
}

// A File is a text with a name to save it under, such as a strategy's script.
type File struct{ Name, Text string }

// A Plot is one way to chart an answer.
type Plot struct {
	Name   string
	Figure figure.Sealed // for package view to draw
}

// Answer works out what the result says. labels, which may be nil, renames
// strategies and variants in sentences and charts.
func (r *Result) Answer(labels map[string]string) *Answer {
	ev := r.evidence(labels)
	if ev == nil {
		return &Answer{Title: r.question.command(), Warnings: []string{"This result is unfinished, and has nothing to show yet."}, tooFew: true}
	}
	a := r.question.answer(ev)
	a.widest, a.Names = ev.widest, ev.names
	a.Warnings = append(a.Warnings, ev.disagreements()...)
	if ev.fewest < fewObservations {
		a.tooFew = true
		a.warn("Only %d independent games, deals or nights: below %d the intervals are rough.", ev.fewest, fewObservations)
	}
	if ev.thinTails {
		a.warn("The sample is too small for its outer percentiles: they may lie beyond their intervals, and beyond all that was seen.")
	}
	r.explainStop(a)
	if shard, _ := r.Shard(); shard != (Shard{}) {
		a.note("This is shard %v of a run of %s.", shard, words.Plural(uint64(r.recipe.WholeRun), "game"))
	}
	a.note("Rules: %s", canonicalRules(ev.settings()))
	return a
}

// note adds a note, unless the answer has it already.
func (a *Answer) note(format string, args ...any) {
	a.Notes = appendNew(a.Notes, fmt.Sprintf(format, args...))
}

// warn adds a warning, unless the answer has it already.
func (a *Answer) warn(format string, args ...any) {
	a.Warnings = appendNew(a.Warnings, fmt.Sprintf(format, args...))
}

func (a *Answer) find(format string, args ...any) {
	a.Findings = append(a.Findings, fmt.Sprintf(format, args...))
}

// plot adds a chart. Its alt text is its title and subtitle, and then f.Alt.
func (a *Answer) plot(name string, f figure.Figure) {
	f.Alt = strings.TrimSpace(fmt.Sprintf("Chart: %s. %s. %s", f.Title, f.Subtitle, f.Alt))
	a.Plots = append(a.Plots, Plot{name, figure.Seal(f)})
}

// prefer makes a plot the default.
func (a *Answer) prefer(name string) {
	i := slices.IndexFunc(a.Plots, func(p Plot) bool { return p.Name == name })
	a.Plots = slices.Concat(a.Plots[i:i+1], a.Plots[:i], a.Plots[i+1:])
}

func (s *Section) find(format string, args ...any) {
	s.Findings = append(s.Findings, fmt.Sprintf(format, args...))
}

func (s *Section) addRow(cells ...string) { s.Cells = append(s.Cells, cells) }

// textColumns and numberColumns add columns that line up on the left and right.
func (s *Section) textColumns(headings ...string) {
	for _, heading := range headings {
		s.Columns = append(s.Columns, Column{Heading: heading})
	}
}

func (s *Section) numberColumns(headings ...string) {
	for _, heading := range headings {
		s.Columns = append(s.Columns, Column{Heading: heading, Numeric: true})
	}
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// each maps a list.
func each[From, To any](list []From, f func(From) To) []To {
	mapped := make([]To, len(list))
	for i, item := range list {
		mapped[i] = f(item)
	}
	return mapped
}

// addSections adds a section for each part. Variants are stacked into one table,
// to be read against each other.
func (a *Answer) addSections(ev *evidence, sections []Section) {
	if len(ev.variants()) == 1 {
		for i, s := range sections {
			s.Heading = ev.parts[i].heading()
			a.Sections = append(a.Sections, s)
		}
		return
	}
	stack := Section{Columns: append([]Column{{Heading: "Table"}}, sections[0].Columns...)}
	for i, s := range sections {
		caption := ev.caption(ev.parts[i])
		if len(s.Findings) > 0 {
			stack.find("%s: %s", caption, strings.Join(s.Findings, " "))
		}
		for _, cells := range s.Cells {
			stack.addRow(append([]string{caption}, cells...)...)
		}
	}
	a.Sections = append(a.Sections, stack)
}
