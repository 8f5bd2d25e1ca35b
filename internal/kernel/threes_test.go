package kernel

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// scrambled makes legal but senseless keeps that depend on just what it is
// allowed to see, so that a kernel that reads a wrong entry plays another game.
func scrambled(rules threes.Rules, salt uint64, seesPoints bool, reads playbook.Reads) *playbook.Book {
	strategy := threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		key := stream.Key(salt).At(uint64(playbook.Rank(turn.Roll))).At(uint64(turn.Roll.Len())).At(uint64(turn.MustKeep))
		if seesPoints {
			key = key.At(uint64(turn.Points))
		}
		if reads != playbook.ReadsNothing {
			key = key.At(uint64(int(turn.ToBeat)+3*turn.Tied+5*turn.After) % 7)
		}
		for ; ; key = key.Retry() {
			// The and of two draws keeps few dice, so that turns reach every stage.
			if keep := threes.Keep(key&(key>>8)) & threes.Lowest(turn.Roll.Len()); turn.Check(keep) == nil {
				return keep
			}
		}
	})
	return playbook.New("scrambled", rules, playbook.Ask(rules, strategy, reads))
}

// hunter keeps only one face if it can, which makes for ties and collected sixes.
func hunter(rules threes.Rules, face dice.Face) *playbook.Book {
	strategy := threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		if keep := turn.Roll.Where(func(f dice.Face) bool { return f == face }); keep != 0 {
			return keep
		}
		return threes.Lowest(1)
	})
	return playbook.New("hunter", rules, playbook.Ask(rules, strategy, playbook.ReadsNothing))
}

func everyone(rules threes.Rules, player threes.Player) threes.Table {
	return threes.Table{Rules: rules, Players: slices.Repeat([]threes.Player{player}, rules.Players)}
}

func numbers(games sim.Range) (all []uint64) {
	for batch := range Batches(games) {
		all = append(all, batch...)
	}
	return all
}

func outcomes(games *ThreesGames, players int) []threes.Outcome {
	all := make([]threes.Outcome, len(games.Winners))
	for i, winner := range games.Winners {
		all[i] = threes.Outcome{Winner: int(winner), Score: games.Score(i), Rounds: 1, Antes: slices.Repeat([]int{1}, players)}
		if games.Rolls != nil {
			all[i].Rolls = games.Rolls[i]
		}
	}
	for _, o := range games.Overtime {
		all[o.Game].Rounds, all[o.Game].Ties, all[o.Game].Antes = o.Rounds, o.Ties, slices.Clone(o.Antes)
		pot := 0
		for _, antes := range o.Antes {
			pot += antes
		}
		if pot != o.Pot {
			all[o.Game].Antes = nil
		}
	}
	return all
}

// checkThrees compares every kernel with the rule book, game for game.
func checkThrees(t testkit.Reporter, table threes.Table, seed uint64, games []uint64) []threes.Outcome {
	t.Helper()
	want, firsts := make([]threes.Outcome, len(games)), make([]threes.Score, len(games))
	for i, game := range games {
		var err error
		if want[i], err = table.Play(threes.Seeded(seed, game)); err != nil {
			t.Errorf("%v", err)
		}
		if firsts[i], err = table.FirstTurn(threes.Seeded(seed, game)); err != nil {
			t.Errorf("%v", err)
		}
	}
	for _, kernel := range Available() {
		run := newRun(t, kernel, seed)
		engine, lineup := run.Engine(), run.Lineup(table.Rules, table.Players)
		checkGames(t, engine, lineup.CountingRolls(), games, want)
		checkGames(t, engine, lineup, games, want)
		got, err := engine.FirstTurns(lineup, games)
		for i := range games {
			if err != nil || got.Score(i) != firsts[i] {
				t.Errorf("%v, first turn of game %d: want %v (error %v)", kernel, games[i], firsts[i], err)
				break
			}
		}
	}
	return want
}

func checkGames(t testkit.Reporter, engine *Engine, lineup *Lineup, games []uint64, want []threes.Outcome) {
	t.Helper()
	played, err := engine.Threes(lineup, games)
	if err != nil {
		t.Errorf("%v", err)
		return
	}
	for i, got := range outcomes(played, lineup.table.Rules.Players) {
		if !lineup.countRolls {
			got.Rolls = want[i].Rolls
		}
		if !reflect.DeepEqual(got, want[i]) {
			t.Errorf("%v, %v, game %d: got %+v, want %+v", engine.run.Used(), lineup.table.Rules, games[i], got, want[i])
			return
		}
	}
}

func TestThreesKernelsEqualThePlainEngine(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		rules := testkit.ThreesRules(t, 6)
		if rapid.IntRange(0, 9).Draw(t, "mishaps") == 5 {
			rules = testkit.WithMishaps(t, rules)
		}
		salt := rapid.Uint64().Draw(t, "salt")
		cast := []threes.Player{
			scrambled(rules, salt, false, playbook.ReadsNothing), scrambled(rules, salt, true, playbook.ReadsNothing),
			scrambled(rules, salt, true, playbook.ReadsAll), hunter(rules, 3), hunter(rules, 6),
		}
		table := everyone(rules, rapid.SampledFrom(cast).Draw(t, "everyone"))
		if rapid.Bool().Draw(t, "mixed") {
			table.Players = rapid.SliceOfN(rapid.SampledFrom(cast), rules.Players, rules.Players).Draw(t, "lineup")
		}
		checkThrees(t, table, rapid.Uint64().Draw(t, "seed"), numbers(drawGames(t, 300)))
	})
}

func TestThreesRarePaths(t *testing.T) {
	for _, tie := range []threes.TieRule{threes.RollOff, threes.Push} {
		for instant := threes.Sixes; instant <= threes.FiveOfAKind; instant++ {
			rules := threes.Rules{Players: threes.MaxPlayers, InstantWin: instant, Tie: tie}
			table := everyone(rules, hunter(rules, 3))
			table.Players[5] = hunter(rules, 6)
			instants, late, longest := 0, 0, 0
			for _, o := range checkThrees(t, table, 1, numbers(sim.Range{End: 1000})) {
				longest = max(longest, o.Rounds)
				if o.Score == threes.InstantWin {
					instants++
					late += min(o.Ties, 1)
				}
			}
			if instants == 0 || longest < 3 || tie == threes.Push && (late == 0 || longest < 7) {
				t.Errorf("%v: %d instant wins, %d after a tie, and at most %d rounds do not test the rare paths", rules, instants, late, longest)
			}
		}
	}
}

func TestThreesRejectedDraws(t *testing.T) {
	rules := threes.Atlas(2)
	table := everyone(rules, scrambled(rules, 1, false, playbook.ReadsNothing))
	for _, reroll := range []bool{false, true} {
		key := stream.Root(1, stream.ThreesRolls).At(stream.ThreesPlace(0, 0, reroll))
		var games []uint64
		// The high half of a word is rejected once in 1.7 million draws.
		for game, high := uint64(0), 0; high < 3; game++ {
			word := key.Word(stream.Counter(game))
			if uint32(word>>32)*46656 < stream.HighReject {
				games = append(games, game)
				high++
			} else if _, _, _, _, _, ok := stream.SplitHands(word); !ok && len(games) < 500 {
				games = append(games, game)
			}
		}
		checkThrees(t, table, 1, games)
	}
}

func TestAFullBatch(t *testing.T) {
	rules := threes.Classic(4)
	checkThrees(t, everyone(rules, hunter(rules, 3)), 1, numbers(sim.Range{End: Batch}))
}

func TestNobodyIsAskedAfterAnInstantWin(t *testing.T) {
	rules := threes.Classic(2)
	cheat := threes.StrategyFunc(func(threes.Turn) threes.Keep { return threes.Reroll })
	players := []threes.Player{hunter(rules, 3), playbook.New("cheat", rules, playbook.Ask(rules, cheat, playbook.ReadsAll))}
	game := uint64(0)
	for !rules.WinsAtOnce(threes.Seeded(1, game).Roll(threes.Place{Dice: threes.Hand}), false) {
		game++
	}
	checkThrees(t, threes.Table{Rules: rules, Players: players}, 1, []uint64{game})
	for _, kernel := range Available() {
		run := newRun(t, kernel, 1)
		_, err := run.Engine().Threes(run.Lineup(rules, players), []uint64{game, game + 1})
		if err == nil || !strings.Contains(err.Error(), "strategy cheat: keeps nothing") {
			t.Errorf("%v: an illegal keep gave %v", kernel, err)
		}
	}
}
