package length

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// plotLengths charts the surest figures of each part.
func plotLengths(a *answer.Answer, ev *answer.Evidence, lengths []gameLength) {
	const mostDistributions = 6
	a.Plot("rolls", answer.Finding{}, rollsFigure(ev, lengths))
	a.Plot("size", answer.Finding{}, sizeFigure(ev, lengths))
	a.Plot("comebacks", answer.Finding{}, comebacksFigure(ev, lengths))
	if len(lengths) > mostDistributions && len(ev.Sizes()) > 1 {
		a.Prefer("size")
	}
}

func rollsFigure(ev *answer.Evidence, lengths []gameLength) figure.Figure {
	panels := figure.Panels{SharedY: true}
	longest := 0
	var medians []float64
	var alt []string
	for _, l := range lengths {
		longest = max(longest, int(l.rolls.Quantile(0.999).Value))
		medians = append(medians, l.rolls.Quantile(0.5).Value)
	}
	for i, l := range lengths {
		panel := figure.Panel{
			X: figure.Axis{Label: "Rolls in the game", Unit: figure.Whole, FromZero: true}, Y: figure.Axis{Unit: figure.Percent},
			Series: []figure.Series{answer.Histogram(l.rolls, 1, longest)},
		}
		marked := percentiles
		if len(lengths) > 1 {
			panel.Title, marked = ev.Caption(ev.Parts[i]), percentiles[:1]
		}
		for _, percentile := range marked {
			at := l.rolls.Quantile(percentile.q).Value
			label := words.Either(percentile.q == 0.5, "Half", digits.Share(percentile.q)) + " end by " + words.Count(int(at))
			panel.XGuides = append(panel.XGuides, figure.Guide{At: at, Label: label})
			alt = append(alt, ev.Caption(ev.Parts[i])+": "+strings.ToLower(label)+" rolls.")
		}
		panels.Panels = append(panels.Panels, panel)
	}
	title := fmt.Sprintf("With %s players, half of all games are over within %s",
		words.Cardinal(ev.Parts[0].Players), words.Plural(int(medians[0]), "roll"))
	if least, most := int(slices.Min(medians)), int(slices.Max(medians)); least != most {
		title = fmt.Sprintf("A typical game takes from %s to %s rolls, depending on the table", words.Count(least), words.Count(most))
	} else if len(lengths) > 1 {
		title = "At each of these tables, half of all games are over within " + words.Plural(least, "roll")
	}
	return figure.Figure{
		Title: title, Subtitle: "Share of games that last each number of rolls", Plot: panels, Alt: strings.Join(alt, " "),
		Notes: ev.Footer("", "", "The longest games, under 0.1% of all, are off the scale."),
	}
}

func sizeFigure(ev *answer.Evidence, lengths []gameLength) figure.Figure {
	panel := func(title string, of func(gameLength) stats.Estimate) figure.Panel {
		p := ev.BySize(figure.Axis{FromZero: true}, figure.Line, func(i int) figure.Point {
			return figure.Point{Y: answer.Span(of(lengths[i])), Label: digits.Amount.Rough(of(lengths[i]))}
		})
		p.Title = title
		return p
	}
	small, large := ev.Ends()
	title := fmt.Sprintf("a game takes %s rolls with %d players", digits.Amount.Rough(lengths[small.Index].rolls.mean), small.Players)
	if large.Players > small.Players {
		title += fmt.Sprintf(" and %s with %d", digits.Amount.Rough(lengths[large.Index].rolls.mean), large.Players)
	}
	return figure.Figure{
		Title:    answer.Under(small, title),
		Subtitle: "Average length of a game and size of the final pot, by table size",
		Notes:    ev.Footer("", answer.Bands),
		Plot: figure.Panels{Panels: []figure.Panel{
			panel("Rolls in a game", func(l gameLength) stats.Estimate { return l.rolls.mean }),
			panel("Chips in the pot", func(l gameLength) stats.Estimate { return l.pot.mean }),
		}},
	}
}

func comebacksFigure(ev *answer.Evidence, lengths []gameLength) figure.Figure {
	panel := ev.BySize(figure.Axis{Unit: figure.Percent, FromZero: true}, figure.Dots, func(i int) figure.Point {
		return figure.Point{Y: answer.Span(lengths[i].comebacks), Label: digits.Percent.Brief(lengths[i].comebacks, 1)}
	})
	_, large := ev.Ends()
	return figure.Figure{
		Lead: answer.Under(large, fmt.Sprintf("at a table of %d, the winner had been down to no chips in %s of games.",
			large.Players, digits.Percent.Prose(lengths[large.Index].comebacks))),
		Title: answer.Under(large, fmt.Sprintf("at a table of %d, %s of winners had been down to no chips",
			large.Players, digits.Percent.Brief(lengths[large.Index].comebacks, 1))),
		Subtitle: "Share of games won by a player who at some point had no chips, by table size",
		Notes:    ev.Footer("", answer.Whiskers),
		Plot:     figure.Panels{Panels: []figure.Panel{panel}},
	}
}
