package answer

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/strategy"
)

// Opponents writes "three opponents playing “Keep only 3s”".
func (ev *Evidence) Opponents(players int, plan strategy.Plan) string {
	return words.Cardinal(players-1) + words.Either(players == 2, " opponent", " opponents") + " playing " + ev.Quoted(plan)
}

// BySize plots one point for each part against the size of its table, with a
// series for each variant. Only a lone series keeps labels, at its two ends.
func (ev *Evidence) BySize(y figure.Axis, mark figure.Mark, point func(part int) figure.Point) figure.Panel {
	panel := figure.Panel{X: figure.Axis{Label: "Players at the table", Unit: figure.Whole}, Y: y}
	variants := ev.Variants()
	if len(variants) > 1 {
		mark = figure.Line
	}
	for _, variant := range variants {
		series := figure.Series{Name: words.Capital(variant), Key: variant, Mark: mark}
		for _, p := range ev.Parts {
			if p.Variant == variant {
				at := point(p.Index)
				at.X = float64(p.Players)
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

// These are where a chart gets too crowded for that form.
const (
	MostPanels  = 12
	MostRows    = 12
	RoomyPanels = 6 // any more have room for only one label each
)

// FairShare is the line that chances are read against.
func FairShare(at float64) figure.Guide { return figure.Guide{At: at, Label: "Fair share"} }

// Span is an estimate as a chart takes it.
func Span(e stats.Estimate) figure.Span { return figure.Span(e) }
