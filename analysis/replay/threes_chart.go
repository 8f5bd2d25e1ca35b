package replay

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// figure draws every turn's score: a bar each, or dots if they are many.
func (n threesNarrator) figure() figure.Figure {
	const mostBars = 12
	rounds, turns := n.story.Told, 0
	f := figure.Figure{Subtitle: "The score of each turn, in playing order; the lowest wins"}
	for i, round := range slices.Backward(rounds) {
		turns += len(round.Turns)
		if i > 0 && round.Number > rounds[i-1].Number+1 {
			rounds, f.Notes = rounds[i:], []string{"Rounds before round " + words.Count(round.Number) + " are left out."}
			break
		}
	}
	f.Alt = "The last round: " +
		strings.Join(list.Map(n.lastRound().Turns,
			func(t Turn) string { return n.name(t.Seat) + ", " + scoreWords(t.Score) }), "; ") + "."
	f.Plot = n.scoreBars(rounds)
	if turns > mostBars {
		f.Plot = n.scoreDots(rounds)
		if n.story.Score == threes.InstantWin {
			f.Notes = append(f.Notes, "The instant win is drawn at zero.")
		}
		if setup.HasMishaps(n.rules) {
			f.Notes = append(f.Notes, "Turns without a score are not drawn.")
		}
	}
	return f
}

func scoreWords(score threes.Score) string { return strings.ReplaceAll(score.String(), "-", " ") }

// height is zero for a turn without a total.
func height(score threes.Score) stats.Estimate {
	if score > threes.WorstScore {
		return stats.Estimate{}
	}
	return stats.Exact(float64(max(score, 0)))
}

// inFocus picks the winning turn, or every turn of a highlighted loser.
func (n threesNarrator) inFocus(round Round, turn Turn) bool {
	return turn.Seat == n.focus && (n.focus != n.story.Winner || round.Number == n.story.Rounds)
}

func (n threesNarrator) scoreBars(rounds []Round) figure.Ranking {
	bars := figure.Ranking{Axis: figure.Axis{Label: "Points", Unit: figure.Whole, FromZero: true}, Bars: true}
	for _, round := range rounds {
		for _, turn := range round.Turns {
			bars.Rows = append(bars.Rows, figure.Row{
				Estimate: height(turn.Score),
				Group:    words.Either(n.story.Rounds > 1, "Round "+words.Count(round.Number), ""),
				Label:    n.subject(turn.Seat),
				Text: scoreWords(turn.Score) +
					words.Either(round.Tied != nil && turn.Score == round.TiedOn, ", tied", ""),
				Accent: n.inFocus(round, turn),
				Names:  n.markNames(turn.Seat),
			})
		}
	}
	return bars
}

func (n threesNarrator) scoreDots(rounds []Round) figure.Panels {
	const mostGuides = 4
	panel := figure.Panel{
		X: figure.Axis{Label: "Turn", Unit: figure.Whole},
		Y: figure.Axis{Label: "Points", Unit: figure.Whole, FromZero: true},
	}
	dots, x := figure.Series{Mark: figure.Dots}, 0.0
	for i, round := range rounds {
		if i > 0 && (len(rounds) <= mostGuides || i == len(rounds)-1) {
			panel.XGuides = append(panel.XGuides, figure.Guide{
				At: x + 0.5, Label: fmt.Sprint("Round ", words.Count(round.Number)),
			})
		}
		for _, turn := range round.Turns {
			x++
			if turn.Score <= threes.WorstScore {
				point := figure.Point{
					X: x, Y: height(turn.Score), Accent: n.inFocus(round, turn), Names: n.markNames(turn.Seat),
				}
				if round.Number == n.story.Rounds && (point.Accent || turn.Seat == n.story.Winner) {
					point.Label = n.subject(turn.Seat)
				}
				dots.Points = append(dots.Points, point)
			}
		}
	}
	panel.Series = []figure.Series{dots}
	return figure.Panels{Panels: []figure.Panel{panel}}
}
