package view

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/analysis/view/chart/canvas"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
)

// A Chart says how to draw a result. The zero Chart is ready to use.
type Chart struct {
	Plot   string            // one of the answer's Plots; the first if empty
	Title  string            // in place of the one worked out from the data
	Labels map[string]string // what to call strategies and variants, by name
	Size   Size
	Source string  // credited in the footer
	Colors []Color // the first is the accent
	// ColorOrder names the strategies and variants that take the first, second
	// and later colours, so that they look the same in several charts.
	ColorOrder []string

	Subtitle    string   // in place of the one that says what is measured
	Footer      string   // in place of the line on method
	Alt         string   // in place of the alt text
	Show        int      // the size of the table that an embed opens on
	Note        string   // added to the footer
	Byline      string   // who made the chart, beside the source
	Names       []string // who sits in each seat or chair
	Highlight   string   // the strategy, variant, name or seat number that the chart is about
	Annotations []Annotation
	Theme       Theme // Source and Colors, if set, override the theme's
	SVGText     SVGText
	Explain     bool // text and Markdown add the further findings, and what the words mean

	// An embed has several SVGs in one page.
	svgID  string
	glyphs canvas.Glyphs
}

// Blank removes a Subtitle, Footer or Source.
const Blank = " "

// The limits of a writer's own words.
const (
	mostAnnotations = 8
	longestNote     = 200  // characters of an annotation
	longestText     = 1000 // and of a subtitle, note or byline
)

// Check finds what is wrong with a chart before there is a result to draw. Its
// errors are *option.Error.
func (c Chart) Check() error {
	if err := c.Size.Check(); err != nil {
		return option.Errorf("{size} %v: %w", c.Size, err)
	}
	if c.SVGText > Outlines {
		return option.Errorf("there is no {svg-text} %v", c.SVGText)
	}
	for _, text := range [][2]string{{"{subtitle}", c.Subtitle}, {"{note}", c.Note}, {"{byline}", c.Byline}, {"{footer}", c.Footer}} {
		if utf8.RuneCountInString(text[1]) > longestText {
			return option.Errorf(text[0]+" may have at most %s characters", words.Count(longestText))
		}
	}
	if len(c.Annotations) > mostAnnotations {
		return option.Errorf("{annotate} may be given at most %d times", mostAnnotations)
	}
	for _, a := range c.Annotations {
		if strings.TrimSpace(a.Name) == "" || strings.TrimSpace(a.Text) == "" {
			return option.Errorf("{annotate} needs a name and a text, as in 3=My seat")
		}
		if utf8.RuneCountInString(a.Text) > longestNote {
			return option.Errorf("{annotate} %s: the text may have at most %d characters", a.Name, longestNote)
		}
	}
	return nil
}

// CheckFormat finds, before there is a result, why the chart cannot be written in a format:
// its fonts' licence, or letters of its own words that they lack. Its errors are *option.Error.
func (c Chart) CheckFormat(format ImageFormat) error {
	theme := c.Theme.resolved()
	if err := chart.CheckLicence(theme.Family(), format); err != nil {
		return err
	}
	if format != PNG && format != PDF {
		return nil
	}
	texts := []string{c.Subtitle, c.Footer, c.Note, c.Byline, cmp.Or(c.Source, theme.Source)}
	texts = slices.Concat(texts, c.Names, slices.Sorted(maps.Values(c.Labels)))
	for _, a := range c.Annotations {
		texts = append(texts, a.Text)
	}
	return theme.CheckLetters(c.Title, strings.Join(texts, " "))
}

// Answer works out what a result says, in the chart's labels and names, and
// about its highlight.
func (c Chart) Answer(result *analysis.Result) (*analysis.Answer, error) {
	if c.Show != 0 {
		var sizes []string
		for table := range result.ByTable() {
			sizes = list.AppendNew(sizes, strconv.Itoa(table.Players))
		}
		if !slices.Contains(sizes, strconv.Itoa(c.Show)) {
			return nil, option.Errorf("{show} %d: the tables have %s players", c.Show, words.Or(sizes))
		}
	}
	return result.Tell(analysis.Wording{Labels: c.Labels, Names: c.Names, Highlight: c.Highlight})
}

// Save draws a result as an SVG, PNG, PDF or HTML file, by the path's ending. The
// file is written whole or not at all. The warnings are about the drawing alone.
func (c Chart) Save(path string, result *analysis.Result) (warnings []string, err error) {
	format, err := ImageFormatOf(path)
	if err != nil {
		return nil, err
	}
	var image bytes.Buffer
	if warnings, err = c.Write(&image, result, format); err != nil {
		return nil, err
	}
	return warnings, files.Write(path, image.Bytes())
}

// Write is Save for any writer.
func (c Chart) Write(w io.Writer, result *analysis.Result, format ImageFormat) (warnings []string, err error) {
	if format == HTML {
		return c.writeEmbed(w, result)
	}
	drawing, err := c.LayOut(result)
	if err != nil {
		return nil, err
	}
	return drawing.Write(w, format)
}

// A Caption is the words that go with a chart on a page.
type Caption struct {
	Title string
	Alt   string
}

// Caption returns the words of the chart that Write would draw.
func (c Chart) Caption(result *analysis.Result) (Caption, error) {
	fig, _, err := c.figure(result)
	return Caption{fig.Title, fig.Alt}, err
}

func (c Chart) style() chart.Style {
	return chart.Style{
		Size: c.Size, Theme: c.Theme.style, Palette: c.Colors, Keys: c.ColorOrder, Highlight: c.Highlight,
		Source: c.Source, Note: c.Note, Byline: c.Byline, Annotations: c.Annotations,
		SVG: canvas.SVGOptions{Outlines: c.SVGText == Outlines, Inline: c.svgID, Glyphs: c.glyphs},
	}
}

// figure returns what the chart shows of a result, and the answer that it is from.
func (c Chart) figure(result *analysis.Result) (figure.Figure, *analysis.Answer, error) {
	a, err := c.Answer(result)
	if err != nil {
		return figure.Figure{}, nil, err
	}
	if len(a.Plots) == 0 {
		return figure.Figure{}, nil, errors.New("this result has nothing to chart")
	}
	names := list.Map(a.Plots, func(p answer.Plot) string { return p.Name })
	chosen := slices.Index(names, words.Fold(c.Plot))
	if chosen < 0 && c.Plot != "" {
		return figure.Figure{}, nil, fmt.Errorf("this result has no plot %q, only %s", c.Plot, words.And(names))
	}
	_, fig := a.Plots[max(chosen, 0)].Draw()
	fig.Title, fig.Subtitle = cmp.Or(c.Title, fig.Title), cmp.Or(c.Subtitle, fig.Subtitle)
	subtitle := words.Either(c.Subtitle == Blank, "", strings.TrimSuffix(fig.Subtitle, ".")+". ")
	fig.Alt = strings.TrimSpace(fmt.Sprintf("Chart: %s. %s%s", fig.Title, subtitle, fig.Alt))
	for _, note := range c.Annotations {
		fig.Alt += fmt.Sprintf(" A note at %s reads: “%s”", note.Name, note.Text)
	}
	fig.Footer, fig.Alt = cmp.Or(c.Footer, fig.Footer), cmp.Or(c.Alt, fig.Alt)
	return fig, a, nil
}
