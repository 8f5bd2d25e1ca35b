package kernel

import (
	"context"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/lcr"
)

// checkEndgames compares where every kernel's deals enter the endgame with the rule book, game for game.
func checkEndgames(t testkit.Reporter, table LCRTable, seed uint64, games sim.Range) (want [][]endgame.Position) {
	t.Helper()
	_, knocksOut := table.Rules.KnockOut.Missed()
	tidy := func(p endgame.Position, starter uint8) endgame.Position {
		// Seats past the last chip mean nothing, and nor do the chips of a game that is won.
		clear(p.Seats[max(p.Chips, 1):])
		if p.Dead {
			p = endgame.Position{Dead: true}
		} else if p.Chips > 0 && p.Seats[0] == p.Seats[p.Chips-1] && (table.Rules.Finish == lcr.LastHolder || knocksOut) {
			p = endgame.Won(int(p.Seats[0]))
		}
		p.Starter = starter
		return p
	}
	for _, kernel := range Available() {
		var got [][]endgame.Position
		err := newRun(t, kernel, seed).Engine().lcrEndgames(table, games, func(found *endgames, all span) {
			for game := all.from; game < all.to; game++ {
				first := found.positions[game]
				entered := append([]endgame.Position{first}, found.later[game]...)
				got = append(got, list.Map(entered, func(p endgame.Position) endgame.Position { return tidy(p, first.Starter) }))
			}
		})
		if kernel == sim.Plain {
			want = got
		}
		if err != nil || uint64(len(got)) != games.Len() || !reflect.DeepEqual(got, want) {
			t.Errorf("%v, %v: %v\ngot  %v\nwant %v", kernel, table.Rules, err, got, want)
		}
	}
	return want
}

func TestKernelsEnterTheSameEndgamesUnderHouseRules(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		for range 5 {
			table := LCRTable{Rules: drawHouseRules(t), ByChair: rapid.Bool().Draw(t, "by chair")}
			if endgame.Chips(table.Rules) > 0 {
				checkEndgames(t, table, rapid.Uint64().Draw(t, "seed"), drawGames(t, 60))
			}
		}
	})
}

func TestLCRKernelsStopAtTheSameEndgames(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		checkEndgames(t, drawLCRTable(t), rapid.Uint64().Draw(t, "seed"), drawGames(t, 100))
	})
}

func TestLCREndgamesPastTheLanes(t *testing.T) {
	lopsided := lcr.Standard(4)
	lopsided.Chips, lopsided.Faces = []int{100, 100, 0, 100}, lcr.Faces{lcr.Center, lcr.Left, lcr.Left, lcr.Left, lcr.Left, lcr.Left}
	for _, rules := range []lcr.Rules{lcr.Standard(85), lcr.Standard(lcr.MaxPlayers), lopsided} {
		checkEndgames(t, LCRTable{Rules: rules, ByChair: true}, 1, sim.Range{First: 2, End: 22})
	}
}

func TestLCREndgamesFromTheFirstTurn(t *testing.T) {
	for _, maxDice := range []lcr.Cap{3, lcr.FirstLap} {
		rules := lcr.Standard(4)
		rules.Chips, rules.MaxDice = []int{0, 5, 1, 1}, maxDice
		positions := checkEndgames(t, LCRTable{Rules: rules}, 1, sim.Range{End: 100})
		if atOnce := list.All(positions, func(p []endgame.Position) bool { return p[0] == endgame.At(rules.Chips, 0) }); atOnce != (maxDice == 3) {
			t.Errorf("with a cap of %v, stopping at once is %v", maxDice, atOnce)
		}
	}
}

func TestLCRCreditsAreSummedExactly(t *testing.T) {
	// Without passes the richest seat nearly always has all the credit, which fills a tile to the brim.
	lopsided := lcr.Rules{Chips: []int{1, 40}, MaxDice: 1, Faces: lcr.Faces{lcr.Center}}
	sparse := lcr.Standard(53)
	sparse.Chips = append(make([]int, 51), 1, 1)
	// Here the centre often comes back, and one seat earns more than a win in a deal.
	refilled, dots := lcr.Wilds(2), lcr.Wilds(8)
	refilled.Chips, refilled.Faces, dots.Finish = []int{5, 4}, lcr.Faces{lcr.Center, lcr.Wild}, lcr.AllDots
	for _, table := range []LCRTable{
		{Rules: lopsided},
		{Rules: lcr.Standard(5), ByChair: true},
		{Rules: lcr.Standard(9)},
		{Rules: sparse, ByChair: true},
		{Rules: refilled, ByChair: true},
		{Rules: dots},
	} {
		credits, err := endgame.Solve(context.Background(), table.Rules, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		games, want, row := sim.Range{First: Batch - 600, End: Batch + 9}, endgame.NewSums(table.Rules), make([]uint32, table.Rules.Players())
		for _, entered := range checkEndgames(t, table, 1, games) {
			whole := append(make([]uint64, len(row)), endgame.One)
			for _, p := range entered {
				credits.Credit([]endgame.Position{p}, row, 0)
				for seat, credit := range row {
					whole[seat] += uint64(credit)
				}
			}
			want.AddDeal(whole)
		}
		for _, kernel := range Available() {
			got := endgame.NewSums(table.Rules)
			if err := newRun(t, kernel, 1).Engine().LCRCredits(table, credits, games, got); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%v, %v: the sums differ: %v", kernel, table.Rules, err)
			}
		}
	}
}
