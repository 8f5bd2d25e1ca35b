package analysis

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

// MaxTables is the most tables that one question can be asked about.
const MaxTables = 400

// A setting is a table of either game, as an answer speaks of it.
type setting struct {
	game    string
	players int
	rules   string  // the canonical line
	traits  []trait // one for each rule option
}

// A trait is one rule option's value in a reader's words.
type trait struct {
	phrase string
	usual  bool // for the game, or for its preset
	basic  bool // worth saying even when it is usual
}

func describeAll[Rules interface{ Validate() error }](tables []Rules, describe func(Rules) setting) ([]setting, error) {
	switch {
	case len(tables) == 0:
		return nil, errors.New("the question lists no table")
	case len(tables) > MaxTables:
		return nil, fmt.Errorf("that makes %d tables, and one question takes at most %d", len(tables), MaxTables)
	}
	for _, rules := range tables {
		if err := rules.Validate(); err != nil {
			return nil, err
		}
	}
	return each(tables, describe), nil
}

func lcrSettings(tables []lcr.Rules) ([]setting, error) { return describeAll(tables, describeLCR) }

func threesSettings(tables []threes.Rules) ([]setting, error) {
	return describeAll(tables, describeThrees)
}

func describeLCR(r lcr.Rules) setting {
	standard := lcr.Standard(r.Players())
	chips := "chips " + strings.Join(each(r.Chips, strconv.Itoa), ", ")
	if slices.Min(r.Chips) == slices.Max(r.Chips) {
		chips = words.Plural(r.Chips[0], "chip") + " each"
	}
	maxDice, named := map[lcr.Cap]string{1: "one die", lcr.NoCap: "a die per chip", lcr.FirstLap: "a die per chip after the first lap"}[r.MaxDice]
	if !named {
		maxDice = fmt.Sprintf("at most %d dice", r.MaxDice)
	}
	return setting{"Left, Center, Right", r.Players(), r.String(), []trait{
		{chips, slices.Equal(r.Chips, standard.Chips), true},
		{maxDice, r.MaxDice == standard.MaxDice, true},
		{phrase: "dice marked " + strings.ReplaceAll(r.Faces.String(), ".", "•"), usual: r.Faces.Sorted() == standard.Faces},
	}}
}

func describeThrees(r threes.Rules) setting {
	preset, name := threes.Classic(r.Players), "classic rules"
	if r.Preset == threes.AtlasPreset {
		preset, name = threes.Atlas(r.Players), "Atlas rules"
	}
	instant := [...]string{"five sixes win at once", "collected sixes win too", "five of a kind wins at once", "no instant win"}
	tie := [...]string{"ties rolled off", "ties pushed"}
	stakes := [...]string{"played for money", "played for sips", "played for the cup"}
	return setting{"Threes", r.Players, r.String(), []trait{
		{name, r.Preset == threes.ClassicPreset, true},
		{phrase: instant[r.InstantWin], usual: r.InstantWin == preset.InstantWin},
		{phrase: tie[r.Tie], usual: r.Tie == preset.Tie},
		{phrase: either(r.Reroll, "re-roll allowed", "no re-roll"), usual: r.Reroll == preset.Reroll},
		{phrase: either(r.OffTable > 0, offTableShare(r.OffTable), "no") + " throws off the table", usual: r.OffTable == 0},
		{phrase: either(r.Sadness > 0, fmt.Sprint("Sadness Rule at ", r.Sadness), "no Sadness Rule"), usual: r.Sadness == 0},
		{phrase: stakes[r.Stakes], usual: r.Stakes == threes.Money},
	}}
}

func offTableShare(chance float64) string {
	return strconv.FormatFloat(chance*digits.Percent.Scale, 'g', 10, 64) + "% of"
}

func either[T any](test bool, yes, no T) T {
	if test {
		return yes
	}
	return no
}

// varied lists the traits in which the settings differ by choice, and not just
// because their presets do.
func varied(settings []setting) (traits []int) {
	for i, first := range settings[0].traits {
		differs := slices.ContainsFunc(settings, func(s setting) bool { return s.traits[i].phrase != first.phrase })
		if differs && slices.ContainsFunc(settings, func(s setting) bool { return !s.traits[i].usual }) {
			traits = append(traits, i)
		}
	}
	return traits
}

// variantNames names each setting by what sets it apart. The names are empty if
// the settings differ only in size.
func variantNames(settings []setting) []string {
	traits := varied(settings)
	return each(settings, func(s setting) string {
		var phrases []string
		for _, i := range traits {
			if len(traits) == 1 || !s.traits[i].usual {
				phrases = append(phrases, s.traits[i].phrase)
			}
		}
		if len(traits) > 1 && phrases == nil {
			return "the usual rules"
		}
		return strings.Join(phrases, ", ")
	})
}

// sharedRules says in a sentence what all the settings have in common.
func sharedRules(settings []setting) string {
	traits := varied(settings)
	var phrases []string
	for i, t := range settings[0].traits {
		switch {
		case !slices.Contains(traits, i) && (t.basic || !t.usual):
			phrases = append(phrases, t.phrase)
		case len(traits) > 1 && t.basic:
			if j := slices.IndexFunc(settings, func(s setting) bool { return s.traits[i].usual }); j >= 0 {
				phrases = append(phrases, settings[j].traits[i].phrase)
			}
		}
	}
	said := strings.TrimSuffix(settings[0].game+": "+strings.Join(phrases, ", "), ": ")
	return said + either(len(traits) > 1, ", except as labelled.", ".")
}

// canonicalRules folds the settings' canonical lines into one, with every value
// that each option takes.
func canonicalRules(settings []setting) string {
	options := strings.Fields(settings[0].rules)
	for i := 1; i < len(options); i++ {
		var name string
		var values []string
		for _, s := range settings {
			var value string
			name, value, _ = strings.Cut(strings.Fields(s.rules)[i], "=")
			values = appendNew(values, value)
		}
		options[i] = name + "=" + strings.Join(asRange(values), "|")
	}
	return strings.Join(options, " ")
}

// asRange shortens 3, 4, 5 to 3-5.
func asRange(values []string) []string {
	first, err := strconv.Atoi(values[0])
	for i, value := range values {
		if err != nil || len(values) < 3 || value != strconv.Itoa(first+i) {
			return values
		}
	}
	return []string{values[0] + "-" + values[len(values)-1]}
}
