package replay

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/cell"
)

// An lcrEvent is one row of a replay.
type lcrEvent struct {
	name  string
	seat  int
	after lcrTurn // the turn that it is part of
	// Only some events have the rest.
	try    int
	dice   string
	victim int // a seat from 1
}

func (n lcrNarrator) add(e lcrEvent) {
	t, playing, rolled := e.after, e.name != "opening", e.name == "roll"
	count := func(column, mark string) cell.Row {
		return cell.Whole(column, strings.Count(t.Marks, mark)).OnlyIf(rolled)
	}
	row := n.row(e.name, e.seat, slices.Concat(
		cell.Whole("try", e.try).OnlyIf(!playing),
		slices.Concat(cell.Whole("roll", t.Roll), cell.Whole("turn", t.Turn)).OnlyIf(playing),
		cell.Text("dice", e.dice), count("left", "L"), count("center", "C"), count("right", "R"),
		slices.Concat(cell.Text("chips", spaced(t.Chips)), cell.Whole("pot", t.Pot)).OnlyIf(playing)))
	n.Rows = append(n.Rows, slices.Concat(row,
		slices.Concat(cell.Whole("deal", t.DeadDeals+1), cell.Whole("set_aside", t.SetAside)).OnlyIf(playing),
		count("wilds", "W"), cell.Whole("pot_taken", t.PotTaken).OnlyIf(rolled), n.who("victim_", e.victim-1)))
}

func (n lcrNarrator) addRows() {
	for i, throws := range n.story.Opening {
		for _, t := range throws {
			n.add(lcrEvent{name: "opening", seat: slices.Index(n.chairs, t.By), try: i + 1, dice: spaced(t.Faces)})
		}
	}
	n.addStartRows(n.story.start())
	for _, t := range n.story.Told {
		if t.Marks != "" {
			n.add(lcrEvent{name: "roll", seat: t.Seat, after: t, dice: t.Marks})
		}
		for _, victim := range t.Robbed {
			n.add(lcrEvent{name: "theft", seat: t.Seat, after: t, victim: victim + 1})
		}
		n.addKnockOutRows(t, t.KnockedOut)
		if t.killsDeal() {
			n.add(lcrEvent{name: "dead-deal", seat: noSeat, after: t})
			n.addStartRows(n.story.restart(t))
		}
	}
	n.add(lcrEvent{name: "win", seat: n.story.Winner, after: n.story.last()})
}

func (n lcrNarrator) addStartRows(start lcrTurn) {
	n.add(lcrEvent{name: "start", seat: noSeat, after: start})
	n.addKnockOutRows(start, start.Out)
}

func (n lcrNarrator) addKnockOutRows(t lcrTurn, seats []int) {
	for _, seat := range seats {
		n.add(lcrEvent{name: "knock-out", seat: seat, after: t})
	}
}
