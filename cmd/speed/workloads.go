package main

import (
	"fmt"
	"slices"
	"strings"
)

// A workload is a command, which is held against the baseline's game with as many players.
type workload struct {
	name, command string
	players       int
}

func chosen(all []workload) []workload {
	return slices.DeleteFunc(all, func(w workload) bool { return !strings.Contains(w.name, *only) })
}

func answers() []workload {
	return []workload{
		lcrSeats("LCR, 14 players", 14, ""),
		lcrSeats("LCR, 14 players, all dots to win", 14, "--finish dots"),
		lcrSeats("LCR, 14 players, Wild", 14, "--rules wild"),
		lcrSeats("LCR, 14 players, Wild and all dots", 14, "--rules wild --finish dots"),
		lcrSeats("LCR, 14 players, `--knock-out 0`", 14, "--knock-out 0"),
		lcrSeats("LCR, 30 players", 30, ""),
	}
}

func workloads() []workload {
	const mixed = " --lineup optimal,threes-only,beat-target,min-score"
	return []workload{
		lcrSeats("LCR seats, 6 players", 6, ""),
		lcrSeats("LCR seats, 32 players", 32, ""),
		lcrSeats("LCR seats, 6 players, all dots to win", 6, "--finish dots"),
		lcrSeats("LCR seats, 6 players, knock-out", 6, "--knock-out 2"),
		lcrSeats("LCR seats, 6 players, Wild", 6, "--rules wild"),
		lcrSeats("LCR seats, 6 players, Wild, robbing at random", 6, "--rules wild --steal random"),
		lcrSeats("LCR seats, 6 players, Wild and all dots", 6, "--rules wild --finish dots"),
		{"LCR length, 6 players", "lcr length --players 6", 6},
		{"LCR length, 6 players, Wild", "lcr length --players 6 --rules wild", 6},
		{"LCR night, 6 players", "lcr night --players 6", 6},
		{"LCR compare, 6 players, Wild", "lcr compare --players 6", 6},
		threesAt("Threes seats, four min-score", 4, "seats --strategy min-score"),
		threesAt("Threes seats, four optimal", 4, "seats"),
		threesAt("Threes seats, four optimal, Atlas", 4, "seats --rules atlas"),
		threesAt("Threes seats, mixed four", 4, "seats"+mixed),
		threesAt("Threes compare, three simple strategies", 4,
			"compare min-score threes-only keep-one --against min-score"),
		threesAt("Threes night, mixed four", 4, "night --games-per-night 50"+mixed),
		threesAt("Threes calls, four optimal, Atlas", 4, "calls"),
	}
}

func solves() []workload {
	return []workload{
		lcrSeats("Exact LCR seats, 6 players", 6, ""),
		threesAt("Exact Threes seats, eight optimal", 8, "seats"),
		threesAt("Exact Threes seats, eight optimal, Atlas", 8, "seats --rules atlas"),
		threesAt("Exact Threes seats, best-response and seven min-score", 8,
			"seats --lineup "+strings.Repeat("min-score,", 7)+"best-response"),
	}
}

func lcrSeats(name string, players int, rules string) workload {
	return workload{name, fmt.Sprintf("lcr seats --players %d %s", players, rules), players}
}

func threesAt(name string, players int, command string) workload {
	return workload{name, fmt.Sprintf("threes %s --players %d", command, players), players}
}
