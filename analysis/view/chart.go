package view

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/chart"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/words"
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
}

// Save draws a result as an SVG, PNG or PDF file, by the path's ending. The file
// is written whole or not at all. The warnings are about the drawing alone.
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
	answer := result.Answer(c.Labels)
	fig, err := c.figure(answer)
	if err != nil {
		return nil, err
	}
	data, warnings, err := chart.Render(fig, chart.Format(format), c.style())
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(c.Labels)) {
		if !slices.Contains(answer.Names, name) {
			warnings = append(warnings, fmt.Sprintf("there is no strategy or variant %q to label%s", name, words.Suggest(name, answer.Names)))
		}
	}
	_, err = w.Write(data)
	return warnings, err
}

// A Caption is the words that go with a chart on a page.
type Caption struct {
	Title string
	Alt   string
	Lead  string // introduces the chart, if the answer opens on something else
}

// Caption returns the words of the chart that Write would draw.
func (c Chart) Caption(result *analysis.Result) (Caption, error) {
	fig, err := c.figure(result.Answer(c.Labels))
	return Caption{fig.Title, fig.Alt, fig.Lead}, err
}

func (c Chart) style() chart.Style {
	style := chart.Style{Size: chart.Size(c.Size), Source: c.Source, Keys: c.ColorOrder}
	for _, color := range c.Colors {
		style.Palette = append(style.Palette, chart.Color(color))
	}
	return style
}

// figure returns what the chart shows of an answer.
func (c Chart) figure(a *analysis.Answer) (figure.Figure, error) {
	if len(a.Plots) == 0 {
		return figure.Figure{}, errors.New("this result has nothing to chart")
	}
	var names []string
	for _, plot := range a.Plots {
		names = append(names, plot.Name)
	}
	chosen := slices.Index(names, words.Fold(c.Plot))
	if chosen < 0 && c.Plot != "" {
		return figure.Figure{}, fmt.Errorf("this result has no plot %q, only %s", c.Plot, words.And(names))
	}
	fig := figure.Open(figure.Sealed(a.Plots[max(chosen, 0)].Figure))
	if c.Title != "" {
		fig.Title, fig.Alt = c.Title, strings.Replace(fig.Alt, fig.Title, c.Title, 1)
	}
	return fig, nil
}
