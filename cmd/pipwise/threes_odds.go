package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "odds", short: "The chance that each score holds up",
		long: `
Is a 5 good enough? Gives the exact chance that each final score wins the game, by
the number of players still to roll. The score is taken to lead alone, and a later
tie counts at its true odds.`,
		example: `
pipwise threes odds --players 6 --chart odds.svg
pipwise threes odds --score 3 --against threes-only`,
		plots: []string{"holds"}, hidden: simulationFlags,
		bind: func(cmd *cobra.Command) ask {
			var q analysis.Odds
			addFlag(cmd, "score", "5", "the `SCORE` that the sentences and the chart's title are about", into(&q.Score, parseFinalScore))
			againstFlag(cmd, &q.Against, "optimal")
			tables := threesFlags(cmd)
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, err = tables()
				return q, err
			}
		},
	})
}
