package lcr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// Options lists every option of the game. Every field of Rules has one.
var Options = option.Table[Rules]{
	Game: "lcr", Title: "Left, Center, Right", MaxPlayers: MaxPlayers, Players: Rules.Players, Standard: Standard,
	Rules: []option.Rule[Rules]{
		{
			Name: "chips", Label: "Chips to start with",
			Help: "starting `CHIPS`: one number, or one per seat such as 2,0,1,4 (default 3)",
			Open: true, PerSeat: true, Basic: true,
			Parse:  parseChips,
			Format: func(r Rules) string { return strings.Join(perSeat(r.Chips, strconv.Itoa), ",") },
			Phrase: chipsPhrase,
		},
		{
			Name: "max-dice", Label: "Most dice in a roll",
			Help:    "the `CAP` on dice in a roll: a number, first-lap or none (default 3)",
			Choices: []string{"3", "first-lap", "none"}, Open: true, Basic: true,
			Parse:  func(r *Rules, text string) error { return r.MaxDice.UnmarshalText([]byte(text)) },
			Format: func(r Rules) string { return r.MaxDice.String() },
			Phrase: capPhrase,
		},
		{
			Name: "faces", Label: "Faces of a die",
			Help:    "the six `FACES` of a die, from L, C, R and a dot (default LCR...)",
			Choices: []string{"LCR...", "LLCCRR"}, Open: true,
			Parse:  func(r *Rules, text string) error { return r.Faces.UnmarshalText([]byte(text)) },
			Format: func(r Rules) string { return r.Faces.String() },
			Phrase: func(r Rules) string { return "dice marked " + strings.ReplaceAll(r.Faces.String(), ".", "•") },
		},
	},
}

// perSeat writes each seat's value, or just one if they are all alike.
func perSeat[T any](values []T, format func(T) string) []string {
	texts := make([]string, len(values))
	for seat, value := range values {
		texts[seat] = format(value)
	}
	if len(texts) > 0 && slices.Min(texts) == slices.Max(texts) {
		return texts[:1]
	}
	return texts
}

func parseChips(rules *Rules, text string) error {
	items, err := typed.List(text)
	chips := make([]int, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		chips[i], err = typed.Int(items[i], 0, MaxChips)
	}
	if err != nil {
		if numbers, _ := typed.Ints(text, 0, 10*MaxChips); len(numbers) > len(items) {
			return option.Errorf("%w; for a range, use {vary} chips=%s", err, text)
		}
		return err
	}
	if len(chips) == 1 {
		chips = slices.Repeat(chips, rules.Players())
	}
	rules.Chips = chips
	return nil
}

func chipsPhrase(r Rules) string {
	chips := perSeat(r.Chips, strconv.Itoa)
	if len(chips) == 1 {
		return words.Plural(r.Chips[0], "chip") + " each"
	}
	return "chips " + strings.Join(chips, ", ")
}

func capPhrase(r Rules) string {
	switch r.MaxDice {
	case 1:
		return "one die"
	case NoCap:
		return "a die per chip"
	case FirstLap:
		return "a die per chip after the first lap"
	default:
		return fmt.Sprintf("at most %d dice", r.MaxDice)
	}
}
