package replay

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/calls"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Threes tells one game of Threes: the very game that a question about seats
// counts under that number and seed.
type Threes struct {
	Tables  []threes.Rules `json:"tables"` // just one
	Lineup  setup.Lineup   `json:"lineup"`
	ByChair bool           `json:"by_chair,omitzero"`
	// Game counts from 1. Left at zero it is the first, or the one that Find finds.
	Game uint64 `json:"game,omitzero"`
	// Find looks through a run's games for one of ThreesKinds, such as "tie".
	Find Kind `json:"find,omitzero"`
	// GamesPerNight, if set, takes the game from a run of nights with that length
	// and Bankroll. The lineup then goes by chair.
	GamesPerNight int `json:"games_per_night,omitzero"`
	Bankroll      int `json:"bankroll,omitzero"`
}

// Traits makes it a run.Question.
func (q Threes) Traits() run.Traits {
	fits := func(s solution[threesStory], t run.TableRecord) bool { return s.Story.fits(t.Players) }
	return run.Traits{
		Command: "threes replay", Retells: true, Edition: setup.Edition(q.Tables, q.Lineup...),
		Solutions: run.Fitting(fits),
	}
}

// Check checks the question and describes its table.
func (q Threes) Check() ([]run.Table, error) {
	if err := checkReplay(len(q.Tables), q.Game, q.Find); err != nil {
		return nil, err
	}
	tables, err := q.Lineup.Check(q.Tables)
	switch {
	case err != nil:
	case q.GamesPerNight != 0:
		err = q.evening().Validate()
	case q.Bankroll != 0:
		err = option.Errorf("{bankroll} is for a game of a night: give {games-per-night} too")
	case q.Tables[0].NextStarter != opening.Winner:
		err = option.Errorf("{next-starter} is for a game of a night: give {games-per-night} too")
	}
	if err == nil && q.Find != "" {
		_, err = threesTargets.find(q.Find, q.Tables[0])
	}
	return tables, err
}

func (q Threes) evening() night.Evening {
	return night.Evening{Rules: q.Tables[0], Lineup: q.Lineup.At(q.Tables[0]), Games: q.GamesPerNight, Bankroll: q.Bankroll}
}

// Solver finds the game, and records it.
func (q Threes) Solver(w *run.Run, _ int, _ run.Method) (*run.Solver, error) {
	if q.GamesPerNight > 0 {
		n := nights{Evening: q.evening(), Coach: w.Coach}
		_, err := w.Coach.Seat(n.Rules, n.Lineup)
		return replaying(w, uint64(q.GamesPerNight), q.Game, q.Find,
			func(s search) (uint64, error) { return s.nights(w.Ctx, n) },
			func(game uint64) (threesStory, error) { return n.replay(w.Seed, game) }), err
	}
	orders, err := q.Lineup.Orders(w, q.Tables[0], q.ByChair)
	table := threesTable{Rules: q.Tables[0], Orders: orders}
	return replaying(w, 1, q.Game, q.Find,
		func(s search) (uint64, error) { return s.threes(w.Ctx, table) },
		func(game uint64) (threesStory, error) { return replayThrees(table, w.Seed, game) }), err
}

type threesNarrator struct {
	narrator
	story threesStory
	rules threes.Rules
	plans []strategy.Plan // by the numbers that the players go by
}

// Answer tells the game.
func (q Threes) Answer(ev *answer.Evidence) *answer.Answer {
	s := answer.Solved[solution[threesStory]](ev.Tables[0])
	n := threesNarrator{
		narrator: newNarrator(ev, s.Game, s.Story.Chairs, q.ByChair || q.GamesPerNight > 0),
		story:    s.Story, rules: q.Tables[0], plans: q.Lineup.At(q.Tables[0]),
	}
	n.pick(n.story.Winner, n.strategyNames)
	n.Add(answer.Plain(finding.Outcome, "%s. %s", n.outcome(), n.winnings()))
	if q.GamesPerNight > 0 {
		n.placeInNight(uint64(q.GamesPerNight), q.Bankroll)
	}
	if n.story.Opening != nil {
		n.tellOpening(n.story.Opening, n.openingRule(), func(t throw) string { return spaced(t.Faces) })
	}
	for i, round := range n.story.Told {
		if i > 0 && round.Number > n.story.Told[i-1].Number+1 {
			n.tellGap("round", n.story.Told[i-1].Number+1, round.Number-1)
		}
		n.tellRound(round)
	}
	n.addRows()
	n.Note("A three counts nothing, and the lowest score wins. Dice are listed from the fewest points up.")
	q.Lineup.Assume(n.Answer, ev)
	n.noteOrigin(words.Either(q.GamesPerNight > 0, "nights", "games"), threesTargets.describe(q.Find, uint64(s.Searched)))
	n.plot("scores", n.story.Winner, n.outcome(), n.loss, n.figure)
	return n.Answer
}

func (n threesNarrator) placeInNight(games uint64, bankroll int) {
	n.Add(answer.Plain(finding.Other, "It is game %s of %s on night %s.", words.Count((n.game-1)%games+1),
		words.Count(games), words.Count((n.game-1)/games+1)))
	switch {
	case n.story.Opening != nil:
	case n.rules.NextStarter > opening.AfterWinner:
		n.Add(answer.Plain(finding.Other, "%s starts.", n.subject(0)))
	case n.rules.NextStarter == opening.AfterWinner:
		n.Add(answer.Plain(finding.Other, "%s won the game before, so %s starts.", n.subject(len(n.chairs)-1), n.name(0)))
	default:
		n.Add(answer.Plain(finding.Other, "%s won the game before, and so starts.", n.subject(0)))
	}
	if len(n.chairs) < n.rules.Players {
		n.Add(answer.Plain(finding.Other, "Only %s are left; the rest have gone broke.", n.names(n.seatsInOrder())))
	}
	if bankroll > 0 {
		n.Assume("Everyone began the night with %s.", words.Plural(bankroll, "ante"))
	}
}

func (n threesNarrator) strategyNames(seat int) []string {
	plan := n.plans[n.place(seat)]
	return []string{plan.Name(), n.ev.Label(plan)}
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

func (n threesNarrator) outcome() string { return n.subject(n.story.Winner) + " " + n.wins() }

func (n threesNarrator) wins() string {
	said := fmt.Sprint("wins with a score of ", n.story.Score)
	if n.story.Score == threes.InstantWin {
		turns := n.lastRound().Turns
		steps := turns[len(turns)-1].Steps
		said = fmt.Sprintf("wins at once with five %ds", steps[len(steps)-1].Roll.Face(0))
	}
	push := n.rules.Tie == threes.Push
	switch n.story.Ties {
	case 0:
		return said
	case 1:
		return said + ", after a " + words.Either(push, "push", "tie")
	default:
		return said + ", after " + words.Cardinal(n.story.Ties) + words.Either(push, " pushes", " ties")
	}
}

// loss is the outcome, as it went for a seat that did not win.
func (n threesNarrator) loss(seat int) string {
	turns := n.lastRound().Turns
	var fate string
	switch i := slices.IndexFunc(turns, func(t Turn) bool { return t.Seat == seat }); {
	case i < 0 && n.story.Rounds == 1:
		fate = "never gets to roll"
	case i < 0:
		fate = "has no turn in the last round"
	case turns[i].Score == threes.Forfeit:
		fate = "gives up the turn"
	case turns[i].Score == threes.Disqualified:
		fate = "is disqualified"
	default:
		fate = fmt.Sprint("ends on ", turns[i].Score)
	}
	return fmt.Sprintf("%s %s, and %s %s", n.subject(seat), fate, n.name(n.story.Winner), n.wins())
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
		return fmt.Sprintf("%s, and the pot of %s antes leaves the winner %s ahead.", took, words.Count(pot),
			words.Count(pot-own))
	}
}
