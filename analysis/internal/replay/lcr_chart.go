package replay

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// figure draws the chips through the game: a panel for each player at a small
// table, where whole numbers would hide each other's lines.
func (n lcrNarrator) figure() figure.Figure {
	const mostPanels = 4
	rolls := slices.Concat([]LCRRoll{{Chips: n.story.Chips}}, n.story.Told, n.story.Glimpses)
	slices.SortFunc(rolls, func(a, b LCRRoll) int { return a.Roll - b.Roll })
	panel := func(title string, wins bool, chips func(held []int) int) figure.Panel {
		steps := figure.Series{Mark: figure.Steps, Key: words.Either(wins, "winner", "others"), Points: list.Map(rolls, func(r LCRRoll) figure.Point {
			return figure.Point{X: float64(r.Roll), Y: figure.Exactly(float64(chips(r.Chips)))}
		})}
		return figure.Panel{
			Title: title, Series: []figure.Series{steps},
			X: figure.Axis{Label: "Rolls", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Whole, FromZero: true},
		}
	}
	won, plot := n.story.Winner, figure.Panels{SharedY: true}
	// The winner comes first, and so takes the accent colour.
	for i := range words.Either(len(n.chairs) <= mostPanels, len(n.chairs), 1) {
		seat := (won + i) % len(n.chairs)
		title := n.subject(seat) + words.Either(seat == won, ", the winner", "")
		plot.Panels = append(plot.Panels, panel(title, seat == won, func(held []int) int { return held[seat] }))
	}
	if len(n.chairs) > mostPanels {
		plot.Panels = append(plot.Panels, panel("The richest of the others", false, func(held []int) int {
			return slices.Max(slices.Concat(held[:won], held[won+1:]))
		}))
	}
	f := figure.Figure{
		Title: n.outcome(), Subtitle: fmt.Sprintf("Chips held after each roll, at a table of %s", words.Cardinal(len(n.chairs))),
		Notes: n.chartNotes(), Plot: plot,
		Alt: fmt.Sprintf("%s starts with %s and ends with %d.", n.subject(won), words.Plural(n.story.Chips[won], "chip"), rolls[len(rolls)-1].Chips[won]),
	}
	if n.story.Glimpses != nil {
		f.Notes = n.chartNotes("The middle of the game is drawn from evenly spaced rolls.")
	}
	return f
}
