package analysis

import (
	"fmt"

	"dice.example/pipwise.git/analysis/internal/calls"
	"dice.example/pipwise.git/analysis/internal/night"
	"dice.example/pipwise.git/analysis/internal/replay"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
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
	Find GameKind `json:"find,omitzero"`
	// GamesPerNight, if set, takes the game from a run of Night with that length
	// and Bankroll. The lineup then goes by chair.
	GamesPerNight int `json:"games_per_night,omitzero"`
	Bankroll      int `json:"bankroll,omitzero"`
}

func init() { register[ThreesReplay]() }

func (ThreesReplay) command() string { return "threes replay" }
func (ThreesReplay) retells()        {}

func (q ThreesReplay) settings() ([]setting, error) {
	if err := checkReplay(len(q.Tables), q.Game, replay.Kind(q.Find)); err != nil {
		return nil, err
	}
	settings, err := q.Lineup.settings(q.Tables)
	switch {
	case err != nil:
	case q.GamesPerNight != 0:
		err = q.evening().Validate()
	case q.Bankroll != 0:
		err = option.Errorf("{bankroll} is for a game of a night: give {games-per-night} too")
	}
	if err == nil && q.Find != "" {
		_, err = replay.DescribeThrees(replay.Kind(q.Find), q.Tables[0], 0)
	}
	return settings, err
}

func (q ThreesReplay) evening() night.Evening {
	return night.Evening{Rules: q.Tables[0], Lineup: q.Lineup.at(q.Tables[0]), Games: q.GamesPerNight, Bankroll: q.Bankroll}
}

func (q ThreesReplay) solver(w *workshop, _ int, _ Method) (*solver, error) {
	if q.GamesPerNight > 0 {
		nights := replay.Nights{Evening: q.evening(), Coach: w.coach}
		_, err := w.coach.Seat(nights.Rules, nights.Lineup)
		return replaying(w, uint64(q.GamesPerNight), q.Game, replay.Kind(q.Find),
			func(s replay.Search) (uint64, error) { return s.Nights(w.ctx, nights) },
			func(game uint64) (replay.ThreesStory, error) { return nights.Replay(w.options.Seed, game) }), err
	}
	orders, err := ThreesSeats{Lineup: q.Lineup, ByChair: q.ByChair}.seat(w, q.Tables[0])
	table := replay.ThreesTable{Rules: q.Tables[0], Orders: orders}
	return replaying(w, 1, q.Game, replay.Kind(q.Find),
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
	n := threesNarrator{newNarrator(ev, s.Game, s.Story.Chairs, q.ByChair || q.GamesPerNight > 0), s.Story, q.Tables[0], q.Lineup.at(q.Tables[0])}
	n.find("%s. %s", n.outcome(), n.winnings())
	if q.GamesPerNight > 0 {
		n.placeInNight(uint64(q.GamesPerNight), q.Bankroll)
	}
	if n.story.Opening != nil {
		n.tellOpening(n.story.Opening, n.openingRule(), func(t replay.Throw) string { return spaced(t.Faces) })
	}
	for i, round := range n.story.Told {
		if i > 0 && round.Number > n.story.Told[i-1].Number+1 {
			n.tellGap("round", n.story.Told[i-1].Number+1, round.Number-1)
		}
		n.tellRound(round)
	}
	n.addRows()
	n.note("A three counts nothing, and the lowest score wins. Dice are listed from the fewest points up.")
	n.note("%s", q.Lineup.describe(ev))
	found, _ := replay.DescribeThrees(replay.Kind(q.Find), n.rules, uint64(s.Searched)) // settings has checked the kind
	n.noteOrigin(either(q.GamesPerNight > 0, "nights", "games"), replay.Kind(q.Find), found)
	n.warnOfMishaps(q.Tables, q.Lineup...)
	n.plot("scores", n.figure())
	return n.Answer
}

func (n threesNarrator) placeInNight(games uint64, bankroll int) {
	n.find("It is game %s of %s on night %s.", words.Count((n.game-1)%games+1), words.Count(games), words.Count((n.game-1)/games+1))
	if n.story.Opening == nil {
		n.find("%s won the game before, and so starts.", n.subject(0))
	}
	if len(n.chairs) < n.rules.Players {
		n.find("Only %s are left; the rest have gone broke.", numbered("chair", n.chairs))
	}
	if bankroll > 0 {
		n.note("Everyone began the night with %s.", words.Plural(bankroll, "ante"))
	}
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
