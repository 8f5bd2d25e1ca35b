package study

import (
	"context"
	"fmt"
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
		f.Result, f.key = results[key], key
		if err == nil {
			err = catalog.Fits(f.Job.Output.Chart, f.Result)
		}
		if err != nil {
			return s.At(f.blame(err), err)
		}
	}
	return nil
}

// Assemble fills in the study's outline. It warns of the writer's words that fit no figure.
func (s *Study) Assemble(figures []*Figure, sample bool) (_ report.Report, warnings []string, err error) {
	whole := s.Outline
	whole.Sample = sample
	whole.Figures = slices.Clone(whole.Figures)
	requests, refusals := make([]catalog.Request, len(figures)), map[catalog.Setting]int{}
	for i, f := range figures {
		drawn := &whole.Figures[i]
		requests[i], drawn.Result, drawn.Key, drawn.Chart = f.request(), f.Result, f.key, f.Job.Output.Chart
		for _, w := range s.wordings {
			if worded := w.addTo(drawn.Chart); f.overrides(w.key) || catalog.Fits(worded, f.Result) != nil {
				refusals[w.Setting]++
			} else {
				requests[i].Settings, drawn.Chart = append(requests[i].Settings, w.Setting), worded
			}
		}
	}
	for _, w := range s.wordings {
		if refusals[w.Setting] >= len(figures) {
			why := catalog.Fits(w.addTo(whole.Figures[0].Chart), figures[0].Result)
			warning := fmt.Errorf("%s %q fits no figure", w.Name, w.Text)
			if why != nil {
				warning = fmt.Errorf("%w; in %s, %w", warning, figures[0].Name, why)
			}
			warnings = append(warnings, s.At(w.key.Line, warning).Error())
		}
	}
	for _, name := range whole.TrimLabels() {
		warnings = append(warnings, fmt.Sprintf("no figure has a strategy or variant %q to label", name))
	}
	if err := s.cite(&whole, requests); err != nil {
		return whole, warnings, err
	}
	whole.ShareColors()
	for i, r := range requests {
		whole.Figures[i].Command = again(r, whole.Figures[i]).CommandLine()
	}
	return whole, warnings, nil
}

// again returns the request that makes a figure again, as the report draws it.
func again(r catalog.Request, drawn report.Figure) catalog.Request {
	r.Settings = slices.DeleteFunc(r.Settings, func(s catalog.Setting) bool {
		return s.Name == "label" || s.Name == "color-order"
	})
	set := func(name option.Name, text string) {
		r.Settings = append(r.Settings, catalog.Setting{Name: name, Text: text})
	}
	for _, name := range slices.Sorted(maps.Keys(drawn.Chart.Labels)) {
		set("label", name+"="+drawn.Chart.Labels[name])
	}
	if len(drawn.Result.Answer(nil).Plots) == 0 {
		return r
	}
	if order := drawn.Chart.ColorOrder; len(order) > 0 {
		set("color-order", join(order))
	}
	if size := drawn.Sizes[0]; size != (view.Size{}) {
		set("size", size.String())
	}
	set("chart", drawn.Name+".svg")
	return r
}
