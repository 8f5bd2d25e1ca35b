package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// strategyFlag adds a flag that names one strategy.
func strategyFlag(cmd *cobra.Command, plan *strategy.Plan, name, byDefault, usage string) {
	addFlag(cmd, name, byDefault, usage, func(text string) (err error) {
		if *plan, err = strategy.Parse(text); err != nil && strings.Contains(text, ",") && cmd.Flags().Lookup("lineup") != nil {
			return errors.New("it takes one strategy; for one at each seat, use --lineup")
		}
		return err
	})
	completeFlag(cmd, name, completeStrategies)
}

// againstFlag adds --against.
func againstFlag(cmd *cobra.Command, field *strategy.Plan, byDefault string) {
	strategyFlag(cmd, field, "against", byDefault, "the `STRATEGY` that everyone else plays")
}

// lineupFlags adds the rule options, --strategy and --lineup, and returns what
// makes tables and a lineup of them.
func lineupFlags(cmd *cobra.Command) func() ([]threes.Rules, analysis.Lineup, error) {
	return lineupFlagsFrom(cmd, threes.Classic)
}

// lineupFlagsFrom is lineupFlags with another default for --rules.
func lineupFlagsFrom(cmd *cobra.Command, standard func(players int) threes.Rules) func() ([]threes.Rules, analysis.Lineup, error) {
	var everyone strategy.Plan
	var lineup []strategy.Plan
	strategyFlag(cmd, &everyone, "strategy", "optimal", "the `STRATEGY` that everyone plays: a name or a .star file")
	addFlag(cmd, "lineup", "", "`STRATEGIES` by seat, with commas between them", func(text string) error {
		names, err := typed.List(text)
		if err == nil {
			lineup, err = parsePlans(names)
		}
		return err
	})
	completeFlag(cmd, "lineup", completeStrategies)
	book := newThreesBook(cmd)
	book.standard = standard
	return func() ([]threes.Rules, analysis.Lineup, error) {
		if lineup != nil && cmd.Flags().Changed("strategy") {
			return nil, nil, errors.New("--strategy is for every seat and --lineup is seat by seat; give one of them")
		}
		tables, err := book.tables(seatList{"lineup", len(lineup)})
		return tables, either(lineup == nil, analysis.Lineup{everyone}, lineup), err
	}
}

// strategyArguments lets a command take strategies, and returns what reads them.
func strategyArguments(cmd *cobra.Command, byDefault ...string) func(args []string) ([]strategy.Plan, error) {
	cmd.Args, cmd.ValidArgsFunction = cobra.ArbitraryArgs, completeStrategies
	return func(args []string) ([]strategy.Plan, error) {
		var names []string
		for _, arg := range either(len(args) == 0, byDefault, args) {
			// People put commas between names, but one in a file's name is part of it.
			if _, err := strategy.Parse(arg); err == nil || !strings.Contains(arg, ",") {
				names = append(names, arg)
			} else {
				names = append(names, strings.FieldsFunc(arg, func(r rune) bool { return r == ',' })...)
			}
		}
		return parsePlans(names)
	}
}

func parsePlans(names []string) (plans []strategy.Plan, err error) {
	plans = make([]strategy.Plan, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		plans[i], err = strategy.Parse(names[i])
	}
	return plans, err
}

// completeStrategies offers the built-ins for the last item of a list. If none
// fits, the shell offers files.
func completeStrategies(_ *cobra.Command, _ []string, typed string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	before := typed[:strings.LastIndex(typed, ",")+1]
	for _, info := range strategy.BuiltIns() {
		name := before + strings.TrimRight(info.Name, "KABCD/")
		if strings.HasPrefix(name, typed) {
			names = append(names, cobra.CompletionWithDesc(name, info.Label))
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
