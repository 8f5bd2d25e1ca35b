// Package drawing turns a view.Chart's choices into what package chart draws, so
// that a chart is the same alone and in a report.
package drawing

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/chart"
	"dice.example/pipwise.git/internal/figure"
	"dice.example/pipwise.git/internal/words"
)

// A Chart has the fields of view.Chart, which converts to it.
type Chart struct {
	Plot       string
	Title      string
	Labels     map[string]string
	Size       chart.Size
	Source     string
	Colors     []chart.Color
	ColorOrder []string
}

// Style returns how the chart looks.
func (c Chart) Style() chart.Style {
	return chart.Style{Size: c.Size, Source: c.Source, Palette: c.Colors, Keys: c.ColorOrder}
}

// Figure returns what the chart shows of an answer.
func (c Chart) Figure(a *analysis.Answer) (figure.Figure, error) {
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
	fig := figure.Open(a.Plots[max(chosen, 0)].Figure)
	if c.Title != "" {
		fig.Title, fig.Alt = c.Title, strings.Replace(fig.Alt, fig.Title, c.Title, 1)
	}
	return fig, nil
}
