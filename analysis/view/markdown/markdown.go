// Package markdown writes the pieces of an answer as GitHub-flavoured Markdown
// in which text stays text. Each block comes with the blank line before it.
package markdown

import (
	"regexp"
	"strings"
	"unicode"

	"dice.example/pipwise.git/analysis/answer"
)

var (
	// Besides markup: what GitHub would turn into maths or a link.
	special = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~#$]|://|www\\.")
	// GitHub finds mentions, addresses, issues and emoji after it has undone the
	// escapes, so only a zero-width space stops them.
	reference = regexp.MustCompile(`(?i)@[\pL\pN]|(?:#|\bGH-)\d|:[a-z+][\w\\+-]*:`)
	// What would start a list, or underline the line before, at the start of a line.
	opener = regexp.MustCompile(`^(\d*)([-+=]+(?: |$)|[.)](?: |$))`)
)

// Text escapes text for one line of Markdown.
func Text(s string) string {
	s = strings.Join(strings.FieldsFunc(s, func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
	s = special.ReplaceAllStringFunc(s, func(found string) string {
		if found == "www." {
			return `www\.`
		}
		return `\` + found
	})
	s = reference.ReplaceAllStringFunc(s, func(found string) string {
		return found[:1] + "&#8203;" + found[1:]
	})
	return opener.ReplaceAllString(s, `$1\$2`)
}

// Paragraph runs sentences together. It is empty if there are none.
func Paragraph(sentences ...string) string {
	if len(sentences) == 0 {
		return ""
	}
	return "\n" + Text(strings.Join(sentences, " ")) + "\n"
}

// List writes a bullet for each item. It is empty if there are none.
func List(items []string) string {
	if len(items) == 0 {
		return ""
	}
	var list strings.Builder
	for _, item := range items {
		list.WriteString("\n- " + Text(item))
	}
	return list.String() + "\n"
}

// Warnings writes a quoted paragraph for each.
func Warnings(warnings []string) (all string) {
	for _, warning := range warnings {
		all += "\n> **Warning:** " + Text(warning) + "\n"
	}
	return all
}

// Code writes a fenced block that nothing in the code can close.
func Code(code string) string {
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return "\n" + fence + "\n" + strings.TrimRight(code, "\n") + "\n" + fence + "\n"
}

// Section writes a section under a heading of that level, such as "##".
func Section(s answer.Section, level string) string {
	var out strings.Builder
	if s.Heading != "" {
		out.WriteString("\n" + level + " " + Text(s.Heading) + "\n")
	}
	out.WriteString(Paragraph(answer.Sentences(s.Findings)...))
	out.WriteString(Table(s))
	return out.String()
}

// Table writes a section's table. It is empty if there is none.
func Table(s answer.Section) string {
	if len(s.Columns) == 0 {
		return ""
	}
	var heads, rules, body strings.Builder
	for _, column := range s.Columns {
		heads.WriteString("| " + Text(column.Heading) + " ")
		if column.Numeric {
			rules.WriteString("| ---: ")
		} else {
			rules.WriteString("| --- ")
		}
	}
	for _, cells := range s.Rows() {
		for _, cell := range cells {
			body.WriteString("| " + Text(cell) + " ")
		}
		body.WriteString("|\n")
	}
	return "\n" + heads.String() + "|\n" + rules.String() + "|\n" + body.String()
}
