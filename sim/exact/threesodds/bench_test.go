package threesodds_test

import (
	"fmt"
	"slices"
	"testing"

	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// BenchmarkSolveAndScore starts from nothing each time: it solves the lineup,
// writes every page that a game can meet, and works out the odds.
func BenchmarkSolveAndScore(b *testing.B) {
	mixed := slices.Repeat([]string{"optimal", "min-score", "threes-only", "beat-target", "random"}, 2)
	for _, bench := range []struct {
		name   string
		sizes  []int
		lineup []string
	}{
		{"optimal", []int{4, 8, 64}, []string{"optimal"}},
		{"response", []int{4, 8, 64}, []string{"min-score", "best-response", "min-score"}},
		{"mixed", []int{10}, mixed},
		{"mixed-response", []int{8, 10}, append([]string{"best-response"}, mixed...)},
	} {
		for _, size := range bench.sizes {
			for _, rules := range []threes.Rules{threes.Classic(size), threes.Atlas(size)} {
				b.Run(fmt.Sprintf("%s/%v/%d", bench.name, rules.Preset, size), func(b *testing.B) {
					for b.Loop() {
						coach := strategy.NewCoach(b.Context(), nil)
						must(threesodds.Game(b.Context(), rules, seat(b, coach, rules, bench.lineup...)))(b)
					}
				})
			}
		}
	}
}

// BenchmarkAgainst scores a candidate in every seat, once its pages are written.
func BenchmarkAgainst(b *testing.B) {
	for _, size := range []int{4, 64} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			rules := threes.Classic(size)
			players := seat(b, newCoach(b), rules, "beat-target", "optimal")
			field := threesodds.NewField(rules, players[1])
			must(field.Against(b.Context(), players[0]))(b)
			for b.Loop() {
				must(field.Against(b.Context(), players[0]))(b)
			}
		})
	}
}
