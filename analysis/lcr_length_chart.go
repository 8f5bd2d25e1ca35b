package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

// plotLengths charts the surest figures of each part.
func (a *Answer) plotLengths(ev *evidence, lengths []gameLength) {
	const mostDistributions = 6
	a.plot("rolls", rollsFigure(ev, lengths))
	a.plot("size", sizeFigure(ev, lengths))
	a.plot("comebacks", comebacksFigure(ev, lengths))
	if len(lengths) > mostDistributions && len(ev.sizes()) > 1 {
		a.prefer("size")
	}
}

func rollsFigure(ev *evidence, lengths []gameLength) figure.Figure {
	panels := figure.Panels{SharedY: true}
	longest := 0
	var medians []float64
	var alt []string
	for _, l := range lengths {
		longest = max(longest, int(l.rolls.quantile(0.999).Value))
		medians = append(medians, l.rolls.quantile(0.5).Value)
	}
	for i, l := range lengths {
		panel := figure.Panel{
			X: figure.Axis{Label: "Rolls in the game", Unit: figure.Whole, FromZero: true}, Y: figure.Axis{Unit: figure.Percent},
			Series: []figure.Series{columns(l.rolls, 1, longest)},
		}
		marked := percentiles
		if len(lengths) > 1 {
			panel.Title, marked = ev.caption(ev.parts[i]), percentiles[:1]
		}
		for _, percentile := range marked {
			at := l.rolls.quantile(percentile.q).Value
			label := either(percentile.q == 0.5, "Half", digits.Share(percentile.q)) + " end by " + words.Count(int(at))
			panel.XGuides = append(panel.XGuides, figure.Guide{At: at, Label: label})
			alt = append(alt, ev.caption(ev.parts[i])+": "+strings.ToLower(label)+" rolls.")
		}
		panels.Panels = append(panels.Panels, panel)
	}
	title := fmt.Sprintf("With %s players, half of all games are over within %s",
		words.Cardinal(ev.parts[0].players), words.Plural(int(medians[0]), "roll"))
	if least, most := int(slices.Min(medians)), int(slices.Max(medians)); least != most {
		title = fmt.Sprintf("A typical game takes from %s to %s rolls, depending on the table", words.Count(least), words.Count(most))
	} else if len(lengths) > 1 {
		title = "At each of these tables, half of all games are over within " + words.Plural(least, "roll")
	}
	return figure.Figure{
		Title: title, Subtitle: "Share of games that last each number of rolls", Plot: panels, Alt: strings.Join(alt, " "),
		Notes: ev.footer("", "", "The longest games, under 0.1% of all, are off the scale."),
	}
}

// ends returns the parts with the fewest and the most players, of the first variant.
func (ev *evidence) ends() (smallest, largest part) {
	smallest, largest = ev.parts[0], ev.parts[0]
	for _, p := range ev.parts {
		if p.variant == smallest.variant {
			smallest, largest = either(p.players < smallest.players, p, smallest), either(p.players > largest.players, p, largest)
		}
	}
	return smallest, largest
}

// under starts a title that holds only for one variant.
func under(p part, title string) string {
	return either(p.variant == "", words.Capital(title), "With "+p.variant+", "+title)
}

func sizeFigure(ev *evidence, lengths []gameLength) figure.Figure {
	panel := func(title string, of func(gameLength) stats.Estimate) figure.Panel {
		p := ev.bySize(figure.Axis{FromZero: true}, figure.Line, func(i int) figure.Point {
			return figure.Point{Y: span(of(lengths[i])), Label: digits.Amount.Rough(of(lengths[i]))}
		})
		p.Title = title
		return p
	}
	small, large := ev.ends()
	title := fmt.Sprintf("a game takes %s rolls with %d players", digits.Amount.Rough(lengths[small.index].rolls.mean), small.players)
	if large.players > small.players {
		title += fmt.Sprintf(" and %s with %d", digits.Amount.Rough(lengths[large.index].rolls.mean), large.players)
	}
	return figure.Figure{
		Title:    under(small, title),
		Subtitle: "Average length of a game and size of the final pot, by table size",
		Notes:    ev.footer("", bands),
		Plot: figure.Panels{Panels: []figure.Panel{
			panel("Rolls in a game", func(l gameLength) stats.Estimate { return l.rolls.mean }),
			panel("Chips in the pot", func(l gameLength) stats.Estimate { return l.pot.mean }),
		}},
	}
}

func comebacksFigure(ev *evidence, lengths []gameLength) figure.Figure {
	panel := ev.bySize(figure.Axis{Unit: figure.Percent, FromZero: true}, figure.Dots, func(i int) figure.Point {
		return figure.Point{Y: span(lengths[i].comebacks), Label: digits.Percent.Brief(lengths[i].comebacks, 1)}
	})
	_, large := ev.ends()
	return figure.Figure{
		Lead: under(large, fmt.Sprintf("at a table of %d, the winner had been down to no chips in %s of games.",
			large.players, digits.Percent.Prose(lengths[large.index].comebacks))),
		Title: under(large, fmt.Sprintf("at a table of %d, %s of winners had been down to no chips",
			large.players, digits.Percent.Brief(lengths[large.index].comebacks, 1))),
		Subtitle: "Share of games won by a player who at some point had no chips, by table size",
		Notes:    ev.footer("", whiskers),
		Plot:     figure.Panels{Panels: []figure.Panel{panel}},
	}
}
