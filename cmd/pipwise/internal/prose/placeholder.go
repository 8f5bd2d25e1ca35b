package prose

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/view/markdown"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
)

// unedit undoes what word processors and Markdown editors do to what was typed.
var unedit = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", "'", "’", "'", "\u00a0", " ", "−", "-", "–", "-",
	`\_`, "_", `\<`, "<", `\>`, ">", `\$`, "$", "&lt;", "<", "&gt;", ">", "\n", " ",
)

// A token is a sign, or a word with any quoted value.
var token = regexp.MustCompile(`[<>]=?|[^\s<>=]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s<>]*)|[^\s<>]+`)

func (f Filler) evaluate(typed string) (filling, error) {
	inside, closed := strings.CutSuffix(typed[2:], "}}")
	tokens := token.FindAllString(unedit.Replace(inside), -1)
	switch {
	case typed == `\{{`:
		return filling{text: "{{"}, nil
	case !closed || tokens == nil:
		return filling{}, errors.New(`a value is written {{FIGURE.COLUMN}}; for the braces themselves, type \{{`)
	case words.Fold(tokens[0]) == "assert":
		return filling{}, f.assert(tokens[1:])
	}
	figure, member, err := f.find(tokens[0])
	switch {
	case err != nil:
		return filling{}, err
	case member == "say":
		return say(figure.Answer, tokens[1:])
	case member != "chart" && member != "table":
		v, err := f.value(tokens)
		return filling{text: v.Write(v.places, v.margin)}, err
	case len(tokens) > 1:
		return filling{}, fmt.Errorf("a %s is shown whole, so it takes no %s", member, tokens[1])
	case member == "table":
		return filling{table(figure.Answer), true}, nil
	}
	return filling{figure.Chart, true}, nil
}

// find reads FIGURE.MEMBER.
func (f Filler) find(reference string) (figure Figure, member string, err error) {
	name, member, dotted := strings.Cut(reference, ".")
	names := slices.Sorted(maps.Keys(f.Figures))
	i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
	if i < 0 {
		return figure, "", fmt.Errorf("there is no figure %q%s", name, words.Nearest(name, names))
	}
	if !dotted {
		return figure, "", fmt.Errorf("say what to show of it, as in %s.chart or %[1]s.players", name)
	}
	return f.Figures[names[i]], column(member), nil
}

func column(typed string) string { return strings.ReplaceAll(words.Fold(typed), "-", "_") }

// A value is one that is cited, with the way to write it.
type value struct {
	answer.Value
	places int
	margin bool
}

func (f Filler) value(tokens []string) (v value, err error) {
	const mostPlaces = 10
	figure, member, err := f.find(tokens[0])
	if err != nil {
		return v, err
	}
	c := answer.Citation{Column: member}
	v.places = -1
	for _, word := range tokens[1:] {
		name, text, paired := strings.Cut(word, "=")
		name, text = column(name), strings.Trim(strings.TrimSpace(text), `"'`)
		switch {
		case paired && name == "digits":
			if v.places, err = typed.Int(text, 0, mostPlaces); err != nil {
				return v, fmt.Errorf("digits: %w", err)
			}
		case paired:
			c.Where = append(c.Where, answer.Filter{Column: name, Value: text})
		case name == "margin":
			v.margin = true
		case c.End == 0 && (name == "best" || name == "worst"):
			c.End = map[string]int{"best": 1, "worst": -1}[name]
		default:
			return v, fmt.Errorf(`%q is not COLUMN=VALUE, COLUMN="SOME WORDS", digits=N, margin, or one of best and worst`, word)
		}
	}
	v.Value, err = figure.Answer.Cite(c)
	return v, err
}

var constant = regexp.MustCompile(`^([-+]?)\p{Sc}?((?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?)(%?)$`)

func (f Filler) assert(tokens []string) error {
	sign := slices.IndexFunc(tokens, func(t string) bool { return t == "<" || t == ">" })
	if sign < 1 || sign == len(tokens)-1 {
		return errors.New("an assertion is A < B or A > B")
	}
	left, right, side := tokens[:sign], tokens[sign+1:], map[string]int{"<": -1, ">": 1}[tokens[sign]]
	if constant.MatchString(strings.Join(left, "")) {
		left, right, side = right, left, -side
	}
	a, errLeft := f.value(left)
	b, errRight := f.beside(a.Value, right)
	if errors.As(errLeft, new(answer.Unsettled)) && errRight != nil {
		return errRight // which a sample must not let pass
	}
	if err := cmp.Or(errLeft, errRight); err != nil {
		return err
	}
	return answer.Assert(a.Value, side, b)
}

// beside reads the other side of an assertion.
func (f Filler) beside(a answer.Value, tokens []string) (answer.Value, error) {
	parts := constant.FindStringSubmatch(strings.Join(tokens, ""))
	if parts == nil {
		b, err := f.value(tokens)
		return b.Value, err
	}
	x, err := strconv.ParseFloat(parts[1]+strings.ReplaceAll(parts[2], ",", ""), 64)
	switch {
	case err != nil:
		return a, fmt.Errorf("%q is not a number", parts[0])
	case parts[3] == "%":
		x /= 100
	case a.Style.Scale == 100 && math.Abs(x) >= 1: // it would be true or false of any chance at all
		return a, fmt.Errorf("%s is a fraction: write %s%%", a.Column, parts[0])
	}
	return answer.Constant(x, a), nil
}

// say returns our sentences of a kind.
func say(a *answer.Answer, tokens []string) (filling, error) {
	var kind finding.Kind
	var kinds, tables []string
	for _, f := range a.Found {
		kinds, tables = list.AppendNew(kinds, f.Kind.String()), list.AppendNew(tables, f.Table)
	}
	if len(tokens) != 1 || kind.UnmarshalText([]byte(tokens[0])) != nil {
		return filling{}, fmt.Errorf("say takes one kind of sentence%s", words.Nearest(strings.Join(tokens, " "), kinds))
	}
	found := list.Where(a.Found, func(f answer.Finding) bool { return f.Kind == kind })
	if len(found) == 0 {
		return filling{}, a.Blame(fmt.Errorf("no sentence is of that kind: the figure has %s", words.And(kinds)))
	}
	if len(slices.DeleteFunc(tables, func(table string) bool { return table == "" })) == 1 {
		for i := range found {
			found[i].Table = ""
		}
	}
	return filling{text: strings.Join(answer.Sentences(found), " ")}, nil
}

// table writes an answer's tables, under their headings if there are several.
func table(a *answer.Answer) (all string) {
	sections := list.Where(a.Brief().Sections, func(s answer.Section) bool { return len(s.Columns) > 0 })
	for _, s := range sections {
		if len(sections) > 1 && s.Heading != "" {
			all += "\n**" + markdown.Text(s.Heading) + "**\n"
		}
		all += markdown.Table(s)
	}
	return all
}
