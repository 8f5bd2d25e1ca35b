package length

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A lengthChart shows one quantity of Threes: its distribution at a few tables,
// or else its mean at each.
type lengthChart struct {
	plot, noun, axis string
	// average is the title, with a place for the mean or the range of means.
	average string
	of      func(lengthTable) quantity
}

func plotThreesLengths(a *answer.Answer, tables []lengthTable, strategies string) {
	stakes := tables[0].stake() + "s"
	for _, c := range []lengthChart{
		{"pot", "final pot", "Pot, in " + stakes, "the pot averages %s " + stakes, func(t lengthTable) quantity { return t.pot }},
		{"score", "winning score", "Winning score", "the winner scores %s on average", func(t lengthTable) quantity { return t.score }},
		{"rolls", "number of rolls", "Rolls in the game", "a game takes %s rolls on average", func(t lengthTable) quantity { return t.rolls }},
	} {
		f := c.draw(tables)
		f.Notes = append(f.Notes, strategies+words.Either(c.plot == "score", " Instant wins are left out.", ""))
		a.Plot(c.plot, answer.Finding{}, f)
	}
}

func (c lengthChart) draw(tables []lengthTable) figure.Figure {
	const mostDistributions = 6
	ev := tables[0].ev
	means := list.Map(tables, func(t lengthTable) stats.Estimate { return c.of(t).mean })
	written := list.Map(means, func(e stats.Estimate) string { return digits.Amount.Brief(e, words.Either(e.Value < 10, 2, 1)) })
	least, most := written[slices.Index(verdict.Values(means), slices.Min(verdict.Values(means)))], written[slices.Index(verdict.Values(means), slices.Max(verdict.Values(means)))]
	f := figure.Figure{
		Title: words.Capital(fmt.Sprintf(c.average, "from "+least+" to "+most)) + ", depending on the table",
		Alt:   strings.Join(list.Map(tables, func(t lengthTable) string { return ev.Caption(t.Part) + ": an average of " + written[t.Index] + "." }), " "),
	}
	if least == most {
		f.Title = words.Either(len(tables) > 1, "At each of these tables, ", "With "+words.Cardinal(tables[0].Players)+" players, ") + fmt.Sprintf(c.average, least)
	}
	if len(tables) <= mostDistributions && !slices.ContainsFunc(tables, func(t lengthTable) bool { return c.of(t).Distribution == nil }) {
		f.Subtitle, f.Plot = "Share of games with each "+c.noun, c.distributions(tables, written)
		f.Notes = ev.Footer("", answer.Whiskers, "Up to 0.1% of games are off the scale.")
		return f
	}
	f.Subtitle, f.Notes = "Average "+c.noun+" per game", ev.Footer("", answer.Whiskers)
	if len(tables) > answer.MostRows && len(ev.Sizes()) > 1 {
		f.Notes, f.Plot = ev.Footer("", answer.Bands), figure.Panels{Panels: []figure.Panel{ev.BySize(figure.Axis{FromZero: true}, figure.Line,
			func(i int) figure.Point { return figure.Point{Y: answer.Span(means[i]), Label: written[i]} })}}
		return f
	}
	f.Plot = figure.Ranking{Axis: figure.Axis{FromZero: true}, Rows: list.Map(tables, func(t lengthTable) figure.Row {
		return figure.Row{Span: answer.Span(means[t.Index]), Label: ev.Caption(t.Part), Text: written[t.Index]}
	})}
	return f
}

func (c lengthChart) distributions(tables []lengthTable, means []string) figure.Panels {
	const rare = 0.0005 // at each end
	low := slices.Min(list.Map(tables, func(t lengthTable) int { return int(c.of(t).Quantile(rare).Value) }))
	high := slices.Max(list.Map(tables, func(t lengthTable) int { return int(c.of(t).Quantile(1 - rare).Value) }))
	return figure.Panels{SharedY: true, Panels: list.Map(tables, func(t lengthTable) figure.Panel {
		return figure.Panel{
			Title: words.Either(len(tables) > 1, t.ev.Caption(t.Part), ""),
			X:     figure.Axis{Label: c.axis, Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
			Series:  []figure.Series{answer.Histogram(c.of(t), low, max(high, low+1))},
			XGuides: []figure.Guide{{At: c.of(t).mean.Value, Label: "Average " + means[t.Index]}},
		}
	})}
}
