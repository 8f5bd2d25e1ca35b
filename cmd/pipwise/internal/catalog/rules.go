package catalog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

const defaultPlayers = 4

// A ruleBook offers a game's option table to a question, and makes tables of what is chosen.
type ruleBook[Rules interface{ Validate() error }] struct {
	game option.Table[Rules]
	// usual holds the question's own defaults, where they are not the game's.
	usual ruleChoices
}

// ruleChoices are values of a game's options, as they are typed.
type ruleChoices map[option.Name]string

var (
	lcrRules    = ruleBook[lcr.Rules]{game: forSingleGames(lcr.Options)}
	threesRules = ruleBook[threes.Rules]{game: forSingleGames(threes.Options)}
)

// forSingleGames leaves out the options that only a night takes.
func forSingleGames[Rules any](game option.Table[Rules]) option.Table[Rules] {
	game.Rules = slices.DeleteFunc(slices.Clone(game.Rules), func(rule option.Rule[Rules]) bool { return rule.NightsOnly })
	return game
}

// preset returns the book of a question that plays that preset unless told otherwise.
func (b ruleBook[Rules]) preset(name string) ruleBook[Rules] {
	b.usual = ruleChoices{option.Preset: name}
	return b
}

var (
	vary = Option{
		Name: "vary", Label: "Rules to set beside the usual ones", Repeats: true,
		Help: "ask once per value: `OPTION=A,B` (repeat it to vary others, one at a time)",
	}
	cross = Option{
		Name: "cross", Label: "Try every combination", Kind: Switch,
		Help: "with several --vary, ask about every combination",
	}
)

func (b ruleBook[Rules]) players() Option {
	return Option{
		Name: "players", Label: "Players", Usual: strconv.Itoa(defaultPlayers), Least: 2,
		Most: uint64(b.game.MaxPlayers), Common: true,
		Help: fmt.Sprintf("table `SIZES`: 4, 4,6 or 3-8, up to %d (default %d)", b.game.MaxPlayers, defaultPlayers),
	}
}

// worthTrying has values to compare, for the rules that take any number.
var worthTrying = map[option.Name][]string{"chips": {"1", "5"}, "off-table": {"0.05"}, "sadness": {"10"}}

// options returns players, the game's own options, vary and cross.
func (b ruleBook[Rules]) options() []Option {
	options, vary := []Option{b.players()}, vary
	for _, rule := range b.game.Rules {
		standard := b.game.Default(rule.Name)
		o := Option{Name: rule.Name, Label: rule.Label, Choices: rule.Choices, Usual: cmp.Or(b.usual[rule.Name],
			standard), Common: rule.Name == option.Preset || rule.Basic && rule.PerSeat}
		o.Help = strings.Replace(rule.Help, "default "+standard, "default "+o.Usual, 1)
		for _, other := range slices.Concat(rule.Choices, worthTrying[rule.Name]) {
			if other != o.Usual {
				vary.Choices = append(vary.Choices, fmt.Sprintf("%s=%s,%s", rule.Name, o.Usual, other))
				vary.Phrases = append(vary.Phrases, b.phrase(rule, other))
			}
		}
		if b.presetsDiffer(rule) {
			o.Usual = ""
		}
		if !rule.Open {
			o.Kind = Choice
		}
		if rule.Choices != nil {
			o.Phrases = list.Map(rule.Choices, func(choice string) string { return b.phrase(rule, choice) })
		}
		options = append(options, o)
	}
	options = append(options, vary, cross)
	for i := range options {
		options[i].OfTable = true
	}
	return options
}

// presetsDiffer reports whether what comes of leaving a rule out depends on the preset.
func (b ruleBook[Rules]) presetsDiffer(rule option.Rule[Rules]) bool {
	preset := b.game.Rules[0] // it is applied first
	return rule.Name != preset.Name && slices.ContainsFunc(preset.Choices, func(name string) bool {
		rules := b.game.Standard(defaultPlayers)
		return preset.Parse(&rules, name) == nil && rule.Format(rules) != b.game.Default(rule.Name)
	})
}

// phrase says one of a rule's own choices in a player's words.
func (b ruleBook[Rules]) phrase(rule option.Rule[Rules], choice string) string {
	rules := b.game.Standard(defaultPlayers)
	if rule.Parse(&rules, choice) != nil {
		return choice
	}
	return rule.Phrase(rules)
}

// A variation is one use of vary.
type variation struct {
	name option.Name
	list string
}

func (b ruleBook[Rules]) parseVariation(text string) (variation, error) {
	names := []string{"players"}
	for _, rule := range b.game.Rules {
		names = append(names, string(rule.Name))
	}
	name, list, found := strings.Cut(text, "=")
	if !found {
		return variation{}, fmt.Errorf("%q is not OPTION=A,B, where OPTION is %s", text, words.Or(names))
	}
	name, err := oneOf(names, name)
	return variation{option.Name(name), list}, err
}

// sizes returns the sizes of table that a request names, as players or with vary,
// or nil if it names none.
func (b ruleBook[Rules]) sizes(in *input) []int {
	parse := func(text string) ([]int, error) { return typed.Ints(text, 2, b.game.MaxPlayers) }
	var varied []string
	for _, text := range in.texts(vary) {
		if v, err := b.parseVariation(text); err == nil && v.name == "players" {
			varied = append(varied, v.list)
		}
	}
	if varied == nil {
		return read(in, b.players(), parse)
	}
	if in.given(b.players()) {
		in.refuse(outvaried("players"))
	}
	sizes, err := parse(strings.Join(varied, ","))
	in.refuseValue(vary.Name, err)
	return sizes
}

func outvaried(name option.Name) error {
	return option.Errorf(braced(name)+" would have no effect beside {vary} %s; give one of them", name)
}

// variants returns what vary changes, one table at a time.
func (b ruleBook[Rules]) variants(in *input) (variants []ruleChoices) {
	in.each(vary, func(text string) error {
		v, err := b.parseVariation(text)
		if err != nil || v.name == "players" {
			return err
		}
		items, err := typed.List(v.list)
		for _, item := range items {
			for _, value := range expandRange(item) {
				variants = append(variants, ruleChoices{v.name: value})
			}
		}
		return err
	})
	if !in.on(cross) {
		return variants
	}
	if !in.given(vary) {
		in.refuse(option.Errorf("{cross} combines the values of several {vary}, and there is none"))
	}
	combined, err := combinations(variants)
	in.refuse(err)
	return combined
}

// combinations returns every way to take one value of each option that is varied.
// The option that was named last changes fastest.
func combinations(variants []ruleChoices) (combined []ruleChoices, _ error) {
	var names []option.Name
	values := map[option.Name][]string{}
	for _, variant := range variants {
		for name, value := range variant {
			names, values[name] = list.AppendNew(names, name), list.AppendNew(values[name], value)
		}
	}
	const most = 10_000 // far more than a question takes, and still quick to make
	for _, name := range names {
		if combined == nil {
			combined = []ruleChoices{{}}
		}
		if len(combined)*len(values[name]) > most {
			return nil, option.Errorf("{cross} makes over %s tables, far more than a question takes; give {vary} fewer values", words.Count(most))
		}
		var longer []ruleChoices
		for _, start := range combined {
			for _, value := range values[name] {
				longer = append(longer, maps.Clone(start))
				longer[len(longer)-1][name] = value
			}
		}
		combined = longer
	}
	return combined, nil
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

// A seatList is an option that names every seat, and so fixes the table's size.
type seatList struct {
	name  option.Name
	seats int
}

// tables returns the rules for every size and variant that was asked for.
func (b ruleBook[Rules]) tables(in *input) []Rules { return b.tablesFor(in, seatList{}) }

// tablesFor is tables, where an option that is not the game's may list the seats.
func (b ruleBook[Rules]) tablesFor(in *input, list seatList) (tables []Rules) {
	given := ruleChoices{}
	for _, rule := range b.game.Rules {
		if o := (Option{Name: rule.Name}); in.given(o) {
			given[o.Name] = in.text(o)
		}
		if commas := strings.Count(strings.TrimRight(given[rule.Name], ", "), ","); rule.PerSeat && commas > 0 && list.seats == 0 {
			list = seatList{rule.Name, commas + 1}
		}
	}
	sizes, variants := b.sizesFor(in, list), b.variants(in)
	for _, rule := range b.game.Rules {
		leavesAlone := func(variant ruleChoices) bool { return variant[rule.Name] == "" }
		if _, isGiven := given[rule.Name]; isGiven && variants != nil && !slices.ContainsFunc(variants, leavesAlone) {
			in.refuse(outvaried(rule.Name))
		}
	}
	if variants == nil {
		variants = []ruleChoices{nil}
	}
	seen, varying := map[string]bool{}, map[option.Name][]Rules{}
	for _, players := range sizes {
		for _, variant := range variants {
			rules, err := b.build(players, given, variant)
			in.refuse(err)
			if in.err != nil {
				return nil
			}
			for name := range variant {
				varying[name] = append(varying[name], rules)
			}
			if line := b.game.Line(rules); !seen[line] {
				tables, seen[line] = append(tables, rules), true
			}
		}
	}
	in.refuse(b.game.CheckUsed(tables, slices.Collect(maps.Keys(given))...))
	for _, name := range slices.Sorted(maps.Keys(varying)) {
		in.refuseValue(vary.Name, b.game.CheckUsed(varying[name], name))
	}
	in.tables = len(tables)
	return tables
}

func (b ruleBook[Rules]) sizesFor(in *input, list seatList) []int {
	sizes := b.sizes(in)
	if named := len(in.names()); sizes == nil && list.seats == 0 && named > 0 {
		list = seatList{names.Name, named}
	}
	if sizes == nil {
		sizes = []int{cmp.Or(list.seats, defaultPlayers)}
	}
	switch {
	case list.seats > 0 && !slices.Equal(sizes, []int{list.seats}):
		in.refuse(option.Errorf(braced(list.name)+
			" lists %d seats, which disagrees with {players}; leave {players} out", list.seats))
	case list.seats == 1 || list.seats > b.game.MaxPlayers:
		in.refuse(option.Errorf(braced(list.name)+" must list from 2 to %d seats, not %d", b.game.MaxPlayers, list.seats))
	}
	return sizes
}

func (b ruleBook[Rules]) build(players int, given, variant ruleChoices) (Rules, error) {
	rules, choices := b.game.Standard(players), ruleChoices{}
	for _, layer := range []ruleChoices{b.usual, given, variant} {
		maps.Copy(choices, layer)
	}
	asVaried := ruleChoices{}
	for _, rule := range b.game.Rules {
		text, chosen := choices[rule.Name]
		if !chosen {
			continue
		}
		err := rule.Parse(&rules, text)
		_, varied := variant[rule.Name]
		switch {
		case err != nil && varied:
			return rules, option.Errorf("{vary} %s: %w", rule.Name, err)
		case err != nil:
			return rules, unreadable(rule.Name, err)
		case varied:
			asVaried[rule.Name] = rule.Format(rules)
		}
	}
	for _, rule := range b.game.Rules {
		if value, varied := asVaried[rule.Name]; varied && rule.Format(rules) != value {
			return rules, option.Errorf("{vary} %s=%s would have no effect, since the other options make it %s",
				rule.Name, value, rule.Format(rules))
		}
	}
	return rules, rules.Validate()
}
