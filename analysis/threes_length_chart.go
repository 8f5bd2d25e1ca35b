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

// A lengthChart shows one quantity of Threes: its distribution at a few tables,
// or else its mean at each.
type lengthChart struct {
	plot, noun, axis string
	// average is the title, with a place for the mean or the range of means.
	average string
	of      func(lengthTable) quantity
}

func (a *Answer) plotThreesLengths(tables []lengthTable, strategies string) {
	stakes := tables[0].stake() + "s"
	for _, c := range []lengthChart{
		{"pot", "final pot", "Pot, in " + stakes, "the pot averages %s " + stakes, func(t lengthTable) quantity { return t.pot }},
		{"score", "winning score", "Winning score", "the winner scores %s on average", func(t lengthTable) quantity { return t.score }},
		{"rolls", "number of rolls", "Rolls in the game", "a game takes %s rolls on average", func(t lengthTable) quantity { return t.rolls }},
	} {
		f := c.draw(tables)
		f.Notes = append(f.Notes, strategies+either(c.plot == "score", " Instant wins are left out.", ""))
		a.plot(c.plot, f)
	}
}

func (c lengthChart) draw(tables []lengthTable) figure.Figure {
	const mostDistributions = 6
	ev := tables[0].ev
	means := each(tables, func(t lengthTable) stats.Estimate { return c.of(t).mean })
	written := each(means, func(e stats.Estimate) string { return digits.Amount.Brief(e, either(e.Value < 10, 2, 1)) })
	least, most := written[slices.Index(values(means), slices.Min(values(means)))], written[slices.Index(values(means), slices.Max(values(means)))]
	f := figure.Figure{
		Title: words.Capital(fmt.Sprintf(c.average, "from "+least+" to "+most)) + ", depending on the table",
		Alt:   strings.Join(each(tables, func(t lengthTable) string { return ev.caption(t.part) + ": an average of " + written[t.index] + "." }), " "),
	}
	if least == most {
		f.Title = either(len(tables) > 1, "At each of these tables, ", "With "+words.Cardinal(tables[0].players)+" players, ") + fmt.Sprintf(c.average, least)
	}
	if len(tables) <= mostDistributions && !slices.ContainsFunc(tables, func(t lengthTable) bool { return c.of(t).distribution == nil }) {
		f.Subtitle, f.Plot = "Share of games with each "+c.noun, c.distributions(tables, written)
		f.Notes = ev.footer("", whiskers, "Up to 0.1% of games are off the scale.")
		return f
	}
	f.Subtitle, f.Notes = "Average "+c.noun+" per game", ev.footer("", whiskers)
	if len(tables) > mostRows && len(ev.sizes()) > 1 {
		f.Notes, f.Plot = ev.footer("", bands), figure.Panels{Panels: []figure.Panel{ev.bySize(figure.Axis{FromZero: true}, figure.Line,
			func(i int) figure.Point { return figure.Point{Y: span(means[i]), Label: written[i]} })}}
		return f
	}
	f.Plot = figure.Ranking{Axis: figure.Axis{FromZero: true}, Rows: each(tables, func(t lengthTable) figure.Row {
		return figure.Row{Span: span(means[t.index]), Label: ev.caption(t.part), Text: written[t.index]}
	})}
	return f
}

func (c lengthChart) distributions(tables []lengthTable, means []string) figure.Panels {
	const rare = 0.0005 // at each end
	low := slices.Min(each(tables, func(t lengthTable) int { return int(c.of(t).quantile(rare).Value) }))
	high := slices.Max(each(tables, func(t lengthTable) int { return int(c.of(t).quantile(1 - rare).Value) }))
	return figure.Panels{SharedY: true, Panels: each(tables, func(t lengthTable) figure.Panel {
		return figure.Panel{
			Title: either(len(tables) > 1, t.ev.caption(t.part), ""),
			X:     figure.Axis{Label: c.axis, Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
			Series:  []figure.Series{columns(c.of(t), low, max(high, low+1))},
			XGuides: []figure.Guide{{At: c.of(t).mean.Value, Label: "Average " + means[t.index]}},
		}
	})}
}
