package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/threes"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "advise DICE", short: "What to keep from this roll",
		long: `
Lists every distinct keep with its exact chance to win and its mean score, the best
first. Give the dice that you have just rolled: 3 1 1 4 6, 3,1,1,4,6 or 31146.
With no --players, the table is the smallest of at least four that fits.`,
		example: `
pipwise threes advise 3 1 1 4 6 --to-beat 5 --after 2
pipwise threes advise 1 2 6 --points 1 --to-beat 4 --tied 2
pipwise threes advise 24456 --rules atlas --must-keep 2`,
		plots: []string{"keeps"}, hidden: simulationFlags, bind: bindAdvise,
	})
}

func bindAdvise(cmd *cobra.Command) ask {
	var q analysis.Advise
	cmd.Args = cobra.ArbitraryArgs
	addFlag(cmd, "points", "0", "the `POINTS` on the dice that you kept earlier in the turn", into(&q.Points, between(typed.Int, 0, int(threes.WorstScore))))
	addFlag(cmd, "to-beat", "", "the lowest `SCORE` so far (default: nobody has one)", func(text string) error {
		score, err := parseFinalScore(text)
		q.ToBeat = &score
		return err
	})
	addFlag(cmd, "tied", "", "`N` players hold that score (default 1)", into(&q.Tied, between(typed.Int, 1, threes.MaxPlayers-1)))
	addFlag(cmd, "after", "", "`N` players roll after you (default: none with --to-beat, else all the others)", func(text string) error {
		after, err := typed.Int(text, 0, threes.MaxPlayers-1)
		q.After = &after
		return err
	})
	addFlag(cmd, "must-keep", "1", "keep at least `N` dice: 2 after a re-roll", into(&q.MustKeep, between(typed.Int, 1, 2)), "1", "2")
	againstFlag(cmd, &q.Against, "optimal")
	book := newThreesBook(cmd)
	return func(args []string) (_ analysis.Question, err error) {
		if len(args) == 0 {
			return nil, errors.New("give the dice that you rolled, as in: pipwise threes advise 3 1 1 4 6")
		}
		if q.Roll, err = threes.ParseRoll(strings.Join(args, " ")); err != nil {
			return nil, err
		}
		q.Tables, err = book.tables(seatList{})
		for i := 0; book.players == nil && i < len(q.Tables); i++ {
			q.Tables[i].Players = tableThatFits(q, q.Tables[i].Tie)
		}
		return q, err
	}
}

// tableThatFits returns the size of the table when --players does not give it.
func tableThatFits(q analysis.Advise, tie threes.TieRule) int {
	needed := 1
	if q.After != nil {
		needed += *q.After
	}
	if q.ToBeat != nil {
		needed += max(q.Tied, 1)
	} else if tie == threes.Push && needed > 1 {
		return needed // every round is of the whole table, and you are first
	}
	return min(max(needed, defaultPlayers), threes.MaxPlayers)
}

func parseFinalScore(text string) (threes.Score, error) {
	score, err := typed.Int(text, 0, int(threes.WorstScore))
	return threes.Score(score), err
}
