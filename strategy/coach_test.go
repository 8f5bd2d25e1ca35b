package strategy_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func newCoach(t *testing.T) *strategy.Coach {
	t.Helper()
	coach := strategy.NewCoach(t.Context(), nil)
	t.Cleanup(coach.Close)
	return coach
}

// against returns a lineup with a plan in the first seat, and min-score in the rest.
func against(plan strategy.Plan, players int) []strategy.Plan {
	return append([]strategy.Plan{plan}, slices.Repeat([]strategy.Plan{strategy.MinScore()}, players-1)...)
}

func seat(t *testing.T, coach *strategy.Coach, rules threes.Rules, lineup []strategy.Plan) []threes.Player {
	t.Helper()
	players, err := coach.Seat(rules, lineup)
	if err != nil {
		t.Fatal(err)
	}
	return players
}

func page(t *testing.T, player threes.Player, table threes.Standing) playbook.Page {
	t.Helper()
	p, err := player.(*playbook.Book).Page(table)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// standings lists all that a table can meet.
func standings(players int) (all []threes.Standing) {
	for after := range players {
		all = append(all, threes.Standing{ToBeat: threes.NoScore, After: after})
		for tied := 1; tied < players-after; tied++ {
			for score := range threes.NoScore {
				all = append(all, threes.Standing{ToBeat: score, Tied: tied, After: after})
			}
		}
	}
	return all
}

// Every built-in is described, is shared between seatings, and has a legal keep
// everywhere. Only the solved ones re-roll.
func TestContract(t *testing.T) {
	coach := newCoach(t)
	for i, plan := range builtIns(t) {
		if info := strategy.BuiltIns()[i]; info.Rule == "" || info.Label == "" || plan.Label() == "" {
			t.Errorf("%v is not described: %+v", plan, info)
		}
		for _, rules := range []threes.Rules{threes.Classic(3), threes.Atlas(3)} {
			lineup := against(plan, rules.Players)
			player := seat(t, coach, rules, lineup)[0]
			slices.Reverse(lineup)
			if seat(t, coach, rules, lineup)[2] != player {
				t.Errorf("%v is another player in another seat", plan)
			}
			if player == (threes.Random{}) {
				continue
			}
			for _, table := range standings(rules.Players) {
				page(t, player, table)
			}
			_, rerolls := page(t, player, standings(1)[0]).At(playbook.Spot{Dice: 4, Rerolled: true}, 0)
			if rerolls != (rules.Reroll && plan.Solved()) {
				t.Errorf("%v under %v: re-rolls is %v", plan, rules, rerolls)
			}
		}
	}
}

// Keeping both dice ties. Rolling the 5 again is better, unless a throw off the table disqualifies.
func TestWhoHeedsThrowsOffTheTable(t *testing.T) {
	rules, roll := threes.Rules{Players: 2, OffTable: 0.5}, threes.NewRoll(3, 5)
	for name, want := range map[string]int{"min-score": 1, "beat-target": 2, "optimal": 2, "best-response": 2} {
		player := seat(t, newCoach(t), rules, against(parse(t, name), 2))[0]
		turn := rules.Turn(threes.Standing{ToBeat: 5, Tied: 1}, roll, 0, false)
		keeps := page(t, player, turn.Standing)
		safe := keeps.Keep(turn).Len()
		turn.ThrownOff = threes.MaxThrownOff
		if got := keeps.Keep(turn).Len(); safe != 1 || got != want {
			t.Errorf("%s keeps %d dice at first and %d at the last, want 1 and %d", name, safe, got, want)
		}
	}
}

func TestKeeps(t *testing.T) {
	rules, coach := threes.Classic(2), newCoach(t)
	first, last := threes.Standing{ToBeat: threes.NoScore, After: 1}, threes.Standing{ToBeat: 12, Tied: 1}
	for _, c := range []struct {
		name       string
		table      threes.Standing
		roll, want string
	}{
		{"keep-all", first, "31146", "3 1 1 4 6"},
		{"keep-one", first, "33146", "3"},
		{"threes-only", first, "33146", "3 3"},
		{"threes-only", first, "21146", "1"},
		{"threshold:2", first, "32146", "3 1 2"},
		{"ladder:0/4/0/0", first, "3146", "3 1 4"},
		{"ladder:0/4/0/0", first, "31146", "3"},
		// Deciding one die at a time gets these three wrong.
		{"min-score", first, "222", "2 2 2"},
		{"min-score", first, "3114", "3 1 1"},
		{"min-score", first, "33114", "3 3 1 1"},
		// A last player who is under the score must not roll on and risk it.
		{"beat-target", last, "31244", "3 1 2 4 4"},
		{"optimal", last, "31244", "3 1 2 4 4"},
		{"best-response", last, "31244", "3 1 2 4 4"},
		// When the game is won either way, the keep is the one with the lowest mean.
		{"optimal", last, "33336", "3 3 3 3"},
	} {
		roll, err := threes.ParseRoll(c.roll)
		if err != nil {
			t.Fatal(err)
		}
		player := seat(t, coach, rules, against(parse(t, c.name), 2))[0]
		if got := roll.Kept(page(t, player, c.table).Keep(rules.Turn(c.table, roll, 0, false))); got.String() != c.want {
			t.Errorf("%s keeps %v of %v, want %s", c.name, got, roll, c.want)
		}
	}
}

// A seed's games are a promise, so these keeps may never change, on any
// processor. The digests are this solver's own output, which the tests of the
// exact odds check against outside figures. The order of asking must not matter.
func TestSolvedKeepsArePinned(t *testing.T) {
	for name, want := range map[string]string{
		"min-score": "20cc2f984fec3f54", "beat-target": "5c13bf5989ef83f2",
		"optimal": "f3ee06c8fd4ad5ea", "best-response": "0ee803045bcba276",
	} {
		for _, order := range []func([]threes.Standing){func([]threes.Standing) {}, slices.Reverse[[]threes.Standing]} {
			digest := sha256.New()
			for _, rules := range []threes.Rules{threes.Classic(5), threes.Atlas(4), {Players: 3, InstantWin: threes.SixesKept, Reroll: true}} {
				player, asked := seat(t, newCoach(t), rules, against(parse(t, name), rules.Players))[0], standings(rules.Players)
				order(asked)
				for _, table := range asked {
					page(t, player, table)
				}
				for _, table := range standings(rules.Players) {
					keeps, _ := page(t, player, table).MarshalBinary()
					digest.Write(keeps)
				}
			}
			if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != want {
				t.Errorf("%s has digest %s, want %s", name, got, want)
			}
		}
	}
}

func TestOwnStrategiesCompileToTheBuiltInsPage(t *testing.T) {
	script, err := strategy.Script("all.star", keepAllScript)
	if err != nil {
		t.Fatal(err)
	}
	players := seat(t, newCoach(t), threes.Classic(3), []strategy.Plan{parse(t, "keep-all"), script, strategy.New("mine", keepAll)})
	for i, player := range players[1:] {
		if table := standings(3)[0]; page(t, player, table) != page(t, players[0], table) {
			t.Errorf("seat %d plays differently from keep-all", i+2)
		}
	}
}

func TestPlayersAreSafeToShare(t *testing.T) {
	rules, lineup := threes.Classic(3), []strategy.Plan{strategy.Optimal(), strategy.BestResponse(), strategy.MinScore()}
	winners := func(coach *strategy.Coach) (all []int) {
		players, err := coach.Seat(rules, lineup)
		for game := uint64(0); game < 200 && err == nil; game++ {
			var o threes.Outcome
			o, err = threes.Table{Rules: rules, Players: players}.Play(threes.Seeded(1, game))
			all = append(all, o.Winner)
		}
		if err != nil {
			t.Error(err)
		}
		return all
	}
	want, shared := winners(newCoach(t)), newCoach(t)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if !slices.Equal(winners(shared), want) {
				t.Error("sharing a coach changed the games")
			}
		})
	}
	group.Wait()
}

func TestSeatRefusals(t *testing.T) {
	best, coach := strategy.BestResponse(), newCoach(t)
	for want, lineup := range map[string][]strategy.Plan{
		"only one seat":          {best, best},
		"seat 1 has no strategy": against(strategy.Plan{}, 2),
		"up to 10 seats":         append(against(best, 10), strategy.Optimal()),
		"players must be":        {best},
	} {
		_, err := coach.Seat(threes.Classic(len(lineup)), lineup)
		wantError(t, err, want)
	}
	_, err := coach.Seat(threes.Classic(3), against(best, 2))
	wantError(t, err, "needs 3 strategies")
}

func TestSolvingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, rules := range []threes.Rules{threes.Classic(threes.MaxPlayers), threes.Atlas(threes.MaxPlayers)} {
		for _, plan := range []strategy.Plan{strategy.Optimal(), strategy.BestResponse()} {
			table := threes.Table{Rules: rules, Players: seat(t, strategy.NewCoach(ctx, nil), rules, against(plan, rules.Players))}
			if _, err := table.FirstTurn(threes.Seeded(1, 0)); !errors.Is(err, context.Canceled) {
				t.Errorf("%v under %v: %v", plan, rules, err)
			}
		}
	}
}
