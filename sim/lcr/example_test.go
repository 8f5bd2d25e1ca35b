package lcr_test

import (
	"fmt"
	"log"
	"slices"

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

// This steal rule takes a player's last chip if it can, and otherwise robs the richest.
func ExampleNewSteal() {
	finisher := lcr.NewSteal("finisher", lcr.StealFunc(func(theft lcr.Theft) int {
		others := theft.Chips[1:]
		if last := slices.Index(others, 1); last >= 0 {
			return 1 + last
		}
		return 1 + slices.Index(others, slices.Max(others))
	}))
	rules := lcr.Wilds(3)
	rules.Steal = lcr.Steals{finisher, lcr.RobRichest(), lcr.RobRichest()}
	fmt.Println(rules)

	wins := 0
	for game := range uint64(1000) {
		outcome, err := lcr.Table{Rules: rules}.Play(lcr.Seeded(1, game))
		if err != nil {
			log.Fatal(err)
		}
		if outcome.Winner == 0 {
			wins++
		}
	}
	fmt.Println("The first seat wins", wins, "of 1,000 games.")
	// Output:
	// lcr players=3 rules=wild chips=3 max-dice=3 faces=LCRW.. steal=go:finisher,richest,richest
	// The first seat wins 305 of 1,000 games.
}
