package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
)

func init() { register(&threesTune) }

var threesTune = Question{
	Game: Threes, Name: "tune", Summary: "The best rule that a person can remember",
	Help: `
Searches ladders, with up to two clauses about the score to beat, one about a low roll
and one about the re-roll, and scores each exactly at a table of --against. Prints the
best rule of each length in plain words, beside optimal play. A large table takes minutes.`,
	Examples: `
pipwise threes tune --chart tune.svg
pipwise threes tune --players 6 --rules atlas --against optimal --write rules`,
	Plots: []string{"trade"},
	options: slices.Concat([]Option{against}, threesRules.options(), []Option{
		write.with("", "save each rule as a .star file in the folder `DIR`; one that you have edited stays"),
	}),
	hidden: simulationOptions,
	ask: func(in *input) analysis.Question {
		return analysis.Tune{Against: in.strategy(against), Tables: threesRules.tables(in)}
	},
}
