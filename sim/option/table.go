package option

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/words"
)

// A Rule is one option of a game, whose rules have the type R.
type Rule[R any] struct {
	Name Name
	// Help is one line for a manual. The word in backquotes stands for the value.
	Help string
	// Label is what a player would call the option on a form.
	Label string
	// Choices are the values to offer. Unless Open, there are no others.
	Choices []string
	Open    bool
	// PerSeat says that a list with commas gives every seat a value, and so
	// fixes the size of the table.
	PerSeat bool
	// Basic says that a reader is told the value even when it is the usual one.
	Basic bool
	// Quiet leaves the option out of the canonical line at its default, so that
	// adding an option changes no line that was saved without it.
	Quiet bool
	// NightsOnly marks an option about what happens between games. Only a
	// question that plays nights takes it, and it changes no single game.
	NightsOnly bool
	// Needs, if set, returns what rules lack for the option to do anything, as
	// words that follow "needs". Such rules count as having its default.
	Needs func(R) error

	// Parse sets the option from text as people type it. It is called on rules
	// that already have their players, and the options listed before this one.
	Parse func(rules *R, text string) error
	// Format writes the value as Parse takes it, without spaces. Values that
	// play alike are written alike.
	Format func(R) string
	// Phrase says the value in a reader's words.
	Phrase func(R) string
}

// Choice completes a rule whose value is one of its Choices. The field holds the
// value's place in that list, and phrases says each in a reader's words.
func Choice[R any, V ~uint8](rule Rule[R], field func(*R) *V, phrases ...string) Rule[R] {
	rule.Parse = func(r *R, text string) error { return words.Choose(field(r), []byte(text), rule.Choices) }
	rule.Format = func(r R) string { return words.Name(*field(&r), rule.Choices) }
	rule.Phrase = func(r R) string { return words.Name(*field(&r), phrases) }
	return rule
}

// Preset is the option that picks a published set of rules.
const Preset Name = "rules"

// A Table lists all the options of a game. Front ends, the canonical line and
// the fast paths know the options only through it.
type Table[R any] struct {
	Game       string // as a command spells it
	Title      string // as a reader does
	MaxPlayers int
	Players    func(R) int
	// Standard returns the rules with every option at its default.
	Standard func(players int) R
	// Usual returns the rules that a reader takes for granted once told the
	// preset of these. Nil means the standard ones.
	Usual func(R) R
	// Rules are applied in this order, whatever order they were given in.
	Rules []Rule[R]
}

// A Setting is the value that an option has at one table.
type Setting struct {
	Name   Name
	Value  string // as it is typed
	Phrase string // in a reader's words
	Usual  bool   // for the game, or for its preset
	Basic  bool   // worth saying even when it is usual
	InLine bool   // written in the canonical line
}

func (t Table[R]) standard(rules R) R { return t.Standard(t.Players(rules)) }

// Default returns an option's value, as it is typed, when none is given.
func (t Table[R]) Default(name Name) string {
	const anySize = 2
	for _, rule := range t.Rules {
		if rule.Name == name {
			return rule.Format(t.Standard(anySize))
		}
	}
	return ""
}

// Settings describes valid rules, with one entry for each option in order.
func (t Table[R]) Settings(rules R) []Setting {
	var settings []Setting
	for _, rule := range t.Rules {
		usual, shown := t.standard(rules), rules
		if !rule.applies(rules) {
			shown = usual
		}
		if t.Usual != nil && rule.Name != Preset {
			usual = t.Usual(rules)
		}
		value := rule.Format(shown)
		settings = append(settings, Setting{
			Name: rule.Name, Value: value, Phrase: rule.Phrase(shown), Usual: value == rule.Format(usual),
			// Whoever is told of a wild wants to know what it does.
			Basic:  rule.Basic || rule.Needs != nil && rule.applies(rules),
			InLine: t.inLine(rule, rules),
		})
	}
	return settings
}

func (r Rule[R]) applies(rules R) bool { return r.Needs == nil || r.Needs(rules) == nil }

func (t Table[R]) inLine(rule Rule[R], rules R) bool { return !rule.Quiet || t.changed(rule, rules) }

func (t Table[R]) isSet(rule Rule[R], rules R) bool {
	return rule.Format(rules) != rule.Format(t.standard(rules))
}

func (t Table[R]) changed(rule Rule[R], rules R) bool {
	return t.isSet(rule, rules) && rule.applies(rules)
}

// CheckUsed returns an error for an option that does nothing at any table of a
// question, if a table sets it or it is among those that were given.
func (t Table[R]) CheckUsed(tables []R, given ...Name) error {
	for _, rule := range t.Rules {
		if len(tables) == 0 || slices.ContainsFunc(tables, rule.applies) {
			continue
		}
		if slices.Contains(given, rule.Name) ||
			slices.ContainsFunc(tables, func(rules R) bool { return t.isSet(rule, rules) }) {
			return Errorf("{"+string(rule.Name)+"} needs %w", rule.Needs(tables[0]))
		}
	}
	return nil
}

// Line writes rules in one canonical line: the game, then name=value pairs.
func (t Table[R]) Line(rules R) string {
	if t.Players == nil {
		return t.Game
	}
	line := []string{t.Game, fmt.Sprint("players=", t.Players(rules))}
	for _, rule := range t.Rules {
		if t.inLine(rule, rules) {
			line = append(line, string(rule.Name)+"="+rule.Format(rules))
		}
	}
	return strings.Join(line, " ")
}

// Only returns an error if the rules change any option of a game but those named.
// Code that does not play by the book lists what it understands here, so that an
// option added after it was written is refused and never ignored. The error
// starts with who.
func (t Table[R]) Only(who string, rules R, understood ...Name) error {
	for _, rule := range t.Rules {
		if !rule.NightsOnly && !slices.Contains(understood, rule.Name) && t.changed(rule, rules) {
			return Errorf("%s does not cover {"+string(rule.Name)+"} %s", who, rule.Format(rules))
		}
	}
	return nil
}
