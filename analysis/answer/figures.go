package answer

import (
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// These are where a chart gets too crowded for that form.
const (
	MostPanels  = 12
	MostRows    = 12
	RoomyPanels = 6 // any more have room for only one label each
)

// OverFair returns the comparison in percentage points above or below the fair value.
func (c Comparison) OverFair() Comparison {
	return c.shown(stats.Points, figure.Points, func(*Ranking) float64 { return 1 })
}

// Relative is OverFair as a part of the fair value. In points the edges shrink as
// tables grow, however unfair those are.
func (c Comparison) Relative() Comparison {
	return c.shown(stats.Change, figure.Change, func(r *Ranking) float64 { return 1 / r.Fair })
}

// shown changes only how the values are drawn. An exact edge too slight to print
// is none, or a chart would blow it up to fill the page.
func (c Comparison) shown(style stats.Style, unit figure.Unit, scale func(*Ranking) float64) Comparison {
	return list.Map(c, func(r *Ranking) *Ranking {
		shown := *r
		shown.Measure.Style, shown.Measure.Axis, shown.Fair = style, figure.Axis{Unit: unit}, 0
		shown.Values = make([]stats.Estimate, len(r.Values))
		for i, value := range r.Values {
			if value.Margin() > 0 || r.side(i, Fair, 1) != 0 {
				shown.Values[i] = r.Difference(i, Fair).Times(scale(r))
			}
		}
		return &shown
	})
}

// Texts writes every value for its mark, by table and subject, all to the same places.
func (c Comparison) Texts() (texts [][]string) {
	all := c[0].Measure.Style.Marks(c.values()...)
	for _, r := range c {
		texts, all = append(texts, all[:len(r.Values)]), all[len(r.Values):]
	}
	return texts
}

func (c Comparison) values() []stats.Estimate {
	return slices.Concat(list.Map(c, func(r *Ranking) []stats.Estimate { return r.Values })...)
}

// Alt lists the values, with their margins.
func (c Comparison) Alt() string {
	return strings.Join(list.Map(c, func(r *Ranking) string {
		each := list.Map(r.Order, func(i int) string {
			return strings.TrimSpace(r.Subjects[i].Label + " " + r.Value(i).Text)
		})
		return r.Heading() + ": " + strings.Join(each, "; ") + "."
	}), " ")
}

// Margin gives the error of a chart that draws no intervals, for its footer.
func (c Comparison) Margin() string { return Within(c.values()) }

// Within is Margin for any rates.
func Within(rates []stats.Estimate) string {
	return "95% margins within\u00a0" + stats.Points.Margin(rates...) + "\u00a0points"
}

// Span is a value as its axis has it: only money is scaled before it is drawn.
func (m Measure) Span(e stats.Estimate) stats.Estimate {
	if m.Axis.Unit == figure.Winnings || m.Axis.Unit == figure.Money {
		return e.Times(m.Style.Scale)
	}
	return e
}

// Guides returns the line that values are read against, if there is one.
func (r *Ranking) Guides() []figure.Guide {
	if r.Measure.Fair == "" {
		return nil
	}
	return []figure.Guide{{At: r.Fair, Label: words.Capital(strings.TrimPrefix(r.Measure.Fair, "a "))}}
}

// Names lists all that an annotation may call a subject's mark.
func (r *Ranking) Names(i int) figure.Names {
	names := r.Subjects[i].Names()
	if i == r.Order[0] {
		names = append(names, r.variant.Names()...)
	}
	if r.Subjects[i].isVariant {
		names = append(names, strconv.Itoa(r.Players))
	}
	return names
}

// Plot draws a row for each subject, or lines by the size of the table if the rows would be too many.
func (c Comparison) Plot(title Finding) figure.Plot {
	if len(c.values()) > MostRows && len(c[0].ev.Sizes()) > 1 {
		return c.Lines(title)
	}
	return c.Rows(title)
}

// BySize is Plot for a comparison of rules, which takes lines at more than one size.
func (c Comparison) BySize(title Finding) figure.Plot {
	if len(c) > 1 {
		return c.Lines(title)
	}
	return c.Rows(title)
}

// Figure draws a comparison under a subtitle, with its values in the alt text.
func (c Comparison) Figure(subtitle string, plot figure.Plot) figure.Figure {
	return figure.Figure{Subtitle: subtitle, Alt: c.Alt(), Plot: plot}
}

// Listed returns the order of a chart's rows: best first, unless the subjects have an order of their own.
func (r *Ranking) Listed() []int {
	if r.Measure.Top.Says == "" || r.List != nil {
		return slices.Sorted(slices.Values(r.Order))
	}
	return r.Order
}

// Rows draws a row for each subject.
func (c Comparison) Rows(title Finding) figure.Ranking {
	m, texts := c[0].Measure, c.Texts()
	rows := figure.Ranking{Axis: m.Axis, Guides: c[0].Guides(), Bars: m.Axis.FromZero && m.Fair == ""}
	for at, r := range c {
		for _, i := range r.Listed() {
			s := r.Subjects[i]
			row := figure.Row{
				Estimate: m.Span(r.Values[i]), Text: texts[at][i], Label: s.Label, Key: s.key,
				Accent: r.Marked(title, i), Names: r.Names(i),
			}
			if s.isVariant {
				row.Label, row.Key = words.Capital(s.Label), ""
			}
			if s.Label == "" {
				row.Label = r.Caption()
			} else if len(c) > 1 {
				row.Group = r.Caption()
			}
			rows.Rows = append(rows.Rows, row)
		}
	}
	return rows
}

// Beside adds some subjects' values, in brackets, to the rows that show another measure of them.
func (r *Ranking) Beside(rows []figure.Row, subjects []int) {
	texts := r.Measure.Style.Marks(r.Values...)
	for row, i := range subjects {
		rows[row].Text += " (" + texts[i] + ")"
	}
}

// Lines draws a line for each subject by the size of the table, in a panel for each variant.
func (c Comparison) Lines(title Finding) figure.Panels {
	panels := figure.Panels{SharedY: true}
	c = c.Sorted()
	var drawn []string
	for _, r := range c {
		if slices.Contains(drawn, r.variant.Name) {
			continue
		}
		drawn = append(drawn, r.variant.Name)
		own := list.Where(c, func(other *Ranking) bool { return other.variant.Name == r.variant.Name })
		panel := figure.Panel{
			Title: words.Capital(r.Variant), X: figure.Axis{Label: "Players at the table", Unit: figure.Whole},
			Y: r.Measure.Axis, YGuides: r.Guides(),
		}
		for i := range r.Subjects {
			panel.Series = append(panel.Series, own.line(title, i))
		}
		panels.Panels = append(panels.Panels, panel)
	}
	return panels
}

// line names only a subject that is among the first few at some table, since more
// could not be told apart. A lone line has its ends labelled.
func (c Comparison) line(title Finding, i int) figure.Series {
	const mostNamed = 5
	c = c.Having(i)
	s, lone := c[0].Subjects[i], len(c[0].Subjects) == 1
	line := figure.Series{Name: s.Label, Key: s.key, Mark: figure.Line, Names: s.Names()}
	if !s.Picked && list.All(c, func(r *Ranking) bool { return slices.Index(r.Order, i) >= mostNamed }) {
		line.Name, line.Muted = "The others", true
	}
	line.Muted = line.Muted || !s.Picked && c.Picked() >= 0
	for at, r := range c {
		point := figure.Point{X: float64(r.Players), Y: r.Measure.Span(r.Values[i])}
		if lone {
			point.Names = r.Names(i)
		}
		if (lone || s.isVariant && r.Marked(title, i)) && (at == 0 || at == len(c)-1) {
			point.Label = r.Measure.Style.Mark(r.Values[i])
		}
		line.Points = append(line.Points, point)
	}
	return line
}
