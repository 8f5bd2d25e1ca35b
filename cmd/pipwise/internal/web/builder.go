package web

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy/keeprule"
)

const builderPath, scriptPath = "build", "script"

// ownStrategy is the name of the one script that a request can hold.
const ownStrategy = "my-strategy.star"

// ownAndRivals are what is ranked when a strategy has been made.
var ownAndRivals = []string{ownStrategy, "optimal", "min-score", "threes-only"}

var scriptOption = catalog.Option{
	Name: "script", Label: "Your own strategy", Common: true,
	Help: "Write def keep(turn) in Starlark, a small Python, and return the faces to keep. It may read turn.roll, turn.points, " +
		"turn.to_beat, turn.tied, turn.after, turn.must_keep, turn.may_reroll, turn.thrown_off and turn.unscored, " +
		"and call points(face). Tab indents; Esc and then Tab moves on.",
}

func checkWritten(script string) error {
	if script == "" {
		return option.Errorf("{script}: you have none yet. Type one here, or build one from the menu at the top")
	}
	return nil
}

// firstRule is where a new strategy starts: sound, and with room to improve.
var firstRule = keeprule.Rule{Ladder: keeprule.Ladder{0, 0, 1, 1}}

// builderPage makes a strategy of a ladder and the clauses that threes tune searches.
func builderPage(t themes) *page {
	var picks []catalog.Option
	var setters [][]func(*keeprule.Rule) // by pick, then choice
	for step, limit := range firstRule.Ladder {
		dice := words.Cardinal(threes.Hand - step)
		picks = append(picks, catalog.Option{
			Name: option.Name(dice + "-dice"), Label: "With " + dice + " dice, keep", Kind: catalog.Choice,
			Common: true, Default: strconv.Itoa(limit),
			Choices: list.Map(keeprule.Limits(), strconv.Itoa), Phrases: list.Map(keeprule.Limits(), keeprule.Faces),
		})
		setters = append(setters, list.Map(keeprule.Limits(), func(limit int) func(*keeprule.Rule) {
			return func(r *keeprule.Rule) { r.Ladder[step] = limit }
		}))
	}
	for _, c := range keeprule.Clauses() {
		forms := slices.DeleteFunc(c.Forms, func(f keeprule.Form) bool { return f.Name == keeprule.Off })
		picks = append(picks, catalog.Option{
			Name: clauseName(c), Label: c.Label, Kind: catalog.Choice, Common: true,
			Help: words.Either(c.Name == "reroll",
				"This counts only under rules that allow a re-roll, such as Atlas.", ""),
			Choices: list.Map(forms, func(f keeprule.Form) string { return f.Name }),
			Phrases: list.Map(forms, func(f keeprule.Form) string { return f.Sentence }),
		})
		setters = append(setters, list.Map(forms, func(f keeprule.Form) func(*keeprule.Rule) { return f.Set }))
	}
	return strategyPage(builderPath, picks, t, func(f form) (inquiry, error) {
		var rule keeprule.Rule
		for i, o := range picks {
			if chosen := slices.Index(o.Choices, f.text(o)); chosen >= 0 {
				setters[i][chosen](&rule)
			} else if f.text(o) != "" {
				return inquiry{}, option.Errorf(fmt.Sprintf("{%s}: %%q is not one of %%s", o.Name), f.text(o),
					words.Or(o.Choices))
			}
		}
		return inquiry{script: rule.Script(), rule: rule.Instructions()}, nil
	})
}

// clauseName keeps a clause apart from a game's rule of the same name.
func clauseName(c keeprule.Clause) option.Name { return option.Name("clause-" + c.Name) }

func isClause(o catalog.Option) bool {
	return slices.ContainsFunc(keeprule.Clauses(), func(c keeprule.Clause) bool { return clauseName(c) == o.Name })
}

func scriptPage(t themes) *page {
	return strategyPage(scriptPath, []catalog.Option{scriptOption}, t, func(f form) (inquiry, error) {
		return inquiry{script: f.text(scriptOption)}, checkWritten(f.text(scriptOption))
	})
}

// strategyPage ranks and reviews the strategy that its own options make.
func strategyPage(path string, own []catalog.Option, t themes, makeStrategy func(form) (inquiry, error)) *page {
	compare, review := catalog.Find("threes compare"), catalog.Find("threes review")
	p := &page{path: path, heading: "Make a strategy, and see how it does", game: catalog.Threes, options: own}
	for _, o := range offered(compare, t) {
		if _, shared := review.Option(o.Name); shared && (o.Role == catalog.Asks || o.Name == themeName) {
			p.options = append(p.options, o)
		}
	}
	p.ask = func(f form) (inquiry, error) {
		q, err := makeStrategy(f)
		ranked, reviewed := f.request(compare), f.request(review)
		ranked.Arguments, reviewed.Arguments = ownAndRivals, []string{ownStrategy}
		ranked.Settings = append(ranked.Settings, catalog.Setting{Name: "method", Text: "exact"}, catalog.Setting{
			Name: "highlight", Text: ownStrategy,
		})
		q.requests = []catalog.Request{ranked, reviewed}
		return q, err
	}
	return p
}

// usesOf leads from a strategy that a page made to what else can be done with it.
func usesOf(f form, script, players string) []link {
	leadTo := func(text, path string, more url.Values) link {
		query := url.Values{string(scriptOption.Name): {script}, string(playersName): {players}}
		maps.Copy(query, f.values)
		maps.Copy(query, more)
		return link{Text: text, Address: withQuery(path+"/go", query)}
	}
	about := func(names ...string) url.Values { return url.Values{string(catalog.ArgumentsName): names} }
	against, _ := f.page.option(againstName)
	others := strings.Split(f.text(against), ",")
	if seats, _ := strconv.Atoi(players); len(others) == 1 {
		others = slices.Repeat(others, seats-1)
	}
	uses := []link{
		leadTo("Rank it", "threes/compare", about(ownAndRivals...)),
		leadTo("Review it", "threes/review", about(ownStrategy)),
		leadTo("Price it over a night", "threes/night", url.Values{string(lineupName): append([]string{ownStrategy}, others...)}),
		leadTo("Print its cheat sheet", "threes/card", about(ownStrategy)),
	}
	if f.page.path == builderPath {
		uses = append(uses, leadTo("Edit it as a script", scriptPath, nil))
	}
	return uses
}
