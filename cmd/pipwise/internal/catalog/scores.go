package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

func init() { register(&threesScores) }

var threesScores = Question{
	Game: Threes, Name: "scores", Summary: "The distribution of one turn's score",
	Help: `
How the first seat's first turn ends under each strategy, with no score to beat.
With no strategy named, it shows min-score and threes-only.`,
	Examples: `
pipwise threes scores min-score threes-only --chart scores.svg
pipwise threes scores min-score --instant-win none --method exact`,
	Plots:     []string{"scores"},
	Arguments: strategyArguments("Strategies", "[STRATEGY...]", "min-score", "threes-only"),
	options:   slices.Concat([]Option{against.with("min-score", "the `STRATEGY` that best-response responds to")}, threesRules.options()),
	hidden:    []option.Name{"until-decided"},
	ask: func(in *input) analysis.Question {
		return analysis.Scores{Against: in.strategy(against), Strategies: in.argumentPlans(), Tables: threesRules.tables(in)}
	},
}
