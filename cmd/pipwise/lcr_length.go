package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: lcrGame, use: "length", short: "How long a game lasts, the pot, and comebacks",
		long: `
Rolls and turns in a game of Left, Center, Right and the size of the final pot, as
means and percentiles, and how often the winner had been down to no chips.`,
		example: `
pipwise lcr length --players 6 --chart length.svg
pipwise lcr length --players 3-30 --plot comebacks --chart comebacks.png
pipwise lcr length --method exact --distribution --format csv`,
		plots: []string{"rolls", "size", "comebacks"}, hidden: []string{"until-decided"},
		bind: func(cmd *cobra.Command) ask {
			var q analysis.LCRLength
			tables := lcrFlags(cmd)
			cmd.Flags().BoolVar(&q.Distribution, "distribution", false, "make CSV and JSON rows give the chance of every length and pot")
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, err = tables()
				return q, err
			}
		},
	})
}
