// Package answer is what the topics build their answers from. A topic brings
// numbers, nouns and units. A [Comparison] decides what they show, and gives the
// words, the claims and the marks of a chart.
package answer

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
)

// A Question is one of the topics' question types.
type Question interface {
	run.Question
	// Answer works from the evidence alone: it plays no game and reads no file.
	Answer(*Evidence) *Answer
}

// An Answer is what a result says: sentences and tables for people, rows for
// programs, and charts.
type Answer struct {
	Title    string
	Findings []Finding // about all the sections together
	Sections []Section
	Method   string   // the rules, what was assumed, and how the numbers were reached
	Notes    []string // what the words mean
	Warnings []string
	Rows     []cell.Row
	Plots    []Plot // the first is the default chart
	Files    []File // that the answer offers to have written out

	// Found is all of Findings and the sections' findings, each with its table.
	Found []Finding
	// Names are those of the strategies and variants that labels can rename.
	Names []string
	// Numbers are those that findings make claims about. A plot adds its own as it is drawn.
	Numbers map[Quantity]float64
	// Decider, if the best seat is too close to call, is the quickest way to decide it.
	Decider run.Method
	// Keeps, for advice at one table, are the ways to go on with the turn, the best first.
	Keeps []figure.Keep
	run.Certainty

	ev      *Evidence
	assumed []string
	about   map[int]RowSubject // by row
}

// A RowSubject is what a row is about.
type RowSubject struct {
	*Ranking
	Subject int
}

// AddRow adds a row about one subject of a ranking.
func (a *Answer) AddRow(row cell.Row, r *Ranking, subject int) {
	if a.about == nil {
		a.about = map[int]RowSubject{}
	}
	a.about[len(a.Rows)] = RowSubject{r, subject}
	a.Rows = append(a.Rows, row)
}

// A File is a text with a name to save it under, such as a strategy's script.
type File struct{ Name, Text string }

// A Plot is one way to chart an answer.
type Plot struct {
	Name string
	// Draw works the chart out when it is first wanted.
	Draw func() (title Finding, f figure.Figure)
}

// Of works out what a record says. If the wording does not fit the answer, there
// is an error beside it.
func Of(r *run.Record, wording Wording) (*Answer, error) {
	ev := Read(r, wording)
	if ev == nil {
		a := &Answer{Title: r.Question.Traits().Command, Warnings: []string{nothingToShow(r)}}
		a.TooFew = true
		return a, nil
	}
	a := r.Question.(Question).Answer(ev)
	if distinct, changed := ev.distinct(); changed {
		return Of(r, distinct)
	}
	for i, plot := range a.Plots {
		a.Plots[i].Draw = sync.OnceValues(func() (Finding, figure.Figure) { return ev.draw(plot) })
	}
	if ev.highlighted {
		a.openWithTitle()
	}
	a.Found = slices.Clone(a.Findings)
	for _, s := range a.Sections {
		for _, f := range s.Findings {
			f.Table = cmp.Or(f.Table, s.Heading)
			a.Found = append(a.Found, f)
		}
	}
	a.ev, a.Widest, a.Names, a.Numbers = ev, ev.Widest, ev.labelled, ev.numbers
	a.addCautions(ev)
	a.addMethod(ev, r)
	return a, ev.check(slices.Max(ev.Sizes()))
}

// Judge is a run.Judge for any Question.
func Judge(r *run.Record) run.Certainty {
	a, _ := Of(r, Wording{}) // the zero Wording fits
	return a.Certainty
}

func nothingToShow(r *run.Record) string {
	if shard, finished := r.Shard(); shard != (run.Shard{}) && finished {
		return fmt.Sprintf("Shard %v is finished, but the run is too short to give it anything to play. "+
			"It still belongs in the merge.", shard)
	}
	return "This result is unfinished, and has nothing to show yet."
}

// draw completes a topic's figure. Its alt text follows the title and the subtitle.
func (ev *Evidence) draw(plot Plot) (Finding, figure.Figure) {
	ev.drawing.Lock()
	defer ev.drawing.Unlock()
	title, f := plot.Draw()
	f.Title, f.Footer = title.Text, cmp.Or(f.Footer, ev.Footer(Intervals))
	if ev.Outdated {
		f.Notes = append(f.Notes, OutdatedWarning)
	}
	return title, f
}

// openWithTitle starts with what the default chart says of the writer's highlight.
func (a *Answer) openWithTitle() {
	if title, _ := a.Plots[0].Draw(); title.Kind != finding.Other {
		said := Plain(finding.Highlight, "%v.", title.Phrase)
		a.Findings = slices.DeleteFunc(a.Findings, func(f Finding) bool { return f.Text == said.Text })
		a.Findings = slices.Insert(a.Findings, 0, said)
	}
}

// Brief returns the answer without its further findings and its notes.
func (a *Answer) Brief() *Answer {
	brief := *a
	brief.Notes = nil
	brief.Findings = list.Where(a.Findings, Finding.inVerdict)
	brief.Sections = list.Map(a.Sections, func(s Section) Section {
		s.Findings = list.Where(s.Findings, Finding.inVerdict)
		s.Columns = list.Where(s.Columns, func(c Column) bool { return !c.Further })
		return s
	})
	return &brief
}

// Add adds findings about all the sections together.
func (a *Answer) Add(findings ...Finding) { a.Findings = append(a.Findings, findings...) }

// Assume adds a sentence without which the numbers could be misread, unless the answer has it already.
func (a *Answer) Assume(format string, args ...any) {
	a.assumed = list.AppendNew(a.assumed, fmt.Sprintf(format, args...))
}

// Note is Assume for what is told only when asked for.
func (a *Answer) Note(format string, args ...any) {
	a.Notes = list.AppendNew(a.Notes, fmt.Sprintf(format, args...))
}

// Warn is Assume for a warning.
func (a *Answer) Warn(format string, args ...any) {
	a.Warnings = list.AppendNew(a.Warnings, fmt.Sprintf(format, args...))
}

// Plot adds a chart.
func (a *Answer) Plot(name string, draw func() (Finding, figure.Figure)) {
	a.Plots = append(a.Plots, Plot{name, draw})
}

// Prefer makes a plot the default.
func (a *Answer) Prefer(name string) {
	i := slices.IndexFunc(a.Plots, func(p Plot) bool { return p.Name == name })
	a.Plots = slices.Concat(a.Plots[i:i+1], a.Plots[:i], a.Plots[i+1:])
}
