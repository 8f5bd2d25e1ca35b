package replay

import (
	"slices"

	"dice.example/pipwise.git/analysis/calls"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// A threesEvent is one row of a replay. What does not apply is left at zero.
type threesEvent struct {
	name            string
	seat            int
	round, try, pot int
	dice, kept      string
	points          int
	score, call     string
}

func (n threesNarrator) add(e threesEvent) {
	plan := ""
	if e.seat != noSeat {
		plan = n.plans[n.place(e.seat)].Name()
	}
	n.Rows = append(n.Rows,
		n.row(e.name, e.seat,
			slices.Concat(cell.Text("strategy", plan), cell.Whole("round", e.round).OnlyIf(e.round > 0),
				cell.Whole("try", e.try).OnlyIf(e.try > 0),
				cell.Text("dice", e.dice), cell.Text("kept", e.kept),
				cell.Whole("points", e.points).OnlyIf(e.name == "roll"),
				cell.Text("score", e.score), cell.Text("call", e.call), cell.Whole("pot", e.pot).OnlyIf(e.pot > 0))))
}

func (n threesNarrator) addRows() {
	call := ""
	if n.atlas() {
		call = words.Either(n.story.CalledLow, "low", "high")
	}
	for i, throws := range n.story.Opening {
		for _, t := range throws {
			n.add(threesEvent{name: "opening", seat: slices.Index(n.chairs, t.By), try: i +
				1, dice: spaced(t.Faces), call: call})
		}
	}
	for seat := range n.chairs {
		n.add(threesEvent{name: "ante", seat: seat, round: 1, pot: seat + 1})
	}
	for _, round := range n.story.Told {
		for _, turn := range round.Turns {
			n.addTurnRows(round, turn)
		}
		n.addTieRows(round)
	}
	n.add(threesEvent{name: "win", seat: n.story.Winner, round: n.story.Rounds, pot: n.lastRound().Pot, score: n.story.Score.String()})
}

func (n threesNarrator) addTurnRows(round Round, turn Turn) {
	for _, step := range turn.Steps {
		e := threesEvent{
			name: "roll", seat: turn.Seat, round: round.Number, pot: round.Pot,
			dice: step.Roll.String(), kept: step.Kept.String(), points: step.Points,
			call: n.called(calls.ForRoll(step.Roll)),
		}
		if step.Off > 0 {
			e.name, e.try, e.call = "off-table", step.Off, n.called(calls.ForThrowOff(step.Off))
		}
		n.add(e)
	}
	n.add(threesEvent{
		name: "score", seat: turn.Seat, round: round.Number, pot: round.Pot,
		score: turn.Score.String(), call: n.called(calls.ForScore(turn.Score)),
	})
}

func (n threesNarrator) addTieRows(round Round) {
	call := words.Either(n.rules.Tie == threes.Push, n.called(calls.Push), "")
	for _, seat := range round.Tied {
		n.add(threesEvent{name: "tie", seat: seat, round: round.Number, pot: round.Pot, score: round.TiedOn.String(), call: call})
	}
	for i, seat := range round.Anted {
		n.add(threesEvent{name: "ante", seat: seat, round: round.Number + 1, pot: round.Pot + i + 1})
	}
	for i, throws := range round.Ordering {
		for _, t := range throws {
			n.add(threesEvent{name: "order", seat: t.By, round: round.Number + 1, try: i + 1, dice: spaced(t.Faces)})
		}
	}
}
