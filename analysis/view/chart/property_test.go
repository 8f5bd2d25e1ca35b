package chart

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/testkit"
)

// An inventor draws figures that are valid and otherwise as odd as can be.
type inventor struct{ t *rapid.T }

func (in inventor) count(low, high int) int { return rapid.IntRange(low, high).Draw(in.t, "count") }
func (in inventor) maybe() bool             { return rapid.Bool().Draw(in.t, "maybe") }

func (in inventor) words() string {
	vocabulary := []string{"1", "20", "seat", "Keep 3s and 1s", "Ångström’s", "−0.5 pts", "骰子", "\x00\t", strings.Repeat("W", 45)}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(vocabulary), 0, 4).Draw(in.t, "words"), " ")
}

// axis returns an axis and a source of values for it.
func (in inventor) axis() (figure.Axis, func() float64) {
	a := figure.Axis{Label: in.words(), Unit: figure.Unit(in.count(0, int(figure.Winnings))), Currency: "$", Log: in.count(0, 4) == 4, FromZero: in.maybe()}
	origin, step := float64(in.count(-3, 3)), math.Pow10(in.count(-14, 9))
	return a, func() float64 {
		if a.Log {
			return step * math.Pow(1.1, float64(in.count(0, 90)))
		}
		return origin + step*float64(in.count(-50, 200))
	}
}

func (in inventor) span(value func() float64) stats.Estimate {
	v := value()
	if in.maybe() {
		return stats.Exact(v)
	}
	return stats.Estimate{Value: v, Low: min(v, value()), High: max(v, value())}
}

func (in inventor) guides(value func() float64) (guides []figure.Guide) {
	for range in.count(0, 3) {
		guides = append(guides, figure.Guide{At: value(), Label: in.words()})
	}
	return guides
}

func (in inventor) ranking() figure.Plot {
	axis, value := in.axis()
	r := figure.Ranking{Axis: axis, Guides: in.guides(value), Bars: in.maybe() && !axis.Log}
	group := ""
	for range in.count(1, 30) {
		if in.count(0, 5) == 5 {
			group = in.words()
		}
		r.Rows = append(r.Rows, figure.Row{Estimate: in.span(value), Group: group, Label: in.words(), Key: in.words(), Text: in.words(), Accent: in.maybe()})
	}
	return r
}

func (in inventor) panels() figure.Plot {
	ps := figure.Panels{SharedY: in.maybe()}
	yAxis, y := in.axis()
	for range in.count(1, 9) {
		if !ps.SharedY {
			yAxis, y = in.axis()
		}
		xAxis, x := in.axis()
		p := figure.Panel{Title: in.words(), X: xAxis, Y: yAxis, XGuides: in.guides(x), YGuides: in.guides(y)}
		for range in.count(1, 5) {
			s := figure.Series{Name: in.words(), Mark: figure.Mark(in.count(0, int(figure.Columns))), Muted: in.maybe()}
			for range in.count(1, 6) {
				s.Points = append(s.Points, figure.Point{X: x(), Y: in.span(y), Label: in.words(), Accent: in.maybe()})
			}
			p.Series = append(p.Series, s)
		}
		ps.Panels = append(ps.Panels, p)
	}
	return ps
}

func (in inventor) grid() figure.Plot {
	axis, value := in.axis()
	g := figure.Grid{RowTitle: in.words(), ColumnTitle: in.words(), Middle: value(), Scale: axis}
	g.Rows, g.Columns = seatGrid(in.count(1, 40)).Rows, seatGrid(in.count(1, 40)).Columns
	for _, labels := range [][]string{g.Rows, g.Columns} {
		if in.maybe() {
			for i := range labels {
				labels[i] = in.words()
			}
		}
	}
	cell := figure.Cell{Text: in.words()}
	for range g.Rows {
		cell.Value = value()
		g.Cells = append(g.Cells, nil)
		for range g.Columns {
			g.Cells[len(g.Cells)-1] = append(g.Cells[len(g.Cells)-1], cell)
		}
	}
	return g
}

func (in inventor) ring() figure.Plot {
	var r figure.Ring
	for range in.count(1, figure.MostTables) {
		t := figure.Table{Title: in.words(), ByChair: in.maybe(), Fair: figure.Guide{At: 0.1, Label: in.words()}}
		named := in.maybe()
		for range in.count(1, 45) {
			seat := figure.Seat{
				Estimate: in.span(func() float64 { return float64(in.count(0, 100)) / 100 }), Text: "12.34%",
				Standing: figure.Standing(in.count(0, int(figure.MayBeWorst))), Accent: in.count(0, 20) == 20,
			}
			if named {
				seat.Name = in.words()
			}
			t.Seats = append(t.Seats, seat)
		}
		r.Tables = append(r.Tables, t)
	}
	return r
}

// style draws any size, theme and font, and notes on any of a plot's marks.
func (in inventor) style(plot figure.Plot) Style {
	s := Style{Size: []Size{Article, Social, Phone, Square}[in.count(0, 3)], Source: in.words(), Note: in.words(), Byline: in.words()}
	if in.maybe() {
		s.Size.Width, s.Size.Height = in.count(fewestPixels, mostPixels), in.count(fewestPixels, mostPixels)
	}
	theme := houseThemes()[rapid.SampledFrom(themeNames).Draw(in.t, "theme")]
	color := func() Color {
		return Color{uint8(in.count(0, 255)), uint8(in.count(0, 255)), uint8(in.count(0, 255))}
	}
	if s.Theme = &theme; in.maybe() {
		theme.SetPaper(color())
		theme.Palette = []Color{color(), color()}[:in.count(1, 2)]
	}
	if names := namingsOf(plot); len(names) > 0 {
		for range in.count(0, 3) {
			s.Annotations = append(s.Annotations, Annotation{names[in.count(0, len(names)-1)].name, in.words()})
		}
		if in.maybe() {
			s.Highlight = names[0].name
		}
	}
	return s
}

func (in inventor) card() figure.Plot {
	var c figure.Card
	for range in.count(1, 7) {
		s := figure.Section{Heading: in.words(), Lines: make([]string, in.count(1, 4))}
		for i := range s.Lines {
			for range in.count(0, 3) {
				s.Lines[i] += in.words() + " " + rapid.StringOfN(rapid.SampledFrom([]rune("⚀⚁⚂⚃⚄⚅")), 0, 6, -1).Draw(in.t, "dice") + " "
			}
		}
		c.Sections = append(c.Sections, s)
	}
	return c
}

func TestAnyFigureIsClean(t *testing.T) {
	for kind, invent := range map[string]func(inventor) figure.Plot{
		"ranking": inventor.ranking, "panels": inventor.panels, "grid": inventor.grid, "ring": inventor.ring, "card": inventor.card,
	} {
		t.Run(kind, func(t *testing.T) {
			testkit.Check(t, func(t *rapid.T) {
				in := inventor{t}
				fig := figure.Figure{Title: in.words(), Subtitle: in.words(), Notes: []string{in.words()}, Plot: invent(in)}
				if err := Check(fig, in.style(fig.Plot)); err != nil {
					t.Fatal(err)
				}
			})
		})
	}
}
