package answer

import (
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// varied lists the options in which the settings differ by choice, and not just
// because their presets do.
func varied(settings []run.Setting) (options []int) {
	for i, first := range settings[0].Options {
		differs := slices.ContainsFunc(settings, func(s run.Setting) bool { return s.Options[i].Phrase != first.Phrase })
		if differs && slices.ContainsFunc(settings, func(s run.Setting) bool { return !s.Options[i].Usual }) {
			options = append(options, i)
		}
	}
	return options
}

// variantNames names each setting by what sets it apart. The names are empty if
// the settings differ only in size.
func variantNames(settings []run.Setting) []string {
	options := varied(settings)
	return list.Map(settings, func(s run.Setting) string {
		var phrases []string
		for _, i := range options {
			if len(options) == 1 || !s.Options[i].Usual {
				phrases = append(phrases, s.Options[i].Phrase)
			}
		}
		if len(options) > 1 && phrases == nil {
			return "the usual rules"
		}
		return strings.Join(phrases, ", ")
	})
}

// SharedRules says in a sentence what all the settings have in common.
func SharedRules(settings []run.Setting) string {
	options := varied(settings)
	var phrases []string
	for i, t := range settings[0].Options {
		switch {
		case !slices.Contains(options, i) && (t.Basic || !t.Usual):
			phrases = append(phrases, t.Phrase)
		case len(options) > 1 && t.Basic:
			if j := slices.IndexFunc(settings, func(s run.Setting) bool { return s.Options[i].Usual }); j >= 0 {
				phrases = append(phrases, settings[j].Options[i].Phrase)
			}
		}
	}
	said := strings.TrimSuffix(settings[0].Game+": "+strings.Join(phrases, ", "), ": ")
	return said + words.Either(len(options) > 1, ", except as labelled.", ".")
}

// canonicalRules folds the settings' canonical lines into one, with every value
// that each option takes.
func canonicalRules(settings []run.Setting) string {
	game, _, _ := strings.Cut(settings[0].Rules, " ")
	line := []string{game}
	add := func(name option.Name, value func(run.Setting) string) {
		var values []string
		for _, s := range settings {
			values = list.AppendNew(values, value(s))
		}
		line = append(line, string(name)+"="+strings.Join(asRange(values), "|"))
	}
	add("players", func(s run.Setting) string { return strconv.Itoa(s.Players) })
	for i, o := range settings[0].Options {
		if slices.ContainsFunc(settings, func(s run.Setting) bool { return s.Options[i].InLine }) {
			add(o.Name, func(s run.Setting) string { return s.Options[i].Value })
		}
	}
	return strings.Join(line, " ")
}

// aliases returns the short ways to name a variant: "tie=push" and "push". A
// bare number is left to mean a seat.
func aliases(s run.Setting, varied []int) (names []string) {
	for _, i := range varied {
		if o := s.Options[i]; len(varied) == 1 || !o.Usual {
			names = append(names, string(o.Name)+"="+o.Value)
			if _, err := strconv.Atoi(o.Value); err != nil {
				names = append(names, o.Value)
			}
		}
	}
	return names
}

// ownAliases returns those aliases of a setting's variant that no other variant has.
func ownAliases(settings []run.Setting, variants []string, i int) []string {
	options := varied(settings)
	own := aliases(settings[i], options)
	for j, other := range settings {
		if variants[j] != variants[i] {
			shared := aliases(other, options)
			own = slices.DeleteFunc(own, func(name string) bool { return slices.Contains(shared, name) })
		}
	}
	return own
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
