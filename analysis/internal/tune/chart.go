package tune

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// tuneFigure draws win rate against length, in a panel for each table.
func tuneFigure(tunings []tuning) figure.Figure {
	first, ev := tunings[0], tunings[0].ev
	opponents := words.Either(len(tunings) > 1, "opponents playing "+ev.Quoted(first.Against), ev.Opponents(first.Players, first.Against))
	notes := ev.Footer("", "")
	if len(tunings) == 1 {
		notes = slices.Insert(notes, 0, "The best rule: "+recite(first.Best[len(first.Best)-1].Rule))
	}
	return figure.Figure{
		Title:    tuneTitle(tunings),
		Subtitle: "Chance of winning with the best rule found of each length, against " + opponents,
		Notes:    notes,
		Alt:      strings.Join(list.Map(tunings, tuning.altText), " "),
		Plot:     figure.Panels{Panels: list.Map(tunings, tuning.panel), SharedY: len(ev.Sizes()) == 1},
	}
}

func briefRate(rate float64) string { return digits.Percent.Brief(stats.Exact(rate), 1) }

func (t tuning) panel() figure.Panel {
	alone, optimal := len(t.ev.Parts) == 1, t.Yardsticks.Wins[tuneOptimal]
	points := func(rules []Scored, labelled bool) []figure.Point {
		return list.Map(rules, func(s Scored) figure.Point {
			return figure.Point{X: float64(s.Rule.Length()), Y: figure.Exactly(s.WinRate), Label: words.Either(labelled, briefRate(s.WinRate), "")}
		})
	}
	panel := figure.Panel{
		Title: words.Either(alone, "", t.ev.Caption(t.Part)),
		X:     figure.Axis{Label: "Sentences to remember", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
		YGuides: []figure.Guide{{At: optimal, Label: t.ev.Label(tuneYardsticks[tuneOptimal]) + words.Either(alone, ", "+briefRate(optimal), "")}},
		Series:  []figure.Series{{Name: "Best rule", Mark: figure.Line, Points: points(t.Best, alone)}},
	}
	if !slices.Equal(t.Ladders, t.Best) {
		panel.Series = append(panel.Series, figure.Series{Name: "Going only by how many dice are left", Mark: figure.Line, Muted: true, Points: points(t.Ladders, false)})
	}
	return panel
}

func (t tuning) altText() string {
	return fmt.Sprintf("%s: %s; optimal play %s.", t.Heading(), strings.Join(list.Map(t.Best, func(s Scored) string {
		return sentenceCount(s.Rule.Length()) + " " + briefRate(s.WinRate)
	}), "; "), briefRate(t.Yardsticks.Wins[tuneOptimal]))
}

func tuneTitle(tunings []tuning) string {
	length, gap := 0, -1.0
	for _, t := range tunings {
		longest := t.Best[len(t.Best)-1]
		length, gap = max(length, longest.Rule.Length()), max(gap, t.Yardsticks.Wins[tuneOptimal]-longest.WinRate)
	}
	rule := "A rule of " + words.Either(len(tunings) > 1, "up to ", "") + sentenceCount(length)
	if gap <= verdict.Tolerance {
		return rule + " wins at least as often as “optimal” play here"
	}
	return fmt.Sprintf("%s trails optimal play by %s%s points", rule, words.Either(len(tunings) > 1, "up to ", ""), digits.Points.Unsigned().Rough(stats.Exact(gap)))
}
