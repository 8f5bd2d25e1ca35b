package analysis_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/dice"
)

// cargo plays one turn of Ship, Captain, Crew: three throws of five dice to set
// aside a 6, a 5 and a 4, in that order. The other two dice are the score.
func cargo(cup *dice.Cup, toBeat int) (score int) {
	for throw, wanted := 0, dice.Face(6); throw < 3 && score <= max(toBeat, 6); throw++ {
		roll := make([]dice.Face, wanted-1)
		for i := range roll {
			roll[i] = cup.Roll()
		}
		for ; wanted > 3 && slices.Contains(roll, wanted); wanted-- {
			at := slices.Index(roll, wanted)
			roll = slices.Delete(roll, at, at+1)
		}
		if wanted == 3 {
			score = int(roll[0] + roll[1])
		}
	}
	return score
}

// shipCaptainCrew plays rounds until one has a single best cargo.
func shipCaptainCrew(cup *dice.Cup, players int) (winner int) {
	for {
		best, tied := 0, true
		for seat := range players {
			if score := cargo(cup, best); score > best {
				winner, best, tied = seat, score, false
			} else if score == best {
				tied = true
			}
		}
		if !tied {
			return winner
		}
	}
}

// A game of your own, played until its best seat is known, told and charted.
func ExampleGameSeats() {
	game := analysis.GameSeats{Name: "Ship, Captain, Crew", Players: []int{3}, Play: shipCaptainCrew}
	result, err := analysis.Ask(context.Background(), game, analysis.Options{Seed: 1, UntilDecided: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, found := range result.Answer(nil).Found {
		if found.Kind == finding.FirstSeat || found.Kind == finding.BestSeat {
			fmt.Println(found.Text)
		}
	}
	if _, err := (view.Chart{}).Save(filepath.Join(os.TempDir(), "ship.svg"), result); err != nil {
		log.Fatal(err)
	}
	// Output:
	// The first seat wins 32.1% ±0.7 of games, 1.3 points below a fair share of 33.33%.
	// Seat 3 (on the starter's right) is best, winning 34.6% ±0.7 of games. Seat 1 (the starter) is worst, winning 32.1% ±0.7 of games.
}
