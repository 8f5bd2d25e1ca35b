package main

import (
	"fmt"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/internal/kernel"
)

// BenchmarkGames gives the time of one game, or one for each candidate, for
// benchstat and the profiler.
func BenchmarkGames(b *testing.B) {
	for _, w := range workloads() {
		b.Run(w.name+"/baseline", func(b *testing.B) {
			for b.Loop() {
				w.baseline()
			}
		})
		for _, k := range kernel.Available() {
			b.Run(fmt.Sprint(w.name, "/", k), func(b *testing.B) {
				b.ReportAllocs()
				w.time(analysis.Options{Games: uint64(b.N), Kernel: k, Workers: 1})
			})
		}
	}
}
