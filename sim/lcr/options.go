package lcr

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/option"
)

// Options lists every option of the game. Every field of Rules has one.
var Options = option.Table[Rules]{
	Game: "lcr", Title: "Left, Center, Right", MaxPlayers: MaxPlayers, Players: Rules.Players, Standard: Standard,
	Usual: func(r Rules) Rules { return presetOf(r).rules(r.Players()) },
	Rules: []option.Rule[Rules]{
		{
			Name: option.Preset, Label: "Rules",
			Help:    "the `PRESET`, which the other options override: classic, or wild for the faces LCRW.. (default classic)",
			Choices: presetNames, Quiet: true,
			Parse: func(r *Rules, text string) error {
				var p preset
				err := words.Choose(&p, []byte(text), presetNames)
				r.Faces = p.rules(0).Faces
				return err
			},
			Format: func(r Rules) string { return words.Name(presetOf(r), presetNames) },
			Phrase: func(r Rules) string { return words.Name(presetOf(r), []string{"classic rules", "Wild rules"}) },
		},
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
			Help:    "the six `FACES` of a die, from L, C, R, a dot and at most one W (default LCR...)",
			Choices: []string{"LCR...", "LCRW..", "LLCCRR"}, Open: true,
			Parse:  func(r *Rules, text string) error { return r.Faces.UnmarshalText([]byte(text)) },
			Format: func(r Rules) string { return r.Faces.String() },
			Phrase: func(r Rules) string { return "dice marked " + strings.ReplaceAll(r.Faces.String(), ".", "•") },
		},
		option.Choice(option.Rule[Rules]{
			Name: "finish", Label: "To win",
			Help:    "`HOW` a game is won: last-holder, or dots if the last holder must then roll all dots (default last-holder)",
			Choices: finishNames, Quiet: true,
		}, func(r *Rules) *Finish { return &r.Finish }, "the last holder wins", "all dots to win"),
		{
			Name: "knock-out", Label: "Out after missing this many turns",
			Help:    "the `TURNS` missed in a row that put a player without chips out: 0 to 9, or off (default off)",
			Choices: []string{"off", "0", "1", "2", "3"}, Open: true, Quiet: true,
			Parse:  func(r *Rules, text string) error { return r.KnockOut.UnmarshalText([]byte(text)) },
			Format: func(r Rules) string { return r.KnockOut.String() },
			Phrase: knockOutPhrase,
		},
		option.Choice(option.Rule[Rules]{
			Name: "three-wilds", Label: "Three wilds",
			Help:    "`WHAT` three wilds do: pot takes the centre, win ends the game (default pot)",
			Choices: wildsRuleNames, Quiet: true, Needs: needsWild,
		}, func(r *Rules) *WildsRule { return &r.ThreeWilds }, "three wilds take the pot", "three wilds win"),
		{
			Name: "steal", Label: "Whom a wild robs",
			Help:    "`WHOM` a wild robs, for all or one per seat: richest, poorest, next, previous or random (default richest)",
			Choices: stealNames, PerSeat: true, Quiet: true, Needs: needsWild,
			Parse: parseSteals, Format: formatSteals, Phrase: stealsPhrase,
		},
		opening.Option(func(r *Rules) *opening.Rule { return &r.NextStarter }),
	},
}

// A preset is no field of the rules: a die with a wild makes the game LCR Wild.
// So whatever does not list the preset as understood refuses every such die.
type preset uint8

const (
	classicPreset preset = iota
	wildPreset
)

var presetNames = []string{"classic", "wild"}

func presetOf(r Rules) preset {
	if r.Faces.HasWild() {
		return wildPreset
	}
	return classicPreset
}

func (p preset) rules(players int) Rules {
	if p == wildPreset {
		return Wilds(players)
	}
	return Standard(players)
}

func needsWild(r Rules) error {
	if r.Faces.HasWild() {
		return nil
	}
	return option.Errorf("a die with a wild: use {rules} wild, or put a W in {faces}")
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

func knockOutPhrase(r Rules) string {
	switch missed, on := r.KnockOut.Missed(); {
	case !on:
		return "nobody is knocked out"
	case missed == 0:
		return "out with the last chip"
	default:
		return "out after " + words.Plural(missed, "missed turn")
	}
}

func parseSteals(rules *Rules, text string) error {
	names, err := typed.List(text)
	steals := make(Steals, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		steals[i], err = ParseSteal(names[i])
	}
	switch {
	case err != nil:
		return err
	case len(steals) > 1 && len(steals) != rules.Players():
		return fmt.Errorf("give one rule, or one for each of the %d seats, not %d", rules.Players(), len(steals))
	case steals.IsZero():
		rules.Steal = nil
	case steals.Alike():
		rules.Steal = steals[:1]
	default:
		rules.Steal = steals
	}
	return nil
}

// formatSteals marks the rules written in Go, whose names may be anything.
func formatSteals(r Rules) string {
	if len(r.Steal) == 0 {
		return RobRichest().Name()
	}
	return strings.Join(perSeat(r.Steal, func(s Steal) string {
		if s.kind == own {
			return "go:" + url.QueryEscape(s.name)
		}
		return s.Name()
	}), ",")
}

func stealsPhrase(r Rules) string {
	switch names, first := perSeat(r.Steal, Steal.Name), r.Steal.At(0); {
	case len(names) > 1:
		return "steal rules " + strings.Join(names, ", ")
	case first.kind == own:
		return "steal rule " + first.name
	default:
		return "wilds rob " + stealVictims[first.kind]
	}
}
