package catalog

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/strategy"
)

var threesCompare = Question{
	Game: Threes, Name: "compare", Summary: "Which keep strategy wins most",
	Help: `
Each strategy takes every seat in turn at a table of --against, and all of them meet
the same dice. Also says what each gives up beside the best response to that field.
With no strategy named, it compares optimal, min-score, threes-only and keep-one.`,
	Examples: `
pipwise threes compare min-score threes-only keep-one --chart compare.svg
pipwise threes compare optimal my.star --against threes-only --method exact
pipwise threes compare optimal beat-target --until-decided`,
	Plots:     []string{"ranking"},
	Arguments: strategyArguments("Strategies to compare", "[STRATEGY...]", "optimal", "min-score", "threes-only", "keep-one"),
	options:   slices.Concat([]Option{against}, threesRules.options()),
	ask: func(in *input) analysis.Question {
		return analysis.Compare{Against: in.strategy(against), Candidates: in.argumentPlans(), Tables: threesRules.tables(in)}
	},
}

var threesTournament = Question{
	Game: Threes, Name: "tournament", Summary: "Every strategy against a table of every other",
	Help: `
Gives each strategy's win rate at a table of each other one, and ranks them by the mean.
With none named, it takes the built-ins that need no number, threshold:1 and threshold:2.
best-response is a row and never a field. The figures are exact unless --method says
otherwise; --games is then for each match.`,
	Examples: `
pipwise threes tournament --chart matrix.svg
pipwise threes tournament my.star optimal min-score threes-only --players 6
pipwise threes tournament optimal keep-one --method both --games 1M`,
	Plots:     []string{"matrix", "ranking"},
	Arguments: strategyArguments("Strategies", "[STRATEGY...]", usualEntrants()...),
	options:   threesRules.options(),
	ask: func(in *input) analysis.Question {
		return analysis.Tournament{Strategies: in.argumentPlans(), Tables: threesRules.tables(in)}
	},
}

func usualEntrants() (names []string) {
	for _, info := range strategy.BuiltIns() {
		if !strings.Contains(info.Name, ":") {
			names = append(names, info.Name)
		}
	}
	return append(names, "threshold:1", "threshold:2")
}

var threesStrategies = Question{
	Game: Threes, Name: "strategies", Summary: "The built-in keep strategies",
	Help: `
Every built-in strategy with its rule, and its exact mean score as the first to roll.`,
	Examples: `
pipwise threes strategies
pipwise threes strategies --rules atlas --chart means.svg`,
	Plots:   []string{"means"},
	options: threesRules.options(),
	hidden:  simulationOptions,
	ask: func(in *input) analysis.Question {
		return analysis.Strategies{Tables: threesRules.tables(in)}
	},
}
