package study

import (
	"errors"
	"fmt"
	"slices"

	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
	"dice.example/pipwise.git/cmd/pipwise/internal/prose"
	"dice.example/pipwise.git/cmd/pipwise/internal/report"
)

// citingKeys are those whose texts may hold values.
var citingKeys = []string{"title", "intro", "heading", "text", "subtitle", "note", "footer", "alt", "annotate"}

// cite fills values into the study's own texts, in a report and in the requests that draw its figures again.
func (s *Study) cite(whole *report.Report, requests []catalog.Request) error {
	filler := prose.Filler{Figures: map[string]prose.Figure{}, Sample: whole.Sample}
	for _, f := range whole.Figures {
		a, err := f.Chart.Answer(f.Result)
		if err != nil {
			return fmt.Errorf("figure %s: %w", f.Name, err)
		}
		filler.Figures[f.Name] = prose.Figure{Answer: a}
	}
	var mistakes []error
	for _, text := range s.texts {
		_, err := filler.Plain(text)
		mistakes = append(mistakes, err)
	}
	fill := func(texts ...*string) {
		for _, text := range texts {
			*text, _ = filler.Plain(prose.Text{Body: *text}) // its mistakes are told above, with their lines
		}
	}
	fill(&whole.Title, &whole.Intro)
	for i := range whole.Figures {
		f, c := &whole.Figures[i], &whole.Figures[i].Chart
		fill(&f.Heading, &f.Text, &c.Title, &c.Subtitle, &c.Note, &c.Footer, &c.Alt)
		c.Annotations = slices.Clone(c.Annotations)
		for j := range c.Annotations {
			fill(&c.Annotations[j].Text)
		}
		for j, setting := range requests[i].Settings {
			if slices.Contains(citingKeys, string(setting.Name)) {
				fill(&requests[i].Settings[j].Text)
			}
		}
	}
	return errors.Join(mistakes...)
}
