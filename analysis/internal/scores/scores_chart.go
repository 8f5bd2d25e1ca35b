package scores

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

func scoresFigure(ev *answer.Evidence, byPart [][]turnScores) figure.Figure {
	panels := figure.Panels{SharedY: true}
	var alt []string
	highest := highestShown(slices.Concat(byPart...))
	for i, turns := range byPart {
		for _, t := range turns {
			bars := figure.Series{Key: t.plan.Name(), Mark: figure.Columns}
			for s := range highest + 1 {
				bars.Points = append(bars.Points, figure.Point{X: float64(s), Y: answer.Span(t.chance(s))})
			}
			panel := figure.Panel{
				Title: ev.Label(t.plan) + words.Either(len(byPart) > 1, ": "+ev.Caption(ev.Parts[i]), ""),
				X:     figure.Axis{Label: "Score (lower is better)", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
				Series: []figure.Series{bars},
			}
			if t.scored {
				panel.XGuides = []figure.Guide{{At: t.mean.Value, Label: "Average " + digits.Amount.Brief(t.mean, 2)}}
			}
			panels.Panels, alt = append(panels.Panels, panel), append(alt, t.sentence(ev))
		}
	}
	subtitle := "Share of turns that end on each score, for the first player to roll"
	if len(ev.Sizes()) == 1 {
		subtitle += " at a table of " + words.Cardinal(ev.Sizes()[0])
	}
	notes := ev.Footer("per strategy", "whiskers, where long enough to see, show", meanNote)
	if highest < threes.WorstScore {
		notes = append(notes, fmt.Sprintf("Scores above %v, under %s of turns, are off the scale.", highest, digits.Share(hiddenScores)))
	}
	return figure.Figure{
		Title: scoresTitle(ev, byPart), Subtitle: subtitle, Plot: panels, Alt: strings.Join(alt, " "),
		Notes: list.Map(notes, inTurns),
	}
}

// hiddenScores is the share of turns that a chart may leave off its right end.
const hiddenScores = 0.001

// highestShown is the score where every strategy's tail has become too thin to see.
func highestShown(turns []turnScores) (highest threes.Score) {
	for _, t := range turns {
		s := threes.WorstScore
		for tail := t.chance(s).High; s > 1 && tail < hiddenScores; tail += t.chance(s).High {
			s--
		}
		highest = max(highest, s)
	}
	return highest
}

func scoresTitle(ev *answer.Evidence, byPart [][]turnScores) string {
	var lowest turnScores
	for i, turns := range byPart {
		// The lowest is the one whose interval lies wholly under every other.
		at := slices.IndexFunc(turns, func(t turnScores) bool {
			return t.scored && !slices.ContainsFunc(turns, func(u turnScores) bool {
				return !u.plan.Equal(t.plan) && u.mean.Low <= t.mean.High+verdict.Tolerance
			})
		})
		if at < 0 || i > 0 && !turns[at].plan.Equal(lowest.plan) {
			return "No strategy clearly has the lowest average score"
		}
		lowest = turns[at]
	}
	name, mean := ev.Quoted(lowest.plan), digits.Amount.Brief(lowest.mean, 2)
	switch alone := len(byPart[0]) == 1; {
	case len(byPart) > 1:
		return name + words.Either(alone, ": how a turn ends at each table", " has the lowest average at every table shown")
	case alone:
		return name + " averages " + mean + " points a turn"
	default:
		return name + " averages " + mean + " points a turn, the lowest of these strategies"
	}
}
