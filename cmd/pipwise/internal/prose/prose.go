// Package prose fills a writer's words with values from figures, and checks what they assert.
package prose

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/text"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/view/markdown"
)

// MaxBytes is the size of the longest article.
const MaxBytes = 256 << 10

// A Text is a writer's words, and where they start.
type Text struct {
	File string
	Line int
	Body string
}

func (t Text) at(offset int, err error) error {
	return fmt.Errorf("%s, line %d: %w", t.File, t.Line+strings.Count(t.Body[:offset], "\n"), err)
}

// A Figure is what the words can cite.
type Figure struct {
	Answer *answer.Answer
	Chart  string // the Markdown that shows it
}

// A Filler has the figures, by name.
type Filler struct {
	Figures map[string]Figure
	// Sample lets pass the mistakes that more games could mend.
	Sample bool
}

// A placeholder may be wrapped over lines, but ends with its paragraph. One that is never closed is matched too.
var placeholder = regexp.MustCompile(`\\\{\{|\{\{(?:[^{}\n]|\n[^{}\n])*\n?(?:\}\})?`)

var (
	// Setting these takes time by the square of their depth.
	tooDeep = regexp.MustCompile(`(?m)^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){51}`)
	// Editors put a no-break space after a heading's or a list's mark, which undoes it.
	stuckMarker = regexp.MustCompile(`(?m)^(#{1,6}|[-*+]|\d+\.)\x{a0}`)
)

// Markdown fills in an article. Its error has a line for each mistake.
func (f Filler) Markdown(t Text) (string, error) {
	if at := tooDeep.FindStringIndex(t.Body); at != nil {
		return "", t.at(at[0], errors.New("lists and quotations may be nested at most 50 deep"))
	}
	t.Body = stuckMarker.ReplaceAllString(t.Body, "$1 ")
	code := codeIn(t.Body)
	return f.fill(t, func(at int, v filling) (string, error) {
		switch {
		case v.block:
			return strings.TrimSpace(v.text), nil
		case slices.ContainsFunc(code, func(s text.Segment) bool { return s.Start <= at && at < s.Stop }):
			return strings.ReplaceAll(v.text, "`", "'"), nil
		}
		return markdown.Text(v.text), nil
	})
}

var citing = regexp.MustCompile(`\{\{\s*(assert\s|[\pL\pM\pN_-]+\.)`)

// Plain fills in a title or another text of a study. One that cites nothing stays as it is, braces and all.
func (f Filler) Plain(t Text) (string, error) {
	if !citing.MatchString(t.Body) {
		return t.Body, nil
	}
	return f.fill(t, func(_ int, v filling) (string, error) {
		if v.block {
			return "", errors.New("a chart or a table can stand only in the prose")
		}
		return v.text, nil
	})
}

// A filling is plain text, or else a block of Markdown.
type filling struct {
	text  string
	block bool
}

func (f Filler) fill(t Text, write func(at int, v filling) (string, error)) (string, error) {
	const mostMistakes = 20
	var out []byte
	var mistakes []error
	done := 0
	for _, span := range placeholder.FindAllStringIndex(t.Body, -1) {
		typed := t.Body[span[0]:span[1]]
		out, done = append(out, t.Body[done:span[0]]...), span[1]
		v, err := f.evaluate(typed)
		written := ""
		if err == nil {
			written, err = write(span[0], v)
		}
		if err != nil && (!f.Sample || !errors.As(err, new(answer.Unsettled))) {
			mistakes = append(mistakes, t.at(span[0], fmt.Errorf("%.100s: %w", strings.Join(strings.Fields(typed), " "), err)))
		}
		if len(mistakes) == mostMistakes {
			break
		}
		switch rest := t.Body[done:]; {
		case v.block: // it is a paragraph of its own
			out = append(bytes.TrimRight(out, " \n"), "\n\n"...)
			done, written = len(t.Body)-len(strings.TrimLeft(rest, " \n")), written+"\n\n"
		case written == "" && (rest == "" || rest[0] == ' ' || rest[0] == '\n'):
			out = closeUp(out, rest)
		}
		out = append(out, written...)
	}
	return string(out) + t.Body[done:], errors.Join(mistakes...)
}

// closeUp drops the space before an assertion, and the line if it has one to itself.
func closeUp(before []byte, rest string) []byte {
	before = bytes.TrimRight(before, " \t")
	if strings.HasPrefix(rest, "\n") {
		return bytes.TrimSuffix(before, []byte("\n"))
	}
	return before
}
