package replay

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/calls"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

func (n threesNarrator) tellRound(round Round) {
	s := answer.Section{Heading: "Round " + words.Count(round.Number)}
	if round.Number == 1 {
		s.Add(answer.Plain(finding.Other, "Everyone antes, and %s rolls first.", n.name(0)))
	}
	s.Text("Player")
	s.Text("Rolls")
	s.Text("Keeps")
	s.Numbers("Points")
	s.Text("What happens")
	best := threes.NoScore
	for _, turn := range round.Turns {
		for i, step := range turn.Steps {
			cells, said := n.stepCells(step, turn.Score == threes.InstantWin && i == len(turn.Steps)-1)
			if i == len(turn.Steps)-1 {
				said = append(said, scoreSentence(turn.Score, best), exclaimed(n.called(calls.ForScore(turn.Score))))
			}
			s.AddRow(slices.Concat([]string{words.Either(i == 0, n.subject(turn.Seat), "")}, cells,
				[]string{strings.Join(strings.Fields(strings.Join(said, " ")), " ")})...)
		}
		best = min(best, turn.Score)
	}
	n.Sections = append(n.Sections, s, answer.Section{Findings: narration(n.aftermath(round)...)})
}

// exclaimed makes a sentence of a call.
func exclaimed(call string) string {
	if call == "" {
		return ""
	}
	return "“" + strings.TrimSuffix(call, "!") + "!”"
}

func (n threesNarrator) stepCells(step Step, winsAtOnce bool) (cells, said []string) {
	if step.Off > 0 {
		return []string{"", "", ""}, []string{"Off the table.", exclaimed(n.called(calls.ForThrowOff(step.Off)))}
	}
	cells, said = []string{
		step.Roll.String(), step.Kept.String(),
		fmt.Sprint(step.Points),
	}, []string{exclaimed(n.called(calls.ForRoll(step.Roll)))}
	switch {
	case step.Kept.Len() > 0:
	case winsAtOnce:
		cells[2] = ""
	default:
		cells[1], said = "none", append(said, "Re-rolls, and must keep two.")
	}
	return cells, said
}

// scoreSentence says what a turn's score does to the best so far.
func scoreSentence(score, best threes.Score) string {
	switch {
	case score == threes.InstantWin:
		return "An instant win."
	case score == threes.Forfeit:
		return "Gives up the turn."
	case score == threes.Disqualified:
		return "Disqualified."
	case best == threes.NoScore:
		return fmt.Sprintf("Sets %v to beat.", score)
	case score < best:
		return fmt.Sprintf("Takes the lead with %v.", score)
	case score == best:
		return fmt.Sprintf("Ties the lead on %v.", score)
	default:
		return fmt.Sprintf("Scores %v, beaten by the %v.", score, best)
	}
}

// aftermath says how a round ends, and what follows.
func (n threesNarrator) aftermath(round Round) []string {
	switch {
	case round.Number == n.story.Rounds:
		return []string{fmt.Sprintf("%s takes the pot of %s antes.", n.subject(n.story.Winner), words.Count(round.Pot))}
	case round.Tied == nil:
		return []string{"Nobody has a score, so the round is played again with no new ante."}
	}
	tie := fmt.Sprintf("%s tie on %v", n.subjects(round.Tied), round.TiedOn)
	pot := words.Count(round.Pot + len(round.Anted))
	if n.rules.Tie == threes.Push {
		return []string{fmt.Sprintf("%s: a push. Everyone antes again, which makes the pot %s.", tie, pot)}
	}
	said := []string{fmt.Sprintf("%s. They ante again for a roll-off, which makes the pot %s.", tie, pot)}
	for i, throws := range round.Ordering {
		rolled := list.Map(throws, func(t throw) string { return n.name(t.By) + " rolls " + spaced(t.Faces) })
		said = append(said, words.Either(i == 0, "The highest die starts: ", "Again: ")+words.And(rolled)+".")
	}
	return said
}
