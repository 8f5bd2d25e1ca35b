package report

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/view/markdown"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A Finding answers a reader's question from one figure, at the top of a report.
type Finding struct {
	Question string // findings with the same question stand together
	Figure   string // its name
	// Kinds and Quote pick the figure's sentences, in place of its headline and
	// lead: those that are of any of the kinds, and hold any of the words. A
	// sentence starts with its table: "Four players: ".
	Kinds []finding.Kind
	Quote []string
}

// keyFindings answers each question, or gives every figure's headline if there are none.
func (r Report) keyFindings(items []*item) (text string, warnings []string) {
	if len(r.Findings) == 0 {
		return strings.Join(list.Map(items, func(it *item) string { return it.reply(it.Headline(), nil) }), ""), nil
	}
	var questions []string
	replies := map[string]string{}
	for _, f := range r.Findings {
		it := items[slices.IndexFunc(items, func(it *item) bool { return strings.EqualFold(it.Name, f.Figure) })]
		opening, lines := it.Heading, f.pick(it.Answer)
		switch len(lines) {
		case 1: // a lone line needs no heading over it
			opening, lines = lines[0], nil
		case 0:
			opening = it.Headline()
			lines = list.Where(it.Lead(), func(line string) bool { return line != opening })
			if f.Quote != nil || f.Kinds != nil {
				warnings = append(warnings, it.Name+": "+f.missedIn(it.Answer))
			}
		}
		questions = list.AppendNew(questions, f.Question)
		replies[f.Question] += it.reply(opening, lines)
	}
	for _, question := range questions {
		text += words.Either(question == "", "", "\n### "+markdown.Text(question)+"\n") + replies[question]
	}
	return text, warnings
}

// reply is what one figure has to say to a question.
func (it *item) reply(opening string, lines []string) string {
	section := words.Either(it.Section == "", "", "**"+markdown.Text(it.Section)+".** ")
	return fmt.Sprintf("\n%s%s ([Figure %d](#%s))\n%s", section, markdown.Text(opening), it.Number, it.anchor(), markdown.List(lines))
}

// pick returns a line for each table that has a sentence for the finding.
func (f Finding) pick(a *analysis.Answer) []string {
	return answer.Sentences(list.Where(a.Found, func(found answer.Finding) bool {
		quoted := slices.ContainsFunc(f.Quote, func(phrase string) bool { return says(found, phrase) })
		return slices.Contains(f.Kinds, found.Kind) && (quoted || f.Quote == nil) || quoted && f.Kinds == nil
	}))
}

// missedIn is the warning for a finding that picks no sentence.
func (f Finding) missedIn(a *analysis.Answer) string {
	var wanted, offered []string
	for _, kind := range f.Kinds {
		wanted = append(wanted, kind.String())
	}
	for _, found := range a.Found {
		if name := found.Kind.String(); !slices.Contains(offered, name) {
			offered = append(offered, name)
		}
	}
	missed := "no sentence says “" + words.Or(f.Quote) + "”"
	if f.Quote == nil {
		missed = "no sentence is of the kind " + words.Or(wanted)
	} else if f.Kinds != nil {
		missed = fmt.Sprintf("no sentence of the kind %s says “%s”", words.Or(wanted), words.Or(f.Quote))
	}
	return fmt.Sprintf("%s, so its finding gives the headline; the kinds here are %s", missed, words.And(offered))
}

func says(found answer.Finding, phrase string) bool {
	return strings.Contains(strings.ToLower(headed(found.Table, found.Text)), strings.ToLower(phrase))
}

// headed says which table some sentences are about.
func headed(table, sentences string) string {
	if table == "" {
		return sentences
	}
	return table + ": " + sentences
}
