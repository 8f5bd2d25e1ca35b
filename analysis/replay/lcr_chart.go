package replay

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// figure draws the chips through the game: a panel for each player at a small
// table, where whole numbers would hide each other's lines.
func (n lcrNarrator) figure() figure.Figure {
	const mostPanels = 4
	won := n.story.Winner
	alone, others := list.AppendNew([]int{n.focus}, won), []int(nil)
	for _, seat := range clockwise(won, len(n.chairs)) {
		if len(n.chairs) <= mostPanels {
			alone = list.AppendNew(alone, seat)
		} else if !slices.Contains(alone, seat) {
			others = append(others, seat)
		}
	}
	plot := figure.Panels{SharedY: true, Panels: list.Map(alone, func(seat int) figure.Panel {
		return n.panel(n.subject(seat)+words.Either(seat == won, ", the winner", ""), []int{seat})
	})}
	if others != nil {
		plot.Panels = append(plot.Panels, n.panel("The richest of the others", others))
	}
	var notes []string
	if n.story.Thefts > 0 {
		notes = append(notes,
			"Points on a line are the rolls on which "+words.Either(others == nil, "a player", "a named player")+" steals.")
	}
	if n.story.KnockOuts > 0 && others != nil {
		notes = append(notes, "Points at zero are knock-outs.")
	}
	if n.story.Glimpses != nil {
		notes = append(notes, "The middle of the game is drawn from evenly spaced rolls, and not marked.")
	}
	return figure.Figure{
		Subtitle: "Chips held after each roll, at a table of " + words.Cardinal(len(n.chairs)), Notes: notes, Plot: plot,
		Alt: fmt.Sprintf("%s starts with %s and ends with %d.", n.subject(n.focus),
			words.Plural(n.story.Chips[n.focus], "chip"), n.story.last().Chips[n.focus]),
	}
}

// panel draws the most chips that any of some seats holds.
func (n lcrNarrator) panel(title string, seats []int) figure.Panel {
	inFocus := seats[0] == n.focus
	steps, marks := figure.Series{Mark: figure.Steps, Muted: !inFocus}, figure.Series{Mark: figure.Dots, Muted: !inFocus}
	add := func(x float64, t lcrTurn) {
		most := slices.Max(list.Map(seats, func(seat int) int { return t.Chips[seat] }))
		steps.Points = append(steps.Points, figure.Point{X: x, Y: stats.Exact(float64(most))})
	}
	turns := slices.Concat([]lcrTurn{n.story.start()}, n.story.Told, n.story.Glimpses)
	slices.SortStableFunc(turns, func(a, b lcrTurn) int { return a.Turn - b.Turn })
	for _, t := range turns {
		if t.Marks != "" || t.Turn == 0 {
			add(float64(t.Roll), t)
			if inFocus {
				steps.Points[len(steps.Points)-1].Names = figure.Names{fmt.Sprint("roll ", t.Roll)}
			}
		}
		if t.killsDeal() {
			add(float64(t.Roll)+betweenRolls, n.story.restart(t))
		}
	}
	if len(seats) == 1 {
		steps.Names, marks.Names = n.markNames(seats[0]), n.markNames(seats[0])
	}
	panel := figure.Panel{
		Title: title, Series: []figure.Series{steps}, XGuides: n.dealGuides(inFocus),
		X: figure.Axis{Label: "Rolls", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Whole, FromZero: true},
	}
	marks.Points = n.eventPoints(seats)
	if marks.Points != nil {
		panel.Series = append(panel.Series, marks)
	}
	return panel
}

// betweenRolls is where a deal starts, after the roll that ended the one before.
const betweenRolls = 0.5

func (n lcrNarrator) dealGuides(labelled bool) (guides []figure.Guide) {
	const mostLabels = 3
	for _, t := range n.story.Told {
		if !t.killsDeal() {
			continue
		}
		guide := figure.Guide{At: float64(t.Roll) + betweenRolls}
		if labelled && (n.story.DeadDeals <= mostLabels || t.DeadDeals+1 == n.story.DeadDeals) {
			guide.Label = fmt.Sprint("Deal ", t.DeadDeals+2)
		}
		guides = append(guides, guide)
	}
	return guides
}

// eventPoints marks the knock-outs of some seats, and the thefts of a lone one.
func (n lcrNarrator) eventPoints(seats []int) (points []figure.Point) {
	for _, t := range n.story.Told {
		if len(seats) == 1 && t.Seat == seats[0] && len(t.Robbed) > 0 {
			points = append(points, figure.Point{
				X: float64(t.Roll), Y: stats.Exact(float64(t.Chips[t.Seat])), Text: words.Capital(n.wilds(t)),
			})
		}
		for _, seat := range t.KnockedOut {
			if slices.Contains(seats, seat) {
				points = append(points, figure.Point{
					X: float64(t.Roll), Label: words.Either(len(seats) == 1, "Out", ""), Text: n.subject(seat) + " is out",
				})
			}
		}
	}
	return points
}
