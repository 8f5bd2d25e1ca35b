package testkit

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// openValues are drawn, beside its choices, for an option that takes others too.
var openValues = map[option.Name]*rapid.Generator[string]{
	"chips":     rapid.Map(rapid.IntRange(0, 4), strconv.Itoa),
	"max-dice":  rapid.SampledFrom([]string{"1", "2", "4", "7", "1000"}),
	"faces":     rapid.StringMatching(`C[LCR.]{4}[LCRW.]`),
	"knock-out": rapid.Just("9"),
	"off-table": rapid.SampledFrom([]string{"0", "0.1", "0.5"}),
	"sadness":   rapid.SampledFrom([]string{"off", "1", "6", "24"}),
}

// values returns what an option is drawn from, or nil if there is nothing.
func values[R any](rule option.Rule[R]) *rapid.Generator[string] {
	var sources []*rapid.Generator[string]
	if len(rule.Choices) > 0 {
		sources = append(sources, rapid.SampledFrom(rule.Choices))
	}
	if open := openValues[rule.Name]; open != nil {
		sources = append(sources, open)
	}
	if sources == nil {
		return nil
	}
	return rapid.OneOf(sources...)
}

type validator interface{ Validate() error }

// draw gives a value to each option of a game that is wanted. One that would
// make the rules invalid is left as it was.
func draw[R validator](t *rapid.T, table option.Table[R], rules R, wanted func(option.Rule[R]) bool) R {
	for _, rule := range table.Rules {
		if !wanted(rule) || rule.Needs != nil && rule.Needs(rules) != nil {
			continue
		}
		seats := 1
		if rule.PerSeat && rapid.Bool().Draw(t, string(rule.Name)+" by seat") {
			seats = table.Players(rules)
		}
		text := strings.Join(rapid.SliceOfN(values(rule), seats, seats).Draw(t, string(rule.Name)), ",")
		changed := rules
		if err := rule.Parse(&changed, text); err != nil {
			t.Fatalf("%s %s: %v", rule.Name, text, err)
		}
		if changed.Validate() == nil && table.CheckUsed([]R{changed}) == nil {
			rules = changed
		}
	}
	return rules
}

// LCR returns the rules with some options set, as in "rules=wild knock-out=2".
func LCR(tb testing.TB, players int, options string) lcr.Rules {
	tb.Helper()
	rules := lcr.Standard(players)
	for given := range strings.FieldsSeq(options) {
		name, text, _ := strings.Cut(given, "=")
		i := slices.IndexFunc(lcr.Options.Rules, func(rule option.Rule[lcr.Rules]) bool {
			return string(rule.Name) == name
		})
		if i < 0 {
			tb.Fatalf("there is no option %q", name)
		}
		if err := lcr.Options.Rules[i].Parse(&rules, text); err != nil {
			tb.Fatal(err)
		}
	}
	return rules
}

// LCRRules draws every option of a game for the seats of a valid table, except those to keep.
func LCRRules(t *rapid.T, rules lcr.Rules, keep ...option.Name) lcr.Rules {
	return draw(t, lcr.Options, rules, func(rule option.Rule[lcr.Rules]) bool {
		return !rule.NightsOnly && !slices.Contains(keep, rule.Name)
	})
}

func isMishap(rule option.Rule[threes.Rules]) bool {
	return rule.Name == "off-table" || rule.Name == "sadness"
}

// ThreesRules draws rules for up to that many players, without throws off the
// table, the Sadness Rule or the options of a night.
func ThreesRules(t *rapid.T, players int) threes.Rules {
	rules := threes.Classic(rapid.IntRange(2, players).Draw(t, "players"))
	return draw(t, threes.Options, rules, func(rule option.Rule[threes.Rules]) bool {
		return !isMishap(rule) && !rule.NightsOnly
	})
}

// ForNights adds the options of a night to rules.
func ForNights[R validator](t *rapid.T, game option.Table[R], rules R) R {
	return draw(t, game, rules, func(rule option.Rule[R]) bool { return rule.NightsOnly })
}

// WithMishaps may add throws off the table and the Sadness Rule to rules.
func WithMishaps(t *rapid.T, rules threes.Rules) threes.Rules {
	return draw(t, threes.Options, rules, isMishap)
}

// Invented is an option that no fast path has heard of.
const Invented option.Name = "invented"

// InventRule adds an option to both games until the test ends, and returns a
// small table of each that has it on. The plain engines play those tables as
// usual. The test must not run in parallel with others.
func InventRule(tb testing.TB) (lcr.Rules, threes.Rules) {
	tb.Helper()
	invent(tb, &lcr.Options, func(r lcr.Rules) bool { return r.MaxDice == 2 })
	invent(tb, &threes.Options, func(r threes.Rules) bool { return r.Stakes == threes.Cup })
	lcrRules, threesRules := lcr.Standard(3), threes.Classic(3)
	lcrRules.MaxDice, threesRules.Stakes = 2, threes.Cup
	return lcrRules, threesRules
}

func invent[R any](tb testing.TB, table *option.Table[R], on func(R) bool) {
	tb.Helper()
	before := table.Rules
	tb.Cleanup(func() { table.Rules = before })
	format := func(r R) string { return strconv.FormatBool(on(r)) }
	table.Rules = append(slices.Clip(before), option.Rule[R]{Name: Invented, Quiet: true, Format: format, Phrase: format})
}
