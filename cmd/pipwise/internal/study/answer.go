package study

import (
	"context"
	"maps"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/cmd/pipwise/internal/report"
	"dice.example/pipwise.git/sim/option"
)

// Answer gives every figure a result. Figures that ask the same share one.
func (s *Study) Answer(ctx context.Context, figures []*Figure, ask func(context.Context, *Figure) (*analysis.Result, error)) error {
	results := map[string]*analysis.Result{}
	for _, f := range figures {
		key, err := report.Key(f.Job.Question, f.Job.Options)
		if err == nil && results[key] == nil {
			results[key], err = ask(ctx, f)
		}
		if err != nil {
			return s.At(f.entry.Line, err)
		}
		f.Result = results[key]
	}
	return nil
}

// Assemble fills in the study's outline. It also returns the labels that fit no figure.
func (s *Study) Assemble(figures []*Figure) (_ report.Report, unusedLabels []string) {
	whole := s.Outline
	whole.Figures = slices.Clone(whole.Figures)
	for i, f := range figures {
		whole.Figures[i].Result, whole.Figures[i].Chart = f.Result, f.Job.Output.Chart
	}
	unusedLabels = whole.TrimLabels()
	whole.ShareColors()
	for i, f := range figures {
		whole.Figures[i].Command = f.again(whole.Figures[i]).CommandLine()
	}
	return whole, unusedLabels
}

// again returns the request that makes a figure again, as the report draws it.
func (f *Figure) again(drawn report.Figure) catalog.Request {
	r := f.request()
	r.Settings = slices.DeleteFunc(r.Settings, func(s catalog.Setting) bool { return s.Name == "label" || s.Name == "color-order" })
	if len(f.Result.Answer(nil).Plots) == 0 {
		return r
	}
	set := func(name option.Name, text string) {
		r.Settings = append(r.Settings, catalog.Setting{Name: name, Text: text})
	}
	for _, name := range slices.Sorted(maps.Keys(drawn.Chart.Labels)) {
		set("label", name+"="+drawn.Chart.Labels[name])
	}
	if order := drawn.Chart.ColorOrder; len(order) > 0 {
		set("color-order", join(order))
	}
	if size := drawn.Sizes[0]; size != view.Article {
		set("size", size.String())
	}
	set("chart", f.Name+".svg")
	return r
}
