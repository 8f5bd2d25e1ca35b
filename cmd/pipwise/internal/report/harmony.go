package report

import (
	"maps"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
)

// ShareColors makes a strategy or variant keep its colour from figure to figure.
func (r Report) ShareColors() {
	charts, results := make([]*view.Chart, len(r.Figures)), make([]*analysis.Result, len(r.Figures))
	for i := range r.Figures {
		charts[i], results[i] = &r.Figures[i].Chart, r.Figures[i].Result
	}
	view.ShareColors(charts, results)
}

// TrimLabels drops from each chart the labels of names that it does not show,
// and returns the names that no figure shows.
func (r Report) TrimLabels() (unused []string) {
	used := map[string]bool{}
	for i := range r.Figures {
		f := &r.Figures[i]
		shown := f.Result.Answer(f.Chart.Labels).Names
		f.Chart.Labels = maps.Clone(f.Chart.Labels)
		maps.DeleteFunc(f.Chart.Labels, func(name, _ string) bool {
			used[name] = used[name] || slices.Contains(shown, name)
			return !slices.Contains(shown, name)
		})
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(used)), func(name string) bool { return used[name] })
}
