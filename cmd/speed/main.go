// Speed measures every kernel on this machine beside package baseline, and
// prints the tables of docs/speed.md.
//
//	go run ./cmd/speed
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"slices"
	"strings"
	"time"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/speed/internal/baseline"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim"
)

var (
	sample = flag.Duration("sample", time.Second, "how long to play for one measurement")
	rounds = flag.Int("rounds", 5, "measurements of each figure; the median is given")
	only   = flag.String("only", "", "measure just the rows whose name holds this")
)

// A workload is a question, and the baseline game that it is held against.
type workload struct {
	name     string
	question analysis.Question
	baseline baseline.Game
}

func main() {
	flag.Parse()
	kernels := kernel.Available()
	slices.Reverse(kernels)
	fmt.Print("| One core | Baseline, games/s |")
	for _, k := range kernels {
		fmt.Printf(" %v |", k)
	}
	fmt.Printf(" Two workers over one |\n| --- |%s\n", strings.Repeat(" ---: |", len(kernels)+2))
	for _, w := range chosen(workloads()) {
		w.printRow(kernels)
	}
	fmt.Print("\n| Solving, one core | Seconds | Baseline games |\n| --- | ---: | ---: |\n")
	for _, w := range chosen(solves()) {
		var seconds, games []float64
		for range *rounds {
			took, _ := w.time(analysis.Options{Method: analysis.Exact, Workers: 1})
			seconds, games = append(seconds, took), append(games, took*w.baselineRate())
		}
		fmt.Printf("| %s | %.3f | %.0fk |\n", w.name, median(seconds), median(games)/1e3)
	}
}

func chosen(all []workload) []workload {
	return slices.DeleteFunc(all, func(w workload) bool { return !strings.Contains(w.name, *only) })
}

// printRow takes turns between the contenders, so that a machine whose speed
// drifts treats them alike.
func (w workload) printRow(kernels []sim.Kernel) {
	var base, scaling []float64
	ratios := make([][]float64, len(kernels))
	games := make([]uint64, len(kernels))
	for i, k := range kernels {
		games[i] = w.calibrate(k)
	}
	for range *rounds {
		rate := w.baselineRate()
		base = append(base, rate)
		for i, k := range kernels {
			one := w.rate(k, 1, games[i])
			ratios[i] = append(ratios[i], one/rate)
			if i == 0 {
				scaling = append(scaling, w.rate(k, 2, 2*games[i])/one)
			}
		}
	}
	fmt.Printf("| %s | %.2fM |", w.name, median(base)/1e6)
	for _, ratio := range ratios {
		fmt.Printf(" %.3g× |", median(ratio))
	}
	fmt.Printf(" %.2f× |\n", median(scaling))
}

func (w workload) baselineRate() float64 {
	const stride = 1000
	games, start := 0, time.Now()
	for ; time.Since(start) < *sample; games += stride {
		for range stride {
			w.baseline()
		}
	}
	return float64(games) / time.Since(start).Seconds()
}

// calibrate returns about how many games fill a sample, besides any solving.
func (w workload) calibrate(k sim.Kernel) uint64 {
	timeOf := func(games uint64) float64 {
		took, _ := w.time(analysis.Options{Games: games, Kernel: k, Workers: 1})
		return took
	}
	const few = 10_000
	setup := timeOf(few)
	for games := uint64(4 * few); ; games *= 2 {
		if took := timeOf(games) - setup; took > sample.Seconds()/2 {
			return uint64(float64(games) * sample.Seconds() / took)
		}
	}
}

func (w workload) rate(k sim.Kernel, workers int, games uint64) float64 {
	took, played := w.time(analysis.Options{Games: games, Kernel: k, Workers: workers})
	return float64(played) / took
}

// time asks the question as its command does, solving and tallying included.
func (w workload) time(options analysis.Options) (seconds float64, games uint64) {
	options.Progress = func(p analysis.Progress) { games = p.Games }
	start := time.Now()
	if _, err := analysis.Ask(context.Background(), w.question, options); err != nil {
		log.Fatal(err)
	}
	return time.Since(start).Seconds(), games
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
