package answer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

// A Wording is what a writer chooses about an answer's words.
type Wording struct {
	Labels    map[string]string
	Names     []string
	Highlight string
}

// naming is a Wording, with what an answer has looked up in it.
type naming struct {
	Wording
	labelled    []string            // the names that labels can rename
	subjects    []string            // those that a highlight can pick
	byLabel     map[string][]string // the strategies that each of our own labels stands for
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
func (n *naming) Label(plan strategy.Plan) string {
	if _, renamed := n.Labels[plan.Name()]; !renamed {
		n.byLabel[plan.Label()] = list.AppendNew(n.byLabel[plan.Label()], plan.Name())
	}
	return n.Rename(plan.Name(), plan.Label())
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
func (n *naming) Quoted(plan strategy.Plan) string { return "“" + n.Label(plan) + "”" }

// Named is Quoted with the strategy's name, for a sentence beside a table.
func (n *naming) Named(plan strategy.Plan) string {
	if n.Label(plan) == plan.Name() {
		return n.Quoted(plan)
	}
	return fmt.Sprintf("%s (%s)", n.Quoted(plan), plan.Name())
}

// Player returns who sits in a seat or chair, or nothing if the writer has not said.
func (n *naming) Player(place int) string {
	if n.seated = true; place >= len(n.Names) {
		return ""
	}
	return n.Names[place]
}

// Highlights reports whether the writer picked the thing that goes by these
// names. Ask it of everything that could be picked, so that an error can list them.
func (n *naming) Highlights(names ...string) (picked bool) {
	for _, name := range names {
		if name != "" && n.Highlight != "" {
			n.subjects = list.AppendNew(n.subjects, name)
			picked = picked || words.Fold(name) == words.Fold(n.Highlight)
		}
	}
	n.highlighted = n.highlighted || picked
	return picked
}

// misfit says why the wording does not fit an answer whose largest table has that many players.
func (n *naming) misfit(players int) error {
	for i, name := range n.Names {
		if strings.TrimSpace(name) == "" {
			return option.Errorf("{names}: name %d is empty", i+1)
		}
		if slices.ContainsFunc(n.Names[:i], func(earlier string) bool { return words.Fold(earlier) == words.Fold(name) }) {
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
	case n.subjects == nil:
		return option.Errorf("{highlight}: this answer has no strategies, variants or seats to pick from")
	}
	return option.Errorf("{highlight}: %q is not %s%s", n.Highlight, words.Or(n.subjects), words.Suggest(n.Highlight, n.subjects))
}
