// Package report writes results as an article kit: charts with their data, a
// Markdown article and a web page. The same report gives the same bytes.
package report

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/internal/words"
)

// A Report is an article made of figures.
type Report struct {
	Title   string
	Intro   string
	Article string     // the Markdown file's name; article.md if empty
	Formats []Format   // SVG, CSV and Markdown are written in any case
	Theme   view.Theme // of the page
	Figures []Figure
	// Findings open the report. With none, it opens with every figure's headline.
	Findings []Finding
}

// A Figure is one result in a report.
type Figure struct {
	Name    string // of its files
	Section string // if set, a section of that name starts here
	Heading string // in place of the answer's title
	Text    string // the writer's own words, before the findings
	Command string // makes it again

	Result *analysis.Result
	Chart  view.Chart
	Embed  bool        // the page shows a chart that readers can touch
	Sizes  []view.Size // the article shows the first; the chart's own if empty
}

// UsualSizes returns the sizes of a study that names none.
func UsualSizes() []view.Size { return []view.Size{view.Article, view.Social, view.Phone} }

// A Format is a kind of file in a report.
type Format uint8

// The formats.
const (
	SVG Format = iota
	PNG
	PDF
	CSV
	JSON // the saved result
	Alt  // the alt text
	Markdown
	HTML
)

var formatNames = []string{"svg", "png", "pdf", "csv", "json", "alt", "markdown", "html"}

// AllFormats returns every format.
func AllFormats() []Format { return []Format{SVG, PNG, PDF, CSV, JSON, Alt, Markdown, HTML} }

func (f Format) String() string { return words.Name(f, formatNames) }

// UnmarshalText reads a name in any letter case.
func (f *Format) UnmarshalText(text []byte) error { return words.Choose(f, text, formatNames) }

func (r Report) writes(f Format) bool {
	return f == SVG || f == CSV || f == Markdown || slices.Contains(r.Formats, f)
}

var imageFormats = map[Format]view.ImageFormat{SVG: view.SVG, PNG: view.PNG, PDF: view.PDF, HTML: view.HTML}

// A kit is a report's files, in memory.
type kit struct {
	files    map[string][]byte // by path, with slashes
	warnings []string
}

// build makes those of the report's files whose format is wanted.
func (r Report) build(ctx context.Context, wanted func(Format) bool) (*kit, error) {
	if err := r.validate(); err != nil {
		return nil, err
	}
	k := &kit{files: map[string][]byte{}}
	var items []*item
	for _, f := range r.Figures {
		it, err := r.newItem(f)
		if err == nil {
			err = k.add(ctx, it, wanted)
		}
		if err != nil {
			return nil, fmt.Errorf("figure %s: %w", f.Name, err)
		}
		items = append(items, it)
	}
	story, warnings := r.newStory(items)
	k.warnings = append(k.warnings, warnings...)
	k.files[r.articleName()] = story.markdown()
	if !r.writes(HTML) {
		return k, nil
	}
	var err error
	k.files[pageName], err = story.html(r.Theme)
	return k, err
}

func (k *kit) add(ctx context.Context, it *item, wanted func(Format) bool) error {
	warnings := slices.Clone(it.Answer.Warnings)
	for _, file := range it.Files {
		if err := ctx.Err(); err != nil {
			return err
		}
		// Even a draft that skips the file must find that it cannot be drawn.
		if err := it.Chart.CheckFormat(imageFormats[file.format]); err != nil {
			return err
		}
		if !wanted(file.format) {
			continue
		}
		data, drawn, err := it.render(file)
		if err != nil {
			return err
		}
		k.files[file.Path], warnings = data, append(warnings, drawn...)
		if file.format == SVG {
			it.show(file, data)
		}
	}
	for _, warning := range warnings {
		warning = it.Name + ": " + warning
		if !slices.Contains(k.warnings, warning) {
			k.warnings = append(k.warnings, warning)
		}
	}
	return nil
}

func (it *item) render(file file) (data []byte, warnings []string, err error) {
	var out bytes.Buffer
	switch file.format {
	case CSV:
		err = view.Write(&out, it.Result, view.CSV)
	case JSON:
		err = view.Write(&out, it.Result, view.JSON)
	case Alt:
		out.WriteString(it.Drawn.Alt + "\n")
	default:
		chart := it.Chart
		chart.Size = file.size
		warnings, err = chart.Write(&out, it.Result, imageFormats[file.format])
	}
	return out.Bytes(), warnings, err
}
