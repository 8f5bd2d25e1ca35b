package view_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"strings"

	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/lcr"
)

// This adds a line to one chart, and puts it on a page beside another.
func ExampleDrawing() {
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}
	result, err := analysis.Ask(context.Background(),
		analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(4)}}, analysis.Options{Method: analysis.Exact})
	check(err)
	rows, err := view.Chart{Plot: "seats"}.LayOut(result)
	check(err)
	ring, err := view.Chart{Plot: "ring", Names: []string{"Ann", "Bo", "Cy", "Di"}}.LayOut(result)
	check(err)

	// The axis grows to take the line in, and the chart's own marks move with it.
	p := rows.Plots()[0]
	mine, err := plotter.NewLine(plotter.XYs{{X: 0.3, Y: p.Y.Min}, {X: 0.3, Y: p.Y.Max}})
	check(err)
	mine.Color, mine.Width = view.Color{R: 0xD5, G: 0x5E}, 2
	p.Add(mine)
	p.Legend.Add("Our family's record", mine)

	width, height := rows.Size()
	page := vgimg.New(2*width, height)
	for i, chart := range []view.Drawing{rows, ring} {
		_, err := chart.Draw(draw.Tiles{Cols: 2, Rows: 1, PadX: vg.Millimeter}.At(draw.New(page), i, 0))
		check(err)
	}
	_, err = vgimg.PngCanvas{Canvas: page}.WriteTo(io.Discard) // or to a file
	check(err)
	fmt.Println("The axis ends at", p.X.Max, "and the page is", page.Image().Bounds().Size())
	// Output: The axis ends at 0.3 and the page is (1280,450)
}

func ExampleWrite() {
	result, err := analysis.Ask(context.Background(),
		analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(2)}}, analysis.Options{Games: 10_000, Seed: 1})
	var page strings.Builder
	if err == nil {
		err = view.Write(&page, result, view.Markdown)
	}
	if err != nil {
		log.Fatal(err)
	}
	heading, _, _ := strings.Cut(page.String(), "\n")
	fmt.Println(heading)
	// Output: # Left, Center, Right: who wins from each seat
}
