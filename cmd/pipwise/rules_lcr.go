package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim/lcr"
)

// lcrFlags adds LCR's rule options, and returns what makes tables of them.
func lcrFlags(cmd *cobra.Command) func() ([]lcr.Rules, error) {
	book := &ruleBook[lcr.Rules]{maxPlayers: lcr.MaxPlayers, standard: lcr.Standard, options: []ruleOption[lcr.Rules]{
		{"chips", "starting `CHIPS`: one number, or one per seat such as 2,0,1,4 (default 3)", nil, setChips},
		{
			"max-dice", "the `CAP` on dice in a roll: a number, first-lap or none (default 3)",
			[]string{"3", "first-lap", "none"},
			func(r *lcr.Rules, text string) error { return named(&r.MaxDice)(text) },
		},
		{
			"faces", "the six `FACES` of a die, from L, C, R and a dot (default LCR...)",
			[]string{"LCR...", "LLCCRR"},
			func(r *lcr.Rules, text string) error { return named(&r.Faces)(text) },
		},
	}}
	book.addFlags(cmd)
	return func() ([]lcr.Rules, error) {
		commas := strings.Count(book.given["chips"], ",")
		return book.tables(seatList{"chips", either(commas > 0, commas+1, 0)})
	}
}

func setChips(rules *lcr.Rules, text string) error {
	items, err := typed.List(text)
	chips := make([]int, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		chips[i], err = typed.Int(items[i], 0, lcr.MaxChips)
	}
	if len(expandRange(text)) > len(chips) && err != nil {
		return fmt.Errorf("%w; for a range, use --vary chips=%s", err, text)
	}
	if len(chips) == 1 {
		chips = slices.Repeat(chips, rules.Players())
	}
	rules.Chips = chips
	return err
}
