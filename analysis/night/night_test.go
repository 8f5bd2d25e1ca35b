package night

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

type fataler interface{ Fatal(args ...any) }

func check(t fataler, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func lineup(t fataler, names ...string) (plans []strategy.Plan) {
	for _, name := range names {
		plan, err := strategy.Parse(name)
		check(t, err)
		plans = append(plans, plan)
	}
	return plans
}

func drawEvening(t *rapid.T) Evening {
	rules := testkit.WithMishaps(t, testkit.ThreesRules(t, 6))
	rules.Stakes = threes.Stakes(rapid.IntRange(0, int(threes.Cup)).Draw(t, "stakes"))
	rules = testkit.ForNights(t, threes.Options, rules)
	names := rapid.SampledFrom([]string{"keep-all", "threes-only", "min-score", "beat-target", "random"})
	plans := lineup(t, rapid.SliceOfN(names, rules.Players, rules.Players).Draw(t, "lineup")...)
	if rapid.Bool().Draw(t, "alike") {
		plans = slices.Repeat(plans[:1], rules.Players)
	}
	return Evening{rules, plans, rapid.IntRange(1, 30).Draw(t, "games"), rapid.SampledFrom([]int{0, 0, 1, 2, 5}).Draw(t, "bankroll"), rapid.Bool().Draw(t, "timed")}
}

func simulate(t fataler, e Evening, coach *strategy.Coach, k sim.Kernel, seed uint64, nights sim.Range) (all [][]Account) {
	run, err := kernel.NewRun(k, seed)
	check(t, err)
	check(t, e.Simulate(coach, run, run.Engine(), nights, func(accounts []Account) { all = append(all, slices.Clone(accounts)) }))
	if uint64(len(all)) != nights.Len() {
		t.Fatal("visited ", len(all), " nights of ", nights)
	}
	return all
}

// matchPlain sets every step-th night against the plain engine's.
func matchPlain(t fataler, e Evening, coach *strategy.Coach, k sim.Kernel, seed uint64, nights sim.Range, step int) {
	all := simulate(t, e, coach, k, seed, nights)
	for i := 0; i < len(all); i += step {
		want, err := e.Play(coach, seed, nights.First+uint64(i), nil)
		check(t, err)
		if !slices.Equal(all[i], want) {
			t.Fatal("night ", i, " is ", all[i], ", but by the book ", want)
		}
	}
}

func TestSimulateMatchesPlay(t *testing.T) {
	coach := strategy.NewCoach(t.Context(), nil)
	testkit.Check(t, func(t *rapid.T) {
		first := rapid.Uint64Range(0, 1e13).Draw(t, "first")
		k := rapid.SampledFrom(kernel.Available()).Draw(t, "kernel")
		matchPlain(t, drawEvening(t), coach, k, rapid.Uint64().Draw(t, "seed"), sim.Range{First: first, End: first + 11}, 1)
	})
}

// The large tables meet far more circles than a seater keeps.
func TestManyNightsMatchPlay(t *testing.T) {
	coach, mixed := strategy.NewCoach(t.Context(), nil), lineup(t, "keep-all", "keep-one", "threes-only", "threshold:1")
	for _, e := range []Evening{
		{threes.Classic(3), lineup(t, "optimal", "best-response", "keep-one"), 5, 0, false},
		{threes.Atlas(4), slices.Repeat(mixed[:1], 4), 5, 0, false},
		{threes.Classic(16), slices.Repeat(mixed, 4), 20, 4, false},
		{threes.Classic(64), slices.Repeat(mixed, 16), 3, 2, false},
	} {
		matchPlain(t, e, coach, sim.Auto, 1, sim.Range{First: 3, End: kernel.Batch + 70}, 13)
	}
}

func TestMoneyIsConserved(t *testing.T) {
	coach := strategy.NewCoach(t.Context(), nil)
	testkit.Check(t, func(t *rapid.T) {
		e := drawEvening(t)
		for _, accounts := range simulate(t, e, coach, sim.Auto, rapid.Uint64().Draw(t, "seed"), sim.Range{End: 20}) {
			net, wins, longest, poured, drunk := 0, 0, 0, 0, 0
			for _, a := range accounts {
				net, wins, longest = net+a.Net(), wins+a.Wins, max(longest, a.Played)
				poured, drunk = poured+a.Paid, drunk+a.Drunk(threes.Cup)
			}
			if net != 0 || wins != longest || poured != drunk {
				t.Fatalf("nets sum to %d, %d games had %d winners, and %d sips of %d were drunk: %v", net, longest, wins, drunk, poured, accounts)
			}
		}
	})
}

// The purses here are kept from the games alone, not from the accounts.
func TestWhoSitsWhere(t *testing.T) {
	coach, owed, cutShort := strategy.NewCoach(t.Context(), nil), 0, 0
	e := Evening{threes.Atlas(4), lineup(t, "keep-all", "min-score", "threes-only", "keep-one"), 12, 2, false}
	for night := range uint64(60) {
		purses, next := slices.Repeat([]int{e.Bankroll}, 4), night*12
		e.Rules.NextStarter = opening.Rule(night % 4)
		starter := threes.Table{Rules: e.Rules}.Opening(threes.Seeded(9, next))
		_, err := e.Play(coach, 9, night, func(g Game) bool {
			want := slices.DeleteFunc([]int{starter, (starter + 1) % 4, (starter + 2) % 4, (starter + 3) % 4}, func(chair int) bool { return purses[chair] < 1 })
			seated, played, err := e.Seating(coach, 9, g.Number)
			if g.Number != next || !slices.Equal(g.Chairs, want) || !slices.Equal(seated, want) || !played || err != nil {
				t.Fatalf("game %d seats %v, and Seating gives %v, %v, %v; want game %d with %v", g.Number, g.Chairs, seated, played, err, next, want)
			}
			winner := g.Chairs[g.Winner]
			starter, next = []int{winner, winner + 1, g.Chairs[0], g.Chairs[0] + 1}[e.Rules.NextStarter]%4, next+1
			for seat, chair := range g.Chairs {
				purses[chair] -= g.Antes[seat]
				purses[winner] += g.Antes[seat]
			}
			return true
		})
		check(t, err)
		if slices.Min(purses) < 0 {
			owed++
		}
		if next < (night+1)*12 {
			cutShort++
			if _, played, _ := e.Seating(coach, 9, next); played || slices.Sorted(slices.Values(purses))[2] > 0 {
				t.Errorf("night %d ended at game %d with purses %v; Seating says played: %v", night, next, purses, played)
			}
		}
	}
	if owed == 0 || cutShort == 0 {
		t.Errorf("%d nights left a debt and %d ended early; the test needs both", owed, cutShort)
	}
}

func TestARuleThatTheNightDoesNotKnowIsNotIgnored(t *testing.T) {
	_, rules := testkit.InventRule(t)
	// Kernels and solvers let an option of nights pass, so it is the night that must not.
	threes.Options.Rules[len(threes.Options.Rules)-1].NightsOnly = true
	e, coach := Evening{rules, lineup(t, "keep-all", "keep-one", "threes-only"), 5, 0, false}, strategy.NewCoach(t.Context(), nil)
	if err := e.CheckExact(coach); err == nil || !strings.Contains(err.Error(), string(testkit.Invented)) {
		t.Errorf("the exact method says %v", err)
	}
	run, err := kernel.NewRun(sim.Auto, 1)
	check(t, err)
	check(t, e.Simulate(coach, run, run.Engine(), sim.Range{End: 3}, func([]Account) {}))
	if used := run.Used(); used != nil {
		t.Errorf("the nights were played side by side, on %v", used)
	}
	matchPlain(t, e, coach, sim.Auto, 1, sim.Range{First: 2, End: 9}, 1)
}

func TestSips(t *testing.T) {
	// Chair 0 wins a pot of 5 after one tie with chair 1, then loses a plain game.
	accounts := make([]Account, 3)
	Game{Chairs: []int{1, 2, 0}, Outcome: threes.Outcome{Winner: 2, Antes: []int{2, 1, 2}}}.settle(accounts)
	Game{Chairs: []int{0, 1, 2}, Outcome: threes.Outcome{Winner: 1, Antes: []int{1, 1, 1}}}.settle(accounts)
	if a := accounts[0]; a.Drunk(threes.Sips) != 3 || a.Drunk(threes.Cup) != 5 || a.Net() != 2 {
		t.Errorf("%+v drinks %d sips, or %d from the cup; want 3 and 5", a, a.Drunk(threes.Sips), a.Drunk(threes.Cup))
	}
}

func TestSolveAgreesWithSimulation(t *testing.T) {
	coach := strategy.NewCoach(t.Context(), nil)
	// With the Sadness Rule it matters a great deal who starts.
	winnerLast := threes.Classic(3)
	winnerLast.NextStarter, winnerLast.Sadness = opening.AfterWinner, 2
	host, round := winnerLast, winnerLast
	host.NextStarter, round.NextStarter = opening.Same, opening.Next
	for _, e := range []Evening{
		{host, lineup(t, "optimal", "keep-all", "beat-target"), 7, 0, false},
		{round, lineup(t, "optimal", "keep-all", "beat-target"), 7, 0, false},
		{winnerLast, lineup(t, "optimal", "keep-all", "beat-target"), 7, 0, false},
		{threes.Classic(3), lineup(t, "optimal", "keep-all", "beat-target"), 1, 0, false},
		{threes.Classic(3), lineup(t, "optimal", "keep-all", "beat-target"), 7, 0, false},
		{threes.Atlas(4), lineup(t, "min-score", "optimal", "min-score", "optimal"), 10, 0, false},
	} {
		means, err := e.Solve(t.Context(), coach, func(float64) {})
		check(t, err)
		nights, total := simulate(t, e, coach, sim.Auto, 1, sim.Range{End: 60_000}), 0.0
		for chair, want := range means.Nets {
			var wins, nets stats.Histogram
			for _, accounts := range nights {
				wins.Add(accounts[chair].Wins)
				nets.Add(accounts[chair].Net())
			}
			testkit.Near(t, "wins", wins.Mean(), means.WinRates[chair]*float64(e.Games), testkit.Sigmas*wins.StandardError())
			testkit.Near(t, "net", nets.Mean(), want, testkit.Sigmas*nets.StandardError())
			total += want
		}
		testkit.Near(t, "the sum of the exact nets", total, 0, 1e-9)
	}
}

func BenchmarkSimulate(b *testing.B) {
	mixed := lineup(b, "optimal", "min-score", "threes-only", "keep-one")
	for name, e := range map[string]Evening{
		"alike":    {threes.Classic(4), slices.Repeat(mixed[1:2], 4), 50, 0, false},
		"mixed":    {threes.Classic(4), mixed, 50, 0, false},
		"bankroll": {threes.Classic(4), mixed, 50, 20, false},
	} {
		b.Run(name, func(b *testing.B) {
			run, err := kernel.NewRun(sim.Auto, 1)
			check(b, err)
			coach, engine, nights := strategy.NewCoach(b.Context(), nil), run.Engine(), sim.Range{End: 2 * kernel.Batch}
			for b.Loop() {
				check(b, e.Simulate(coach, run, engine, nights, func([]Account) {}))
			}
			b.ReportMetric(float64(b.N*e.Games)*float64(nights.Len())/b.Elapsed().Seconds(), "games/s")
		})
	}
}
