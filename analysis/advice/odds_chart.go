package advice

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// plot draws the largest table of each variant, whose lines cover the most.
func (q Odds) plot(a *answer.Answer, ev *answer.Evidence, tables []oddsTable) {
	largest := slices.DeleteFunc(slices.Clone(tables), func(t oddsTable) bool {
		return slices.ContainsFunc(tables, func(other oddsTable) bool { return other.Variant == t.Variant && other.Players > t.Players })
	})
	subject := largest[slices.IndexFunc(largest, func(t oddsTable) bool { return !ev.Sidelined(t.Part) })]
	title := answer.Say(finding.ScoreHolds, "%s", words.Capital(subject.headline()))
	if len(largest) > 1 {
		title.Text = ev.At(subject.Part, subject.headline())
	}
	notes := append(footnotes(ev, q.Against), "Later ties count at their true odds.")
	if len(ev.Sizes()) > 1 {
		notes = append(notes, "Only the largest table is shown, of "+words.Cardinal(slices.Max(ev.Sizes()))+".")
	}
	a.Open(ev, title)
	a.Plot("holds", title, figure.Figure{
		Lead:     fmt.Sprintf("At a table of %s%s, %s.", words.Cardinal(subject.Players), words.Either(subject.Variant == "", "", " ("+subject.Variant+")"), subject.scoreToAimFor()),
		Subtitle: "Chance that the lowest score so far goes on to win the game, by the number of players still to roll",
		Notes:    ev.Footer("", "", notes...), Alt: strings.Join(list.Map(largest, oddsTable.altText), " "),
		Plot: figure.Panels{SharedY: true, Panels: list.Map(largest, func(t oddsTable) figure.Panel { return t.panel(ev, t.Index == subject.Index) })},
	})
}

func (t oddsTable) altText() string {
	chances := list.Map(t.drawn(), func(after int) string {
		return digits.Chance(t.byAfter[after][t.score]) + " with " + stillToRoll(after)
	})
	return fmt.Sprintf("%s, a score of %v: %s.", t.Heading(), t.score, strings.Join(chances, ", "))
}

// drawn picks as many lines as can each carry a name.
func (t oddsTable) drawn() []int {
	const most = 3
	afters := t.afters()
	if len(afters) <= most {
		return afters
	}
	return []int{1, 2, afters[len(afters)-1]}
}

func (t oddsTable) panel(ev *answer.Evidence, labelled bool) figure.Panel {
	const visible = 0.05
	panel := figure.Panel{
		Title: words.Capital(t.Variant),
		X:     figure.Axis{Label: "Your final score", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent, FromZero: true},
		XGuides: []figure.Guide{{At: float64(t.score)}},
	}
	for _, after := range t.drawn() {
		line := figure.Series{Name: stillToRoll(after), Mark: figure.Line, Muted: ev.Sidelined(t.Part)}
		for score, chance := range t.byAfter[after][:t.worthShowing(visible)+1] {
			point := figure.Point{X: float64(score), Y: figure.Exactly(chance)}
			if score == int(t.score) && labelled {
				point.Label = digits.Chance(chance)
			}
			line.Points = append(line.Points, point)
		}
		panel.Series = append(panel.Series, line)
	}
	return panel
}
