package analysis_test

import (
	"context"
	"fmt"
	"log"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/lcr"
)

// A steal rule of your own is ranked like the built-in ones, exactly if you wish.
func ExampleLCRCompare() {
	// Rob the richest, and among equals the one who plays last.
	lastRichest := lcr.NewSteal("last-richest", lcr.StealFunc(func(theft lcr.Theft) int {
		victim := 1
		for place := 2; place < len(theft.Chips); place++ {
			if theft.Chips[place] >= theft.Chips[victim] {
				victim = place
			}
		}
		return victim
	}))
	question := analysis.LCRCompare{
		Tables:     []lcr.Rules{lcr.Wilds(3)},
		Candidates: []lcr.Steal{lastRichest, lcr.RobRichest(), lcr.RobPoorest()},
		Against:    []lcr.Steal{lcr.RobRichest()},
	}
	result, err := analysis.Ask(context.Background(), question, analysis.Options{Method: analysis.Exact})
	if err != nil {
		log.Fatal(err)
	}
	tables, err := result.Comparisons()
	if err != nil {
		log.Fatal(err)
	}
	for _, rule := range tables[0].Candidates {
		fmt.Printf("%d. %s wins %.1f%%\n", rule.Rank, rule.Name, 100*rule.WinRate.Value)
	}
	// Output:
	// 1. last-richest wins 33.6%
	// 2. richest wins 33.3%
	// 3. poorest wins 31.9%
}
