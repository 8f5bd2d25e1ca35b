package web

import (
	"cmp"
	"slices"
	"strings"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/strategy"
)

// A group is some fields of a form. One with a title can be folded away.
type group struct {
	Title  string
	Open   bool
	Fields []field
}

// A control is the way that a field is filled in. page.html has a template for each.
type control string

const (
	textBox    control = "text"
	pairs      control = "pairs" // a name and its text; one more appears as each is filled
	stepper    control = "stepper"
	tick       control = "tick"
	ticks      control = "ticks"
	picker     control = "picker"
	pickers    control = "pickers"     // likewise
	openPicker control = "open-picker" // with a text box for any other value
	clause     control = "clause"      // a tick that enables a picker
	diceTray   control = "dice"
	editor     control = "editor"
	unseen     control = "unseen" // set from the answer, as the chart's tabs do
)

// A field is an option, with what the form holds for it.
type field struct {
	catalog.Option
	Control     control
	Hint        string
	Placeholder string
	Scope       string // the pages that it goes with the user to: all, or those of a game
	Value       string
	Values      []string // of a list
	Offers      []offer
}

// An offer is a value that a field suggests.
type offer struct{ Value, Text string }

// Has reports whether the field's list holds a value.
func (f field) Has(value string) bool { return slices.Contains(f.Values, value) }

// IsStyle reports whether changing the field only redraws the answer.
func (f field) IsStyle() bool { return f.Role == catalog.Styles }

// IsSampled reports whether the field counts only when games are played.
func (f field) IsSampled() bool { return f.Role == catalog.Plays && f.Name != methodName }

// Pairs returns Slots, each cut into its name and text.
func (f field) Pairs() []offer {
	return list.Map(f.Slots(), func(pair string) offer {
		name, text, _ := strings.Cut(pair, "=")
		return offer{name, text}
	})
}

// Slots returns the items of a list, and a blank for one more.
func (f field) Slots() []string { return append(slices.Clone(f.Values), "") }

// The options that a form treats in a way of their own.
const (
	plotName, methodName, gamesName    option.Name = "plot", "method", "games"
	playersName, namesName, anteName   option.Name = "players", "names", "ante"
	varyName, crossName                option.Name = "vary", "cross"
	againstName, lineupName, everyName option.Name = "against", "lineup", "strategy"
)

// groups lays out a form: first what most people change, then the folds.
func (f form) groups() []group {
	const first, compared, rules, look, finer, method = 0, 1, 2, 3, 4, 5
	groups := []group{
		first: {}, compared: {Title: "Compare house rules"}, rules: {Title: "More rules and options"},
		look: {Title: "Look of the chart"}, finer: {Title: "More about the chart"}, method: {Title: "How it is worked out"},
	}
	for _, o := range f.page.options {
		g := &groups[rules]
		switch {
		case o.Common && (o.Role == catalog.Asks || o.Name == namesName):
			g = &groups[first]
		case o.Name == varyName || o.Name == crossName:
			g = &groups[compared]
		case o.Role == catalog.Styles && o.Common:
			g = &groups[look]
		case o.Role == catalog.Styles:
			g = &groups[finer]
		case o.Role == catalog.Plays:
			g = &groups[method]
		}
		g.Fields = append(g.Fields, f.field(o))
		g.Open = g.Open || o.Role == catalog.Asks && f.values.Has(string(o.Name))
	}
	return slices.DeleteFunc(groups, func(g group) bool { return g.Fields == nil })
}

func (p *page) scope(o catalog.Option) string {
	switch o.Name {
	case playersName, namesName, themeName:
		return "all"
	case varyName, crossName:
		return ""
	case anteName, againstName, lineupName:
		return string(p.game)
	default:
		_, isNoPick := catalog.Find("threes compare").Option(o.Name)
		return words.Either(o.OfTable || p.path == builderPath && !isNoPick, string(p.game), "")
	}
}

func (f form) field(o catalog.Option) field {
	v := field{Option: o, Control: controlFor(o), Value: f.text(o), Offers: offers(o), Scope: f.page.scope(o)}
	switch v.Control {
	case textBox, stepper:
		v.Value, v.Placeholder, v.Hint = f.values.Get(string(o.Name)), cmp.Or(o.Default, o.Usual), f.page.hint(o)
	case openPicker:
		v.Offers, v.Hint = withBlank(o, v.Offers), f.page.hint(o)
	case tick:
		on, _ := typed.Switch(v.Value)
		v.Value = words.Either(on, "on", "")
	case picker:
		v.Values, v.Offers = []string{v.Value}, withBlank(o, v.Offers)
	case pickers, ticks, pairs:
		v.Values = strings.FieldsFunc(v.Value, func(r rune) bool { return r == ',' })
		if o.Repeats {
			v.Values = f.values[string(o.Name)]
		}
	case editor, clause:
		v.Hint = o.Help
	default:
		return v
	}
	for _, value := range v.Values { // an address may hold any value, and the form must too
		if value != "" && !slices.ContainsFunc(v.Offers, func(o offer) bool { return o.Value == value }) {
			v.Offers = append(v.Offers, offer{value, words.Capital(value)})
		}
	}
	return v
}

func controlFor(o catalog.Option) control {
	isList := o.Kind == catalog.Strategies || o.Name == catalog.ArgumentsName && strings.Contains(o.Help, "...")
	switch {
	case o.Name == scriptOption.Name:
		return editor
	case o.Name == plotName:
		return unseen
	case isClause(o):
		return clause
	case isList && o.Name == catalog.ArgumentsName, o.Name == varyName:
		return ticks
	case isList:
		return pickers
	case o.Repeats:
		return pairs
	case o.Kind == catalog.Choice, o.Kind == catalog.Strategy:
		return picker
	case o.Kind == catalog.Switch:
		return tick
	case o.Kind == catalog.Dice:
		return diceTray
	case o.Most > 0 && o.Kind != catalog.Count:
		return stepper
	case o.Choices != nil:
		return openPicker
	}
	return textBox
}

func offers(o catalog.Option) (all []offer) {
	if takesStrategy(o) && o.Choices == nil {
		return strategyOffers()
	}
	for i, value := range o.Choices {
		text := strings.ReplaceAll(value, "-", " ")
		if o.Phrases != nil {
			text = o.Phrases[i]
		}
		all = append(all, offer{value, words.Capital(text)})
	}
	return all
}

// withBlank lets a picker leave its option out, and says what comes of that.
func withBlank(o catalog.Option, offers []offer) []offer {
	if o.Default != "" || o.Name == catalog.ArgumentsName {
		return offers
	}
	blank := offer{Text: words.Either(o.Role == catalog.Asks, "Not set", "Automatic")}
	if o.Phrases != nil { // a game's rule
		blank.Text = "As the rules say"
	}
	if i := slices.IndexFunc(offers, func(x offer) bool { return x.Value == o.Usual }); i >= 0 {
		blank.Text = offers[i].Text
		offers = slices.Delete(offers, i, i+1)
	}
	return slices.Insert(offers, 0, blank)
}

// strategyOffers lists the built-ins, strongest first, and the user's own.
func strategyOffers() (all []offer) {
	examples := map[string][]string{"threshold:K": {"threshold:2", "threshold:1"}, "ladder:A/B/C/D": {"ladder:0/1/1/2"}}
	for _, info := range slices.Backward(strategy.BuiltIns()) {
		names, takesNumbers := examples[info.Name]
		if !takesNumbers {
			names = []string{info.Name}
		}
		all = append(all, list.Map(names, func(name string) offer {
			plan, _ := strategy.Parse(name)
			return offer{name, plan.Label()}
		})...)
	}
	all[0], all[1] = all[1], all[0] // a best response is no strategy for a whole table, so a picker starts on optimal play
	return append(all, offer{ownStrategy, "Your own strategy"})
}
