package lcr_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/lcr"
)

func TestEveryDieShowsEveryFace(t *testing.T) {
	const games = 6000
	var seen [7][7]int // by die, then face
	var faces [len(seen)]dice.Face
	for game := range uint64(games) {
		lcr.Seeded(1, game).Roll(0, faces[:])
		for die, face := range faces {
			seen[die][face]++
		}
	}
	for die := range seen {
		for face := 1; face <= 6; face++ {
			testkit.Rate(t, fmt.Sprintf("die %d showing %d", die, face), seen[die][face], games, 1.0/6)
		}
	}
}

func TestNeighbouringSeedsShareNoGames(t *testing.T) {
	seen := map[[30]dice.Face]bool{}
	for seed := range uint64(3) {
		for game := range uint64(1000) {
			var faces [30]dice.Face
			if lcr.Seeded(seed, game).Roll(0, faces[:]); seen[faces] {
				t.Fatalf("game %d of seed %d repeats another", game, seed)
			}
			seen[faces] = true
		}
	}
}

func TestOpeningIsFair(t *testing.T) {
	const games = 10000
	var starts [5]int
	for game := range uint64(games) {
		starts[lcr.Table{Rules: lcr.Standard(len(starts))}.Opening(lcr.Seeded(1, game))]++
	}
	for chair, n := range starts {
		testkit.Rate(t, fmt.Sprint("chair ", chair, " starting"), n, games, 1/float64(len(starts)))
	}
}

func TestChipsAreConservedUntilOneSeatHoldsAny(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules := lcr.Standard(0)
		rules.Chips = append(rapid.SliceOfN(rapid.IntRange(0, 6), 0, 6).Draw(t, "chips"), 1, 4)
		rules.MaxDice = rapid.SampledFrom([]lcr.Cap{1, 3, 5, lcr.NoCap, lcr.FirstLap}).Draw(t, "cap")
		var holders []int
		outcome, err := lcr.Table{Rules: rules, Watch: func(turn lcr.Turn) {
			if held := (lcr.Rules{Chips: turn.Chips}).TotalChips(); held+turn.Pot != rules.TotalChips() || slices.Min(turn.Chips) < 0 {
				t.Fatalf("chips %v and a pot of %d", turn.Chips, turn.Pot)
			}
			holders = append(holders, len(slices.DeleteFunc(slices.Clone(turn.Chips), func(held int) bool { return held == 0 })))
		}}.Play(lcr.Seeded(1, rapid.Uint64().Draw(t, "game")))
		if err != nil || slices.Index(holders, 1) != outcome.Turns-1 || len(holders) != outcome.Turns {
			t.Fatalf("%+v, %v, with holders %v", outcome, err, holders)
		}
	})
}
