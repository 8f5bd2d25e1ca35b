package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

var threesReview = Question{
	Game: Threes, Name: "review", Summary: "A strategy's costliest mistakes",
	Help: `
Sets every keep of a strategy beside that of the best response to a table of --against,
and ranks the kinds of mistake by how often they come up times what they cost. Together
they add up to all that the strategy gives up. CSV and JSON list every kind.`,
	Examples: `
pipwise threes review threes-only
pipwise threes review my.star --against optimal --players 6 --top 5 --chart review.svg`,
	Plots:     []string{"mistakes"},
	Arguments: &Option{Name: ArgumentsName, Label: "Strategy to review", Help: "STRATEGY", Kind: Strategy, Common: true},
	options:   slices.Concat([]Option{against, top}, threesRules.options()),
	hidden:    []option.Name{"until-decided"},
	ask: func(in *input) analysis.Question {
		return analysis.Review{
			Against: in.strategy(against), Top: in.number(top),
			Strategy: in.argumentPlan("threes review takes one strategy, such as threes-only or my.star, and was given %d"),
			Tables:   threesRules.tables(in),
		}
	},
}

var top = Option{
	Name: "top", Label: "Mistakes to list", Kind: Number, Least: 1, Most: 1000, Default: "10",
	Help: "list the `N` costliest kinds of mistake",
}
