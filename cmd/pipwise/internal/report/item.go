package report

import (
	"cmp"
	"fmt"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/analysis/view/markdown"
)

// An item is a figure with its answer worked out.
type item struct {
	Figure
	Number       int
	Answer       *analysis.Answer
	Drawn        view.Caption // empty if the answer has no chart
	Files        []file
	Image, Phone *image // that a page shows, and on a narrow screen
	Frame        *image // that it shows instead, if there is one
}

// An image is an SVG file or an embed. Its size holds its place while a page loads.
type image struct {
	Path          string
	Width, Height int
}

func (r Report) newItem(f Figure, number int) (_ *item, err error) {
	it := &item{Figure: f, Number: number}
	if it.Answer, err = f.Chart.Answer(f.Result); err != nil {
		return nil, err
	}
	if it.charted() {
		it.Drawn, err = f.Chart.Caption(f.Result)
	}
	it.Heading, it.Files = cmp.Or(f.Heading, it.Answer.Title), r.files(f, it.charted())
	for _, file := range it.Files {
		switch {
		case file.format == HTML:
			it.Frame = &image{Path: file.Path}
		case file.format == SVG && it.Image == nil:
			it.Image = &image{Path: file.Path}
		case file.format == SVG && file.size == view.Phone:
			it.Phone = &image{Path: file.Path}
		}
	}
	return it, err
}

func (it *item) charted() bool { return len(it.Answer.Plots) > 0 }

// chart is the Markdown that shows the figure, with all that its reader must be warned of.
func (it *item) chart() (shown string) {
	if it.charted() {
		shown = fmt.Sprintf("\n![%s](%s)\n", markdown.Text(it.Drawn.Alt), it.Image.Path)
	}
	return shown + markdown.Warnings(it.Answer.Warnings)
}

func (it *item) anchor() string { return "figure-" + strings.ToLower(it.Name) }

// Headline is the figure's finding in one sentence.
func (it *item) Headline() string {
	headline := it.Drawn.Title
	if lead := it.Lead(); headline == "" && len(lead) > 0 {
		return lead[0]
	}
	headline = cmp.Or(headline, it.Heading)
	if strings.TrimRight(headline, ".?!") == headline {
		headline += "."
	}
	return headline
}

// mostSentences keeps a lead short. The rest is folded away with the tables.
const mostSentences = 2

// Lead is what the answer finds as a whole, or else at its first and last tables.
func (it *item) Lead() (lead []string) {
	opening := func(findings []answer.Finding) string {
		return strings.Join(answer.Sentences(findings[:min(len(findings), mostSentences)]), " ")
	}
	brief := it.Answer.Brief()
	if len(brief.Findings) > 0 {
		return []string{opening(brief.Findings)}
	}
	for _, s := range brief.Sections {
		if len(s.Findings) > 0 && s.Findings[0].Kind != finding.Other {
			lead = append(lead, headed(s.Heading, opening(s.Findings)))
		}
	}
	if len(lead) > 2 {
		return []string{lead[0], lead[len(lead)-1]}
	}
	return lead
}
