package catalog

import (
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/option"
)

func init() { register(&threesReview) }

var threesReview = Question{
	Game: Threes, Name: "review", Summary: "A strategy's costliest mistakes",
	Help: `
Sets every keep of a strategy beside that of the best response to a table of --against,
and ranks the kinds of mistake by how often they come up times what they cost. Together
they add up to all that the strategy gives up. CSV and JSON list every kind.
A list in --against is a mixed table: the others, in playing order after the strategy.`,
	Examples: `
pipwise threes review threes-only
pipwise threes review my.star --against optimal --players 6 --top 5 --chart review.svg
pipwise threes review keep-one --against optimal,min-score,threes-only --ante '$5'`,
	Plots:     []string{"mistakes"},
	Arguments: &Option{Name: ArgumentsName, Label: "Strategy to review", Help: "STRATEGY", Kind: Strategy, Common: true},
	options:   slices.Concat([]Option{opponents, top, ante}, threesRules.options()),
	hidden:    []option.Name{"until-decided"},
	ask: func(in *input) analysis.Question {
		q := analysis.Review{Top: in.number(top)}
		q.Tables, q.Against, q.Opponents = in.tablesWithOpponents()
		q.Ante, q.Currency = in.ante()
		q.Strategy = in.argumentPlan("threes review takes one strategy, such as threes-only or my.star, and was given %d")
		return q
	},
}

var top = Option{
	Name: "top", Label: "Mistakes to list", Kind: Number, Least: 1, Most: 1000, Default: "10",
	Help: "list the `N` costliest kinds of mistake",
}
