package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "scores [STRATEGY...]", short: "The distribution of one turn's score",
		long: `
How the first seat's first turn ends under each strategy, with no score to beat.
With no strategy named, it shows min-score and threes-only.`,
		example: `
pipwise threes scores min-score threes-only --chart scores.svg
pipwise threes scores min-score --instant-win none --method exact`,
		plots: []string{"scores"}, hidden: []string{"until-decided"},
		bind: func(cmd *cobra.Command) ask {
			var q analysis.Scores
			plans := strategyArguments(cmd, "min-score", "threes-only")
			strategyFlag(cmd, &q.Against, "against", "min-score", "the `STRATEGY` that best-response responds to")
			tables := threesFlags(cmd)
			return func(args []string) (_ analysis.Question, err error) {
				if q.Strategies, err = plans(args); err == nil {
					q.Tables, err = tables()
				}
				return q, err
			}
		},
	})
}
