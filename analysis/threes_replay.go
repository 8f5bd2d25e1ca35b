package analysis

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/calls"
	"dice.example/pipwise.git/internal/replay"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// ThreesReplay tells one game of Threes: the very game that ThreesSeats counts
// under that number and seed.
type ThreesReplay struct {
	Tables  []threes.Rules `json:"tables"` // just one
	Lineup  Lineup         `json:"lineup"`
	ByChair bool           `json:"by_chair,omitzero"`
	// Game counts from 1. Left at zero it is the first, or the one that Find finds.
	Game uint64 `json:"game,omitzero"`
	// Find looks through Options.Games for a kind of game, such as "tie",
	// "instant-win", "comeback" or "longest". docs/replays.md lists them all.
	Find replay.Kind `json:"find,omitzero"`
}

func init() { register[ThreesReplay]() }

func (ThreesReplay) command() string { return "threes replay" }
func (ThreesReplay) retells()        {}

func (q ThreesReplay) settings() ([]setting, error) {
	if err := checkReplay(len(q.Tables), q.Game, q.Find); err != nil {
		return nil, err
	}
	settings, err := q.Lineup.settings(q.Tables)
	if err == nil && q.Find != "" {
		_, err = replay.DescribeThrees(q.Find, q.Tables[0], 0)
	}
	return settings, err
}

func (q ThreesReplay) solver(w *workshop, _ int, _ Method) (*solver, error) {
	orders, err := ThreesSeats{Lineup: q.Lineup, ByChair: q.ByChair}.seat(w, q.Tables[0])
	table := replay.ThreesTable{Rules: q.Tables[0], Orders: orders}
	return replaying(w, q.Game, q.Find,
		func(s replay.Search) (uint64, error) { return s.Threes(w.ctx, table) },
		func(game uint64) (replay.ThreesStory, error) { return replay.Threes(table, w.options.Seed, game) }), err
}

type threesNarrator struct {
	narrator
	story replay.ThreesStory
	rules threes.Rules
	plans []strategy.Plan // by the numbers that the players go by
}

func (q ThreesReplay) answer(ev *evidence) *Answer {
	s := solved[replaySolution[replay.ThreesStory]](ev.parts[0])
	n := threesNarrator{newNarrator(ev, s.Game, s.Story.Chairs, q.ByChair), s.Story, q.Tables[0], q.Lineup.at(q.Tables[0])}
	n.find("%s. %s", n.outcome(), n.winnings())
	n.tellOpening(n.story.Opening, n.openingRule(), func(t replay.Throw) string { return spaced(t.Faces) })
	for i, round := range n.story.Told {
		if i > 0 && round.Number > n.story.Told[i-1].Number+1 {
			n.tellGap("round", n.story.Told[i-1].Number+1, round.Number-1)
		}
		n.tellRound(round)
	}
	n.addRows()
	n.note("A three counts nothing, and the lowest score wins. Dice are listed from the fewest points up.")
	n.note("%s", q.Lineup.describe(ev))
	found, _ := replay.DescribeThrees(q.Find, n.rules, uint64(s.Searched)) // settings has checked the kind
	n.noteOrigin(q.Find, found)
	n.warnOfMishaps(q.Tables, q.Lineup...)
	n.plot("scores", n.figure())
	return n.Answer
}

func (n threesNarrator) atlas() bool { return n.rules.Preset == threes.AtlasPreset }

// called returns the words of a call. Only Atlas has names for dice and scores.
func (n threesNarrator) called(c calls.Call) string {
	return either(n.atlas() || c == calls.SadnessRule || c == calls.Push, c.String(), "")
}

func (n threesNarrator) openingRule() string {
	switch {
	case !n.atlas():
		return "Everyone rolls one die, and the highest starts."
	case n.story.CalledLow:
		return "Everyone rolls one die. The caller calls low, so the lowest starts."
	default:
		return "Everyone rolls one die. The caller calls high, so the highest starts."
	}
}

func (n threesNarrator) lastRound() replay.Round { return n.story.Told[len(n.story.Told)-1] }

func (n threesNarrator) outcome() string {
	said := fmt.Sprintf("%s wins with a score of %v", n.subject(n.story.Winner), n.story.Score)
	if n.story.Score == threes.InstantWin {
		turns := n.lastRound().Turns
		steps := turns[len(turns)-1].Steps
		said = fmt.Sprintf("%s wins at once with five %ds", n.subject(n.story.Winner), steps[len(steps)-1].Roll.Face(0))
	}
	if n.story.Ties == 0 {
		return said
	}
	ties := either(n.rules.Tie == threes.Push, [2]string{"a push", " pushes"}, [2]string{"a tie", " ties"})
	return said + ", after " + either(n.story.Ties == 1, ties[0], words.Cardinal(n.story.Ties)+ties[1])
}

func (n threesNarrator) winnings() string {
	pot, own := n.lastRound().Pot, n.story.Antes[n.story.Winner]
	took := "The game takes " + words.Plural(n.story.Rolls, "roll")
	switch n.rules.Stakes {
	case threes.Sips:
		return fmt.Sprintf("%s, and the winner is owed %s.", took, words.Plural(pot-own, "sip"))
	case threes.Cup:
		return fmt.Sprintf("%s, and the winner drinks a cup of %s.", took, words.Plural(pot, "sip"))
	default:
		return fmt.Sprintf("%s, and the pot of %s antes leaves the winner %s ahead.", took, words.Count(pot), words.Count(pot-own))
	}
}

func (n threesNarrator) tellRound(round replay.Round) {
	s := Section{Heading: "Round " + words.Count(round.Number)}
	if round.Number == 1 {
		s.find("Everyone antes, and %s rolls first.", n.name(0))
	}
	s.textColumns("Player", "Rolls", "Keeps")
	s.numberColumns("Points")
	s.textColumns("What happens")
	best := threes.NoScore
	for _, turn := range round.Turns {
		for i, step := range turn.Steps {
			cells, said := n.stepCells(step, turn.Score == threes.InstantWin && i == len(turn.Steps)-1)
			if i == len(turn.Steps)-1 {
				said = append(said, n.verdict(turn.Score, best), exclaimed(n.called(calls.ForScore(turn.Score))))
			}
			s.addRow(slices.Concat([]string{either(i == 0, n.subject(turn.Seat), "")}, cells, []string{strings.Join(strings.Fields(strings.Join(said, " ")), " ")})...)
		}
		best = min(best, turn.Score)
	}
	n.Sections = append(n.Sections, s, Section{Findings: n.aftermath(round)})
}

// exclaimed makes a sentence of a call.
func exclaimed(call string) string {
	return either(call == "", "", "“"+strings.TrimSuffix(call, "!")+"!”")
}

func (n threesNarrator) stepCells(step replay.Step, winsAtOnce bool) (cells, said []string) {
	if step.Off > 0 {
		return []string{"", "", ""}, []string{"Off the table.", exclaimed(n.called(calls.ForThrowOff(step.Off)))}
	}
	cells, said = []string{step.Roll.String(), step.Kept.String(), fmt.Sprint(step.Points)}, []string{exclaimed(n.called(calls.ForRoll(step.Roll)))}
	switch {
	case step.Kept.Len() > 0:
	case winsAtOnce:
		cells[2] = ""
	default:
		cells[1], said = "none", append(said, "Re-rolls, and must keep two.")
	}
	return cells, said
}

// verdict says what a turn's score does to the best so far.
func (threesNarrator) verdict(score, best threes.Score) string {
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
func (n threesNarrator) aftermath(round replay.Round) []string {
	switch {
	case round.Number == n.story.Rounds:
		return []string{fmt.Sprintf("%s takes the pot of %s antes.", n.subject(n.story.Winner), words.Count(round.Pot))}
	case round.Tied == nil:
		return []string{"Nobody has a score, so the round is played again with no new ante."}
	}
	tie := fmt.Sprintf("%s tie on %v", words.Capital(n.names(round.Tied)), round.TiedOn)
	pot := words.Count(round.Pot + len(round.Anted))
	if n.rules.Tie == threes.Push {
		return []string{fmt.Sprintf("%s: a push. Everyone antes again, which makes the pot %s.", tie, pot)}
	}
	said := []string{fmt.Sprintf("%s. They ante again for a roll-off, which makes the pot %s.", tie, pot)}
	for i, try := range round.Ordering {
		throws := each(try, func(t replay.Throw) string { return n.name(t.By) + " rolls " + spaced(t.Faces) })
		said = append(said, either(i == 0, "The highest die starts: ", "Again: ")+words.And(throws)+".")
	}
	return said
}
