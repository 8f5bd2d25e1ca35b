package advise

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// figure draws the largest table of each variant, whose lines cover the most.
func (q Odds) figure(ev *answer.Evidence, tables []prospect) figure.Figure {
	largest := slices.Max(ev.Sizes())
	var verdicts, alt []string
	panels := figure.Panels{SharedY: true}
	for _, t := range tables {
		if slices.ContainsFunc(tables, func(other prospect) bool { return other.Variant == t.Variant && other.Players > t.Players }) {
			continue
		}
		panels.Panels = append(panels.Panels, t.panel(len(ev.Variants()) == 1))
		verdicts = list.AppendNew(verdicts, t.verdict())
		alt = append(alt, fmt.Sprintf("%s, a score of %v: %s.", t.Heading(), t.score, strings.Join(list.Map(t.drawn(), func(after int) string {
			return digits.Chance(t.byAfter[after][t.score]) + " with " + stillToRoll(after)
		}), ", ")))
	}
	notes := append(adviceFootnotes(ev, q.Tables, q.Against), "Later ties count at their true odds.")
	if len(ev.Sizes()) > 1 {
		notes = append(notes, "Only the largest table is shown, of "+words.Cardinal(largest)+".")
	}
	return figure.Figure{
		Title:    words.Either(len(verdicts) == 1, verdicts[0], fmt.Sprintf("Whether a score of %v is good enough depends on the rules", q.Score)),
		Subtitle: "Chance that the lowest score so far goes on to win the game, by the number of players still to roll",
		Notes:    ev.Footer("", "", notes...), Alt: strings.Join(alt, " "), Plot: panels,
	}
}

// drawn picks as many lines as can each carry a name.
func (t prospect) drawn() []int {
	const most = 3
	afters := t.afters()
	if len(afters) <= most {
		return afters
	}
	return []int{1, 2, afters[len(afters)-1]}
}

func (t prospect) panel(alone bool) figure.Panel {
	const visible = 0.05
	panel := figure.Panel{
		Title: words.Either(alone, "", words.Capital(t.Variant)),
		X:     figure.Axis{Label: "Your final score", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent, FromZero: true},
		XGuides: []figure.Guide{{At: float64(t.score)}},
	}
	for _, after := range t.drawn() {
		line := figure.Series{Name: stillToRoll(after), Mark: figure.Line}
		for score, chance := range t.byAfter[after][:t.worthShowing(visible)+1] {
			point := figure.Point{X: float64(score), Y: figure.Exactly(chance)}
			if score == int(t.score) && alone && chance >= visible {
				point.Label = digits.Chance(chance)
			}
			line.Points = append(line.Points, point)
		}
		panel.Series = append(panel.Series, line)
	}
	return panel
}
