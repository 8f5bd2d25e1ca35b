package threes_test

import (
	"fmt"
	"log"

	"dice.example/pipwise.git/sim/threes"
)

// Two players keep their two lowest dice from every roll.
func Example() {
	player := threes.Always(threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		return threes.Lowest(min(2, turn.Roll.Len()))
	}))
	table := threes.Table{Rules: threes.Classic(2), Players: []threes.Player{player, player}}
	table.Watch = func(e threes.Event) {
		if e.Kind == threes.Rolled {
			fmt.Printf("Seat %d rolls %v and keeps %v.\n", e.Seat+1, e.Roll, e.Kept)
		}
	}
	outcome, err := table.Play(threes.Seeded(1, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Seat %d wins with %v.\n", outcome.Winner+1, outcome.Score)
	// Output:
	// Seat 1 rolls 3 3 4 4 6 and keeps 3 3.
	// Seat 1 rolls 4 5 6 and keeps 4 5.
	// Seat 1 rolls 1 and keeps 1.
	// Seat 2 rolls 3 1 2 4 5 and keeps 3 1.
	// Seat 2 rolls 3 1 4 and keeps 3 1.
	// Seat 2 rolls 6 and keeps 6.
	// Seat 2 wins with 8.
}
