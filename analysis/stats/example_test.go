package stats_test

import (
	"fmt"

	"dice.example/pipwise.git/analysis/stats"
)

// An event that never came up may still be possible.
func ExampleStopping_Rate() {
	rate := stats.Once.Rate(0, 1000)
	fmt.Printf("between %.2f%% and %.2f%%\n", 100*rate.Low, 100*rate.High)
	// Output: between 0.00% and 0.38%
}
