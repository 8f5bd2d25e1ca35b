package threesodds_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// rounding bounds the gap between two exact methods.
const rounding = 1e-10

var tableStrategies = []string{
	"keep-all", "keep-one", "threes-only", "threshold:1", "ladder:0/1/1/2", "random", "min-score", "beat-target", "optimal",
}

// A sample gathers the mean of a figure over games.
type sample struct{ n, sum, squares float64 }

func (s *sample) add(x int) { s.n, s.sum, s.squares = s.n+1, s.sum+float64(x), s.squares+float64(x*x) }

// check adds one to the sum of squares, for an event too rare to have been seen.
func (s *sample) check(t *rapid.T, what string, want float64) {
	mean := s.sum / s.n
	testkit.Near(t, what, mean, want, testkit.Sigmas*math.Sqrt(((s.squares+1)/s.n-mean*mean)/s.n))
}

func TestEngineAgrees(t *testing.T) {
	const games = 1500
	coach, ctx := newCoach(t), t.Context()
	testkit.Check(t, func(t *rapid.T) {
		rules := testkit.WithMishaps(t, testkit.ThreesRules(t, 4))
		names := rapid.SliceOfN(rapid.SampledFrom(tableStrategies), rules.Players, rules.Players).Draw(t, "lineup")
		if rapid.IntRange(0, 2).Draw(t, "with a best response") == 2 {
			names[rapid.IntRange(0, rules.Players-1).Draw(t, "its seat")] = "best-response"
		}
		table := threes.Table{Rules: rules, Players: seat(t, coach, rules, names...)}
		seed := rapid.Uint64().Draw(t, "seed")
		var rolls, rounds, ties, pots, scores sample
		wins, nets := make([]int, rules.Players), make([]sample, rules.Players)
		for game := range uint64(games) {
			o := must(table.Play(threes.Seeded(seed, game)))(t)
			pot := sum(o.Antes)
			wins[o.Winner]++
			o.Antes[o.Winner] -= pot
			for i, paid := range o.Antes {
				nets[i].add(-paid)
			}
			rolls.add(o.Rolls)
			rounds.add(o.Rounds)
			ties.add(o.Ties)
			pots.add(pot)
			scores.add(int(o.Score))
		}
		odds := must(threesodds.Game(ctx, rules, table.Players))(t)
		for i := range wins {
			testkit.Rate(t, "wins", wins[i], games, odds.Wins[i])
			nets[i].check(t, "net", odds.Net[i])
		}
		l := must(threesodds.Length(ctx, rules, table.Players))(t)
		rolls.check(t, "rolls", l.Rolls)
		rounds.check(t, "rounds", l.Rounds)
		ties.check(t, "ties", l.Ties)
		pots.check(t, "pot", l.Pot)
		score := 0.0
		for _, c := range l.Scores {
			score += float64(c.Score) * c.P
		}
		scores.check(t, "winning score", score)
	})
}

func sum[T int | float64](values []T) (total T) {
	for _, v := range values {
		total += v
	}
	return total
}

func TestFirstTurnAgreesWithEngine(t *testing.T) {
	const turns = 60_000
	rules := threes.Atlas(2)
	rules.OffTable, rules.Sadness = 0.3, 9
	for _, name := range []string{"random", "optimal"} {
		table := threes.Table{Rules: rules, Players: seat(t, newCoach(t), rules, name)}
		counts := map[threes.Score]int{}
		for game := range uint64(turns) {
			counts[must(table.FirstTurn(threes.Seeded(1, game)))(t)]++
		}
		for _, c := range must(threesodds.FirstTurn(rules, table.Players[0]))(t) {
			testkit.Rate(t, fmt.Sprint(name, " ends with ", c.Score), counts[c.Score], turns, c.P)
			delete(counts, c.Score)
		}
		if len(counts) > 0 {
			t.Errorf("%s: the engine also ended turns with %v", name, counts)
		}
	}
}

const wary = `
def keep(turn):
    if turn.thrown_off == 2 or turn.unscored == 1:
        return turn.roll
    return turn.roll[:turn.must_keep]
`

func TestAScriptThatHeedsMishapsAgreesWithEngine(t *testing.T) {
	const games = 20_000
	rules, coach := clumsy(threes.Classic(3)), newCoach(t)
	script, plain := must(strategy.Script("wary.star", wary))(t), must(strategy.Parse("keep-one"))(t)
	compiled := must(coach.Seat(rules, []strategy.Plan{script, script, plain}))(t)
	odds := must(threesodds.Game(t.Context(), rules, compiled))(t)

	// This player is asked at every roll, so no page stands between it and the engine.
	direct := threes.Always(threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		if turn.ThrownOff == 2 || turn.Unscored == 1 {
			return threes.Lowest(turn.Roll.Len())
		}
		return threes.Lowest(1)
	}))
	tables := [2]threes.Table{
		{Rules: rules, Players: compiled},
		{Rules: rules, Players: []threes.Player{direct, direct, compiled[2]}},
	}
	wins := make([]int, rules.Players)
	for game := range uint64(games) {
		got, want := must(tables[0].Play(threes.Seeded(1, game)))(t), must(tables[1].Play(threes.Seeded(1, game)))(t)
		if got.Winner != want.Winner || got.Rolls != want.Rolls {
			t.Fatalf("game %d is %+v from the script's pages, and %+v without", game, got, want)
		}
		wins[got.Winner]++
	}
	for i := range wins {
		testkit.Rate(t, fmt.Sprint("seat ", i+1), wins[i], games, odds.Wins[i])
	}
}

// disguised hides that a player sees only the standing, so that no seats merge.
type disguised struct{ *playbook.Book }

func TestMergingSeatsChangesNothing(t *testing.T) {
	for _, rules := range []threes.Rules{threes.Classic(5), threes.Atlas(5)} {
		rules.OffTable, rules.Sadness = 0.1, 7
		pair := seat(t, newCoach(t), rules, "beat-target", "optimal")
		against := must(threesodds.NewField(rules, pair[1]).Against(t.Context(), pair[0]))(t)
		for own := range rules.Players {
			players := slices.Repeat(pair[1:2], rules.Players)
			players[own] = pair[0]
			merged := must(threesodds.Game(t.Context(), rules, players))(t)
			players[own] = disguised{pair[0].(*playbook.Book)}
			apart := must(threesodds.Game(t.Context(), rules, players))(t)
			for i := range players {
				testkit.Near(t, "wins", merged.Wins[i], apart.Wins[i], rounding)
				testkit.Near(t, "net", merged.Net[i], apart.Net[i], rounding)
			}
			testkit.Near(t, "wins against the field", against.Wins[own], apart.Wins[own], rounding)
			testkit.Near(t, "net against the field", against.Net[own], apart.Net[own], rounding)
		}
	}
}

func TestLargestTablesConserveChanceAndMoney(t *testing.T) {
	for _, c := range []struct {
		rules  threes.Rules
		lineup []string
	}{
		{threes.Classic(threes.MaxPlayers), []string{"threes-only", "beat-target", "threes-only"}},
		{threes.Atlas(threes.MaxPlayers), tableStrategies[:8]},
		{threes.Classic(threesodds.MaxMixed), tableStrategies[:8]},
	} {
		odds := must(threesodds.Game(t.Context(), c.rules, seat(t, newCoach(t), c.rules, c.lineup...)))(t)
		testkit.Near(t, "all wins", sum(odds.Wins), 1, rounding)
		testkit.Near(t, "all nets", sum(odds.Net), 0, 100*rounding) // a pot is about 100 antes
	}
}

// Giving a tie to the earlier seat would make this 53.9%.
func TestATieFavoursNeitherSeat(t *testing.T) {
	rules := threes.Rules{Players: 2, InstantWin: threes.NoInstantWin}
	odds := must(threesodds.Game(t.Context(), rules, seat(t, newCoach(t), rules, "threes-only")))(t)
	testkit.Near(t, "seat 1", odds.Wins[0], 0.5, rounding)
}

func TestRefusals(t *testing.T) {
	rules := threes.Classic(threesodds.MaxMixed + 1)
	mixed := seat(t, newCoach(t), rules, "keep-all", "keep-one", "min-score")
	if _, err := threesodds.Game(t.Context(), rules, mixed); err == nil || !strings.Contains(err.Error(), "method simulate") {
		t.Errorf("a mixed lineup past the limit: %v", err)
	}
	if threesodds.Check(rules, mixed[1:]) == nil || threesodds.Check(threes.Classic(2), make([]threes.Player, 2)) == nil {
		t.Error("a table with an empty seat was accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := threesodds.Length(ctx, rules, slices.Repeat(mixed[:1], rules.Players)); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}
