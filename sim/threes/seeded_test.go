package threes_test

import (
	"fmt"
	"math/bits"
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func seat(t *testing.T, rules threes.Rules, names ...string) threes.Table {
	t.Helper()
	coach := strategy.NewCoach(t.Context(), nil)
	t.Cleanup(coach.Close)
	plans := make([]strategy.Plan, rules.Players)
	for i := range plans {
		var err error
		if plans[i], err = strategy.Parse(names[i%len(names)]); err != nil {
			t.Fatal(err)
		}
	}
	players, err := coach.Seat(rules, plans)
	if err != nil {
		t.Fatal(err)
	}
	return threes.Table{Rules: rules, Players: players}
}

func play(t *testing.T, table threes.Table, games int) (wins []int) {
	t.Helper()
	wins = make([]int, table.Rules.Players)
	for game := range uint64(games) {
		outcome, err := table.Play(threes.Seeded(1, game))
		if err != nil {
			t.Fatal(err)
		}
		wins[outcome.Winner]++
	}
	return wins
}

func TestEveryHandShowsEveryFace(t *testing.T) {
	const games = 6000
	for inHand := 1; inHand <= threes.Hand; inHand++ {
		var seen [7]int
		for game := range uint64(games) {
			for _, face := range threes.Seeded(1, game).Roll(threes.Place{Dice: inHand}).Faces() {
				seen[face]++
			}
		}
		for face := 1; face <= 6; face++ {
			testkit.Rate(t, fmt.Sprintf("%ds among %d dice", face, inHand), seen[face], games*inHand, 1.0/6)
		}
	}
}

// Giving ties to the earlier seat would make this 53.9%, 11 standard errors away.
func TestEqualPlayersWinEqually(t *testing.T) {
	const games = 20000
	testkit.Rate(t, "seat 1 winning", play(t, seat(t, threes.Classic(2), "threes-only"), games)[0], games, 0.5)
}

func TestLastPlayerUnderTheScoreStands(t *testing.T) {
	for _, name := range []string{"beat-target", "optimal"} {
		table := seat(t, threes.Classic(2), name)
		toBeat, points, sure, chances := threes.NoScore, 0, false, 0
		table.Watch = func(e threes.Event) {
			switch {
			case e.Kind == threes.RoundBegan:
				toBeat, points, sure = threes.NoScore, 0, false
			case e.Kind == threes.Rolled && toBeat != threes.NoScore:
				sure, points = sure || threes.Score(points+e.Roll.Points()) < toBeat, e.Points
			case e.Kind == threes.TurnEnded && toBeat == threes.NoScore:
				toBeat = e.Score
			case e.Kind == threes.TurnEnded && sure:
				if chances++; e.Score >= toBeat {
					t.Fatalf("%s could have stood under %v, but rolled on to %v", name, toBeat, e.Score)
				}
			}
		}
		if play(t, table, 5000); chances == 0 {
			t.Errorf("%s never had the chance to stand", name)
		}
	}
}

func TestRandomKeepsEverySetAlike(t *testing.T) {
	var want, got [threes.Hand + 1]int // first keeps, by their size
	for set := uint(1); set < 32; set++ {
		want[bits.OnesCount(set)]++
	}
	table, rolls := seat(t, threes.Rules{Players: 2, InstantWin: threes.NoInstantWin, Reroll: true}, "random"), 0
	table.Watch = func(e threes.Event) {
		if e.Kind == threes.Rolled && e.Roll.Len() == threes.Hand {
			got[e.Kept.Len()]++
			rolls++
		}
	}
	play(t, table, 5000)
	for size := range got {
		testkit.Rate(t, fmt.Sprint("keeps of ", size), got[size], rolls, float64(want[size])/31)
	}
}

func TestOpeningIsFair(t *testing.T) {
	const games = 10000
	low, starts := 0, [3]int{}
	for game := range uint64(games) {
		d := threes.Seeded(1, game)
		if starts[threes.Table{Rules: threes.Atlas(len(starts))}.Opening(d)]++; d.CallsLow() {
			low++
		}
	}
	testkit.Rate(t, "calls of low", low, games, 0.5)
	for chair, n := range starts {
		testkit.Rate(t, fmt.Sprint("chair ", chair, " starting"), n, games, 1.0/3)
	}
}

func TestThreeThrowsOffDisqualify(t *testing.T) {
	const games = 10000
	rules, out := threes.Classic(2), 0
	rules.OffTable = 0.4
	table := seat(t, rules, "keep-all")
	for game := range uint64(games) {
		if score, err := table.FirstTurn(threes.Seeded(1, game)); err != nil {
			t.Fatal(err)
		} else if score == threes.Disqualified {
			out++
		}
	}
	testkit.Rate(t, "disqualified turns", out, games, 0.4*0.4*0.4)
}
