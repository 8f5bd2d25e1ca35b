package report_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view/report"
	"dice.example/pipwise.git/sim/lcr"
)

func Example() {
	ctx := context.Background()
	seats := analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(4)}}
	result, err := analysis.Ask(ctx, seats, analysis.Options{Method: analysis.Exact})
	if err != nil {
		panic(err)
	}
	dir, err := os.MkdirTemp("", "report")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)

	kit := report.Report{Title: "Where to sit", Figures: []report.Figure{{Name: "seats", Result: result}}}
	if _, err := kit.Write(ctx, dir, nil); err != nil {
		panic(err)
	}
	fmt.Println(fs.Glob(os.DirFS(dir), "figures/*"))
	// Output: [figures/seats.csv figures/seats.svg] <nil>
}
