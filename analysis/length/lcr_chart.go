package length

import (
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// mostDistributions is how many tables a chart has room to draw in full.
const mostDistributions = 6

// averageRolls is the title of both games' lengths.
const averageRolls = "the average game takes %s rolls"

func plotLCR(a *answer.Answer, tables []lcrTable) {
	plotRolls(a, tables)
	plotSize(a, tables)
	plotComebacks(a, tables)
	if len(tables) > mostDistributions {
		a.Prefer("size")
	}
	a.Open(tables[0].ev, a.Plots[0].Findings[0])
}

func plotRolls(a *answer.Answer, tables []lcrTable) {
	ev := tables[0].ev
	longest := slices.Max(list.Map(tables, func(t lcrTable) int { return int(t.rolls.Quantile(0.999).Value) }))
	marked := percentiles
	if len(tables) > 1 {
		marked = percentiles[:1]
	}
	panels := list.Map(tables, func(t lcrTable) figure.Panel {
		panel := histogram(ev, t.Part, t.rolls, figure.Axis{Label: "Rolls in the game", Unit: figure.Whole, FromZero: true}, 1, longest)
		for _, percentile := range marked {
			at := t.rolls.Quantile(percentile.share)
			label := words.Either(percentile.share == 0.5, "Half", digits.Share(percentile.share)) + " end by " + digits.Amount.About(at, 0)
			panel.XGuides = append(panel.XGuides, figure.Guide{At: at.Value, Label: label})
		}
		return panel
	})
	medians := series{
		ev: ev, kind: finding.Length, name: medianRolls, clause: "half of all games are over within %s rolls", style: digits.Amount,
		together: list.Map(tables, func(t lcrTable) stats.Estimate { return t.rolls.medianAmong(len(tables)) }),
	}
	medians.plot(a, "rolls", figure.Figure{
		Subtitle: "Share of games that last each number of rolls", Plot: figure.Panels{Panels: panels, SharedY: true},
		Notes: ev.Footer("", "", "The longest games, under 0.1% of all, are off the scale."),
	})
}

func plotSize(a *answer.Answer, tables []lcrTable) {
	ev, axis := tables[0].ev, figure.Axis{FromZero: true}
	lengths := means(ev, finding.Length, averageRolls, list.Map(tables, func(t lcrTable) quantity { return t.rolls }))
	if len(ev.Sizes()) == 1 {
		lengths.plot(a, "size", figure.Figure{
			Subtitle: "Average number of rolls in a game, at a table of " + words.Cardinal(tables[0].Players),
			Notes:    ev.Footer("", answer.Whiskers), Plot: lengths.ranking(axis),
		})
		return
	}
	pots := means(ev, finding.Pot, "", list.Map(tables, func(t lcrTable) quantity { return t.pot }))
	panels := []figure.Panel{lengths.bySize(axis, figure.Line), pots.bySize(axis, figure.Line)}
	panels[0].Title, panels[1].Title = "Rolls in a game", "Chips in the pot"
	lengths.plot(a, "size", figure.Figure{
		Subtitle: "Average length of a game and size of the final pot, by table size",
		Notes:    ev.Footer("", answer.Bands), Plot: figure.Panels{Panels: panels},
	})
}

func plotComebacks(a *answer.Answer, tables []lcrTable) {
	ev, axis := tables[0].ev, figure.Axis{Unit: figure.Percent, FromZero: true}
	values := list.Map(tables, func(t lcrTable) stats.Estimate { return t.comebacks })
	rates := series{
		ev: ev, kind: finding.Comebacks, name: comebackRate, clause: "the winner comes back from no chips in %s of games",
		style: digits.Percent, values: values, together: verdict.Together(values, len(values)),
	}
	subject, _ := ev.Subject()
	for _, p := range ev.Parts {
		if p.Variant == subject.Variant && p.Players > subject.Players {
			subject = p
		}
	}
	f := figure.Figure{
		Subtitle: "Share of games won by a player who at some point had no chips", Notes: ev.Footer("", answer.Whiskers),
		Lead: ev.At(subject, "the winner had been down to no chips in "+digits.Percent.Prose(values[subject.Index])+" of games."),
	}
	if len(ev.Sizes()) == 1 {
		f.Subtitle, f.Plot = f.Subtitle+", at a table of "+words.Cardinal(subject.Players), rates.ranking(axis)
	} else {
		f.Subtitle, f.Plot = f.Subtitle+", by table size", figure.Panels{Panels: []figure.Panel{rates.bySize(axis, figure.Dots)}}
	}
	rates.plot(a, "comebacks", f)
}
