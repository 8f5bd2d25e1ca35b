package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

var threesOptions = []ruleOption[threes.Rules]{
	{"rules", "the `PRESET`, which the other options override: classic or atlas (default classic)", []string{"classic", "atlas"}, setPreset},
	{
		"instant-win", "`WHAT` wins at once: sixes, sixes-kept, five-of-a-kind or none",
		[]string{"sixes", "sixes-kept", "five-of-a-kind", "none"},
		func(r *threes.Rules, text string) error { return named(&r.InstantWin)(text) },
	},
	{
		"tie", "`HOW` a tie is settled: roll-off or push",
		[]string{"roll-off", "push"},
		func(r *threes.Rules, text string) error { return named(&r.Tie)(text) },
	},
	{
		"reroll", "whether a player may keep nothing, then at least two: `on` or off",
		[]string{"on", "off"},
		func(r *threes.Rules, text string) error { return into(&r.Reroll, typed.Switch)(text) },
	},
	{"off-table", "the `CHANCE` that a throw leaves the table, 0 to 0.5; three disqualify", nil, func(r *threes.Rules, text string) error {
		return into(&r.OffTable, between(typed.Fraction, 0, threes.MaxOffTable))(text)
	}},
	{"sadness", "the kept `POINTS` at which a round's first roller forfeits: 1 to 24, or off", nil, setSadness},
	{
		"stakes", "`WHAT` is played for: money, sips or cup",
		[]string{"money", "sips", "cup"},
		func(r *threes.Rules, text string) error { return named(&r.Stakes)(text) },
	},
}

func newThreesBook(cmd *cobra.Command) *ruleBook[threes.Rules] {
	book := &ruleBook[threes.Rules]{maxPlayers: threes.MaxPlayers, standard: threes.Classic, options: threesOptions}
	book.addFlags(cmd)
	return book
}

// threesFlags adds Threes' rule options, and returns what makes tables of them.
func threesFlags(cmd *cobra.Command) func() ([]threes.Rules, error) {
	book := newThreesBook(cmd)
	return func() ([]threes.Rules, error) { return book.tables(seatList{}) }
}

func setPreset(rules *threes.Rules, text string) error {
	err := named(&rules.Preset)(text)
	*rules = either(rules.Preset == threes.AtlasPreset, threes.Atlas, threes.Classic)(rules.Players)
	return err
}

func setSadness(rules *threes.Rules, text string) (err error) {
	if words.Fold(text) == "off" {
		return nil
	}
	if rules.Sadness, err = typed.Int(text, 1, threes.MaxSadness); err != nil {
		return fmt.Errorf("%w, or off", err)
	}
	return nil
}
