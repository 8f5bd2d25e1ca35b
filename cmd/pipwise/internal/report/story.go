package report

import (
	"fmt"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/view/markdown"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// story is the Markdown that a study gives by itself: the key findings, and then each
// figure with its numbers. Beside a writer's own prose it is the appendix.
func (r Report) story(items []*item) (text string, warnings []string) {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s%s\n", markdown.Text(r.title()), words.Either(r.hasProse(), ": appendix", ""))
	out.WriteString(paragraphs(r.Intro))
	if len(r.Findings) > 0 || !r.hasProse() {
		text, warnings = r.keyFindings(items)
		out.WriteString("\n## Key findings\n" + text)
	}
	section, said := "", map[string]bool{}
	for _, it := range items {
		if it.Section != section {
			section = it.Section
			fmt.Fprintf(&out, "\n## %s\n", markdown.Text(section))
		}
		level := words.Either(section == "", "##", "###")
		fmt.Fprintf(&out, "\n<a id=\"%s\"></a>\n\n%s Figure %d. %s\n", it.anchor(), level, it.Number, markdown.Text(it.Heading))
		out.WriteString(paragraphs(it.Text))
		for _, lead := range it.Lead() {
			if !said[lead] { // as by another plot of the same answer
				said[lead] = true
				out.WriteString(markdown.Paragraph(lead))
			}
		}
		out.WriteString(it.chart() + it.numbers(level+"#"))
	}
	return out.String(), warnings
}

// numbers folds away a figure's tables, its command and its files.
func (it *item) numbers(level string) string {
	tables := markdown.Paragraph(answer.Sentences(it.Answer.Findings)...)
	tables += strings.Join(list.Map(it.Answer.Sections, func(s answer.Section) string { return markdown.Section(s, level) }), "")
	tables += markdown.Paragraph(it.Answer.Method) + markdown.List(it.Answer.Notes)
	links := list.Map(it.Files, func(f file) string { return fmt.Sprintf("[%s](%s)", f.Label, f.Path) })
	const fold = "\n<details>\n<summary>%s</summary>\n%s\n</details>\n"
	return fmt.Sprintf(fold, "The numbers", tables) +
		fmt.Sprintf(fold, "Download it, or make it again", "\n"+strings.Join(links, " · ")+"\n"+markdown.Code(it.Command))
}

func paragraphs(text string) (all string) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		if strings.TrimSpace(paragraph) != "" {
			all += markdown.Paragraph(paragraph)
		}
	}
	return all
}
