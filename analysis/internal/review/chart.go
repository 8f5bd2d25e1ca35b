package review

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// reviewFigure draws the costliest kinds of mistake, sharing its rows between tables.
func reviewFigure(critiques []critique) figure.Figure {
	const mostBars = 8
	first, ev := critiques[0], critiques[0].ev
	bars := figure.Ranking{Axis: figure.Axis{Unit: figure.Number, FromZero: true}, Bars: true}
	var alt []string
	for _, c := range critiques {
		add := func(label string, loss float64, accent bool) {
			written := digits.Points.Unsigned().Rough(stats.Exact(loss))
			bars.Rows = append(bars.Rows, figure.Row{
				Span: figure.Exactly(loss * digits.Points.Scale), Text: written, Label: label, Accent: accent,
				Group: words.Either(len(critiques) > 1, ev.Caption(c.Part), ""),
			})
			alt = append(alt, label+", "+written)
		}
		for i, l := range c.lessons[:min(len(c.lessons), c.top(), max(1, mostBars/len(critiques)))] {
			add(l.Habit.String(), l.Loss, i == 0)
		}
		if len(c.lessons) == 0 {
			add("No mistakes", 0, false)
		}
	}
	opponents := words.Either(len(critiques) > 1, "opponents", words.Cardinal(first.Players-1)+words.Either(first.Players == 2, " opponent", " opponents"))
	notes := []string{answer.SharedRules(ev.Settings()), "Exact figures, averaged over the seats and measured from the best response."}
	if slices.ContainsFunc(first.Tables, setup.HasMishaps) {
		notes = append(notes, "Mistakes are judged without throws off the table or the Sadness Rule.")
	}
	return figure.Figure{
		Title:    reviewTitle(critiques),
		Subtitle: "Percentage points of win rate lost to the costliest kinds of mistake, against " + opponents + " playing " + ev.Quoted(first.Against),
		Notes:    notes, Alt: strings.Join(alt, "; ") + ".", Plot: bars,
	}
}

func reviewTitle(critiques []critique) string {
	name := critiques[0].ev.Quoted(critiques[0].Strategy)
	losses := list.Map(critiques, func(c critique) float64 { return totalLoss(c.lessons) })
	if slices.Max(losses) == 0 {
		return name + " makes no mistakes against these opponents"
	}
	return fmt.Sprintf("Mistakes cost %s %s%s wins in every 100 games",
		name, words.Either(len(losses) > 1, "up to ", ""), digits.PerHundred.Unsigned().Rough(stats.Exact(slices.Max(losses))))
}
