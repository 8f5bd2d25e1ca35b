package view

import (
	"bytes"
	"fmt"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view/markdown"
)

func writeMarkdown(out *bytes.Buffer, a *analysis.Answer) {
	fmt.Fprintf(out, "# %s\n", markdown.Text(a.Title))
	out.WriteString(markdown.Paragraph(a.Findings...))
	for _, s := range a.Sections {
		out.WriteString(markdown.Section(s, "##"))
	}
	for _, warning := range a.Warnings {
		fmt.Fprintf(out, "\n> **Warning:** %s\n", markdown.Text(warning))
	}
	out.WriteString(markdown.List(a.Notes))
}
