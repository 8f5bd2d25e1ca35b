package web

import (
	"cmp"
	"regexp"
	"strings"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

var (
	valueWord    = regexp.MustCompile("`[^`]*`")
	flagWord     = regexp.MustCompile(`--[a-z-]+`)
	forTypists   = regexp.MustCompile(`; an empty .*|, or A,B,C .*`)
	shellQuoted  = regexp.MustCompile(`'(\S+)'`)
	aboutDefault = regexp.MustCompile(` \(default:? ([^)]*)\)`)
)

// hint puts an option's help in a form's terms.
func (p *page) hint(o catalog.Option) string {
	help, ifBlank := forTypists.ReplaceAllString(aboutDefault.ReplaceAllString(o.Help, ""), ""), ""
	if found := aboutDefault.FindStringSubmatch(o.Help); found != nil && o.Default+o.Usual == "" && o.Choices == nil {
		ifBlank = "if blank: " + found[1]
	}
	if ifBlank != "" || o.Kind == catalog.Number { // the label says the rest
		help = ifBlank
	}
	help = valueWord.ReplaceAllStringFunc(shellQuoted.ReplaceAllString(help, "$1"), func(word string) string {
		word = strings.Trim(word, "`")
		return words.Either(len(word) > 1 && !strings.ContainsAny(word, "=,"), strings.ToLower(word), word)
	})
	return words.Capital(flagWord.ReplaceAllStringFunc(help, func(flag string) string {
		other, _ := p.option(option.Name(flag[2:]))
		return "“" + cmp.Or(other.Label, flag[2:]) + "”"
	}))
}
