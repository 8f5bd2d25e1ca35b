package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "card [STRATEGY]", short: "A one-page cheat sheet of what to keep",
		long: `
Boils a strategy down to a few lines that a person can follow at the table, and says
exactly what playing them as printed costs against --against. --chart draws the card
with dice. With no strategy named, the card is for optimal.`,
		example: `
pipwise threes card --chart card.pdf
pipwise threes card my.star --players 6 --rules atlas`,
		plots: []string{"card"}, hidden: append([]string{"vary"}, simulationFlags...),
		bind: func(cmd *cobra.Command) ask {
			var q analysis.Card
			strategies := strategyArguments(cmd, "optimal")
			againstFlag(cmd, &q.Against, "min-score")
			tables := threesFlags(cmd)
			return func(args []string) (analysis.Question, error) {
				plans, err := strategies(args)
				if err != nil {
					return nil, err
				}
				if len(plans) != 1 {
					return nil, fmt.Errorf("a card is for one strategy, not %d", len(plans))
				}
				q.Strategy = plans[0]
				q.Tables, err = tables()
				return q, err
			}
		},
	})
}
