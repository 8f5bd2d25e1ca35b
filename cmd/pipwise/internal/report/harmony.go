package report

import (
	"maps"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/internal/list"
)

// ShareColors makes a strategy or variant keep its colour from figure to figure.
func (r Report) ShareColors() {
	// It takes trial drawings.
	orders, _ := remember(r.Store, "colours", r.Figures, func() ([][]string, error) {
		charts := list.Map(r.Figures, func(f Figure) *view.Chart { return &f.Chart })
		view.ShareColors(charts, list.Map(r.Figures, func(f Figure) *analysis.Result { return f.Result }))
		return list.Map(charts, func(c *view.Chart) []string { return c.ColorOrder }), nil
	})
	for i, order := range orders {
		r.Figures[i].Chart.ColorOrder = order
	}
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
