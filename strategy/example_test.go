package strategy_test

import (
	"context"
	"fmt"
	"log"

	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func ExampleParse() {
	plan, err := strategy.Parse("Threshold: 1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(plan.Name(), "-", plan.Label())
	// Output: threshold:1 - Keep 3s and 1s
}

// A strategy of your own is one function.
func ExampleNew() {
	cautious := strategy.New("stand when ahead", threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		if turn.ToBeat != threes.NoScore && threes.Score(turn.Points+turn.Roll.Points()) < turn.ToBeat {
			return threes.Lowest(turn.Roll.Len())
		}
		return threes.Lowest(1)
	}))
	fmt.Println(cautious.Label(), cautious.Solved())
	// Output: stand when ahead false
}

// The last to roll has 12 to beat. Optimal play stands on 11, and min-score does not.
func ExampleCoach_Seat() {
	coach := strategy.NewCoach(context.Background(), nil)
	defer coach.Close()

	rules, lineup := threes.Classic(2), []strategy.Plan{strategy.MinScore(), strategy.Optimal()}
	players, err := coach.Seat(rules, lineup)
	if err != nil {
		log.Panic(err)
	}
	round := threes.Round{Standing: threes.Standing{ToBeat: 12, Tied: 1}}
	roll := threes.NewRoll(3, 1, 2, 4, 4)
	for i, player := range players {
		play, err := player.StartTurn(round)
		if err != nil {
			log.Panic(err)
		}
		fmt.Println(lineup[i], "keeps", roll.Kept(play.Keep(rules.Turn(round.Standing, roll, 0, false))))
	}
	// Output:
	// min-score keeps 3
	// optimal keeps 3 1 2 4 4
}
