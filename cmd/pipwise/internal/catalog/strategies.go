package catalog

import (
	"fmt"
	"os"
	"slices"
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
	opponents = Option{
		Name: against.Name, Label: against.Label, Kind: Strategies, Default: against.Default, Common: true,
		Help: "the `STRATEGY` that everyone else plays, or A,B,C for the others in playing order",
	}
	againstOptimal = against.with("optimal", against.Help)
)

// strategyArguments lets a question take strategies, as a usage line shows them.
func strategyArguments(label, usage string, byDefault ...string) *Option {
	return &Option{Name: ArgumentsName, Label: label, Help: usage, Kind: Strategies, Default: strings.Join(byDefault,
		","), Common: true}
}

func (in *input) strategy(o Option) strategy.Plan {
	return read(in, o, func(text string) (strategy.Plan, error) {
		plan, err := in.files.strategy(text)
		if err != nil && strings.Contains(text, ",") && in.takes(lineup.Name) {
			err = option.Errorf("it takes one strategy; for one at each seat, use {lineup}")
		} else if err != nil && strings.Contains(text, ",") && !in.files.hasScript(text) && o.Name == against.Name {
			err = fmt.Errorf("%q is no one strategy, and only compare and review take a mixed table", text)
		}
		return plan, err
	})
}

func (in *input) strategies(o Option) []strategy.Plan {
	return read(in, o, func(text string) ([]strategy.Plan, error) {
		if in.files.hasScript(text) {
			return in.plans([]string{text})
		}
		names, err := typed.List(text)
		if err != nil {
			return nil, err
		}
		return in.plans(in.files.rejoin(names))
	})
}

// hasScript reports whether there is a strategy file of that name, sound or not.
func (f Files) hasScript(name string) bool {
	name = strings.TrimSpace(name)
	if _, given := f.Scripts[name]; given || !IsScript(name) {
		return given
	}
	path, err := f.path(name)
	if err == nil {
		_, err = os.Stat(path)
	}
	return err == nil
}

// rejoin mends the names of files that were split at their own commas.
func (f Files) rejoin(items []string) (names []string) {
	for len(items) > 0 {
		n := len(items)
		for n > 1 && !f.hasScript(strings.Join(items[:n], ",")) {
			n--
		}
		names, items = append(names, strings.Join(items[:n], ",")), items[n:]
	}
	return names
}

// tablesAmong reads a game's rules for a table at which against lists that many opponents.
func (b ruleBook[Rules]) tablesAmong(in *input, listed int) []Rules {
	if listed < 2 {
		return b.tables(in)
	}
	if sizes := b.sizes(in); sizes != nil && !slices.Equal(sizes, []int{listed + 1}) {
		in.refuse(option.Errorf("{against} lists %d opponents, which makes a table of %d and disagrees with {players}; leave {players} out", listed, listed+1))
	}
	return b.tablesFor(in, seatList{against.Name, listed + 1})
}

// tablesWithOpponents reads the rules of Threes, and opponents as either one
// strategy for all or a mixed table.
func (in *input) tablesWithOpponents() (tables []threes.Rules, field strategy.Plan, mixed []strategy.Plan) {
	plans := in.strategies(opponents)
	tables = threesRules.tablesAmong(in, len(plans))
	if len(plans) == 1 {
		return tables, plans[0], nil
	}
	return tables, strategy.Plan{}, plans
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

// argumentNames returns the strategies that follow the command.
func (in *input) argumentNames() (names []string) {
	if len(in.arguments) == 0 {
		return splitAtCommas(in.question.Arguments.Default)
	}
	for _, argument := range in.arguments {
		// People put commas between names, but one in a file's name is part of it.
		if !strings.Contains(argument, ",") || in.files.hasScript(argument) {
			names = append(names, argument)
		} else {
			names = append(names, in.files.rejoin(splitAtCommas(argument))...)
		}
	}
	return names
}

func (in *input) argumentPlans() []strategy.Plan {
	plans, err := in.plans(in.argumentNames())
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
