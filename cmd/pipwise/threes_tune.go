package main

import (
	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
)

func init() {
	questions = append(questions, question{
		game: threesGame, use: "tune", short: "The best rule that a person can remember",
		long: `
Searches ladders, with up to two clauses about the score to beat, one about a low roll
and one about the re-roll, and scores each exactly at a table of --against. Prints the
best rule of each length in plain words, beside optimal play. A large table takes minutes.`,
		example: `
pipwise threes tune --chart tune.svg
pipwise threes tune --players 6 --rules atlas --against optimal --write rules`,
		plots: []string{"trade"}, hidden: simulationFlags,
		write: "save each rule as a .star file in the folder `DIR`, replacing any of the same name",
		bind: func(cmd *cobra.Command) ask {
			var q analysis.Tune
			againstFlag(cmd, &q.Against, "min-score")
			tables := threesFlags(cmd)
			return func([]string) (_ analysis.Question, err error) {
				q.Tables, err = tables()
				return q, err
			}
		},
	})
}
