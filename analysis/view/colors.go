package view

import (
	"bytes"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
)

// ShareColors makes a strategy or variant keep its colour from chart to chart,
// where each draws the result at its own index. It sets ColorOrder in those that
// need one and have none.
func ShareColors(charts []*Chart, results []*analysis.Result) {
	charts = charts[:min(len(charts), len(results))]
	drawn := make([]figure.Figure, len(charts))
	var order []string
	uses := map[string]int{}
	for i, c := range charts {
		drawn[i], _, _ = c.figure(results[i]) // Write tells of one that cannot be drawn
		for _, key := range colorKeys(drawn[i].Plot) {
			uses[key]++
			if uses[key] == 1 {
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
	for i, c := range charts {
		if c.ColorOrder == nil {
			c.ColorOrder = neededPart(order, drawn[i], c.style())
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
		style.Keys, style.SVG = keys, canvas.SVGOptions{Inline: "trial"} // which spares cutting a font
		svg, _, _ := chart.Render(fig, chart.SVG, style)
		return svg
	}
	whole, n := draw(order), 0
	for n < len(order) && !bytes.Equal(draw(order[:n]), whole) {
		n++
	}
	return append([]string(nil), order[:n]...)
}
