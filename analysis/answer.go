package analysis

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/internal/list"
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
	// Found is the sentences of Findings and Sections, each with its kind.
	Found []finding.Finding
	// Decider, if the best seat is too close to call, is the quickest way to decide it.
	Decider *Options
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
	Figure Figure
}

// A Figure is what a chart shows, for package view to draw.
type Figure figure.Sealed

// Answer works out what the result says. labels, which may be nil, renames
// strategies and variants in sentences and charts.
func (r *Result) Answer(labels map[string]string) *Answer {
	a, err := r.Tell(Wording{Labels: labels})
	if err != nil {
		return &Answer{Warnings: []string{words.Capital(err.Error()) + "."}}
	}
	return a
}

// A Wording is what a writer chooses about the words of an answer.
type Wording struct {
	Labels map[string]string // what to call strategies and variants, by name
	Names  []string          // who sits in each seat or chair of the largest table
	// Highlight is a strategy, a variant, one of Names or a seat's number. It takes
	// the charts' accent, and their titles and the first sentence are about it.
	Highlight string
}

// Tell is Answer in a writer's own terms. It refuses names and a highlight that
// do not fit the result, and says which would.
func (r *Result) Tell(wording Wording) (*Answer, error) {
	if r.empty() {
		return nil, errEmpty
	}
	a, err := answer.Of(r.gathered, answer.Wording(wording))
	if err != nil {
		return nil, err
	}
	var decider *Options
	if how := a.Decider; how != nil {
		decider = &Options{Method: Method(how.Method), UntilDecided: how.UntilDecided, Games: how.Games}
	}
	return &Answer{
		Decider: decider, Title: a.Title, Findings: answer.Sentences(a.Findings), Notes: a.Notes, Warnings: a.Warnings, Names: a.Names,
		Sections: list.Map(a.Sections, newSection),
		Rows:     list.Map(a.Rows, newRow),
		Plots:    list.Map(a.Plots, func(p answer.Plot) Plot { return Plot{p.Name, Figure(figure.Seal(p.Figure))} }),
		Files:    list.Map(a.Files, func(f answer.File) File { return File(f) }),
		Found:    list.Map(a.AllFindings(), func(f answer.Finding) finding.Finding { return f.Finding }),
	}, nil
}

func newSection(s answer.Section) Section {
	columns := list.Map(s.Columns, func(c answer.Column) Column { return Column(c) })
	return Section{s.Heading, answer.Sentences(s.Findings), columns, s.Cells, s.Listing}
}
