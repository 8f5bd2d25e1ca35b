package answer

import (
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// varied lists the options in which the tables differ by choice, and not just
// because their presets do.
func (ev *Evidence) varied() (options []int) {
	for i, first := range ev.Tables[0].Options {
		alike := list.All(ev.Tables, func(t *Table) bool { return t.Options[i].Phrase == first.Phrase })
		if !alike && !list.All(ev.Tables, func(t *Table) bool { return t.Options[i].Usual }) {
			options = append(options, i)
		}
	}
	return options
}

// nameVariants names each table by what sets it apart. The names are empty if
// the tables differ only in size.
func (ev *Evidence) nameVariants() {
	varied := ev.varied()
	variants := list.Map(ev.Tables, func(t *Table) Subject { return variantOf(t, varied) })
	for i, t := range ev.Tables {
		s, own := variants[i], variants[i].Aliases // a label goes only by those that no other variant has
		for _, other := range variants {
			own = list.Where(own, func(name string) bool {
				return other.Name == s.Name || !slices.Contains(other.Aliases, name)
			})
		}
		s.Label = ev.Rename(s.Name, s.Name, own...)
		s.key = s.Label
		t.Variant, t.variant = s.Label, ev.Subject(s)
	}
	for _, t := range ev.Tables {
		t.InFocus = t.variant.Picked || !ev.highlighted
	}
}

// variantOf gives a variant the aliases "tie=push" and "push". A bare number is left to mean a seat.
func variantOf(t *Table, varied []int) Subject {
	s := Subject{isVariant: true, Usual: list.All(t.Options, func(o option.Setting) bool { return o.Usual })}
	var phrases []string
	for _, i := range varied {
		if o := t.Options[i]; len(varied) == 1 || !o.Usual {
			phrases, s.Aliases = append(phrases, o.Phrase), append(s.Aliases, string(o.Name)+"="+o.Value)
			if _, err := strconv.Atoi(o.Value); err != nil {
				s.Aliases = append(s.Aliases, o.Value)
			}
		}
	}
	s.Name = words.Either(len(varied) > 1 && phrases == nil, "the usual rules", strings.Join(phrases, ", "))
	return s
}

// Rules says in a sentence the game, and the house rules that all the tables have.
func (ev *Evidence) Rules() string { return ev.sharedRules(false) }

func (ev *Evidence) sharedRules(basicsToo bool) string {
	varied := ev.varied()
	var phrases []string
	for i, o := range ev.Tables[0].Options {
		if !slices.Contains(varied, i) && (!o.Usual || o.Basic && basicsToo) {
			phrases = append(phrases, o.Phrase)
		}
	}
	return strings.TrimSuffix(ev.Tables[0].Game+": "+strings.Join(phrases, ", "), ": ") + "."
}

// canonicalRules folds the tables' canonical lines into one, with every value that each option takes.
func (ev *Evidence) canonicalRules() string {
	game, _, _ := strings.Cut(ev.Tables[0].Rules, " ")
	line := []string{game}
	add := func(name option.Name, value func(*Table) string) {
		var values []string
		for _, t := range ev.Tables {
			values = list.AppendNew(values, value(t))
		}
		line = append(line, string(name)+"="+strings.Join(asRange(values), "|"))
	}
	add("players", func(t *Table) string { return strconv.Itoa(t.Players) })
	for i, o := range ev.Tables[0].Options {
		if slices.ContainsFunc(ev.Tables, func(t *Table) bool { return t.Options[i].InLine }) {
			add(o.Name, func(t *Table) string { return t.Options[i].Value })
		}
	}
	return strings.Join(line, " ")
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
