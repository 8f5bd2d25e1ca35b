package web

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// A problem is an error as the page shows it.
type problem struct {
	Text  string      `json:"text"`
	Field option.Name `json:"field,omitzero"` // the one to show it beside
	Value string      `json:"value,omitzero"` // of that field, if it is only on offer
	Line  int         `json:"line,omitzero"`  // of the script
}

// scriptError matches the message that docs/strategy-files.md promises.
var scriptError = regexp.MustCompile(regexp.QuoteMeta(ownStrategy) + `: ((?:line (\d+): )?.*)`)

func (p *page) explain(err error) problem {
	label := func(name option.Name) string {
		if name == everyName {
			name = lineupName
		}
		if o, found := p.option(name); found {
			return "“" + o.Label + "”"
		}
		return string(name)
	}
	said := problem{Text: option.Explain(err, label)}
	blamed := catalog.Blamed(err)
	if found := scriptError.FindStringSubmatch(said.Text); found != nil {
		said.Text, blamed = found[1], []option.Name{scriptOption.Name}
		said.Line, _ = strconv.Atoi(found[2]) // zero if it names none
	}
	if i := slices.IndexFunc(blamed, func(name option.Name) bool { _, found := p.option(name); return found }); i >= 0 {
		said.Field = blamed[i]
		said.Text = strings.TrimPrefix(said.Text, label(said.Field)+": ")
	}
	said.Text = words.Capital(strings.TrimSuffix(said.Text, ".")) + "."
	return said
}
