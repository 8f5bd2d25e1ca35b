package lcrodds

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
)

const mostBruteSeats = 6

// A position is a game as the rule book sees it, with no use of symmetry.
type position struct {
	chips    [mostBruteSeats]int8
	wasBroke [mostBruteSeats]bool
	roller   int8
	laps     int8 // 0 in the first lap, 1 after it
}

// brute follows every position a die at a time. It shares no code with the solver.
type brute struct {
	rules lcr.Rules
	known map[position]map[position]float64
}

// turn returns where one turn can lead.
func (b brute) turn(from position) map[position]float64 {
	if after, ok := b.known[from]; ok {
		return after
	}
	n, seat := b.rules.Players(), int(from.roller)
	thrown := map[position]float64{from: 1}
	for range b.rules.MaxDice.Dice(int(from.chips[seat]), from.laps == 0) {
		next := map[position]float64{}
		for before, chance := range thrown {
			for _, mark := range b.rules.Faces {
				p := before
				if mark != lcr.Dot {
					p.chips[seat]--
				}
				if step, passed := map[lcr.Mark]int{lcr.Left: 1, lcr.Right: n - 1}[mark]; passed {
					p.chips[(seat+step)%n]++
				}
				next[p] += chance / 6
			}
		}
		thrown = next
	}
	after := map[position]float64{}
	for p, chance := range thrown {
		p.wasBroke[seat] = p.wasBroke[seat] || p.chips[seat] == 0
		if p.roller++; int(p.roller) == n {
			p.roller, p.laps = 0, 1
		}
		after[p] += chance
	}
	b.known[from] = after
	return after
}

// winner returns the one seat with chips, or -1.
func (p position) winner() int {
	winner := -1
	for seat, held := range p.chips {
		if held > 0 && winner >= 0 {
			return -1
		} else if held > 0 {
			winner = seat
		}
	}
	return winner
}

// play steps all games a turn at a time, or a roll at a time, and reports those that end.
func (b brute) play(byRolls bool, ended func(steps int, p position, chance float64)) {
	var start position
	for seat, held := range b.rules.Chips {
		start.chips[seat], start.wasBroke[seat] = int8(held), held == 0
	}
	games := map[position]float64{start: 1}
	for steps, left := 1, 1.0; left > 1e-18; steps++ {
		next := map[position]float64{}
		left = 0
		for from, chance := range games {
			for byRolls && from.chips[from.roller] == 0 {
				from = slices.Collect(maps.Keys(b.turn(from)))[0]
			}
			for p, move := range b.turn(from) {
				if p.winner() >= 0 {
					ended(steps, p, chance*move)
				} else {
					next[p] += chance * move
					left += chance * move
				}
			}
		}
		games = next
	}
}

func bruteForce(rules lcr.Rules) (wins []float64, length Length) {
	count := func(chances *[]float64, mean *float64, value int, chance float64) {
		for len(*chances) <= value {
			*chances = append(*chances, 0)
		}
		(*chances)[value] += chance
		*mean += float64(value) * chance
	}
	b := brute{rules, map[position]map[position]float64{}}
	wins = make([]float64, rules.Players())
	b.play(false, func(turns int, p position, chance float64) {
		wins[p.winner()] += chance
		if p.wasBroke[p.winner()] {
			length.Comeback += chance
		}
		count(&length.Turns, &length.MeanTurns, turns, chance)
		count(&length.Pot, &length.MeanPot, rules.TotalChips()-int(p.chips[p.winner()]), chance)
	})
	b.play(true, func(rolls int, _ position, chance float64) {
		count(&length.Rolls, &length.MeanRolls, rolls, chance)
	})
	return wins, length
}

// distance sums the differences of two distributions.
func distance(a, b []float64) (sum float64) {
	if len(a) < len(b) {
		a, b = b, a
	}
	for i, chance := range a {
		if i < len(b) {
			chance -= b[i]
		}
		sum += math.Abs(chance)
	}
	return sum
}

// matchBruteForce holds the solvers to their own bounds.
func matchBruteForce(t testkit.Reporter, rules lcr.Rules, seats Seats, got Length) {
	t.Helper()
	wins, want := bruteForce(rules)
	for what, off := range map[string]float64{
		"rolls":      distance(got.Rolls, want.Rolls),
		"turns":      distance(got.Turns, want.Turns),
		"pot":        distance(got.Pot, want.Pot),
		"mean rolls": got.MeanRolls - want.MeanRolls,
		"mean turns": got.MeanTurns - want.MeanTurns,
		"mean pot":   got.MeanPot - want.MeanPot,
		"comebacks":  got.Comeback - want.Comeback,
	} {
		testkit.Near(t, fmt.Sprint(rules, ": error in ", what), off, 0, min(got.Bound, 1e-8))
	}
	testkit.Near(t, fmt.Sprint(rules, ": error in wins"), distance(seats.Wins, wins), 0, min(seats.Bound, 1e-10))
}

func smallRules(t *rapid.T) lcr.Rules {
	players := rapid.IntRange(2, mostBruteSeats).Draw(t, "players")
	rules := lcr.Rules{
		Chips:   make([]int, players),
		MaxDice: rapid.SampledFrom([]lcr.Cap{lcr.FirstLap, lcr.NoCap, 3, 2, 1, 4}).Draw(t, "cap"),
	}
	seat := rapid.IntRange(0, players-1)
	first := seat.Draw(t, "first holder")
	rules.Chips[first]++
	rules.Chips[(first+rapid.IntRange(1, players-1).Draw(t, "second holder"))%players]++
	mostMore := []int{2: 9, 3: 5, 4: 2, 5: 1, 6: 0}[players]
	for range mostMore - rapid.IntRange(0, mostMore).Draw(t, "fewer chips") {
		rules.Chips[seat.Draw(t, "seat")]++
	}
	rules.Faces[0] = lcr.Center
	for face := 1; face < len(rules.Faces); face++ {
		rules.Faces[face] = lcr.Mark(rapid.IntRange(0, int(lcr.Right)).Draw(t, "mark"))
	}
	return rules
}

func TestRandomRulesMatchBruteForce(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rules := smallRules(rt)
		seats, length := solve(t, rules, Options{})
		matchBruteForce(rt, rules, seats, length)
	})
}

// These need more chips than the random tables have: the first lap's cap must
// bite while empty seats are passed over.
func TestFirstLapWithEmptySeatsMatchesBruteForce(t *testing.T) {
	for _, chips := range [][]int{{0, 5, 0, 1}, {4, 0, 0, 0, 1}, {1, 0, 0, 4, 0, 0}} {
		rules := lcr.Rules{Chips: chips, MaxDice: lcr.FirstLap, Faces: lcr.Faces{lcr.Left, lcr.Right, lcr.Center, lcr.Center, lcr.Center}}
		seats, length := solve(t, rules, Options{})
		matchBruteForce(t, rules, seats, length)
	}
}
