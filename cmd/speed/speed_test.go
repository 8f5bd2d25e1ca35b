package main

import (
	"fmt"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestGamesToPinGoByTheWidestInterval(t *testing.T) {
	run := timing{games: 1000, printed: []byte("seat,low,high\n1,0.30,0.32\n2,0.66,0.72\n")}
	games, err := run.gamesToPin(0.003)
	if err != nil {
		t.Fatal(err)
	}
	testkit.Near(t, "games", games, 100_000, 1e-6)
}

// BenchmarkGames gives the time of one game, for benchstat and the profiler.
func BenchmarkGames(b *testing.B) {
	four := []threes.Rules{threes.Classic(4)}
	for _, c := range []struct {
		name     string
		question analysis.Question
		method   analysis.Method
	}{
		{"lcr", analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(6)}}, analysis.Simulate},
		{"endgame", analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(14)}}, analysis.Endgame},
		{"min-score", analysis.ThreesSeats{Tables: four, Lineup: analysis.Lineup{strategy.MinScore()}}, analysis.Simulate},
		{"optimal", analysis.ThreesSeats{Tables: four, Lineup: analysis.Lineup{strategy.Optimal()}}, analysis.Simulate},
	} {
		for _, k := range kernel.Available() {
			b.Run(fmt.Sprint(c.name, "/", k), func(b *testing.B) {
				b.ReportAllocs()
				if _, err := analysis.Ask(b.Context(), c.question, analysis.Options{Method: c.method, Games: uint64(b.N), Kernel: k, Workers: 1}); err != nil {
					b.Fatal(err)
				}
			})
		}
	}
}
