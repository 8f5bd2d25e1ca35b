package lcrodds

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
)

func solve(tb testing.TB, rules lcr.Rules, options Options) (Seats, Length) {
	tb.Helper()
	seats, err := SolveSeats(tb.Context(), rules, options)
	if err != nil {
		tb.Fatal(err)
	}
	length, err := SolveLength(tb.Context(), rules, options)
	if err != nil {
		tb.Fatal(err)
	}
	return seats, length
}

func TestReferences(t *testing.T) {
	for _, want := range testkit.LCRReferences(t) {
		t.Run(want.Rules.String(), func(t *testing.T) {
			seats, length := solve(t, want.Rules, Options{})
			for seat, wins := range want.Wins {
				testkit.Near(t, fmt.Sprint("seat ", seat), seats.Wins[seat], wins, 1e-8)
			}
			testkit.Near(t, "rolls", length.MeanRolls, want.Rolls, 1e-6)
			testkit.Near(t, "turns", length.MeanTurns, want.Turns, 1e-6)
			testkit.Near(t, "pot", length.MeanPot, want.Pot, 1e-6)
			testkit.Near(t, "comebacks", length.Comeback, want.Comebacks, 1e-6)
			testkit.Near(t, "bound on seats", seats.Bound, 0, 1e-10)
			testkit.Near(t, "bound on length", length.Bound, 0, 1e-7)
			addsUp(t, "rolls", length.Rolls, want.Rolls, length.Bound)
			addsUp(t, "turns", length.Turns, want.Turns, length.Bound)
			addsUp(t, "pot", length.Pot, want.Pot, length.Bound)
		})
	}
}

func addsUp(t *testing.T, what string, chances []float64, wantMean, bound float64) {
	t.Helper()
	values := floats.Span(make([]float64, len(chances)), 0, float64(len(chances)-1))
	testkit.Near(t, "total chance of "+what, floats.Sum(chances), 1, bound)
	testkit.Near(t, "mean from the chances of "+what, floats.Dot(values, chances), wantMean, 1e-6)
}

// With one chip each and only C and dots, the first to throw a C loses, which
// is the first roller with chance (1/6) / (1 - (5/6)²) = 6/11, after 6 rolls on average.
func TestDuelAtALargeTable(t *testing.T) {
	rules := lcr.Rules{Chips: make([]int, 40), MaxDice: 1, Faces: lcr.Faces{lcr.Center}}
	rules.Chips[3], rules.Chips[11] = 1, 1
	seats, length := solve(t, rules, Options{})
	testkit.Near(t, "second holder", seats.Wins[11], 6.0/11, seats.Bound)
	testkit.Near(t, "rolls", length.MeanRolls, 6, length.Bound)
	testkit.Near(t, "comebacks", length.Comeback, 0, 0)
}

// busy has enough states to keep three workers busy, and rows of several strips.
func busy() lcr.Rules {
	return lcr.Rules{
		Chips:   []int{5, 0, 2, 2, 1, 1, 1, 1},
		MaxDice: lcr.FirstLap,
		Faces:   lcr.Faces{lcr.Left, lcr.Right, lcr.Center, lcr.Center, lcr.Center},
	}
}

func TestWorkersChangeNothing(t *testing.T) {
	seats, length := solve(t, busy(), Options{Workers: 1})
	testkit.Near(t, "total of wins", floats.Sum(seats.Wins), 1, seats.Bound)
	if one, three := fmt.Sprint(seats, length), fmt.Sprint(solve(t, busy(), Options{Workers: 3})); one != three {
		t.Errorf("one worker:\n%s\nthree:\n%s", one, three)
	}
}

// The tables that brute force can check have rows no wider than a strip.
func TestNarrowStripsChangeNothing(t *testing.T) {
	rules := lcr.Standard(5)
	p, err := planSeats(rules)
	if err != nil {
		t.Fatal(err)
	}
	whole, narrow := newSolver(t.Context(), rules, p, Options{}), newSolver(t.Context(), rules, p, Options{})
	narrow.strips = narrow.cut(3)
	got, want := narrow.byTurns(), whole.byTurns()
	testkit.Near(t, "difference in wins", distance(got.wins, want.wins), 0, want.bound)
}

func TestProgressRisesToOne(t *testing.T) {
	var heard []float64
	_, err := SolveLength(t.Context(), lcr.Standard(5), Options{Progress: func(done float64) { heard = append(heard, done) }})
	if err != nil {
		t.Fatal(err)
	}
	last := len(heard) - 1
	if !slices.IsSorted(heard) || heard[0] != 0 || heard[last-1] < 0.7 || heard[last] != 1 {
		t.Errorf("progress = %.2f", heard)
	}
}

func TestCancelling(t *testing.T) {
	const cancelAt, grace = 3, 20 // turns; a whole solve takes hundreds
	for name, run := range map[string]func(context.Context, Options) error{
		"seats":  func(ctx context.Context, o Options) error { _, err := SolveSeats(ctx, lcr.Standard(6), o); return err },
		"length": func(ctx context.Context, o Options) error { _, err := SolveLength(ctx, lcr.Standard(6), o); return err },
	} {
		ctx, cancel := context.WithCancel(t.Context())
		turns := 0
		err := run(ctx, Options{Progress: func(float64) {
			if turns++; turns == cancelAt {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || turns > grace {
			t.Errorf("%s: error %v after %d turns", name, err, turns)
		}
	}
}

func BenchmarkSeats6(b *testing.B) {
	for b.Loop() {
		if _, err := SolveSeats(b.Context(), lcr.Standard(6), Options{Workers: 1}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkLength6(b *testing.B) {
	for b.Loop() {
		if _, err := SolveLength(b.Context(), lcr.Standard(6), Options{Workers: 1}); err != nil {
			b.Fatal(err)
		}
	}
}
