package replay

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
)

// LCR tells one game of Left, Center, Right: the very game that any other question
// counts under that number and seed.
type LCR struct {
	Tables  []lcr.Rules `json:"tables"` // just one
	ByChair bool        `json:"by_chair,omitzero"`
	// Game counts from 1. Left at zero it is the first, or the one that Find finds.
	Game uint64 `json:"game,omitzero"`
	// Find looks through a run's games for one of LCRKinds, such as "comeback".
	Find Kind `json:"find,omitzero"`
}

// Traits makes it a run.Question.
func (LCR) Traits() run.Traits {
	fits := func(s solution[lcrStory], t run.TableRecord) bool { return s.Story.fits(t.Players) }
	return run.Traits{Command: "lcr replay", Retells: true, Solutions: run.Fitting(fits)}
}

// Check checks the question and describes its table.
func (q LCR) Check() ([]run.Table, error) {
	if err := checkReplay(len(q.Tables), q.Game, q.Find); err != nil {
		return nil, err
	}
	tables, err := setup.LCR(q.Tables)
	if err == nil && q.Find != "" {
		_, err = lcrTargets.find(q.Find, q.Tables[0])
	}
	return tables, err
}

// Solver finds the game, and records it.
func (q LCR) Solver(w *run.Run, _ int, _ run.Method) (*run.Solver, error) {
	table := kernel.LCRTable{Rules: q.Tables[0], ByChair: q.ByChair}
	return replaying(w, 1, q.Game, q.Find,
		func(s search) (uint64, error) { return s.lcr(w.Ctx, table) },
		func(game uint64) (lcrStory, error) { return replayLCR(table, w.Seed, game) }), nil
}

type lcrNarrator struct {
	narrator
	story *lcrStory
	rules lcr.Rules
}

// Answer tells the game.
func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	s := answer.Solved[solution[lcrStory]](ev.Tables[0])
	n := lcrNarrator{narrator: newNarrator(ev, s.Game, s.Story.Chairs, q.ByChair), story: &s.Story, rules: q.Tables[0]}
	n.pick(n.story.Winner, func(int) []string { return nil })
	n.Add(answer.Plain(finding.Outcome, "%s, with %s in hand and %s in the pot.",
		n.outcome(), words.Plural(n.story.last().Chips[n.story.Winner], "chip"), words.Count(n.story.Pot)))
	n.tellTotals()
	n.tellOpening(n.story.Opening, "Everyone rolls three dice, and the most dots (a 1, 2 or 3) starts.",
		func(t throw) string {
			return fmt.Sprintf("%s (%s)", spaced(t.Faces), words.Plural(t.Dots, "dot"))
		})
	n.tellTurns()
	n.addRows()
	n.noteRules()
	n.noteOrigin("games", lcrTargets.describe(q.Find, uint64(s.Searched)))
	n.plot("chips", n.story.Winner, n.outcome(), n.loss, n.figure)
	return n.Answer
}

func (n lcrNarrator) outcome() string { return n.subject(n.story.Winner) + " " + n.wins() }

var howWon = map[winBy]string{byDots: " with all dots", byWilds: " with three wilds", byLastIn: " as the last one in"}

func (n lcrNarrator) wins() string {
	said := words.Either(n.story.Comeback, "comes back from no chips to win", "wins") + howWon[n.story.WonBy] +
		" after " + words.Plural(n.story.Rolls, "roll")
	if n.story.DeadDeals > 0 {
		said += " and " + words.Cardinal(n.story.DeadDeals+1) + " deals"
	}
	return said
}

// loss is the outcome, as it went for a seat that did not win.
func (n lcrNarrator) loss(seat int) string {
	most := 0
	for _, t := range n.story.Told {
		most = max(most, t.Chips[seat])
	}
	won := n.name(n.story.Winner) + " " + n.wins()
	switch {
	case slices.Contains(n.story.last().Out, seat):
		return n.subject(seat) + " is knocked out, and " + won
	case most > n.story.Chips[seat]:
		return n.subject(seat) + " gets up to " + words.Plural(most, "chip") + ", but " + won
	default:
		return n.subject(seat) + " loses, and " + won
	}
}

// tellTotals sums up what the house rules brought about.
func (n lcrNarrator) tellTotals() {
	var events []string
	if n.rules.MayDealAgain() {
		events = append(events, words.Spelled(n.story.DeadDeals, "dead deal"))
	}
	if _, on := n.rules.KnockOut.Missed(); on {
		events = append(events, words.Spelled(n.story.KnockOuts, "knock-out"))
	}
	if n.rules.Faces.HasWild() {
		events = append(events, words.Spelled(n.story.Thefts, "theft"))
	}
	if events != nil {
		n.Add(answer.Plain(finding.Outcome, "The game has %s, and the winner takes all %s chips bought.",
			words.And(events), words.Count(n.rules.TotalChips()*(n.story.DeadDeals+1))))
	}
}

func (n lcrNarrator) noteRules() {
	n.Note("L passes a chip to the next player, R to the one before and C to the pot; a dot keeps it. A player without chips is passed over, but can be given some.")
	if _, on := n.rules.KnockOut.Missed(); on {
		n.Note("A player who is out gets no more chips in that deal: L and R go to the nearest players who are still in.")
	}
	if n.rules.Faces.HasWild() {
		n.Note("W is a wild. Once L, C and R are paid, one or two wilds each steal a chip; three %s.",
			words.Either(n.rules.ThreeWilds == lcr.WildsWin, "win the game", "take the chips in the centre"))
	}
	if n.story.DeadDeals > 0 {
		n.Note("The pot includes the chips that dead deals set aside.")
	}
	if n.showsStacks() {
		n.Note("The columns before the pot give each %s's chips after the roll.",
			words.Either(n.named(), "player", n.noun()))
	} else {
		n.Note("After each roll, Holds is the roller's chips and Holders is the number of players who have any.")
	}
}
