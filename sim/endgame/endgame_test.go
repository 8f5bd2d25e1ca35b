package endgame

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/exact/lcrodds"
	"dice.example/pipwise.git/sim/lcr"
)

func unheard(float64) {}

func creditsAt(t testkit.Reporter, rules lcr.Rules, p Position) []uint32 {
	t.Helper()
	credits := make([]uint32, rules.Players())
	if table, err := Solve(context.Background(), rules, unheard); err != nil {
		t.Errorf("%v", err)
	} else {
		table.Credit([]Position{p}, credits, 0)
	}
	return credits
}

func TestTheDocumentedVectors(t *testing.T) {
	page, err := os.ReadFile("../../docs/endgame.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile("(?m)^\\| `(.+)` \\| ([\\d,]+) \\| (\\d) \\| ([\\d ]+) \\|").FindAllStringSubmatch(string(page), -1)
	if len(rows) != 10 {
		t.Fatalf("found %d vectors, want 10", len(rows))
	}
	for _, row := range rows {
		rules := testkit.LCR(t, strings.Count(row[2], ",")+1, "chips="+row[2]+" "+row[1])
		next, _ := strconv.Atoi(row[3])
		chips := rules.Chips
		rules.Chips = slices.Repeat([]int{MostChips}, len(chips)) // the credits do not depend on how the deal began
		if got := fmt.Sprint(creditsAt(t, rules, At(chips, next))); got != "["+row[4]+"]" {
			t.Errorf("got %s for %s", got, row[0])
		}
	}
}

func TestTheDocumentedSizes(t *testing.T) {
	for players, want := range map[int]int{2: 6, 3: 7, 14: 7, 15: 6, 20: 6, 21: 5, 30: 5, 31: 4, 50: 4, 51: 3, 200: 3} {
		if got := Chips(lcr.Standard(players)); got != want {
			t.Errorf("%d players have an endgame of %d chips, want %d", players, got, want)
		}
	}
	for players := 2; players <= lcr.MaxPlayers; players++ {
		if bytes := Bytes(lcr.Standard(players)); bytes > 17e6 {
			t.Errorf("%d players take %d bytes", players, bytes)
		}
	}
}

func TestCreditsAreTheExactChances(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(2, 6).Draw(t, "players")
		seat := rapid.IntRange(0, players-1)
		rules := lcr.Rules{Chips: make([]int, players), Faces: lcr.Faces{lcr.Center}}
		rules.MaxDice = rapid.SampledFrom([]lcr.Cap{1, 2, 3, 5, lcr.NoCap}).Draw(t, "cap")
		for i := 1; i < len(rules.Faces); i++ {
			rules.Faces[i] = lcr.Mark(rapid.IntRange(0, 3).Draw(t, "face"))
		}
		holders := rapid.SliceOfNDistinct(seat, 2, 2, rapid.ID).Draw(t, "holders")
		for _, at := range append(holders, rapid.SliceOfN(seat, 0, MostChips-2).Draw(t, "more")...) {
			rules.Chips[at]++
		}
		next := seat.Draw(t, "next")
		p := At(rules.Chips, next)
		p.Starter = uint8(seat.Draw(t, "starter"))
		exact, err := lcrodds.SolveSeats(context.Background(), rules.StartingAt(next), lcrodds.Options{Workers: 1})
		if err != nil {
			t.Fatal(err)
		}
		credits, total := creditsAt(t, rules, p), uint32(0)
		for i, chance := range exact.Wins {
			credit := credits[(i+next+int(p.Starter))%players]
			testkit.Near(t, fmt.Sprint("seat ", i), float64(credit)/One, chance, Bound)
			total += credit
		}
		if total != One {
			t.Errorf("the credits add up to %d", total)
		}
	})
}

func TestSomeTablesHaveNoEndgame(t *testing.T) {
	mixed, knockOut := lcr.Wilds(2), lcr.Standard(4)
	mixed.Steal, knockOut.KnockOut = lcr.Steals{lcr.RobNext(), lcr.RobPoorest()}, lcr.OutAfter(2)
	invented, _ := testkit.InventRule(t)
	for _, rules := range []lcr.Rules{mixed, knockOut, invented, {}} {
		if _, err := Solve(t.Context(), rules, unheard); err == nil {
			t.Errorf("solved %v", rules)
		}
	}
}

func TestSolveStopsWhenAsked(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Solve(ctx, lcr.Standard(30), unheard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// sumsOf returns the sums of some games' credits, each game taken 2^doublings times.
func sumsOf(doublings int, games ...[]uint64) *Sums {
	s := NewSums(lcr.Standard(len(games[0])))
	for _, credits := range games {
		for i, a := range credits {
			for j, b := range credits[:i+1] {
				s.Add(i, j, []uint64{a * b})
			}
		}
	}
	for range doublings {
		s.Merge(s)
	}
	return s
}

func TestSumsHoldTheLongestRun(t *testing.T) {
	const half = 1 << 49 // two of these are over 1e15
	saved := sumsOf(49, []uint64{One, 0, 0}, []uint64{One - 2, 2, 0}).Save()
	if want := new(big.Int).Mul(big.NewInt(half), big.NewInt(2*One-2)); saved.Sums[0] != want.String() {
		t.Errorf("the first seat's sum is %s, want %s", saved.Sums[0], want)
	}
	s := NewSums(lcr.Standard(3))
	if err := s.Restore(saved, 2*half); err != nil {
		t.Fatal(err)
	}
	// Every game is one unit from the mean at two seats, which floating point would lose.
	m, unit := s.Moments(), 1.0/One
	got := []float64{m.Shares[0], m.Shares[1], m.Squares(0), m.Squares(2), m.GapSquares(0, 1), m.GapSquares(2, 1)}
	if squares := 2 * half * unit * unit; !slices.Equal(got, []float64{1 - unit, unit, squares, 0, 4 * squares, squares}) {
		t.Errorf("got %v", got)
	}
}

func TestRestoreRefusesWhatDoesNotAddUp(t *testing.T) {
	for want, damage := range map[string]func(*Saved){
		"has 4 chips":       func(s *Saved) { s.Chips = 4 },
		"not of 2 seats":    func(s *Saved) { s.Sums = s.Sums[:1] },
		"has 1 products":    func(s *Saved) { s.Products[1] = s.Products[1][:1] },
		`"-1" is not`:       func(s *Saved) { s.Products[1][0] = "-1" },
		`"1e9" is not`:      func(s *Saved) { s.Products[1][0] = "1e9" },
		`9999" is not`:      func(s *Saved) { s.Products[1][0] = strings.Repeat("9", 40) },
		"do not agree":      func(s *Saved) { slices.Reverse(s.Sums) },
		"up to its 2 games": func(s *Saved) { *s = *sumsOf(2, []uint64{One, 0}).Save() },
	} {
		saved := sumsOf(1, []uint64{One / 4, One / 4 * 3}).Save()
		damage(saved)
		if err := NewSums(lcr.Standard(2)).Restore(saved, 2); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
