package lcrodds

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
)

func play(tb testing.TB, on sim.Kernel, rules lcr.Rules, seed, games uint64) (all []lcr.Outcome) {
	tb.Helper()
	run, err := kernel.NewRun(on, seed)
	if err == nil {
		err = run.Engine().LCRGames(kernel.LCRTable{Rules: rules}, sim.Range{End: games}, func(o []lcr.Outcome) { all = append(all, o...) })
	}
	if err != nil {
		tb.Fatal(err)
	}
	return all
}

// matchGames fails unless the games are a likely sample of the exact odds.
func matchGames(t testkit.Reporter, rules lcr.Rules, games []lcr.Outcome, seats Seats, length Length) {
	t.Helper()
	n := float64(len(games))
	check := func(what string, of func(lcr.Outcome) int, mean, variance float64) {
		sum := 0
		for _, game := range games {
			sum += of(game)
		}
		// The second term is Bernstein's, for what is too rare to be normal.
		testkit.Near(t, fmt.Sprint(rules, ": ", what), float64(sum)/n, mean, testkit.Sigmas*math.Sqrt(max(variance, 0)/n)+8/n)
	}
	rate := func(what string, happened func(lcr.Outcome) bool, p float64) {
		check(what, func(o lcr.Outcome) int {
			if happened(o) {
				return 1
			}
			return 0
		}, p, p*(1-p))
	}
	count := func(what string, of func(lcr.Outcome) int, mean float64, chances []float64) {
		values := make([]float64, len(chances))
		floats.CumSum(values[1:], slices.Repeat([]float64{1}, len(chances)-1))
		testkit.Near(t, "total chance of "+what, floats.Sum(chances), 1, length.Bound)
		testkit.Near(t, "mean from the chances of "+what, floats.Dot(values, chances), mean, 1e-6)
		check(what, of, mean, stat.PopVariance(values, chances))
		rate(what+" up to their mean", func(o lcr.Outcome) bool { return of(o) <= int(mean) }, floats.Sum(chances[:int(mean)+1]))
	}
	for seat, p := range seats.Wins {
		rate(fmt.Sprint("seat ", seat), func(o lcr.Outcome) bool { return o.Winner == seat }, p)
	}
	rate("comebacks", func(o lcr.Outcome) bool { return o.Comeback }, length.Comeback)
	check("deals", lcr.Outcome.Deals, seats.MeanDeals, seats.MeanDeals*(seats.MeanDeals-1))
	count("rolls", func(o lcr.Outcome) int { return o.Rolls }, length.MeanRolls, length.Rolls)
	count("turns", func(o lcr.Outcome) int { return o.Turns }, length.MeanTurns, length.Turns)
	count("pot", func(o lcr.Outcome) int { return o.Pot }, length.MeanPot, length.Pot)

	// Deals are geometric, and independent of the winner.
	total, own, p, deals := float64(rules.TotalChips()), float64(rules.Chips[0]), seats.Wins[0], seats.MeanDeals
	net, square := deals*(total*p-own), deals*(2*deals-1)*(p*(total-own)*(total-own)+(1-p)*own*own)
	check("the first seat's net", func(o lcr.Outcome) int { return o.Net(rules, 0) }, net, square-net*net)
}

func TestHouseReferences(t *testing.T) {
	for _, want := range testkit.HouseReferences(t) {
		t.Run(want.Rules.String(), func(t *testing.T) {
			seats, length := solve(t, want.Rules, Options{})
			for seat, wins := range want.Wins {
				testkit.Near(t, fmt.Sprint("seat ", seat), seats.Wins[seat], wins, 1e-8)
			}
			testkit.Near(t, "rolls", length.MeanRolls, want.Rolls, 1e-6)
			testkit.Near(t, "deals of seats", seats.MeanDeals, want.Deals, 1e-8)
			testkit.Near(t, "deals of length", length.MeanDeals, want.Deals, 1e-8)
			testkit.Near(t, "bound on seats", seats.Bound, 0, 1e-10)
			testkit.Near(t, "bound on length", length.Bound, 0, 1e-7)

			seats.Wins, seats.MeanDeals, length.MeanRolls = want.Wins, want.Deals, want.Rolls
			matchGames(t, want.Rules, play(t, sim.Auto, want.Rules, 1, 100_000), seats, length)
		})
	}
}

func smallHouseRules(t *rapid.T) lcr.Rules {
	rules := lcr.Standard(rapid.IntRange(2, 4).Draw(t, "players"))
	most := []int{2: 4, 3: 2, 4: 1}[rules.Players()]
	for seat := range rules.Chips {
		rules.Chips[seat] = rapid.IntRange(0, most).Draw(t, "chips")
	}
	holders := rapid.Permutation([]int{0, 1, 2, 3}[:rules.Players()]).Draw(t, "holders")
	rules.Chips[holders[0]]++
	rules.Chips[holders[1]] = max(rules.Chips[holders[1]], 1)
	return testkit.LCRRules(t, rules, "chips")
}

func TestKernelsPlainEngineAndSolverAgree(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rules, seed := smallHouseRules(rt), rapid.Uint64().Draw(rt, "seed")
		games := play(t, sim.Plain, rules, seed, 2000)
		for _, k := range kernel.Available()[1:] {
			if !slices.Equal(play(t, k, rules, seed, 200), games[:200]) {
				rt.Errorf("%v: the %v kernel played other games", rules, k)
			}
		}
		seats, length := solve(t, rules, Options{})
		matchGames(rt, rules, games, seats, length)
	})
}

func explore(tb testing.TB, rules lcr.Rules) (*chain, plan) {
	tb.Helper()
	p, err := planChain(rules, 1)
	if err != nil {
		tb.Fatal(err)
	}
	c, err := newChain(tb.Context(), rules, p, Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return c, p
}

// The brute force shares no code with the chain, and checks its bound.
func TestAChainSolvesTheStandardGameToo(t *testing.T) {
	for seed := range 12 {
		rules := rapid.Custom(smallRules).Example(seed)
		c, _ := explore(t, rules)
		matchBruteForce(t, rules, c.byTurns().seats(), c.length())
	}
}

func TestAChainStaysWithinItsPlan(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rules := smallHouseRules(rt)
		if c, p := explore(t, rules); float64(c.states()-c.start) > p.States || float64(len(c.to)) > p.Moves {
			rt.Errorf("%v has %d states and %d moves, against %+v", rules, c.states()-c.start, len(c.to), p.Cost)
		}
	})
}

// The collector lets garbage grow as large as the chain, so any would break the plan.
func TestExploringAChainLeavesNoGarbage(t *testing.T) {
	rules := lcr.Wilds(4)
	rules.Steal = lcr.Steals{lcr.RobAtRandom()}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, p := explore(t, rules)
	runtime.ReadMemStats(&after)
	if allocated := float64(after.TotalAlloc - before.TotalAlloc); allocated > p.Bytes {
		t.Errorf("%.0f bytes were allocated, and %.0f planned", allocated, p.Bytes)
	}
}

func TestTheTablesThatHouseRulesAreSolvedFor(t *testing.T) {
	dots, out, mix, wildMix := table(6, 3, lcr.FirstLap), table(6, 3, lcr.NoCap), table(4, 3, lcr.FirstLap), lcr.Wilds(4)
	dots.Finish, out.KnockOut = lcr.AllDots, lcr.OutAfter(0)
	mix.Finish, mix.KnockOut = lcr.AllDots, lcr.OutAfter(2)
	wildMix.Finish, wildMix.KnockOut, wildMix.Steal = lcr.AllDots, lcr.OutAfter(2), lcr.BuiltInSteals()[1:]
	wild := lcr.Wilds(5)
	wild.Steal = lcr.BuiltInSteals()
	for _, rules := range []lcr.Rules{dots, out, mix, wildMix, wild} {
		if cost, err := PlanLength(rules); err != nil || cost.Bytes > 2e9 {
			t.Errorf("%v: %+v, %v", rules, cost, err)
		}
	}
	crowd := lcr.Standard(lcr.MaxPlayers)
	crowd.Chips, crowd.KnockOut = append(make([]int, lcr.MaxPlayers-2), 1, 1), lcr.OutAfter(lcr.MaxMissed)
	for _, rules := range []lcr.Rules{lcr.Wilds(9), lcr.Wilds(50), crowd} {
		if _, err := SolveSeats(t.Context(), rules, Options{}); err == nil || !strings.Contains(err.Error(), "method simulate") {
			t.Errorf("%v: got %v, want a refusal", rules, err)
		}
	}
}

func TestAStealRuleInGoIsSolved(t *testing.T) {
	builtIn, own := lcr.Wilds(3), lcr.Wilds(3)
	own.Steal = lcr.Steals{lcr.NewSteal("most", lcr.StealFunc(func(theft lcr.Theft) int {
		return 1 + slices.Index(theft.Chips[1:], slices.Max(theft.Chips[1:]))
	}))}
	if got, want := fmt.Sprint(solve(t, own, Options{})), fmt.Sprint(solve(t, builtIn, Options{})); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	own.Steal = lcr.Steals{lcr.NewSteal("self", lcr.StealFunc(nil))}
	if _, err := SolveSeats(t.Context(), own, Options{}); err == nil || !strings.Contains(err.Error(), "steal rule self") {
		t.Errorf("got %v, want the rule's error", err)
	}
}

func TestAChainStopsWhenCancelled(t *testing.T) {
	reports := 0
	if _, err := SolveLength(t.Context(), lcr.Wilds(3), Options{Progress: func(float64) { reports++ }}); err != nil {
		t.Fatal(err)
	}
	const grace = 3
	for _, at := range []int{1, 20, reports / 3, reports * 3 / 5, reports - 5} {
		ctx, cancel := context.WithCancel(t.Context())
		heard := 0
		_, err := SolveLength(ctx, lcr.Wilds(3), Options{Progress: func(float64) {
			if heard++; heard == at {
				cancel()
			}
		}})
		if cancel(); !errors.Is(err, context.Canceled) || heard > at+grace {
			t.Errorf("cancelled at report %d: %v after %d", at, err, heard)
		}
	}
}
