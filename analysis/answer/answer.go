// Package answer is what the topics build their answers from: the evidence of a
// result, findings, tables and plots.
package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A Topic is a question that can write its answer.
type Topic interface {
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
	Notes    []string // the rules, what was assumed, and how to read the numbers
	Warnings []string
	Rows     []cell.Row
	Plots    []Plot   // the first is the default chart
	Names    []string // the strategies and variants that labels can rename
	Files    []File   // that the answer offers to have written out

	// Numbers are those that the findings make claims about.
	Numbers map[Quantity]float64
	// Decider, if set, is the quickest way to settle what the games leave open.
	Decider *run.Options
	run.Certainty
}

// A File is a text with a name to save it under, such as a strategy's script.
type File struct{ Name, Text string }

// A Plot is one way to chart an answer.
type Plot struct {
	Name     string
	Figure   figure.Figure
	Findings []Finding // the title, and those that the lead and the alt text quote
}

// Of works out what a result says. If the wording does not fit the answer, there
// is an error beside it.
func Of(r *run.Result, wording Wording) (*Answer, error) {
	ev := Read(r, wording)
	if ev == nil {
		return &Answer{Title: r.Command, Warnings: []string{nothingToShow(r)}, Certainty: run.Certainty{TooFew: true}}, nil
	}
	a := r.Question.(Topic).Answer(ev)
	if distinct, changed := ev.distinct(); changed {
		return Of(r, distinct)
	}
	a.Widest, a.Names, a.Numbers = ev.Widest, ev.labelled, ev.numbers
	a.Warnings = append(a.Warnings, ev.disagreements()...)
	if ev.fewest < fewObservations {
		a.TooFew = true
		a.Warn("Only %d independent %s: below %d the intervals are rough.",
			ev.fewest, words.Either(ev.fewest == 1, "game, deal or night", "games, deals or nights"), fewObservations)
	}
	if ev.thinTails {
		a.Warn("The sample is too small for its outer percentiles: they may lie beyond their intervals, and beyond all that was seen.")
	}
	if ev.Outdated {
		a.warnOutdated()
	}
	explainStop(r, ev, a)
	if shard, _ := r.Shard(); shard != (run.Shard{}) {
		a.Note("This is shard %v of a run of %s.", shard, words.Plural(uint64(r.Recipe.WholeRun), "game"))
	}
	a.Note("Rules: %s", canonicalRules(ev.Settings()))
	return a, ev.misfit(slices.Max(ev.Sizes()))
}

// OutdatedWarning goes wherever an outdated result is shown.
const OutdatedWarning = "This result " + run.OutdatedBecause + ". Ask again to allow for them."

func (a *Answer) warnOutdated() {
	a.Warn(OutdatedWarning)
	for i := range a.Plots {
		a.Plots[i].Figure.Notes = append(slices.Clip(a.Plots[i].Figure.Notes), OutdatedWarning)
	}
}

func nothingToShow(r *run.Result) string {
	if shard, finished := r.Shard(); shard != (run.Shard{}) && finished {
		return fmt.Sprintf("Shard %v is finished, but the run is too short to give it anything to play. It still belongs in the merge.", shard)
	}
	return "This result is unfinished, and has nothing to show yet."
}

// Judge is a run.Judge for any Topic.
func Judge(r *run.Result) run.Certainty {
	a, _ := Of(r, Wording{}) // the zero Wording fits
	return a.Certainty
}

// AllFindings lists the findings of the text, each with the table that it is about.
func (a *Answer) AllFindings() []Finding {
	all := slices.Clone(a.Findings)
	for _, s := range a.Sections {
		for _, f := range s.Findings {
			f.Table = cmp.Or(f.Table, s.Heading)
			all = append(all, f)
		}
	}
	return all
}

// Note adds a note, unless the answer has it already.
func (a *Answer) Note(format string, args ...any) {
	a.Notes = list.AppendNew(a.Notes, fmt.Sprintf(format, args...))
}

// Warn adds a warning, unless the answer has it already.
func (a *Answer) Warn(format string, args ...any) {
	a.Warnings = list.AppendNew(a.Warnings, fmt.Sprintf(format, args...))
}

// Add adds findings about all the sections together.
func (a *Answer) Add(findings ...Finding) { a.Findings = append(a.Findings, findings...) }

// Plot adds a chart under a title. Its alt text is the title and the subtitle,
// and then f.Alt. quoted are the findings whose text f.Alt and f.Lead hold.
func (a *Answer) Plot(name string, title Finding, f figure.Figure, quoted ...Finding) {
	f.Title = title.Text
	f.Alt = strings.TrimSpace(fmt.Sprintf("Chart: %s. %s. %s", f.Title, f.Subtitle, f.Alt))
	a.Plots = append(a.Plots, Plot{name, f, append([]Finding{title}, quoted...)})
}

// Prefer makes a plot the default.
func (a *Answer) Prefer(name string) {
	i := slices.IndexFunc(a.Plots, func(p Plot) bool { return p.Name == name })
	a.Plots = slices.Concat(a.Plots[i:i+1], a.Plots[:i], a.Plots[i+1:])
}
