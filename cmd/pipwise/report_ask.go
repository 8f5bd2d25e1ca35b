package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/report"
	"dice.example/pipwise.git/cmd/pipwise/internal/study"
)

// sampleGames is prime, so that no rate lies halfway between two printed values,
// where processors might round it differently. It is too few for a stopping rule.
const sampleGames = 4999

// answer gives every figure a result. Figures that ask the same share one.
func (r reporter) answer(ctx context.Context, s *study.Study, figures []*studyFigure, ask func(context.Context, *studyFigure) (*analysis.Result, error)) error {
	results := map[string]*analysis.Result{}
	for _, f := range figures {
		question, err := json.Marshal(f.job.question)
		o := f.job.options
		key := fmt.Sprintf("%T%s %v", f.job.question, question, []any{o.Method, o.ExactUpTo, o.Games, o.Seed, o.Precision, o.UntilDecided})
		if err == nil && results[key] == nil {
			results[key], err = ask(ctx, f)
		}
		if err != nil {
			return s.At(f.Line, err)
		}
		f.result = results[key]
	}
	return nil
}

func (r reporter) sample(ctx context.Context, f *studyFigure) (*analysis.Result, error) {
	m := &meter{out: r.stderr, allOrNothing: true}
	defer m.close()
	o := f.job.options
	o.Games = min(cmp.Or(o.Games, sampleGames), sampleGames)
	o.Progress = func(p analysis.Progress) {
		if p.Games == 0 { // the speed of so few games means nothing
			m.show(p)
		}
	}
	r.say("%s %s.", either(f.plays(), "Sampling", "Solving"), f.name)
	return analysis.Ask(ctx, f.job.question, o)
}

// finish goes on from the sample, so that nothing is solved twice.
func (r reporter) finish(ctx context.Context, f *studyFigure) (*analysis.Result, error) {
	o := f.job.options
	if !f.plays() || o.Games > 0 && o.Games <= sampleGames {
		return f.result, nil
	}
	r.say("Playing %s.", f.name)
	m := &meter{out: r.stderr, allOrNothing: true}
	defer m.close()
	o.Resume, o.Progress = f.result, m.show
	return analysis.Ask(ctx, f.job.question, o)
}

// assemble fills in the study's outline. It also returns the labels that fit no figure.
func assemble(s *study.Study, figures []*studyFigure) (_ report.Report, unusedLabels []string) {
	whole := s.Outline
	whole.Figures = slices.Clone(whole.Figures)
	for i, f := range figures {
		whole.Figures[i].Result, whole.Figures[i].Chart = f.result, f.job.output.chart
	}
	unusedLabels = whole.TrimLabels()
	whole.ShareColors()
	for i, f := range figures {
		whole.Figures[i].Command = f.commandLine(whole.Figures[i])
	}
	return whole, unusedLabels
}

// commandLine is what makes a figure again, as the report draws it.
func (f *studyFigure) commandLine(drawn report.Figure) string {
	args := f.args(slices.DeleteFunc(slices.Clone(f.options), func(o study.Option) bool { return o.Name == "label" || o.Name == "color-order" }))
	if len(f.result.Answer(nil).Plots) == 0 {
		return shellLine(args...)
	}
	for _, name := range slices.Sorted(maps.Keys(drawn.Chart.Labels)) {
		args = append(args, "--label", name+"="+drawn.Chart.Labels[name])
	}
	if order := drawn.Chart.ColorOrder; len(order) > 0 {
		args = append(args, "--color-order", study.Join(order))
	}
	if size := drawn.Sizes[0]; size != view.Article {
		args = append(args, "--size", size.String())
	}
	return shellLine(append(args, "--chart", f.name+".svg")...)
}

// shellLine writes a pipwise command for a POSIX shell.
func shellLine(args ...string) string { return "pipwise " + shellescape.QuoteCommand(args) }
