package length

import (
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/internal/list"
)

// A threesChart shows one quantity: its distribution at a few tables, or else its mean at each.
type threesChart struct {
	plot, noun, axis string
	kind             finding.Kind
	clause           string // of its series
	of               func(threesTable) quantity
}

func plotThrees(a *answer.Answer, tables []threesTable, strategies string) {
	stakes := tables[0].stake() + "s"
	threesChart{
		plot: "pot", noun: "final pot", axis: "Pot, in " + stakes, kind: finding.Pot, clause: "the pot averages %s " + stakes,
		of: func(t threesTable) quantity { return t.pot },
	}.add(a, tables, strategies)
	threesChart{
		plot: "score", noun: "winning score", axis: "Winning score", kind: finding.WinningScore, clause: "the average winning score is %s",
		of: func(t threesTable) quantity { return t.score },
	}.add(a, tables, strategies+" Instant wins are left out.")
	threesChart{
		plot: "rolls", noun: "number of rolls", axis: "Rolls in the game", kind: finding.Length, clause: averageRolls,
		of: func(t threesTable) quantity { return t.rolls },
	}.add(a, tables, strategies)
	a.Open(tables[0].ev, a.Plots[0].Findings[0])
}

func (c threesChart) add(a *answer.Answer, tables []threesTable, note string) {
	ev, quantities, axis := tables[0].ev, list.Map(tables, c.of), figure.Axis{FromZero: true}
	averages := means(ev, c.kind, c.clause, quantities)
	f := figure.Figure{Subtitle: "Average " + c.noun + " in a game"}
	switch {
	case len(tables) <= mostDistributions && !slices.ContainsFunc(quantities, func(q quantity) bool { return q.Distribution == nil }):
		f.Subtitle, f.Plot = "Share of games with each "+c.noun, c.distributions(quantities, averages)
		f.Notes = ev.Footer("", answer.Whiskers, "Up to 0.1% of games are off the scale.", note)
	case len(tables) > answer.MostRows && len(ev.Sizes()) > 1:
		f.Notes, f.Plot = ev.Footer("", answer.Bands, note), figure.Panels{Panels: []figure.Panel{averages.bySize(axis, figure.Line)}}
	default:
		f.Notes, f.Plot = ev.Footer("", answer.Whiskers, note), averages.ranking(axis)
	}
	averages.plot(a, c.plot, f)
}

func (c threesChart) distributions(quantities []quantity, averages series) figure.Panels {
	const rare = 0.0005 // at each end
	low := slices.Min(list.Map(quantities, func(q quantity) int { return int(q.Quantile(rare).Value) }))
	high := slices.Max(list.Map(quantities, func(q quantity) int { return int(q.Quantile(1 - rare).Value) }))
	return figure.Panels{SharedY: true, Panels: list.Map(averages.ev.Parts, func(p answer.Part) figure.Panel {
		q := quantities[p.Index]
		panel := histogram(averages.ev, p, q, figure.Axis{Label: c.axis, Unit: figure.Whole}, low, max(high, low+1))
		panel.XGuides = []figure.Guide{{At: q.mean.Value, Label: "Average " + averages.written(p)}}
		return panel
	})}
}
