package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "replay", short: "One game, roll by roll",
		long: `
Tells the very game that a run with the same rules, lineup and seed counts under
that number. --find looks through the run's --games for a game worth telling.`,
		example: `
pipwise threes replay --players 4 --game 17
pipwise threes replay --rules atlas --find comeback --chart comeback.png
pipwise threes replay --lineup optimal,threes-only --find instant-win
pipwise threes replay --games-per-night 50 --bankroll 10 --game 140`,
		plots: []string{"scores"}, hidden: notForReplays,
		bind: func(cmd *cobra.Command) ask {
			var q analysis.ThreesReplay
			replayFlags(cmd, &q.Game, &q.Find, analysis.ThreesGameKinds())
			tables := lineupFlags(cmd)
			byChairFlag(cmd, &q.ByChair)
			addFlag(cmd, "games-per-night", "", "take the game from a run of nights of `N` games", into(&q.GamesPerNight, countUpTo(analysis.MaxGamesPerNight)))
			addFlag(cmd, "bankroll", "", "in those nights, everyone brings `N` antes", into(&q.Bankroll, countUpTo(analysis.MaxBankroll)))
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, q.Lineup, err = tables()
				return q, err
			}
		},
	})
}
