package stream_test

import (
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func digits(faces []dice.Face) (text string) {
	for _, face := range faces {
		text += strconv.Itoa(int(face))
	}
	return text
}

func bit(b bool) int { return map[bool]int{true: 1}[b] }

// hands also checks that the engine's dice are these, sorted.
func hands(t *testing.T, seed, game uint64, at threes.Place) string {
	t.Helper()
	draws := stream.Root(seed, stream.ThreesRolls).At(stream.ThreesPlace(at.Round, at.Position, at.Reroll)).Hands(stream.Counter(game))
	var rolls []string
	for at.Dice = threes.Hand; at.Dice > 0; at.Dice-- {
		faces := make([]dice.Face, at.Dice)
		stream.Unpack(faces, draws[at.Dice-1])
		if got := threes.Seeded(seed, game).Roll(at); got != threes.NewRoll(faces...) {
			t.Errorf("the engine rolls %v at %+v, not %v", got, at, faces)
		}
		rolls = append(rolls, digits(faces))
	}
	return strings.Join(rolls, " ")
}

func TestTheDocumentedVectors(t *testing.T) {
	page, err := os.ReadFile("../../docs/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile(`(?m)^\| (\d+) \| (\d+) \|.*\|`).FindAllStringSubmatch(string(page), -1)
	if len(rows) != 6 {
		t.Fatalf("found %d vectors, want 6", len(rows))
	}
	for _, row := range rows {
		var seed, game uint64
		if _, err := fmt.Sscan(row[1]+" "+row[2], &seed, &game); err != nil {
			t.Fatal(err)
		}
		var first, later [6]dice.Face
		l, th, start := lcr.Seeded(seed, game), threes.Seeded(seed, game), threes.Place{Dice: threes.Hand}
		l.Roll(0, first[:3])
		l.Roll(5, later[:])
		opening := l.OpeningRoll(1, 2)
		got := fmt.Sprintf("| %d | %d | %s | %s | %s | %s | %s | %d %d %d %d %d |", seed, game,
			digits(first[:3]), digits(later[3:]), digits(opening[:]),
			hands(t, seed, game, start), hands(t, seed, game, threes.Place{Round: 1, Position: 2, Reroll: true}),
			th.OrderDie(1, 1, 2), bit(th.CallsLow()), bit(th.OffTable(start, 0, 0.5)), th.Choose(start, 31), dice.NewCup(seed, game).Roll())
		if got != row[0] {
			t.Errorf("got  %s\nwant %s", got, row[0])
		}
	}
}

// vectors checks the rest of each row of docs/dice.md that starts so, and then gives a seed and a game.
func vectors(t *testing.T, start string, want int, row func(first string, seed, game uint64) string) {
	t.Helper()
	page, err := os.ReadFile("../../docs/dice.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := regexp.MustCompile(`(?m)^\| `+start+` \| (\d+ \| \d+) \| (.*) \|`).FindAllStringSubmatch(string(page), -1)
	if len(rows) != want {
		t.Fatalf("found %d vectors, want %d", len(rows), want)
	}
	for _, found := range rows {
		var seed, game uint64
		if _, err := fmt.Sscanf(found[2], "%d | %d", &seed, &game); err != nil {
			t.Fatal(err)
		}
		if got := row(found[1], seed, game); got != found[3] {
			t.Errorf("got %s in %s", got, found[0])
		}
	}
}

func TestHouseRuleVectors(t *testing.T) {
	vectors(t, "(Theft)", 3, func(_ string, seed, game uint64) string {
		d := lcr.Seeded(seed, game).(lcr.StealDice)
		return fmt.Sprint(d.Choose(0, 0, 5), d.Choose(5, 1, 199))
	})
	vectors(t, "`(.*)`", 5, func(options string, seed, game uint64) string {
		o, err := lcr.Table{Rules: testkit.LCR(t, 4, options)}.Play(lcr.Seeded(seed, game))
		if err != nil {
			t.Fatal(err)
		}
		return fmt.Sprintf("%d | %d | %d | %d | %d", o.Winner, o.Deals(), o.Rolls, o.Turns, o.Pot)
	})
}

// Every 16-bit number is tried, so this is a proof and not a sample.
func TestTriplesAreExactlyFair(t *testing.T) {
	var counts [216]int
	for x := range uint32(1 << 16) {
		if uint16(x*216) >= stream.TripleReject {
			counts[x*216>>16]++
		}
	}
	for triple, n := range counts {
		if n != 1<<16/216 {
			t.Fatalf("%d numbers give triple %d", n, triple)
		}
	}
}

// The numbers that give one draw are a run, so counting a few runs checks the rest.
func TestHandsAreExactlyFair(t *testing.T) {
	const low, good = 216 * 216 * 216, 0x12345678
	counts := map[[2]uint64]int{}
	for x := range uint64(1 << 20) {
		if five, four, _, _, _, ok := stream.SplitHands(good<<32 | x); ok {
			counts[[2]uint64{0, five*1296 + four}]++
		}
		if _, _, three, two, one, ok := stream.SplitHands(x<<32 | good); ok {
			counts[[2]uint64{1, three*216 + two*6 + one}]++
		}
	}
	for half, each := range []int{1 << 32 / low, 1 << 32 / (216 * 216)} {
		for draw := range uint64(1<<20/each - 1) {
			if n := counts[[2]uint64{uint64(half), draw}]; n != each {
				t.Fatalf("half %d: %d numbers give draw %d, want %d", half, n, draw, each)
			}
		}
	}
}

// checkEven is a two-sided chi-square test: counts that are too even fail too.
func checkEven(t *testing.T, name string, cells int, draw func(i uint64) int) {
	t.Helper()
	const perCell, rarity = 20, 1e-6
	counts, chiSquare := make([]float64, cells), 0.0
	for i := range uint64(cells * perCell) {
		counts[draw(i)]++
	}
	for _, n := range counts {
		chiSquare += (n - perCell) * (n - perCell) / perCell
	}
	if p := (distuv.ChiSquared{K: float64(cells - 1)}).CDF(chiSquare); p < rarity || p > 1-rarity {
		t.Errorf("%s: chi-square %.0f on %d degrees of freedom", name, chiSquare, cells-1)
	}
}

// A pair of draws is even over all pairs only if both are fair and they are independent.
func TestNeighboursAreIndependent(t *testing.T) {
	draws := map[string]func(seed, game uint64, seat int) int{
		"lcr": func(seed, game uint64, seat int) int {
			return int(stream.Root(seed, stream.LCRRolls).At(stream.LCRPlace(seat, 0)).Triple(game))
		},
		"threes": func(seed, game uint64, seat int) int {
			return int(stream.Root(seed, stream.ThreesRolls).At(stream.ThreesPlace(0, seat, false)).Hands(stream.Counter(game))[4]) % 216
		},
	}
	for name, draw := range draws {
		for pair, both := range map[string]func(i uint64) (int, int){
			"games":           func(i uint64) (int, int) { return draw(1, 2*i, 0), draw(1, 2*i+1, 0) },
			"games 4 apart":   func(i uint64) (int, int) { return draw(1, 8*i, 0), draw(1, 8*i+4, 0) },
			"seats":           func(i uint64) (int, int) { return draw(1, i, 0), draw(1, i, 1) },
			"seeds":           func(i uint64) (int, int) { return draw(1, i, 0), draw(2, i, 0) },
			"seed plus game":  func(i uint64) (int, int) { return draw(1, i+1, 0), draw(2, i, 0) },
			"one game, seeds": func(i uint64) (int, int) { return draw(2*i, 0, 0), draw(2*i+1, 0, 0) },
			"turns of a game": func(i uint64) (int, int) { return draw(1, 0, int(2*i)), draw(1, 0, int(2*i+1)) },
		} {
			if name == "threes" && pair == "turns of a game" {
				continue // a round has 64 positions, not a million
			}
			checkEven(t, name+": "+pair, 216*216, func(i uint64) int {
				a, b := both(i)
				return a*216 + b
			})
		}
	}
}

func TestTheRollsOfATurnAreIndependent(t *testing.T) {
	key := stream.Root(1, stream.ThreesRolls).At(0)
	sizes := [...]int{6, 36, 216, 1296, 7776}
	for a := range sizes {
		checkEven(t, fmt.Sprint(a+1, " dice"), sizes[a], func(i uint64) int { return int(key.Hands(stream.Counter(i))[a]) })
		for b := range a {
			checkEven(t, fmt.Sprint(a+1, " and ", b+1, " dice"), 36*min(sizes[b], 216), func(i uint64) int {
				rolls := key.Hands(stream.Counter(i))
				return int(rolls[a])%36 + 36*(int(rolls[b])/max(sizes[b]/216, 1))
			})
		}
	}
}
