package lcr_test

import (
	"fmt"
	"log"

	"dice.example/pipwise.git/sim/lcr"
)

// This is the game that "pipwise lcr replay --game 17" tells: here games and
// seats count from zero.
func Example() {
	outcome, err := lcr.Table{Rules: lcr.Standard(4)}.Play(lcr.Seeded(1, 16))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Seat %d wins after %d rolls, with %d chips in the pot.\n", outcome.Winner+1, outcome.Rolls, outcome.Pot)
	// Output: Seat 4 wins after 11 rolls, with 9 chips in the pot.
}
