package answer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

// A Wording is what a writer chooses about the words of an answer.
type Wording struct {
	Labels map[string]string // what to call strategies and variants, by name
	Names  []string          // who sits in each seat or chair of the largest table
	// Highlight is a strategy, a variant, one of Names or a seat's number. It takes
	// the charts' accent, and their titles and the first sentence are about it.
	Highlight string
}

// A Subject is something that is compared: a seat, a strategy, a player or a set of rules.
type Subject struct {
	Name    string   // as it is typed, and in rows
	Label   string   // beside its mark
	Who     string   // in a sentence; the label in quotation marks, if it is empty
	Short   string   // in a title; Who, if it is empty
	Place   string   // where it sits from the starter, if it is a seat
	Aliases []string // that a writer may call it too

	Picked    bool // it is the writer's highlight
	Brought   bool // it is the writer's own script
	Usual     bool // the others are departures from it
	AtFair    bool // symmetry gives it exactly the fair value
	Yardstick bool // it is measured, but cannot take the lead
	IsPlayer  bool // Who is a person's name

	key       string // that keeps its colour from chart to chart
	isVariant bool
}

// Names lists all that a writer may call the subject.
func (s Subject) Names() (names []string) {
	label := words.Either(s.Place == "", s.Label, "") // a seat's is only its name and place
	for _, name := range append([]string{s.Name, label}, s.Aliases...) {
		if name != "" {
			names = list.AppendNew(names, name)
		}
	}
	return names
}

// A Strategy is a way to keep dice, or to rob.
type Strategy interface {
	Name() string
	Label() string
}

// Subject makes something that the writer can highlight.
func (n *naming) Subject(s Subject) Subject {
	s.Picked = n.Highlights(s.Names()...)
	s.Who = cmp.Or(s.Who, words.Quoted(s.Label))
	n.aliases[s.Name], n.aliases[s.Label] = s.Names(), s.Names()
	return s
}

// Strategy is Subject for a strategy.
func (n *naming) Strategy(s Strategy) Subject {
	plan, isPlan := s.(strategy.Plan)
	return n.Subject(Subject{Name: s.Name(), Label: n.Label(s), Brought: isPlan && plan.Source() != "", key: s.Name()})
}

// naming is a Wording, with what an answer has looked up in it.
type naming struct {
	Wording
	labelled    []string            // the names that labels can rename
	pickable    []string            // those that a highlight can pick
	byLabel     map[string][]string // the strategies that each of our own labels stands for
	aliases     map[string][]string // all that a writer may call what a cell names
	labels      map[string]string   // of strategies, by name
	highlighted bool
	seated      bool // the answer has asked who sits where
}

// Rename returns the writer's label for a thing, or else our own. The writer may
// call it by its name, by our label or by an alias, as for a highlight.
func (n *naming) Rename(name, otherwise string, aliases ...string) string {
	if name == "" {
		return otherwise
	}
	n.labelled = list.AppendNew(n.labelled, name)
	if label, ok := n.Labels[name]; ok {
		return label
	}
	names := list.Map(append([]string{name, otherwise}, aliases...), words.Fold)
	for _, called := range slices.Sorted(maps.Keys(n.Labels)) {
		if slices.Contains(names, words.Fold(called)) {
			n.labelled = list.AppendNew(n.labelled, called)
			return n.Labels[called]
		}
	}
	return otherwise
}

// Label names a strategy in a reader's words.
func (n *naming) Label(s Strategy) string {
	if _, renamed := n.Labels[s.Name()]; !renamed {
		n.byLabel[s.Label()] = list.AppendNew(n.byLabel[s.Label()], s.Name())
	}
	label := n.Rename(s.Name(), s.Label())
	n.labels[s.Name()], n.aliases[s.Name()] = label, []string{label}
	return label
}

// distinct returns the wording with labels for the strategies that shared one,
// such as a/my.star and b/my.star. It reports whether there were any.
func (n *naming) distinct() (wording Wording, changed bool) {
	wording = n.Wording
	wording.Labels = map[string]string{}
	for _, names := range n.byLabel {
		for i := 0; len(names) > 1 && i < len(names); i++ {
			wording.Labels[names[i]], changed = names[i], true
		}
	}
	maps.Copy(wording.Labels, n.Labels)
	return wording, changed
}

// Quoted is Label, for the middle of a sentence.
func (n *naming) Quoted(s Strategy) string { return words.Quoted(n.Label(s)) }

// Player returns who sits in a seat or chair, or nothing if the writer has not said.
func (n *naming) Player(place int) string {
	n.seated = true
	if place >= len(n.Names) {
		return ""
	}
	return n.Names[place]
}

// Highlights reports whether the writer picked the thing that goes by these
// names. Ask it of everything that could be picked, so that an error can list them.
func (n *naming) Highlights(names ...string) (picked bool) {
	for _, name := range names {
		if name != "" && n.Highlight != "" {
			n.pickable = list.AppendNew(n.pickable, name)
			picked = picked || words.Fold(name) == words.Fold(n.Highlight)
		}
	}
	n.highlighted = n.highlighted || picked
	return picked
}

// check says why the wording does not fit an answer whose largest table has that many players.
func (n *naming) check(players int) error {
	for i, name := range n.Names {
		if strings.TrimSpace(name) == "" {
			return option.Errorf("{names}: name %d is empty", i+1)
		}
		if slices.Contains(list.Map(n.Names[:i], words.Fold), words.Fold(name)) {
			return option.Errorf("{names} has %q twice; give each player a name of their own", name)
		}
	}
	switch {
	case len(n.Names) > 0 && !n.seated:
		return option.Errorf("{names} says who sits where, but this answer speaks of no seats")
	case len(n.Names) > 0 && len(n.Names) != players:
		return option.Errorf("{names} lists %s, but the table has %d players", words.Plural(len(n.Names), "name"), players)
	case n.Highlight == "" || n.highlighted:
		return nil
	case n.pickable == nil:
		return option.Errorf("{highlight}: this answer has no strategies, variants or seats to pick from")
	}
	return option.Errorf("{highlight}: %q is not %s%s", n.Highlight, words.Or(n.pickable),
		words.Suggest(n.Highlight, n.pickable))
}
