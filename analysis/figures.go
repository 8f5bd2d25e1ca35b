package analysis

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

// opponents writes "three opponents playing “Keep only 3s”".
func (ev *evidence) opponents(players int, plan strategy.Plan) string {
	return words.Cardinal(players-1) + either(players == 2, " opponent", " opponents") + " playing " + ev.quoted(plan)
}

// bySize plots one point for each part against the size of its table, with a
// series for each variant. Only a lone series keeps labels, at its two ends.
func (ev *evidence) bySize(y figure.Axis, mark figure.Mark, point func(part int) figure.Point) figure.Panel {
	panel := figure.Panel{X: figure.Axis{Label: "Players at the table", Unit: figure.Whole}, Y: y}
	variants := ev.variants()
	for _, variant := range variants {
		series := figure.Series{Name: words.Capital(variant), Key: variant, Mark: either(len(variants) > 1, figure.Line, mark)}
		for _, p := range ev.parts {
			if p.variant == variant {
				at := point(p.index)
				at.X = float64(p.players)
				series.Points = append(series.Points, at)
			}
		}
		slices.SortStableFunc(series.Points, func(a, b figure.Point) int { return cmp.Compare(a.X, b.X) })
		for i := range series.Points {
			if len(variants) > 1 || i > 0 && i < len(series.Points)-1 {
				series.Points[i].Label = ""
			}
		}
		panel.Series = append(panel.Series, series)
	}
	return panel
}
