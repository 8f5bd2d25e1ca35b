package threes

import (
	"fmt"
	"strconv"

	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/option"
)

// Options lists every option of the game. Every field of Rules but Players has one.
var Options = option.Table[Rules]{
	Game: "threes", Title: "Threes", MaxPlayers: MaxPlayers,
	Players: func(r Rules) int { return r.Players }, Standard: Classic, Usual: Rules.preset,
	Rules: []option.Rule[Rules]{
		{
			Name: option.Preset, Label: "Rules",
			Help:    "the `PRESET`, which the other options override: classic or atlas (default classic)",
			Choices: presetNames, Basic: true,
			Parse: func(r *Rules, text string) error {
				err := r.Preset.UnmarshalText([]byte(text))
				*r = r.preset()
				return err
			},
			Format: func(r Rules) string { return r.Preset.String() },
			Phrase: func(r Rules) string { return words.Name(r.Preset, []string{"classic rules", "Atlas rules"}) },
		},
		option.Choice(option.Rule[Rules]{
			Name: "instant-win", Label: "What wins at once",
			Help:    "`WHAT` wins at once: sixes, sixes-kept, five-of-a-kind or none",
			Choices: instantRuleNames,
		}, func(r *Rules) *InstantRule { return &r.InstantWin },
			"five sixes win at once", "collected sixes win too", "five of a kind wins at once", "no instant win"),
		option.Choice(option.Rule[Rules]{
			Name: "tie", Label: "Ties",
			Help:    "`HOW` a tie is settled: roll-off or push",
			Choices: tieRuleNames,
		}, func(r *Rules) *TieRule { return &r.Tie }, "ties rolled off", "ties pushed"),
		{
			Name: "reroll", Label: "Re-roll",
			Help:    "whether a player may keep nothing, then at least two: `on` or off",
			Choices: []string{"on", "off"},
			Parse: func(r *Rules, text string) (err error) {
				r.Reroll, err = typed.Switch(text)
				return err
			},
			Format: func(r Rules) string { return map[bool]string{true: "on", false: "off"}[r.Reroll] },
			Phrase: func(r Rules) string { return map[bool]string{true: "re-roll allowed", false: "no re-roll"}[r.Reroll] },
		},
		{
			Name: "off-table", Label: "Chance of a throw off the table",
			Help: "the `CHANCE` that a throw leaves the table, 0 to 0.5; three disqualify",
			Open: true,
			Parse: func(r *Rules, text string) (err error) {
				r.OffTable, err = typed.Fraction(text, 0, MaxOffTable)
				return err
			},
			Format: func(r Rules) string { return fmt.Sprint(r.OffTable) },
			Phrase: offTablePhrase,
		},
		{
			Name: "sadness", Label: "Sadness Rule: points at which the first roller gives up",
			Help:  "the kept `POINTS` at which a round's first roller forfeits: 1 to 24, or off",
			Open:  true,
			Parse: parseSadness, Format: formatSadness, Phrase: sadnessPhrase,
		},
		option.Choice(option.Rule[Rules]{
			Name: "stakes", Label: "Played for",
			Help:    "`WHAT` is played for: money, sips or cup",
			Choices: stakesNames,
		}, func(r *Rules) *Stakes { return &r.Stakes }, "played for money", "played for sips", "played for the cup"),
		opening.Option(func(r *Rules) *opening.Rule { return &r.NextStarter }),
	},
}

// preset returns the rules of r's preset, with nothing overridden.
func (r Rules) preset() Rules {
	if r.Preset == AtlasPreset {
		return Atlas(r.Players)
	}
	return Classic(r.Players)
}

func offTablePhrase(r Rules) string {
	if r.OffTable > 0 {
		return strconv.FormatFloat(r.OffTable*100, 'g', 10, 64) + "% of throws off the table"
	}
	return "no throws off the table"
}

func parseSadness(r *Rules, text string) (err error) {
	if words.Fold(text) == "off" {
		r.Sadness = 0
		return nil
	}
	if r.Sadness, err = typed.Int(text, 1, MaxSadness); err != nil {
		return fmt.Errorf("%w, or off", err)
	}
	return nil
}

func formatSadness(r Rules) string {
	if r.Sadness > 0 {
		return strconv.Itoa(r.Sadness)
	}
	return "off"
}

func sadnessPhrase(r Rules) string {
	if r.Sadness > 0 {
		return fmt.Sprint("Sadness Rule at ", r.Sadness)
	}
	return "no Sadness Rule"
}

// Solvable names the options of one game that the solvers and the tables of keeps understand.
func Solvable() []option.Name {
	return []option.Name{option.Preset, "instant-win", "tie", "reroll", "off-table", "sadness", "stakes"}
}

// CheckSolvable refuses any other option, on behalf of who.
func (r Rules) CheckSolvable(who string) error { return Options.Only(who, r, Solvable()...) }
