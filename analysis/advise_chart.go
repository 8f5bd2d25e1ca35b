package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/advice"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func (q Advise) figure(ev *evidence, tables []counsel) figure.Figure {
	const mostKeeps, fewestKeeps = 10, 2
	shown := max(mostKeeps/len(tables), fewestKeeps)
	ranking := figure.Ranking{Axis: figure.Axis{Unit: figure.Percent, FromZero: true}, Bars: true}
	var alt, situations []string
	for _, c := range tables {
		options := c.options[:min(shown, len(c.options))]
		for _, o := range options {
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span: figure.Exactly(o.Win), Text: chanceInWords(o.Win), Accent: o.AsGood(options[0]),
				Group: either(len(tables) > 1, ev.caption(c.part), ""), Label: keepLabel(o),
			})
		}
		alt = append(alt, c.heading()+": "+strings.Join(each(options, func(o advice.Option) string {
			return keepLabel(o) + ", " + chanceInWords(o.Win)
		}), "; ")+".")
		situations = appendNew(situations, c.situation())
	}
	f := figure.Figure{
		Title: q.chartTitle(tables), Subtitle: fmt.Sprintf("Chance of winning after rolling %v", q.Roll), Alt: strings.Join(alt, " "), Plot: ranking,
		Notes: ev.footer("", "", adviceFootnotes(ev, q.Tables, q.Against)...),
	}
	if len(situations) == 1 {
		f.Subtitle += ": " + situations[0]
	}
	if slices.ContainsFunc(tables, func(c counsel) bool { return len(c.options) > shown }) {
		f.Notes = append(f.Notes, fmt.Sprintf("Only the best %d keeps are shown.", shown))
	}
	return f
}

func keepLabel(o advice.Option) string {
	return either(o.Kept.Len() == 0, "Re-roll", "Keep "+o.Kept.String())
}

func (q Advise) chartTitle(tables []counsel) string {
	var verdicts []string
	for _, c := range tables {
		verdict, _ := c.verdict()
		verdicts = appendNew(verdicts, verdict)
	}
	return either(len(verdicts) == 1, verdicts[0], fmt.Sprintf("What to keep from %v depends on the table", q.Roll))
}

// adviceFootnotes say whom a chart of advice or of odds is against.
func adviceFootnotes(ev *evidence, tables []threes.Rules, field strategy.Plan) []string {
	notes := []string{"Everyone else plays " + ev.quoted(field) + "."}
	if sizes := ev.sizes(); len(sizes) == 1 {
		notes[0] = "A table of " + words.Cardinal(sizes[0]) + ", where everyone else plays " + ev.quoted(field) + "."
	}
	if slices.ContainsFunc(tables, hasMishaps) {
		notes = append(notes, "The figures ignore throws off the table and the Sadness Rule.")
	}
	return notes
}
