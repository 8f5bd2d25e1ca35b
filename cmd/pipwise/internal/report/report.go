// Package report writes results as an article kit: charts with their data, a
// Markdown article and a web page. The same report gives the same bytes.
package report

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/cmd/pipwise/internal/prose"
	"dice.example/pipwise.git/internal/list"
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
	// Prose, if set, is the article. All the rest then goes to an appendix.
	Prose prose.Text

	Store  *Store // if set, has what was drawn before
	Sample bool   // the results are of only a few games
}

func (r Report) title() string  { return cmp.Or(r.Title, "Dice, by the numbers") }
func (r Report) hasProse() bool { return r.Prose.File != "" }

// A Figure is one result in a report.
type Figure struct {
	Name    string // of its files
	Section string // if set, a section of that name starts here
	Heading string // in place of the answer's title
	Text    string // the writer's own words, before the findings
	Command string // makes it again

	Result *analysis.Result
	Key    string // of its question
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
	var items []*item
	filler, section := prose.Filler{Figures: map[string]prose.Figure{}, Sample: r.Sample}, ""
	for i, f := range r.Figures {
		section = cmp.Or(f.Section, section)
		f.Section = section
		it, err := r.newItem(f, i+1)
		if err != nil {
			return nil, fmt.Errorf("figure %s: %w", f.Name, err)
		}
		items, filler.Figures[f.Name] = append(items, it), prose.Figure{Answer: it.Answer, Chart: it.chart()}
	}
	article, err := filler.Markdown(r.Prose) // first, so that a mistake in it costs no drawing
	if err != nil {
		return nil, err
	}
	story, warnings := r.story(items)
	k := &kit{files: map[string][]byte{}, warnings: warnings}
	for _, it := range items {
		if err := k.add(ctx, r.Store, it, wanted); err != nil {
			return nil, fmt.Errorf("figure %s: %w", it.Name, err)
		}
	}
	for _, d := range r.documents() {
		text := words.Either(d.ours, story, article)
		k.files[d.name] = []byte(text)
		if r.writes(HTML) && err == nil {
			k.files[d.page], err = r.page(text, d.ours, items)
		}
	}
	return k, err
}

// A drawn file is kept in the store, with its warnings.
type drawn struct {
	Data     []byte
	Warnings []string
}

func (k *kit) add(ctx context.Context, store *Store, it *item, wanted func(Format) bool) error {
	warnings := slices.Clone(it.Answer.Warnings)
	for _, file := range it.Files {
		// Even a sample that skips the file must find that it cannot be drawn.
		if err := cmp.Or(ctx.Err(), it.Chart.CheckFormat(imageFormats[file.format])); err != nil {
			return err
		}
		if !wanted(file.format) {
			continue
		}
		d, err := remember(store, fmt.Sprint(file), []Figure{it.Figure}, func() (drawn, error) { return it.render(file) })
		if err != nil {
			return err
		}
		k.files[file.Path], warnings = d.Data, append(warnings, d.Warnings...)
	}
	for _, img := range []*image{it.Image, it.Phone} {
		if img != nil {
			const start = `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d"`
			_, _ = fmt.Fscanf(bytes.NewReader(k.files[img.Path]), start, &img.Width, &img.Height) // a page can do without
		}
	}
	if it.Frame != nil {
		_, it.Frame.Height = view.Frame(k.files[it.Frame.Path], "")
	}
	for _, warning := range warnings {
		k.warnings = list.AppendNew(k.warnings, it.Name+": "+warning)
	}
	return nil
}

func (it *item) render(file file) (d drawn, err error) {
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
		d.Warnings, err = chart.Write(&out, it.Result, imageFormats[file.format])
	}
	d.Data = out.Bytes()
	return d, err
}
