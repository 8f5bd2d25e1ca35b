package report

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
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

// A keyQuestion is a question with its findings. One with no Text only lists them.
type keyQuestion struct {
	Text    string
	Replies []reply
}

// A reply is what one figure has to say to a question.
type reply struct {
	*item
	Opening string
	Lines   []string
}

func (r Report) keyQuestions(items []*item) (questions []keyQuestion, warnings []string) {
	if len(r.Findings) == 0 {
		var all keyQuestion
		for _, it := range items {
			all.Replies = append(all.Replies, reply{item: it, Opening: it.Headline()})
		}
		return []keyQuestion{all}, nil
	}
	for _, f := range r.Findings {
		it := items[slices.IndexFunc(items, func(it *item) bool { return strings.EqualFold(it.Name, f.Figure) })]
		said := reply{item: it, Opening: it.Heading, Lines: f.pick(it.Answer)}
		switch len(said.Lines) {
		case 1: // a lone line needs no heading over it
			said.Opening, said.Lines = said.Lines[0], nil
		case 0:
			said.Opening = it.Headline()
			said.Lines = slices.DeleteFunc(it.Lead(), func(line string) bool { return line == said.Opening })
			if f.Quote != nil || f.Kinds != nil {
				warnings = append(warnings, it.Name+": "+f.missedIn(it.Answer))
			}
		}
		at := slices.IndexFunc(questions, func(q keyQuestion) bool { return q.Text == f.Question })
		if at < 0 {
			at, questions = len(questions), append(questions, keyQuestion{Text: f.Question})
		}
		questions[at].Replies = append(questions[at].Replies, said)
	}
	return questions, warnings
}

// pick returns a line for each table that has a sentence for the finding.
func (f Finding) pick(a *analysis.Answer) (lines []string) {
	if f.Kinds == nil && f.Quote == nil {
		return nil
	}
	table := ""
	for _, found := range a.Found {
		switch {
		case f.Kinds != nil && !slices.Contains(f.Kinds, found.Kind):
		case f.Quote != nil && !slices.ContainsFunc(f.Quote, func(phrase string) bool { return says(found, phrase) }):
		case lines != nil && found.Table == table:
			lines[len(lines)-1] += " " + found.Text
		default:
			lines, table = append(lines, headed(found.Table, found.Text)), found.Table
		}
	}
	return lines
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
