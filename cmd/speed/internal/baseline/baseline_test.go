package baseline

import (
	"fmt"
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// A yardstick that played some other game would make every ratio meaningless.
func checkOdds(t *testing.T, play Game, want []float64) {
	t.Helper()
	const games = 200_000
	wins := make([]int, len(want))
	for range games {
		wins[play()]++
	}
	for seat, p := range want {
		testkit.Rate(t, fmt.Sprint("seat ", seat+1), wins[seat], games, p)
	}
}

func TestLCR(t *testing.T) {
	for _, ref := range testkit.LCRReferences(t)[:3] { // the standard rows
		checkOdds(t, LCR(ref.Rules.Players(), 1), ref.Wins)
	}
}

func TestThrees(t *testing.T) {
	coach, rules, plan := strategy.NewCoach(t.Context(), nil), threes.Classic(3), strategy.MinScore()
	players, err := coach.Seat(rules, []strategy.Plan{plan, plan, plan})
	if err != nil {
		t.Fatal(err)
	}
	odds, err := threesodds.Game(t.Context(), rules, players)
	if err != nil {
		t.Fatal(err)
	}
	checkOdds(t, Threes(3, 1), odds.Wins)

	const turns = 400_000
	die, sum := newDie(1), 0
	for range turns {
		score, instant := playThreesTurn(die)
		if instant {
			score = 30
		}
		sum += score
	}
	// A score's standard deviation is under 4. The reference plays on after five
	// sixes, which moves its mean by less than 30 in 7,776.
	testkit.Near(t, "the mean score", float64(sum)/turns, testkit.ScoreReferences(t)[5].Mean, testkit.Sigmas*4/632.0+30.0/7776)
}
