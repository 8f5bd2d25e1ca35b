package advice

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// plot draws the largest table of each variant, whose lines cover the most.
func (q Odds) plot(ev *answer.Evidence, tables []oddsTable) (answer.Finding, figure.Figure) {
	largest := list.Where(tables, func(t oddsTable) bool { return t.Players == slices.Max(ev.Sizes()) })
	subject := largest[max(slices.IndexFunc(largest, func(t oddsTable) bool { return t.InFocus }), 0)]
	title := answer.Write("%s", subject.headline())
	if len(largest) > 1 {
		title = subject.With(title)
	}
	opponents := contest.Challenge{Field: q.Against}.Against(ev).At(subject.Players)
	return answer.Title(finding.ScoreHolds, title), figure.Figure{
		Subtitle: "Chance that the lowest score so far goes on to win, by the players still to roll, against " + opponents,
		Alt:      strings.Join(list.Map(largest, oddsTable.altText), " "),
		Plot: figure.Panels{
			SharedY: true, Panels: list.Map(largest,
				func(t oddsTable) figure.Panel { return t.panel(t.Index == subject.Index) }),
		},
	}
}

func (t oddsTable) altText() string {
	chances := list.Map(t.drawn(), func(after int) string {
		return chance(t.byAfter[after][t.score]) + " with " + stillToRoll(after)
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

func (t oddsTable) panel(labelled bool) figure.Panel {
	const visible = 0.05
	panel := figure.Panel{
		Title:   words.Capital(t.Variant),
		X:       figure.Axis{Label: "Your final score", Unit: figure.Whole},
		Y:       figure.Axis{Unit: figure.Percent, FromZero: true},
		XGuides: []figure.Guide{{At: float64(t.score)}},
	}
	for _, after := range t.drawn() {
		line := figure.Series{Name: stillToRoll(after), Mark: figure.Line, Muted: !t.InFocus}
		for score, p := range t.byAfter[after][:t.worthShowing(visible)+1] {
			point := figure.Point{X: float64(score), Y: stats.Exact(p)}
			if score == int(t.score) && labelled {
				point.Label = chance(p)
			}
			line.Points = append(line.Points, point)
		}
		panel.Series = append(panel.Series, line)
	}
	return panel
}
