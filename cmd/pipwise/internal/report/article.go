package report

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/analysis/view/markdown"
)

var (
	//go:embed page.html
	pageText string
	//go:embed page.css
	pageStyle string

	page = template.Must(template.New("page").Funcs(template.FuncMap{
		"style":     func() template.CSS { return template.CSS(pageStyle) },
		"sentences": func(findings []answer.Finding) string { return strings.Join(answer.Sentences(findings), " ") },
	}).Parse(pageText))
)

// A themedStory is a story with all that its page takes from a theme.
type themedStory struct {
	story
	ThemeCSS template.CSS
	Logo     template.URL
	Source   string
}

func (s story) html(theme view.Theme) ([]byte, error) {
	look, scheme := theme.Page(), "light"
	if look.Dark {
		scheme = "dark"
	}
	css := fmt.Sprintf(":root { color-scheme: only %s; --paper: %v; --ink: %v; --soft: %v; --rule: %v; --link: %v; }\n",
		scheme, look.Background, look.Text, look.Soft, look.Rule, look.Accent)
	if look.OwnFont {
		css += fmt.Sprintf("%s:root { --house: %s; }\n", look.FontRules, look.FontFamily)
	}
	var out bytes.Buffer
	err := page.Execute(&out, themedStory{s, template.CSS(css), template.URL(look.Logo), look.Source})
	return out.Bytes(), err
}

func (s story) markdown() []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n", markdown.Text(s.Title))
	writeParagraphs(&out, s.Intro)
	out.WriteString("\n## Key findings\n")
	for _, q := range s.Questions {
		q.markdown(&out)
	}
	for _, p := range s.Parts {
		level := "##"
		if p.Heading != "" {
			fmt.Fprintf(&out, "\n## %s\n", markdown.Text(p.Heading))
			level = "###"
		}
		for _, it := range p.Items {
			it.markdown(&out, level)
		}
	}
	return out.Bytes()
}

func (q keyQuestion) markdown(out *bytes.Buffer) {
	if q.Text != "" {
		fmt.Fprintf(out, "\n### %s\n", markdown.Text(q.Text))
	}
	for _, reply := range q.Replies {
		out.WriteString("\n")
		if reply.Section != "" {
			fmt.Fprintf(out, "**%s.** ", markdown.Text(reply.Section))
		}
		fmt.Fprintf(out, "%s ([Figure %d](#%s))\n%s", markdown.Text(reply.Opening), reply.Number, reply.Anchor(),
			markdown.List(reply.Lines))
	}
}

func (it *item) markdown(out *bytes.Buffer, level string) {
	fmt.Fprintf(out, "\n<a id=\"%s\"></a>\n\n%s Figure %d. %s\n", it.Anchor(), level, it.Number, markdown.Text(it.Heading))
	writeParagraphs(out, it.Prose)
	if it.Image != nil {
		fmt.Fprintf(out, "\n![%s](%s)\n", markdown.Text(it.Drawn.Alt), it.Image.Path)
	}
	for _, warning := range it.Answer.Warnings {
		fmt.Fprintf(out, "\n> **Warning:** %s\n", markdown.Text(warning))
	}
	out.WriteString("\n<details>\n<summary>The numbers</summary>\n")
	for _, s := range it.Sections() {
		out.WriteString(markdown.Section(s, level+"#"))
	}
	out.WriteString(markdown.Paragraph(it.Answer.Method) + markdown.List(it.Answer.Notes) + "\n</details>\n")
	if it.Command != "" {
		out.WriteString("\n<details>\n<summary>Make it again</summary>\n" + markdown.Code(it.Command) + "\n</details>\n")
	}
	var links []string
	for _, file := range it.Files {
		links = append(links, fmt.Sprintf("[%s](%s)", file.Label, file.Path))
	}
	fmt.Fprintf(out, "\nDownload: %s\n", strings.Join(links, " · "))
}

func writeParagraphs(out *bytes.Buffer, paragraphs []string) {
	for _, paragraph := range paragraphs {
		out.WriteString(markdown.Paragraph(paragraph))
	}
}
