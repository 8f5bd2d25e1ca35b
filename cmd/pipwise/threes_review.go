package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/typed"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "review STRATEGY", short: "A strategy's costliest mistakes",
		long: `
Sets every keep of a strategy beside that of the best response to a table of --against,
and ranks the kinds of mistake by how often they come up times what they cost. Together
they add up to all that the strategy gives up. CSV and JSON list every kind.`,
		example: `
pipwise threes review threes-only
pipwise threes review my.star --against optimal --players 6 --top 5 --chart review.svg`,
		plots: []string{"mistakes"}, hidden: []string{"until-decided"},
		bind: func(cmd *cobra.Command) ask {
			const mostListed = 1000
			var q analysis.Review
			named := strategyArguments(cmd)
			againstFlag(cmd, &q.Against, "min-score")
			addFlag(cmd, "top", "10", "list the `N` costliest kinds of mistake", into(&q.Top, between(typed.Int, 1, mostListed)))
			tables := threesFlags(cmd)
			return func(args []string) (analysis.Question, error) {
				plans, err := named(args)
				if err != nil {
					return nil, err
				}
				if len(plans) != 1 {
					return nil, fmt.Errorf("threes review takes one strategy, such as threes-only or my.star, and was given %d", len(plans))
				}
				q.Strategy = plans[0]
				q.Tables, err = tables()
				return q, err
			}
		},
	})
}
