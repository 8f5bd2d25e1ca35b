package main

import (
	"fmt"
	"log"
	"slices"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/speed/internal/baseline"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func workloads() (all []workload) {
	for _, players := range []int{4, 6, 12, 32} {
		all = append(all, lcrSeats(fmt.Sprintf("LCR seats, %d players", players), players))
	}
	four, mixed := []threes.Rules{threes.Classic(4)}, []string{"optimal", "threes-only", "beat-target", "min-score"}
	compare := analysis.Compare{Tables: four, Candidates: plans("min-score", "threes-only", "keep-one"), Against: strategy.MinScore()}
	return append(all,
		workload{"LCR length, 6 players", analysis.LCRLength{Tables: []lcr.Rules{lcr.Standard(6)}}, baseline.LCR(6, 1)},
		threesSeats("Threes seats, four min-score", threes.Classic(4), "min-score"),
		threesSeats("Threes seats, four optimal", threes.Classic(4), "optimal"),
		threesSeats("Threes seats, four optimal, Atlas", threes.Atlas(4), "optimal"),
		threesSeats("Threes seats, mixed four", threes.Classic(4), mixed...),
		workload{"Threes compare, three simple strategies", compare, baseline.Threes(4, 1)},
		workload{"Threes night, mixed four", analysis.Night{Tables: four, Lineup: plans(mixed...), GamesPerNight: 50}, baseline.Threes(4, 1)},
	)
}

func solves() []workload {
	return []workload{
		lcrSeats("Exact LCR seats, 6 players", 6),
		threesSeats("Exact Threes seats, eight optimal", threes.Classic(8), "optimal"),
		threesSeats("Exact Threes seats, eight optimal, Atlas", threes.Atlas(8), "optimal"),
		threesSeats("Exact Threes seats, best-response and seven min-score", threes.Classic(8),
			append(slices.Repeat([]string{"min-score"}, 7), "best-response")...),
	}
}

func lcrSeats(name string, players int) workload {
	return workload{name, analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(players)}}, baseline.LCR(players, 1)}
}

func threesSeats(name string, rules threes.Rules, lineup ...string) workload {
	return workload{name, analysis.ThreesSeats{Tables: []threes.Rules{rules}, Lineup: plans(lineup...)}, baseline.Threes(rules.Players, 1)}
}

func plans(names ...string) (all []strategy.Plan) {
	for _, name := range names {
		plan, err := strategy.Parse(name)
		if err != nil {
			log.Fatal(err)
		}
		all = append(all, plan)
	}
	return all
}
