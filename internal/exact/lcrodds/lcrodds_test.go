package lcrodds

import (
	"fmt"
	"testing"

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
		})
	}
}
