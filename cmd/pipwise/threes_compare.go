package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "compare [STRATEGY...]", short: "Which keep strategy wins most",
		long: `
Each strategy takes every seat in turn at a table of --against, and all of them meet
the same dice. Also says what each gives up beside the best response to that field.
With no strategy named, it compares optimal, min-score, threes-only and keep-one.`,
		example: `
pipwise threes compare min-score threes-only keep-one --chart compare.svg
pipwise threes compare optimal my.star --against threes-only --method exact
pipwise threes compare optimal beat-target --until-decided`,
		plots: []string{"ranking"},
		bind: func(cmd *cobra.Command) ask {
			var q analysis.Compare
			candidates := strategyArguments(cmd, "optimal", "min-score", "threes-only", "keep-one")
			againstFlag(cmd, &q.Against, "min-score")
			tables := threesFlags(cmd)
			return func(args []string) (_ analysis.Question, err error) {
				if q.Candidates, err = candidates(args); err == nil {
					q.Tables, err = tables()
				}
				return q, err
			}
		},
	})
}
