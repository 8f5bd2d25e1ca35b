package report

import (
	"bytes"
	"maps"
	"slices"

	"dice.example/pipwise.git/internal/chart"
	"dice.example/pipwise.git/internal/drawing"
	"dice.example/pipwise.git/internal/figure"
)

// ShareColors makes a strategy or variant keep its colour from figure to figure.
// It sets ColorOrder in the charts that need one and have none.
func (r Report) ShareColors() {
	drawn := make([]figure.Figure, len(r.Figures))
	var order []string
	uses := map[string]int{}
	for i, f := range r.Figures {
		// Writing the report tells of a figure that cannot be drawn.
		if it, err := r.newItem(f); err == nil {
			drawn[i] = it.Drawn
		}
		for _, key := range colorKeys(drawn[i].Plot) {
			if uses[key]++; uses[key] == 1 {
				order = append(order, key)
			}
		}
	}
	order = slices.DeleteFunc(order, func(key string) bool { return uses[key] < 2 })
	// What a ranking is about takes the accent.
	for _, fig := range slices.Backward(drawn) {
		ranking, _ := fig.Plot.(figure.Ranking)
		for _, row := range ranking.Rows {
			if at := slices.Index(order, row.Key); row.Accent && at >= 0 {
				order = slices.Insert(slices.Delete(order, at, at+1), 0, row.Key)
			}
		}
	}
	for i := range r.Figures {
		if c := &r.Figures[i].Chart; c.ColorOrder == nil {
			c.ColorOrder = neededPart(order, drawn[i], drawing.Chart(*c).Style())
		}
	}
}

// colorKeys lists, once each, what a plot may give a colour of its own.
func colorKeys(plot figure.Plot) (keys []string) {
	seen := map[string]bool{"": true}
	add := func(key string) {
		if !seen[key] {
			keys, seen[key] = append(keys, key), true
		}
	}
	switch plot := plot.(type) {
	case figure.Ranking:
		for _, row := range plot.Rows {
			add(row.Key)
		}
	case figure.Panels:
		for _, panel := range plot.Panels {
			for _, series := range panel.Series {
				add(series.Key)
			}
		}
	}
	return keys
}

// neededPart returns the shortest start of a colour order that draws a figure as
// the whole does, so that commands stay short.
func neededPart(order []string, fig figure.Figure, style chart.Style) []string {
	if colorKeys(fig.Plot) == nil {
		return nil
	}
	draw := func(keys []string) []byte {
		style.Keys = keys
		svg, _, _ := chart.Render(fig, chart.SVG, style)
		return svg
	}
	whole, n := draw(order), 0
	for n < len(order) && !bytes.Equal(draw(order[:n]), whole) {
		n++
	}
	return append([]string(nil), order[:n]...)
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
