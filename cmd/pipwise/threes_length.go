package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "length", short: "Rolls, ties, the pot and the winning score",
		long: `
Rolls and rounds in a game of Threes, how often a round is tied or won instantly, and
the pot and the winning score. A table with --tie push is also played with roll-offs,
and one with --sadness without it, to show what each rule does.`,
		example: `
pipwise threes length --rules atlas --method both
pipwise threes length --vary tie=roll-off,push --chart pot.svg
pipwise threes length --vary sadness=off,6,12 --plot rolls --chart rolls.png
pipwise threes length --method exact --distribution --format csv`,
		plots: []string{"pot", "score", "rolls"}, hidden: []string{"until-decided"},
		bind: func(cmd *cobra.Command) ask {
			var q analysis.ThreesLength
			lineup := lineupFlags(cmd)
			cmd.Flags().BoolVar(&q.Distribution, "distribution", false, "make CSV and JSON rows give the chance of every length, pot and winning score")
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, q.Lineup, err = lineup()
				return q, err
			}
		},
	})
}
