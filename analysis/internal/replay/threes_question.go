package replay

import (
	"fmt"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/calls"
	"dice.example/pipwise.git/analysis/internal/night"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// ThreesQuestion tells one game of Threes: the very game that ThreesSeats counts
// under that number and seed.
type ThreesQuestion struct {
	Tables        []threes.Rules
	Lineup        setup.Lineup
	ByChair       bool
	Game          uint64
	Find          Kind
	GamesPerNight int
	Bankroll      int
}

func (ThreesQuestion) Retells() {}

func (q ThreesQuestion) Settings() ([]run.Setting, error) {
	if err := checkReplay(len(q.Tables), q.Game, q.Find); err != nil {
		return nil, err
	}
	settings, err := q.Lineup.Settings(q.Tables)
	switch {
	case err != nil:
	case q.GamesPerNight != 0:
		err = q.evening().Validate()
	case q.Bankroll != 0:
		err = option.Errorf("{bankroll} is for a game of a night: give {games-per-night} too")
	case q.Tables[0].NextStarter == threes.AfterWinner:
		err = option.Errorf("{next-starter} is for a game of a night: give {games-per-night} too")
	}
	if err == nil && q.Find != "" {
		_, err = DescribeThrees(q.Find, q.Tables[0], 0)
	}
	return settings, err
}

func (q ThreesQuestion) evening() night.Evening {
	return night.Evening{Rules: q.Tables[0], Lineup: q.Lineup.At(q.Tables[0]), Games: q.GamesPerNight, Bankroll: q.Bankroll}
}

func (q ThreesQuestion) Solver(w *run.Tools, _ int, _ run.Method) (*run.Solver, error) {
	if q.GamesPerNight > 0 {
		nights := Nights{Evening: q.evening(), Coach: w.Coach}
		_, err := w.Coach.Seat(nights.Rules, nights.Lineup)
		return replaying(w, uint64(q.GamesPerNight), q.Game, q.Find,
			func(s Search) (uint64, error) { return s.Nights(w.Ctx, nights) },
			func(game uint64) (ThreesStory, error) { return nights.Replay(w.Options.Seed, game) }), err
	}
	orders, err := q.Lineup.Orders(w, q.Tables[0], q.ByChair)
	table := ThreesTable{Rules: q.Tables[0], Orders: orders}
	return replaying(w, 1, q.Game, q.Find,
		func(s Search) (uint64, error) { return s.Threes(w.Ctx, table) },
		func(game uint64) (ThreesStory, error) { return Threes(table, w.Options.Seed, game) }), err
}

type threesNarrator struct {
	narrator
	story ThreesStory
	rules threes.Rules
	plans []strategy.Plan // by the numbers that the players go by
}

func (q ThreesQuestion) Answer(ev *answer.Evidence) *answer.Answer {
	s := answer.Solved[replaySolution[ThreesStory]](ev.Parts[0])
	n := threesNarrator{newNarrator(ev, s.Game, s.Story.Chairs, q.ByChair || q.GamesPerNight > 0), s.Story, q.Tables[0], q.Lineup.At(q.Tables[0])}
	n.Add(answer.Say(finding.Other, "%s. %s", n.outcome(), n.winnings()))
	if q.GamesPerNight > 0 {
		n.placeInNight(uint64(q.GamesPerNight), q.Bankroll)
	}
	if n.story.Opening != nil {
		n.tellOpening(n.story.Opening, n.openingRule(), func(t Throw) string { return spaced(t.Faces) })
	}
	for i, round := range n.story.Told {
		if i > 0 && round.Number > n.story.Told[i-1].Number+1 {
			n.tellGap("round", n.story.Told[i-1].Number+1, round.Number-1)
		}
		n.tellRound(round)
	}
	n.addRows()
	n.Note("A three counts nothing, and the lowest score wins. Dice are listed from the fewest points up.")
	n.Note("%s", q.Lineup.Describe(ev))
	found, _ := DescribeThrees(q.Find, n.rules, uint64(s.Searched)) // settings has checked the kind
	n.noteOrigin(words.Either(q.GamesPerNight > 0, "nights", "games"), q.Find, found)
	setup.WarnOfMishaps(n.Answer, q.Tables, q.Lineup...)
	n.Plot("scores", answer.Finding{}, n.figure())
	return n.Answer
}

func (n threesNarrator) placeInNight(games uint64, bankroll int) {
	n.Add(answer.Say(finding.Other, "It is game %s of %s on night %s.", words.Count((n.game-1)%games+1), words.Count(games), words.Count((n.game-1)/games+1)))
	if n.story.Opening == nil {
		n.Add(answer.Say(finding.Other, "%s won the game before, and so starts.", n.subject(0)))
	}
	if len(n.chairs) < n.rules.Players {
		n.Add(answer.Say(finding.Other, "Only %s are left; the rest have gone broke.", numbered("chair", n.chairs)))
	}
	if bankroll > 0 {
		n.Note("Everyone began the night with %s.", words.Plural(bankroll, "ante"))
	}
}

func (n threesNarrator) atlas() bool { return n.rules.Preset == threes.AtlasPreset }

// called returns the words of a call. Only Atlas has names for dice and scores.
func (n threesNarrator) called(c calls.Call) string {
	return words.Either(n.atlas() || c == calls.SadnessRule || c == calls.Push, c.String(), "")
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

func (n threesNarrator) lastRound() Round { return n.story.Told[len(n.story.Told)-1] }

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
	ties := words.Either(n.rules.Tie == threes.Push, [2]string{"a push", " pushes"}, [2]string{"a tie", " ties"})
	return said + ", after " + words.Either(n.story.Ties == 1, ties[0], words.Cardinal(n.story.Ties)+ties[1])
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
