package main

import (
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/strategy"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "tournament [STRATEGY...]", short: "Every strategy against a table of every other",
		long: `
Gives each strategy's win rate at a table of each other one, and ranks them by the mean.
With none named, it takes the built-ins that need no number, threshold:1 and threshold:2.
best-response is a row and never a field. The figures are exact unless --method says
otherwise; --games is then for each match.`,
		example: `
pipwise threes tournament --chart matrix.svg
pipwise threes tournament my.star optimal min-score threes-only --players 6
pipwise threes tournament optimal keep-one --method both --games 1M`,
		plots: []string{"matrix", "ranking"},
		bind: func(cmd *cobra.Command) ask {
			entrants, tables := strategyArguments(cmd, usualEntrants()...), threesFlags(cmd)
			return func(args []string) (_ analysis.Question, err error) {
				var q analysis.Tournament
				if q.Strategies, err = entrants(args); err == nil {
					q.Tables, err = tables()
				}
				return q, err
			}
		},
	})
}

func usualEntrants() (names []string) {
	for _, info := range strategy.BuiltIns() {
		if !strings.Contains(info.Name, ":") {
			names = append(names, info.Name)
		}
	}
	return append(names, "threshold:1", "threshold:2")
}
