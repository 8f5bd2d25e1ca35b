package catalog

import (
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

var (
	everyone = Option{
		Name: "strategy", Label: "Everyone plays", Kind: Strategy, Default: "optimal", Common: true,
		Help: "the `STRATEGY` that everyone plays: a name or a .star file",
	}
	lineup = Option{
		Name: "lineup", Label: "A strategy for each player", Kind: Strategies,
		Help: "`STRATEGIES` by seat, with commas between them",
	}
	against = Option{
		Name: "against", Label: "Everyone else plays", Kind: Strategy, Default: "min-score", Common: true,
		Help: "the `STRATEGY` that everyone else plays",
	}
	againstOptimal = against.with("optimal", against.Help)
)

// strategyArguments lets a question take strategies, as a usage line shows them.
func strategyArguments(label, usage string, byDefault ...string) *Option {
	return &Option{Name: ArgumentsName, Label: label, Help: usage, Kind: Strategies, Default: strings.Join(byDefault, ","), Common: true}
}

func (in *input) strategy(o Option) strategy.Plan {
	return read(in, o, func(text string) (strategy.Plan, error) {
		plan, err := in.files.strategy(text)
		if err != nil && strings.Contains(text, ",") && in.takes(lineup.Name) {
			err = option.Errorf("it takes one strategy; for one at each seat, use {lineup}")
		}
		return plan, err
	})
}

func (in *input) strategies(o Option) []strategy.Plan {
	return read(in, o, func(text string) ([]strategy.Plan, error) {
		names, err := typed.List(text)
		if err != nil {
			return nil, err
		}
		return in.plans(names)
	})
}

func (in *input) plans(names []string) (plans []strategy.Plan, err error) {
	plans = make([]strategy.Plan, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		plans[i], err = in.files.strategy(names[i])
	}
	return plans, err
}

// tablesWithLineup reads a game's rules, with everyone and lineup.
func (in *input) tablesWithLineup(game ruleBook[threes.Rules]) ([]threes.Rules, analysis.Lineup) {
	all, bySeat := in.strategy(everyone), in.strategies(lineup)
	if bySeat == nil {
		return game.tables(in), analysis.Lineup{all}
	}
	if in.given(everyone) {
		in.refuse(option.Errorf("{strategy} is for every seat and {lineup} is seat by seat; give one of them"))
	}
	return game.tablesFor(in, seatList{lineup.Name, len(bySeat)}), bySeat
}

// argumentPlans reads the strategies that follow the command.
func (in *input) argumentPlans() []strategy.Plan {
	arguments := in.arguments
	if len(arguments) == 0 {
		arguments = splitAtCommas(in.question.Arguments.Default)
	}
	var names []string
	for _, argument := range arguments {
		// People put commas between names, but one in a file's name is part of it.
		if _, err := in.files.strategy(argument); err == nil || !strings.Contains(argument, ",") {
			names = append(names, argument)
		} else {
			names = append(names, splitAtCommas(argument)...)
		}
	}
	plans, err := in.plans(names)
	if err != nil {
		in.refuseArguments("%w", err)
	}
	return plans
}

// argumentPlan reads the one strategy that follows the command. The complaint
// has a %d for how many there are instead.
func (in *input) argumentPlan(complaint string) strategy.Plan {
	plans := in.argumentPlans()
	if len(plans) != 1 {
		in.refuseArguments(complaint, len(plans))
		return strategy.Plan{}
	}
	return plans[0]
}

func splitAtCommas(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
}
