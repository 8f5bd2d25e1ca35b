package catalog

import (
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

var threesCompare = Question{
	Game: Threes, Name: "compare", Summary: "Which keep strategy wins most",
	Help: `
Each strategy takes every seat in turn at a table of --against, and all of them meet
the same dice. Also says what each gives up beside the best response to that field.
A list in --against is a mixed table: the others, in playing order after the strategy.
With no strategy named, it compares optimal, min-score, threes-only and keep-one.`,
	Examples: `
pipwise threes compare min-score threes-only keep-one --chart compare.svg
pipwise threes compare optimal my.star --against threes-only --method exact
pipwise threes compare optimal beat-target --until-decided
pipwise threes compare my.star --against optimal,keep-one,threes-only --ante '$5'`,
	Plots: []string{"ranking"},
	Arguments: strategyArguments("Strategies to compare", "[STRATEGY...]", "optimal", "min-score", "threes-only",
		"keep-one"),
	options: slices.Concat([]Option{opponents, ante}, threesRules.options()),
	ask: func(in *input) analysis.Question {
		var q analysis.Compare
		q.Tables, q.Against, q.Opponents = in.tablesWithOpponents()
		q.Ante, q.Currency = in.ante()
		q.Candidates = in.argumentPlans()
		return q
	},
}

var lcrCompare = Question{
	Game: LCR, Name: "compare", Summary: "Whom to rob in LCR Wild",
	Help: `
Each steal rule takes every seat in turn at a table of --against, and all of them meet
the same dice. The rules are richest, poorest, next, previous and random; with none
named, it compares them all. A list in --against is a mixed table: the others, in
playing order after the rule. It plays --rules wild unless told otherwise.`,
	Examples: `
pipwise lcr compare richest poorest next --against richest --chart rob.svg
pipwise lcr compare --players 3 --method exact --ante '$1'
pipwise lcr compare richest next --against poorest,random,previous --three-wilds win`,
	Plots: []string{"ranking"},
	Arguments: &Option{
		Name: ArgumentsName, Label: "Steal rules to compare", Help: "[RULE...]", Choices: stealNames(),
		Default: strings.Join(stealNames(), ","), Common: true,
	},
	options: slices.Concat([]Option{robbers, chipPrice}, wildRules.options()),
	ask: func(in *input) analysis.Question {
		q := analysis.LCRCompare{Against: read(in, robbers, func(text string) ([]lcr.Steal, error) {
			names, err := typed.List(text)
			if err != nil {
				return nil, err
			}
			return parseSteals(names)
		})}
		var err error
		if q.Candidates, err = parseSteals(in.argumentNames()); err != nil {
			in.refuseArguments("%w", err)
		}
		q.Ante, q.Currency = in.ante()
		q.Tables = wildRules.tablesAmong(in, len(q.Against))
		return q
	},
}

var (
	robbers = Option{
		Name: against.Name, Label: "Everyone else robs", Choices: stealNames(), Default: lcr.RobRichest().Name(),
		Common: true,
		Help:   "the steal `RULE` of everyone else, or A,B,C for the others in playing order",
	}
	wildRules = lcrRules.preset("wild").without("steal")
)

// without returns the book of a question that sets one of the game's options itself.
func (b ruleBook[Rules]) without(name option.Name) ruleBook[Rules] {
	b.game.Rules = slices.DeleteFunc(slices.Clone(b.game.Rules), func(rule option.Rule[Rules]) bool {
		return rule.Name == name
	})
	return b
}

func stealNames() []string { return list.Map(lcr.BuiltInSteals(), lcr.Steal.Name) }

func parseSteals(names []string) (steals []lcr.Steal, err error) {
	steals = make([]lcr.Steal, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		steals[i], err = lcr.ParseSteal(names[i])
	}
	return steals, err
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
