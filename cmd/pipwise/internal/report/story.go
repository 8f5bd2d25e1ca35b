package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/view"
)

// A story is what the article and the page both tell.
type story struct {
	Title     string
	Intro     []string
	Questions []keyQuestion
	Parts     []part
}

// A part is a run of figures under one heading, which the first part may lack.
type part struct {
	Heading string
	Items   []*item
}

// An item is a figure with its answer worked out.
type item struct {
	Figure
	Number       int
	Answer       *analysis.Answer
	Drawn        view.Caption // empty if the answer has no chart
	Prose        []string     // the paragraphs above the chart
	Files        []file
	Image, Phone *image
}

// An image is an SVG file that the story shows.
type image struct {
	Path          string
	Width, Height int
}

func (r Report) newItem(f Figure) (_ *item, err error) {
	if f.Result == nil {
		return nil, errors.New("it has no result")
	}
	it := &item{Figure: f}
	if it.Answer, err = f.Chart.Answer(f.Result); err != nil {
		return nil, err
	}
	charted := len(it.Answer.Plots) > 0
	if charted {
		it.Drawn, err = f.Chart.Caption(f.Result)
	}
	it.Heading, it.Files = cmp.Or(f.Heading, it.Answer.Title), r.files(f, charted)
	return it, err
}

// show keeps the first SVG for the story, and the one for phones.
func (it *item) show(file file, svg []byte) {
	img := &image{Path: file.Path}
	// The size only holds the image's place while the page loads.
	_, _ = fmt.Sscanf(string(svg), `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d"`, &img.Width,
		&img.Height)
	if it.Image == nil {
		it.Image = img
	} else if file.size == view.Phone {
		it.Phone = img
	}
}

func (r Report) newStory(items []*item) (s story, warnings []string) {
	s = story{Title: cmp.Or(r.Title, "Dice, by the numbers"), Intro: paragraphs(r.Intro)}
	for i, it := range items {
		it.Number = i + 1
		if i == 0 || it.Section != "" && it.Section != s.Parts[len(s.Parts)-1].Heading {
			s.Parts = append(s.Parts, part{Heading: it.Section})
		}
		last := &s.Parts[len(s.Parts)-1]
		last.Items, it.Section = append(last.Items, it), last.Heading
		// Several plots of one answer would all open with the same sentences.
		it.Prose = slices.DeleteFunc(it.Lead(), func(paragraph string) bool {
			return slices.ContainsFunc(items[:i], func(earlier *item) bool {
				return slices.Contains(earlier.Prose, paragraph)
			})
		})
		it.Prose = append(paragraphs(it.Text), it.Prose...)
	}
	s.Questions, warnings = r.keyQuestions(items)
	return s, warnings
}

// Frame is the file that the page shows in an iframe, if there is one.
func (it *item) Frame() string {
	if i := slices.IndexFunc(it.Files, func(f file) bool { return f.format == HTML }); i >= 0 {
		return it.Files[i].Path
	}
	return ""
}

// HasFrames reports whether the page needs the script that fits frames to their charts.
func (s story) HasFrames() bool {
	return slices.ContainsFunc(s.Parts, func(p part) bool {
		return slices.ContainsFunc(p.Items, func(it *item) bool { return it.Frame() != "" })
	})
}

// Anchor is the figure's place in the article and the page.
func (it *item) Anchor() string { return "figure-" + strings.ToLower(it.Name) }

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

// Sections are all that is folded away.
func (it *item) Sections() []answer.Section {
	return append([]answer.Section{{Findings: it.Answer.Findings}}, it.Answer.Sections...)
}

func paragraphs(text string) (list []string) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		paragraph = strings.TrimSpace(paragraph)
		if paragraph != "" {
			list = append(list, paragraph)
		}
	}
	return list
}
