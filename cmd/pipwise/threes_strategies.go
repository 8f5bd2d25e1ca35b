package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "strategies", short: "The built-in keep strategies",
		long: `
Every built-in strategy with its rule, and its exact mean score as the first to roll.`,
		example: `
pipwise threes strategies
pipwise threes strategies --rules atlas --chart means.svg`,
		plots: []string{"means"}, hidden: simulationFlags,
		bind: func(cmd *cobra.Command) ask {
			tables := threesFlags(cmd)
			return func([]string) (analysis.Question, error) {
				rules, err := tables()
				return analysis.Strategies{Tables: rules}, err
			}
		},
	})
}
