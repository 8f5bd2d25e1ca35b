package chart

import (
	"fmt"
	"math"
	"strconv"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
)

// The samples have the shapes of real figures. Their numbers are made up.

var strategyNames = []string{
	"Optimal play", "Lowest average score", "Keep 3s and 1s", "Keep 3s, 1s and 2s",
	"Keep only the lowest die", "Zoë’s règle à suivre when someone has already scored five or less",
	"Chase the leader", "Keep everything", "Keep at random",
}

func name(i int) string {
	if i < len(strategyNames) {
		return strategyNames[i]
	}
	return fmt.Sprintf("House rule %d", i+1)
}

func titled(plot figure.Plot) figure.Figure {
	return figure.Figure{
		Title:    "At a table of six, the fifth seat wins most",
		Subtitle: "Chance of winning by seat, against a fair share",
		Notes:    []string{"Classic rules, 3 chips each", "1,000,000 games, seed 1", "Whiskers show 95% intervals"},
		Alt:      "The fifth seat wins most.",
		Plot:     plot,
	}
}

func within(v, margin float64) stats.Estimate {
	return stats.Estimate{Value: v, Low: v - margin, High: v + margin}
}

func series(name string, mark figure.Mark, from, to int, y func(x float64) stats.Estimate) figure.Series {
	s := figure.Series{Name: name, Mark: mark}
	for x := from; x <= to; x++ {
		s.Points = append(s.Points, figure.Point{X: float64(x), Y: y(float64(x))})
	}
	return s
}

func one(p figure.Panel) figure.Panels { return figure.Panels{Panels: []figure.Panel{p}} }

func seats(tables ...int) figure.Panels {
	ps := figure.Panels{SharedY: true}
	for _, n := range tables {
		s := series("", figure.Dots, 1, n, func(x float64) stats.Estimate {
			return within(-0.012*math.Sin(2*math.Pi*(x-0.6)/float64(n)), 0.001)
		})
		best, worst := &s.Points[n*3/4], &s.Points[n/4]
		best.Accent, best.Label, worst.Accent, worst.Label = true, "Best", true, "Worst"
		ps.Panels = append(ps.Panels, figure.Panel{
			Title: fmt.Sprintf("%d players", n), Series: []figure.Series{s},
			X:       figure.Axis{Label: "Seat (1 rolls first)", Unit: figure.Whole},
			Y:       figure.Axis{Label: "Distance from a fair share", Unit: figure.Points},
			YGuides: []figure.Guide{{Label: "Fair share"}},
		})
	}
	return ps
}

func upTo(from, to int) (all []int) {
	for n := from; n <= to; n++ {
		all = append(all, n)
	}
	return all
}

func lines(n int, mark figure.Mark, last, loud int) figure.Panel {
	p := figure.Panel{X: figure.Axis{Label: "Players", Unit: figure.Whole}, Y: figure.Axis{Label: "Chance of winning", Unit: figure.Percent}}
	for i := range n {
		s := series(name(i), mark, 2, last, func(x float64) stats.Estimate {
			return stats.Exact((1.2 - float64(i)/float64(n+1)) / x)
		})
		s.Muted = i >= loud
		p.Series = append(p.Series, s)
	}
	return p
}

func scores() figure.Panel {
	p := figure.Panel{X: figure.Axis{Label: "Score to beat", Unit: figure.Whole}, Y: figure.Axis{Label: "Chance that it holds up", Unit: figure.Percent}}
	for i := 1; i <= 5; i++ {
		p.Series = append(p.Series, series(fmt.Sprintf("%d to roll", i), figure.Line, 0, 20, func(x float64) stats.Estimate {
			return stats.Exact(math.Pow(1/(1+math.Exp((x-6)/1.7)), float64(i)))
		}))
	}
	return p
}

func night() figure.Panel {
	p := figure.Panel{X: figure.Axis{Label: "Game", Unit: figure.Whole}, Y: figure.Axis{Label: "Stakes won", Unit: figure.Signed}}
	for i := range 22 {
		money := 0.0
		s := series("", figure.Steps, 0, 40, func(x float64) stats.Estimate {
			if x > 0 {
				if money--; math.Sin(x*x*float64(i+3)) > 0.7 {
					money += 4
				}
			}
			return stats.Exact(money)
		})
		if s.Muted = i > 1; !s.Muted {
			s.Name = name(i)
		}
		p.Series = append(p.Series, s)
	}
	return p
}

func convergence() figure.Panel {
	s := figure.Series{Name: "Estimate", Mark: figure.Line}
	for games := 100.0; games < 2e7; games *= 2 {
		margin := 0.85 / math.Sqrt(games)
		s.Points = append(s.Points, figure.Point{X: games, Y: within(0.243+margin*0.6*math.Sin(games), margin)})
	}
	return figure.Panel{
		X: figure.Axis{Label: "Games played", Unit: figure.Compact, Log: true}, Y: figure.Axis{Label: "First seat’s wins", Unit: figure.Percent},
		Series: []figure.Series{s}, YGuides: []figure.Guide{{At: 0.243, Label: "Exact: 24.3%"}},
	}
}

func lengths(longest int) figure.Panel {
	return figure.Panel{
		X: figure.Axis{Label: "Turns", Unit: figure.Whole}, Y: figure.Axis{Label: "Share of games", Unit: figure.Percent},
		Series: []figure.Series{series("", figure.Columns, 3, longest, func(x float64) stats.Estimate {
			return stats.Exact(x * x * x * math.Exp(-x/6) / 7776)
		})},
		XGuides: []figure.Guide{{At: 22, Label: "Median: 22"}, {At: 40, Label: "9 in 10 end by 40"}, {At: 60, Label: "99 in 100 end by 60"}},
	}
}

func scatter() figure.Panel {
	s := figure.Series{}
	for i := range 9 {
		x := float64(i)
		s.Points = append(s.Points, figure.Point{X: 6.2 + x*x/9, Y: within(0.3-x*x/300+0.01*math.Sin(x*3), 0.004), Label: name(i), Accent: i == 0})
	}
	return figure.Panel{X: figure.Axis{Label: "Average score"}, Y: figure.Axis{Label: "Win rate", Unit: figure.Percent}, Series: []figure.Series{s}}
}

func twins() figure.Panel {
	odds := func(x float64) stats.Estimate { return within(0.2+x/100, 0.005) }
	return figure.Panel{
		X: figure.Axis{Label: "Seat", Unit: figure.Whole}, Y: figure.Axis{Unit: figure.Percent},
		Series: []figure.Series{series("Classic", figure.Dots, 1, 5, odds), series("Atlas", figure.Dots, 1, 5, odds)},
	}
}

func ranking(n int, bars, grouped bool) figure.Ranking {
	r := figure.Ranking{Axis: figure.Axis{Label: "Distance from a fair share", Unit: figure.Points}, Bars: bars, Guides: []figure.Guide{{Label: "Fair share"}}}
	for i := range n {
		v := 0.05 - 0.12*float64(i)/float64(n)
		row := figure.Row{Estimate: within(v, 0.004), Label: name(i), Text: number(r.Axis, v, 0.001), Accent: i == 0}
		if grouped {
			row.Group = fmt.Sprintf("%d chips each", i/3+1)
		}
		r.Rows = append(r.Rows, row)
	}
	return r
}

func grid(labels []string, blank func(row, column int) bool) figure.Grid {
	g := figure.Grid{RowTitle: "Players", ColumnTitle: "Seat", Rows: labels, Columns: labels, Middle: 0.5, Scale: figure.Axis{Label: "Win rate", Unit: figure.Percent}}
	for i := range labels {
		g.Cells = append(g.Cells, nil)
		for j := range labels {
			v := 0.5 + 0.4*math.Sin(3*float64(j-i)/float64(len(labels)))*math.Cos(float64(j)/9)
			g.Cells[i] = append(g.Cells[i], figure.Cell{Blank: blank(i, j), Value: v, Text: number(g.Scale, v, 0.01)})
		}
	}
	return g
}

func seatGrid(n int) figure.Grid {
	var labels []string
	for _, i := range upTo(1, n) {
		labels = append(labels, strconv.Itoa(i))
	}
	return grid(labels, func(row, column int) bool { return column > row })
}

var guests = []string{"Ann", "Bartholomew", "Zoë", "Dave", "Great-aunt Philippa", "Li", "Mo"}

func ring(named bool, tables ...int) (r figure.Ring) {
	percent := figure.Axis{Unit: figure.Percent}
	for _, n := range tables {
		fair := 1 / float64(n)
		t := figure.Table{Fair: figure.Guide{At: fair, Label: "Fair share: " + number(percent, fair, 0.001)}}
		if len(tables) > 1 {
			t.Title = fmt.Sprintf("%d players", n)
		}
		for i := range n {
			v := fair * (1 - 0.04*math.Sin(2*math.Pi*(float64(i)+0.3)/float64(n)))
			t.Seats = append(t.Seats, figure.Seat{Estimate: stats.Exact(v), Text: number(percent, v, fair/200)})
			if named {
				t.Seats[i].Name = guests[i%len(guests)]
			}
		}
		t.Seats[n*3/4].Standing, t.Seats[n/4].Standing = figure.Best, figure.Worst
		r.Tables = append(r.Tables, t)
	}
	return r
}

func chairs() figure.Ring {
	r := ring(true, 5)
	r.Tables[0].ByChair, r.Tables[0].Seats[2].Accent = true, true
	return r
}

func oneRow() figure.Grid {
	g := seatGrid(8)
	g.Rows, g.Cells = g.Rows[7:], g.Cells[7:]
	return g
}

func cheatSheet() figure.Card {
	var c figure.Card
	for n := 5; n >= 2; n-- {
		c.Sections = append(c.Sections, figure.Section{Heading: fmt.Sprintf("With %d dice in hand", n), Lines: []string{
			"Keep every ⚂",
			"From " + string([]rune("⚂⚀⚁⚄⚅")[:n]) + " keep ⚂⚀, unless someone has already scored four or less",
			"Never keep ⚃⚄⚅ by choice",
		}})
	}
	return c
}

func samples() map[string]figure.Plot {
	turns, pot := lines(1, figure.Line, 30, 1), lengths(30)
	turns.Title, pot.Title, pot.XGuides = "Length", "Pot", nil
	flat := func(float64) stats.Estimate { return stats.Exact(0.5) }
	return map[string]figure.Plot{
		"seats-2":       seats(2),
		"seats-20":      seats(20),
		"seats-200":     seats(200),
		"tables-6":      seats(upTo(3, 8)...),
		"tables-7":      seats(upTo(2, 8)...),
		"tables-30":     seats(upTo(2, 31)...),
		"lines-3":       one(lines(3, figure.Line, 8, 3)),
		"lines-8":       one(lines(8, figure.Line, 8, 8)),
		"lines-meet":    one(scores()),
		"steps":         one(night()),
		"steps-named":   one(lines(22, figure.Steps, 12, 2)),
		"log":           one(convergence()),
		"columns":       one(lengths(70)),
		"columns-400":   one(lengths(400)),
		"two-axes":      figure.Panels{Panels: []figure.Panel{turns, pot}},
		"scatter":       one(scatter()),
		"one-point":     one(figure.Panel{Series: []figure.Series{series("Only", figure.Line, 4, 4, flat)}}),
		"flat":          one(figure.Panel{Y: figure.Axis{Unit: figure.Percent}, Series: []figure.Series{series("", figure.Dots, 1, 4, flat)}}),
		"twins":         one(twins()),
		"rank-2":        ranking(2, false, false),
		"rank-9":        ranking(9, false, false),
		"rank-bars":     ranking(9, true, true),
		"rank-20":       ranking(20, false, false),
		"rank-64":       ranking(64, true, false),
		"grid-8":        seatGrid(8),
		"grid-30":       seatGrid(30),
		"grid-names":    grid(strategyNames, func(row, column int) bool { return row == column }),
		"grid-1":        oneRow(),
		"ring-3":        ring(false, 3),
		"ring-6-named":  ring(true, 6),
		"ring-14":       ring(false, 14),
		"ring-30":       ring(false, 30),
		"ring-30-named": ring(true, 30),
		"ring-200":      ring(false, 200),
		"ring-chairs":   chairs(),
		"rings-2":       ring(false, 4, 12),
		"rings-6":       ring(false, upTo(3, 8)...),
		"card":          cheatSheet(),
	}
}
