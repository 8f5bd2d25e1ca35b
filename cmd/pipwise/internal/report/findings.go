package report

import (
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/words"
)

// A Finding answers a reader's question from one figure, at the top of a report.
type Finding struct {
	Question string // findings with the same question stand together
	Figure   string // its name
	// Quote picks the figure's sentences that hold any of these words, in place
	// of its headline and lead. A sentence starts with its table: "Four players: ".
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
		said := reply{item: it, Opening: it.Heading, Lines: quote(it.Answer, f.Quote)}
		switch len(said.Lines) {
		case 1: // a lone line needs no heading over it
			said.Opening, said.Lines = said.Lines[0], nil
		case 0:
			said.Opening = it.Headline()
			said.Lines = slices.DeleteFunc(it.Lead(), func(line string) bool { return line == said.Opening })
			if f.Quote != nil {
				warnings = append(warnings, fmt.Sprintf("%s: no sentence says “%s”, so its finding gives the headline", it.Name, words.Or(f.Quote)))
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

// quote returns a line for each table that has a sentence with one of the phrases.
func quote(a *analysis.Answer, phrases []string) (lines []string) {
	for _, s := range append([]analysis.Section{{Findings: a.Findings}}, a.Sections...) {
		picked := slices.DeleteFunc(slices.Clone(s.Findings), func(sentence string) bool {
			sentence = strings.ToLower(headed(s, sentence))
			return !slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(sentence, strings.ToLower(phrase)) })
		})
		if len(picked) > 0 {
			lines = append(lines, headed(s, strings.Join(picked, " ")))
		}
	}
	return lines
}

// headed says which table some sentences are about.
func headed(s analysis.Section, sentences string) string {
	if s.Heading == "" {
		return sentences
	}
	return s.Heading + ": " + sentences
}
