package chart

import (
	"math"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
)

var extensions = []string{SVG: ".svg", PNG: ".png", PDF: ".pdf"}

func TestSizesAndColorsAsText(t *testing.T) {
	var size Size
	if err := size.UnmarshalText([]byte(" Phone")); err != nil || size != Phone || size.String() != "phone" {
		t.Errorf("got %v, %v", size, err)
	}
	for typed, want := range map[string]string{"#0072b2": "#0072B2", "D55E00": "#D55E00", "#07b": "#0077BB"} {
		var c Color
		err := c.UnmarshalText([]byte(typed))
		if got, _ := c.MarshalText(); err != nil || string(got) != want {
			t.Errorf("%q reads as %s, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "red", "#0072B", "#0072B2FF"} {
		if new(Color).UnmarshalText([]byte(typed)) == nil {
			t.Errorf("%q was taken for a colour", typed)
		}
	}
}

func TestKeysKeepTheirColors(t *testing.T) {
	got := newKit(Style{Keys: []string{"optimal", "greedy", "random"}}).colors([]string{"mine", "random", "optimal", "yours"})
	for key, i := range map[string]int{"optimal": 0, "random": 2, "mine": 1, "yours": 3} {
		if got[key] != Light().Palette[i] {
			t.Errorf("%s is %v, want %v", key, got[key], Light().Palette[i])
		}
	}
}

func TestARankingsLowestDotHasATickBeforeIt(t *testing.T) {
	for _, low := range []float64{0.1449, 0.163, 0.171} {
		for _, width := range []float64{200, 340, 800} {
			s := newKit(Style{}).newScale(figure.Axis{Unit: figure.Percent}, []float64{low, 0.25}).anchored(0, width)
			if first, step := s.ticks[0].Value, s.ticks[1].Value-s.ticks[0].Value; first-low > step/5 {
				t.Errorf("%v wide, the ticks start at %v for a dot at %v", width, first, low)
			}
		}
	}
}

func TestTicks(t *testing.T) {
	for _, c := range []struct {
		axis      figure.Axis
		low, high float64
		want      string
	}{
		{figure.Axis{Unit: figure.Percent, FromZero: true}, 0.1, 0.3, "0%|5%|10%|15%|20%|25%|30%"},
		{figure.Axis{Unit: figure.Points}, -0.01, 0.005, "−1.0 pts|−0.5 pts|0|+0.5 pts"},
		{figure.Axis{Unit: figure.Gap}, 0, 0.04, "0|1 pt|2 pts|3 pts|4 pts"},
		{figure.Axis{Unit: figure.Signed}, -2000, 4000, "−2,000|0|+2,000|+4,000"},
		{figure.Axis{Unit: figure.Winnings, Currency: "$"}, -10, 30, "−$10|$0|+$10|+$20|+$30"},
		{figure.Axis{Unit: figure.Money, Currency: "€"}, 0, 1.5, "€0|€0.50|€1.00|€1.50"},
		{figure.Axis{Unit: figure.Change}, -0.1, 0.05, "−10%|−5%|0%|+5%"},
		{figure.Axis{Unit: figure.Whole}, 1, 2, "1|2"},
		{figure.Axis{Unit: figure.Whole}, 1, 200, "1|50|100|150|200"},
		{figure.Axis{Unit: figure.Compact}, 0, 2500, "0|500|1k|1.5k|2k|2.5k"},
		{figure.Axis{Unit: figure.Compact, Log: true}, 100, 1e7, "100|1k|10k|100k|1M|10M"},
		{figure.Axis{Unit: figure.Points}, -1e-17, 1e-17, "−1.0 pts|−0.5 pts|0|+0.5 pts|+1.0 pts"},
	} {
		s := newKit(Style{}).newScale(c.axis, []float64{c.low, c.high}).horizontal(0, 340)
		var labels []string
		for _, tick := range s.ticks {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, "|"); got != c.want {
			t.Errorf("%v to %v: got %s, want %s", c.low, c.high, got, c.want)
		}
	}
}

func TestBadPlotsAreRefused(t *testing.T) {
	row := func(s stats.Estimate) []figure.Row { return []figure.Row{{Estimate: s}} }
	for _, c := range []struct {
		plot figure.Plot
		want string
	}{
		{nil, "no data"},
		{figure.Ranking{}, "no data"},
		{one(figure.Panel{Series: []figure.Series{{}}}), "no data"},
		{figure.Grid{}, "no data"},
		{figure.Card{}, "no data"},
		{figure.Ring{Tables: []figure.Table{{}}}, "no data"},
		{figure.Ring{Tables: []figure.Table{{Seats: []figure.Seat{{}}}}}, "no fair share"},
		{figure.Ranking{Rows: row(stats.Exact(math.NaN()))}, "NaN"},
		{figure.Ranking{Rows: row(stats.Estimate{High: math.Inf(1)})}, "Inf"},
		{figure.Ranking{Rows: row(stats.Estimate{Low: 1})}, "backwards"},
		{figure.Ranking{Rows: row(stats.Exact(0)), Axis: figure.Axis{Log: true}}, "logarithmic"},
		{figure.Grid{Rows: []string{"a"}, Cells: [][]figure.Cell{{{}}}}, "1 cells for 0 columns"},
	} {
		if _, _, err := Render(titled(c.plot), SVG, Style{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v, want %q", c.plot, err, c.want)
		}
	}
}
