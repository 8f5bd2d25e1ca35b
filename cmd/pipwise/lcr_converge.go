package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: lcrGame, use: "converge", short: "How an estimate closes on the exact value",
		long: `
The first seat's simulated win rate after more and more games, beside the exact
one. It shows how many games a figure needs.`,
		example: `
pipwise lcr converge --players 4 --chart converge.svg`,
		plots: []string{"converge"}, hidden: []string{"method", "exact-up-to", "until-decided"},
		bind: func(cmd *cobra.Command) ask {
			tables := lcrFlags(cmd)
			return func([]string) (analysis.Question, error) {
				rules, err := tables()
				return analysis.LCRConvergence{Tables: rules}, err
			}
		},
	})
}
