package sim_test

import (
	"context"
	"fmt"
	"log"
	"slices"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/dice"
)

// knockout is LCR where a player with no chips is out. It returns the winner.
func knockout(cup *dice.Cup) int {
	seats, chips := []int{0, 1, 2, 3}, []int{3, 3, 3, 3}
	for at := 0; len(seats) > 1; at %= len(seats) {
		roller := seats[at]
		for range min(chips[roller], 3) {
			switch cup.Roll() {
			case 1, 2, 3:
				continue
			case 4:
				chips[seats[(at+1)%len(seats)]]++
			case 6:
				chips[seats[(at+len(seats)-1)%len(seats)]]++
			}
			chips[roller]--
		}
		if chips[roller] == 0 {
			seats = slices.Delete(seats, at, at+1)
		} else {
			at++
		}
	}
	return seats[0]
}

// A game of your own, on all cores, with seeded dice and honest intervals.
func Example() {
	const seed, games = 1, 100_000
	play := func(block sim.Range) (*stats.Histogram, error) {
		winners := new(stats.Histogram)
		for game := block.First; game < block.End; game++ {
			winners.Add(knockout(dice.NewCup(seed, game)))
		}
		return winners, nil
	}
	var winners stats.Histogram
	pool := sim.Pool[*stats.Histogram]{
		NewWorker: func() sim.Worker[*stats.Histogram] { return play },
		Merge:     func(_ sim.Range, tally *stats.Histogram) { winners.Merge(tally) },
	}
	if _, err := pool.Run(context.Background(), sim.Range{End: games}); err != nil {
		log.Fatal(err)
	}
	for seat, wins := range winners.All() {
		rate := stats.Once.Rate(wins, games)
		fmt.Printf("seat %d wins %.1f%% ±%.1f\n", seat+1, 100*rate.Value, 100*rate.Margin())
	}
	// Output:
	// seat 1 wins 19.2% ±0.2
	// seat 2 wins 23.6% ±0.3
	// seat 3 wins 24.8% ±0.3
	// seat 4 wins 32.5% ±0.3
}
