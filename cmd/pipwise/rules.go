package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
)

const defaultPlayers = 4

// A ruleOption is a flag that changes a game's rules.
type ruleOption[Rules any] struct {
	name, usage string
	choices     []string
	set         func(rules *Rules, text string) error
}

// A ruleBook is what the command line knows of one game.
type ruleBook[Rules interface {
	fmt.Stringer
	Validate() error
}] struct {
	maxPlayers int
	standard   func(players int) Rules
	// options are applied in this order, whatever order they were typed in.
	options []ruleOption[Rules]

	players []int
	given   ruleChoices
	varied  []ruleChoices
}

// ruleChoices are the options that were set, by name.
type ruleChoices map[string]string

// addFlags adds --players, the rule options and --vary.
func (b *ruleBook[Rules]) addFlags(cmd *cobra.Command) {
	b.given = ruleChoices{}
	addFlag(cmd, "players", "", fmt.Sprintf("table `SIZES`: 4, 4,6 or 3-8, up to %d (default %d)", b.maxPlayers, defaultPlayers), b.setPlayers)
	for _, option := range b.options {
		addFlag(cmd, option.name, "", option.usage, func(text string) error {
			if strings.HasPrefix(text, "--") {
				return errors.New("it needs a value: " + strings.ReplaceAll(option.usage, "`", ""))
			}
			b.given[option.name] = text
			return nil
		}, option.choices...)
	}
	addFlag(cmd, "vary", "", "ask once per value: `OPTION=A,B` (repeat it to vary others, one at a time)", b.vary)
}

func (b *ruleBook[Rules]) setPlayers(text string) (err error) {
	b.players, err = typed.Ints(text, 2, b.maxPlayers)
	return err
}

func (b *ruleBook[Rules]) vary(text string) error {
	name, list, found := strings.Cut(text, "=")
	names := []string{"players"}
	for _, option := range b.options {
		names = append(names, option.name)
	}
	if !found {
		return fmt.Errorf("%q is not OPTION=A,B, where OPTION is %s", text, words.Or(names))
	}
	name, err := oneOf(names...)(name)
	if err != nil {
		return err
	}
	if name == "players" {
		return b.setPlayers(list)
	}
	values, err := typed.List(list)
	for _, value := range values {
		for _, value := range expandRange(value) {
			b.varied = append(b.varied, ruleChoices{name: value})
		}
	}
	return err
}

// expandRange turns 1-3 into 1, 2 and 3, and leaves anything else as it is.
func expandRange(value string) (values []string) {
	const most = 1000
	numbers, err := typed.Ints(value, 0, most)
	if err != nil {
		return []string{value}
	}
	for _, n := range numbers {
		values = append(values, strconv.Itoa(n))
	}
	return values
}

// A seatList is a flag that names every seat, and so fixes the table's size.
type seatList struct {
	flag  string
	seats int
}

// tables returns the rules for every size and variant that was asked for.
func (b *ruleBook[Rules]) tables(list seatList) ([]Rules, error) {
	sizes := either(b.players == nil, []int{cmp.Or(list.seats, defaultPlayers)}, b.players)
	switch {
	case list.seats > 0 && !slices.Equal(sizes, []int{list.seats}):
		return nil, fmt.Errorf("--%s lists %d seats, which disagrees with --players; leave --players out", list.flag, list.seats)
	case list.seats == 1 || list.seats > b.maxPlayers:
		return nil, fmt.Errorf("--%s must list from 2 to %d seats, not %d", list.flag, b.maxPlayers, list.seats)
	}
	var tables []Rules
	seen := map[string]bool{}
	for _, players := range sizes {
		for _, variant := range either(b.varied == nil, []ruleChoices{nil}, b.varied) {
			rules, err := b.build(players, variant)
			if err != nil {
				return nil, err
			}
			if !seen[rules.String()] {
				tables, seen[rules.String()] = append(tables, rules), true
			}
		}
	}
	return tables, nil
}

func (b *ruleBook[Rules]) build(players int, variant ruleChoices) (Rules, error) {
	rules, choices := b.standard(players), maps.Clone(b.given)
	maps.Copy(choices, variant)
	for _, option := range b.options {
		text, chosen := choices[option.name]
		_, varied := variant[option.name]
		if _, given := b.given[option.name]; given && varied && b.variesOnly(option.name) {
			return rules, fmt.Errorf("--%s would have no effect beside --vary %s; give one of them", option.name, option.name)
		}
		if !chosen {
			continue
		}
		if err := option.set(&rules, text); err != nil {
			return rules, fmt.Errorf("--%s%s: %w", either(varied, "vary ", ""), option.name, err)
		}
	}
	return rules, rules.Validate()
}

func (b *ruleBook[Rules]) variesOnly(name string) bool {
	return !slices.ContainsFunc(b.varied, func(variant ruleChoices) bool { return variant[name] == "" })
}

// byChairFlag adds --by.
func byChairFlag(cmd *cobra.Command, byChair *bool) {
	addFlag(cmd, "by", "seat", "report by `seat` (1 rolls first) or by chair (playing the opening roll)", func(text string) error {
		by, err := oneOf("seat", "chair")(text)
		*byChair = by == "chair"
		return err
	}, "seat", "chair")
}
