package dice_test

import (
	"fmt"

	"dice.example/pipwise.git/sim/dice"
)

// A game's dice are the same wherever and whenever it is played.
func ExampleCup() {
	for range 2 {
		cup := dice.NewCup(1, 17)
		fmt.Println(cup.Roll(), cup.Roll(), cup.Roll(), cup.Roll(), cup.Roll())
	}
	// Output:
	// 3 5 4 6 3
	// 3 5 4 6 3
}
