package view

import (
	"fmt"
	"maps"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/chart"
	"dice.example/pipwise.git/internal/drawing"
	"dice.example/pipwise.git/internal/files"
	"dice.example/pipwise.git/internal/words"
)

// A Size is the page that a chart is laid out for.
type Size = chart.Size

// The sizes.
const (
	Article = chart.Article // 640 by 450
	Social  = chart.Social  // 1200 by 630
	Phone   = chart.Phone   // 360 wide
)

// A Color is red, green and blue. As text it is written "#0072B2".
type Color = chart.Color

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
	format, err := chart.FormatOf(path)
	if err != nil {
		return nil, err
	}
	answer := result.Answer(c.Labels)
	fig, err := drawing.Chart(c).Figure(answer)
	if err != nil {
		return nil, err
	}
	data, warnings, err := chart.Render(fig, format, drawing.Chart(c).Style())
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(c.Labels)) {
		if !slices.Contains(answer.Names, name) {
			warnings = append(warnings, fmt.Sprintf("there is no strategy or variant %q to label%s", name, words.Suggest(name, answer.Names)))
		}
	}
	return warnings, files.Write(path, data)
}
