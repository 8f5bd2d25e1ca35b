package kernel

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

func newRun(t testkit.Reporter, kernel sim.Kernel, seed uint64) *Run {
	t.Helper()
	run, err := NewRun(kernel, seed)
	if err != nil {
		t.Errorf("%v", err)
	}
	return run
}

// drawGames draws a range that may start and end anywhere in a vector or a batch.
func drawGames(t *rapid.T, most uint64) sim.Range {
	first := rapid.OneOf(rapid.Uint64Range(0, 1e15), rapid.Uint64Range(Batch-70, Batch)).Draw(t, "first")
	return sim.Range{First: first, End: first + rapid.Uint64Range(1, most).Draw(t, "games")}
}

// checkLCR compares every kernel with the rule book, game for game.
func checkLCR(t testkit.Reporter, table LCRTable, seed uint64, games sim.Range) {
	t.Helper()
	var want []lcr.Outcome
	for game := games.First; game < games.End; game++ {
		plain, dice, first := lcr.Table{Rules: table.Rules}, lcr.Seeded(seed, game), 0
		if table.ByChair {
			first = plain.Opening(dice)
			plain.Rules = table.Rules.StartingAt(first)
		}
		outcome, err := plain.Play(dice)
		if err != nil {
			t.Errorf("%v", err)
		}
		outcome.Winner = (outcome.Winner + first) % table.Rules.Players()
		want = append(want, outcome)
	}
	for _, kernel := range Available() {
		var got []lcr.Outcome
		var winners []uint8
		var deadDeals []int
		engine := newRun(t, kernel, seed).Engine()
		if err := engine.LCRGames(table, games, func(o []lcr.Outcome) { got = append(got, o...) }); err != nil {
			t.Errorf("%v", err)
		}
		if err := engine.LCRDeals(table, games, func(w []uint8, dead []int) { winners, deadDeals = append(winners, w...), append(deadDeals, dead...) }); err != nil {
			t.Errorf("%v", err)
		}
		if len(got) != len(want) || len(winners) != len(want) {
			t.Errorf("%v played %d and %d games, want %d", kernel, len(got), len(winners), len(want))
			continue
		}
		for i := range want {
			if got[i] != want[i] || int(winners[i]) != want[i].Winner || deadDeals[i] != want[i].DeadDeals {
				t.Errorf("%v, %v, game %d: got %+v and winner %d, want %+v", kernel, table.Rules, i, got[i], winners[i], want[i])
				break
			}
		}
	}
}

// drawLCRTable draws a table without house rules, which may fill a lane or overflow it.
func drawLCRTable(t *rapid.T) LCRTable {
	rules := lcr.Rules{
		Chips:   rapid.SliceOfN(rapid.IntRange(0, 12), 0, 32).Draw(t, "chips"),
		MaxDice: rapid.SampledFrom([]lcr.Cap{1, 2, 3, 3, 4, 7, 1000, lcr.NoCap, lcr.FirstLap}).Draw(t, "cap"),
		Faces:   lcr.Faces{lcr.Center},
	}
	rules.Chips = append(rules.Chips, rapid.SliceOfN(rapid.IntRange(1, lcr.MaxChips), 2, 2).Draw(t, "holders")...)
	for i := 1; i < 6; i++ {
		rules.Faces[i] = lcr.Mark(rapid.IntRange(0, 3).Draw(t, "face"))
	}
	return LCRTable{Rules: rules, ByChair: rapid.Bool().Draw(t, "by chair")}
}

func TestLCRKernelsEqualThePlainEngine(t *testing.T) {
	t.Log("kernels:", Available())
	testkit.Check(t, func(t *rapid.T) {
		table := drawLCRTable(t)
		if slices.Contains(table.Rules.Faces[:], lcr.Dot) && rapid.Bool().Draw(t, "all dots") {
			table.Rules.Finish = lcr.AllDots
		}
		checkLCR(t, table, rapid.Uint64().Draw(t, "seed"), drawGames(t, 150))
	})
}

func TestLCRWholeBatches(t *testing.T) {
	for _, finish := range []lcr.Finish{lcr.LastHolder, lcr.AllDots} {
		rules := lcr.Standard(5)
		rules.Finish = finish
		checkLCR(t, LCRTable{Rules: rules}, 1, sim.Range{First: 3, End: 2*Batch + 5})
	}
}

func TestLCRAtTheEdgeOfALane(t *testing.T) {
	for _, chips := range [][]int{{100, 27}, {100, 28}, {100, 100, 55}, {100, 100, 56}, slices.Repeat([]int{1}, 200)} {
		for _, maxDice := range []lcr.Cap{1, 3, lcr.NoCap, lcr.FirstLap} {
			// Five faces in six pass left, so that one seat gathers nearly every chip.
			faces := lcr.Faces{lcr.Center, lcr.Left, lcr.Left, lcr.Left, lcr.Left, lcr.Left}
			checkLCR(t, LCRTable{Rules: lcr.Rules{Chips: chips, MaxDice: maxDice, Faces: faces}}, 1, sim.Range{End: 70})
		}
	}
}

func TestLCRDrawRejectedTwice(t *testing.T) {
	key := stream.Root(1, stream.LCRRolls).At(stream.LCRPlace(0, 0))
	rejected := func(key stream.Key, game uint64) bool {
		return uint16(key.Word(stream.Counter(game/4))>>(game%4*16))*216 < stream.TripleReject
	}
	for game, found := uint64(0), 0; found < 5; game++ {
		if rejected(key, game) && rejected(key.Retry(), game) {
			checkLCR(t, LCRTable{Rules: lcr.Standard(2)}, 1, sim.Range{First: game, End: game + 1})
			found++
		}
	}
}

func TestTooManyChipsFallBack(t *testing.T) {
	fastest := slices.Max(Available())
	for players, want := range map[int]sim.Kernel{32: fastest, 85: fastest, 86: sim.Portable} {
		run := newRun(t, sim.Auto, 1)
		if err := run.Engine().LCRWinners(LCRTable{Rules: lcr.Standard(players)}, sim.Range{End: 1}, func([]uint8) {}); err != nil {
			t.Fatal(err)
		}
		if got := run.Used(); !reflect.DeepEqual(got, []sim.Kernel{want}) {
			t.Errorf("%d players ran on %v, want %v", players, got, want)
		}
	}
}

func TestMissingKernelIsAnError(t *testing.T) {
	for kernel := sim.Plain; kernel <= sim.AVX512+1; kernel++ {
		if _, err := NewRun(kernel, 1); (err == nil) != slices.Contains(Available(), kernel) {
			t.Errorf("NewRun(%v) = %v, with %v available", kernel, err, Available())
		}
	}
}
