package view

import (
	"cmp"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A choice is one table's chart.
type choice struct {
	Picks  map[string]string `json:"picks"` // by the picker's name
	Title  string            `json:"title"`
	Charts template.HTML     `json:"charts"` // an SVG for each width

	chart  Chart
	result *analysis.Result
	table  *answer.Table
	widths []int
}

// A picker lets the reader choose among table sizes, or among variants.
type picker struct {
	Name, Label string
	Values      []string
	Picked      string
}

// height is the most that the picker takes up on a phone.
func (p picker) height() int {
	const legend, row, numbersInRow, mostChips = 40, 38, 7, 4
	if p.Name == "players" {
		return legend + row*((len(p.Values)-1)/numbersInRow+1)
	}
	return legend + row*min(len(p.Values), mostChips)
}

// chartPage offers each table's own chart. A plot that was asked for, and that sets
// tables side by side, stays whole.
func (c Chart) chartPage(result *analysis.Result, whole *analysis.Answer) (page embedPage, err error) {
	choices := c.choices(result, whole)
	if len(choices) < 2 {
		return c.still(result)
	}
	if err := keepAnnotations(choices, c.Annotations); err != nil {
		return page, err
	}
	for i := range choices {
		if err := page.draw(&choices[i]); err != nil {
			return page, err
		}
	}
	shown := list.Where(choices, func(one choice) bool { return c.Show == 0 || one.table.Players == c.Show })
	first := shown[max(slices.IndexFunc(shown, c.highlightsVariant), 0)]
	for _, p := range []picker{{Name: "players", Label: "Players at the table"}, {Name: "variant", Label: "Rules"}} {
		for _, choice := range choices {
			p.Values = list.AppendNew(p.Values, choice.Picks[p.Name])
		}
		p.Picked = first.Picks[p.Name]
		if len(p.Values) > 1 {
			page.Pickers, page.height = append(page.Pickers, p), page.height+p.height()
		}
	}
	page.show(first)
	page.Packed, err = pack(choices)
	return page, err
}

// still is a page with one chart, and nothing to pick.
func (c Chart) still(result *analysis.Result) (page embedPage, err error) {
	only := choice{chart: c, result: result}
	if err = page.draw(&only); err == nil {
		page.show(only)
	}
	return page, err
}

// choices returns nothing unless every table has a chart of its own.
func (c Chart) choices(result *analysis.Result, whole *analysis.Answer) (choices []choice) {
	for table, alone := range result.ByTable() {
		own := c
		own.Names, own.Show = c.Names[:min(len(c.Names), table.Players)], 0
		a, err := own.Answer(alone)
		if err != nil { // the highlight is a seat or a variant of another table
			own.Highlight = ""
			if a, err = own.Answer(alone); err != nil {
				return nil
			}
		}
		if fig, _, err := own.figure(alone); err != nil || c.Plot != "" && isOneOfASeries(fig.Plot) {
			return nil
		}
		own.Labels = maps.Clone(c.Labels) // without those for other tables, which would earn a warning
		maps.DeleteFunc(own.Labels, func(name, _ string) bool {
			return slices.Contains(whole.Names, name) && !slices.Contains(a.Names, name)
		})
		picks := map[string]string{
			"players": strconv.Itoa(table.Players),
			"variant": words.Capital(cmp.Or(c.Labels[table.Variant], table.Variant)),
		}
		choices = append(choices, choice{Picks: picks, chart: own, result: alone, table: table})
	}
	return choices
}

// isOneOfASeries reports whether one table's plot is just its share of a plot of many.
func isOneOfASeries(plot figure.Plot) bool {
	switch plot := plot.(type) {
	case figure.Ranking:
		return len(plot.Rows) == 1
	case figure.Grid:
		return len(plot.Rows) == 1
	case figure.Panels:
		return !slices.ContainsFunc(plot.Panels, func(p figure.Panel) bool {
			return slices.ContainsFunc(p.Series, func(s figure.Series) bool { return len(s.Points) > 1 })
		})
	}
	return false
}

// keepAnnotations leaves each chart the notes whose marks it has. Some chart must have each.
func keepAnnotations(choices []choice, notes []Annotation) error {
	for i := range choices {
		choices[i].chart.Annotations = nil
	}
	for _, note := range notes {
		var refusals []error
		for i, choice := range choices {
			choice.chart.Annotations = []Annotation{note}
			if _, err := choice.chart.LayOut(choice.result); err != nil {
				refusals = append(refusals, err)
			} else {
				choices[i].chart.Annotations = append(choices[i].chart.Annotations, note)
			}
		}
		if len(refusals) == len(choices) {
			return refusals[len(refusals)-1]
		}
	}
	return nil
}

func (c Chart) highlightsVariant(choice choice) bool {
	names := append(choice.table.VariantNames(), choice.Picks["variant"])
	return c.Highlight != "" && slices.Contains(list.Map(names, words.Fold), words.Fold(c.Highlight))
}

// narrower lays a chart out afresh for smaller frames, where its text would be too small.
var narrower = []Size{Phone, {Width: 480, Height: 420}, Article}

// draw fills in a choice's title and charts, from the narrowest up to its own size.
func (p *embedPage) draw(choice *choice) error {
	var drawings []Drawing
	sizes := list.Where(narrower, func(size Size) bool { return size != choice.chart.Size })
	for i, size := range append(sizes, choice.chart.Size) {
		sized := choice.chart
		sized.Size, sized.svgID = size, fmt.Sprint("size-", i+1)
		d, err := sized.LayOut(choice.result)
		if err != nil {
			return err
		}
		drawings = append(slices.DeleteFunc(drawings,
			func(other Drawing) bool { return other.laidOut.Width >= d.laidOut.Width }), d)
	}
	var svgs strings.Builder
	for i, d := range drawings {
		warnings, err := d.Write(&svgs, SVG)
		if err != nil {
			return err
		}
		choice.widths = append(choice.widths, d.laidOut.Width)
		widest := stretched(d.laidOut.Width) // before the next takes over
		if i < len(drawings)-1 {
			widest = drawings[i+1].laidOut.Width
		}
		p.height = max(p.height, d.laidOut.Height*widest/d.laidOut.Width+1)
		if i == len(drawings)-1 { // the size that was asked for
			p.warn(warnings)
		}
	}
	caption, err := choice.chart.Caption(choice.result)
	choice.Title, choice.Charts = caption.Title, template.HTML(svgs.String()) // an SVG's text is escaped
	return err
}

func (p *embedPage) warn(warnings []string) {
	for _, warning := range warnings {
		p.warnings = list.AppendNew(p.warnings, warning)
	}
}

// show makes a choice the one that the page opens on.
func (p *embedPage) show(first choice) {
	p.Title, p.First, p.Script = first.Title, first.Charts, template.JS(frameJS+chartJS)
	for i, width := range first.widths[1:] {
		p.Style += template.CSS(fmt.Sprintf("@media (min-width: %dpx) { #chart > svg:nth-child(%d) { display: none; } #chart > svg:nth-child(%d) { display: block; } }\n",
			width, i+1, i+2))
	}
	p.Style += template.CSS(fmt.Sprintf("body { max-width: %dpx; }\n", stretched(slices.Max(first.widths))))
}

// stretched is as wide as the widest chart is shown.
func stretched(width int) int { return width * 5 / 4 }
