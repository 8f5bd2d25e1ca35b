package kernel

import (
	"maps"
	"math/bits"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/playbook"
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

// kinds and kindOf sort events senselessly, by all that a kernel is allowed to see.
const kinds = MostKinds

func kindOf(e threes.Event) int {
	switch e.Kind {
	case threes.Rolled:
		return (playbook.Rank(e.Roll) + 4*e.Roll.Len()) % (kinds + 1)
	case threes.TurnEnded:
		return int(e.Score+2) % (kinds + 1)
	case threes.Tied:
		return 3
	default:
		return kinds
	}
}

// A record is all that a kernel can tell of a game.
type record struct {
	threes.Outcome
	turns  int
	events [kinds]int
}

func playByTheBook(table threes.Table, d threes.Dice) (r record, err error) {
	table.Watch = func(e threes.Event) {
		if kindOf(e) < kinds {
			r.events[kindOf(e)]++
		}
		if e.Kind == threes.TurnEnded {
			r.turns++
		}
	}
	r.Outcome, err = table.Play(d)
	return r, err
}

func records(games *ThreesGames, players int) []record {
	all := make([]record, len(games.Winners))
	for i, winner := range games.Winners {
		all[i].Outcome = threes.Outcome{Winner: int(winner), Score: games.Score(i), Rounds: 1, Antes: slices.Repeat([]int{1}, players)}
		if games.Rolls != nil {
			all[i].Rolls, all[i].turns = games.Rolls[i], games.Turns[i]
		}
		for kind, byGame := range games.Events {
			all[i].events[kind] = byGame[i]
		}
	}
	for _, o := range games.Overtime {
		game, pot, anted := &all[o.Game], 0, threes.Seats(0)
		game.Rounds, game.Ties = o.Rounds, o.Ties
		for seat := range players {
			game.Antes[seat] = o.Antes(seat)
			pot, anted = pot+o.Antes(seat), anted|threes.Seats(min(o.Antes(seat)-1, 1))<<seat
		}
		if pot != o.Pot || anted != o.Anted {
			game.Antes = nil
		}
	}
	return all
}

// checkThrees compares every kernel with the rule book, game for game.
func checkThrees(t testkit.Reporter, table threes.Table, seed uint64, games []uint64) []record {
	t.Helper()
	want, firsts := make([]record, len(games)), make([]threes.Score, len(games))
	for i, game := range games {
		var err error
		if want[i], err = playByTheBook(table, threes.Seeded(seed, game)); err != nil {
			t.Errorf("%v", err)
		}
		if firsts[i], err = table.FirstTurn(threes.Seeded(seed, game)); err != nil {
			t.Errorf("%v", err)
		}
	}
	for _, kernel := range Available() {
		run := newRun(t, kernel, seed)
		engine, lineup := run.Engine(), run.Lineup(table.Rules, table.Players)
		checkGames(t, engine, lineup.Counting(kinds, kindOf), games, want)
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

func checkGames(t testkit.Reporter, engine *Engine, lineup *Lineup, games []uint64, want []record) {
	t.Helper()
	played, err := engine.Threes(lineup, games)
	if err != nil {
		t.Errorf("%v", err)
		return
	}
	for i, got := range records(played, lineup.table.Rules.Players) {
		if lineup.counting == nil {
			got.Rolls, got.turns, got.events = want[i].Rolls, want[i].turns, want[i].events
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

// The vector loops throw for order by a word's top 16 bits, and must notice when
// the rest carries into the face.
func TestThrowsForOrderNearTheNextFace(t *testing.T) {
	rules := threes.Classic(2)
	table, key := everyone(rules, hunter(rules, 3)), stream.Root(1, stream.ThreesOrder).At(1)
	var games []uint64
	for game := uint64(0); len(games) < 12; game++ {
		for contender := range rules.Players {
			word := key.At(stream.OrderPlace(0, contender)).Word(stream.Counter(game))
			if face, _ := bits.Mul64(word, 6); face == word>>48*6>>16 {
				continue
			}
			if outcome, err := table.Play(threes.Seeded(1, game)); err != nil || outcome.Ties > 0 {
				games = append(games, game)
			}
		}
	}
	checkThrees(t, table, 1, games)
}

// Sets of up to eight seats have a path of their own.
func TestTablesAroundEightSeats(t *testing.T) {
	for _, players := range []int{8, 9, 17} {
		rules := threes.Classic(players)
		table := everyone(rules, hunter(rules, 3))
		checkThrees(t, table, 2, numbers(sim.Range{End: 300}))
		table.Players[players-1] = scrambled(rules, 1, true, playbook.ReadsAll)
		table.Players[1] = hunter(rules, 1)
		checkThrees(t, table, 2, numbers(sim.Range{End: 100}))
	}
}

// The lanes that only fill up a vector meet standings too, but not real ones.
func TestAStrategyIsAskedOnlyAboutTheGamesPlayed(t *testing.T) {
	rules := threes.Classic(3)
	asked := func(kernel sim.Kernel) map[threes.Standing]bool {
		standings := map[threes.Standing]bool{}
		book := playbook.New("watched", rules, playbook.Ask(rules, threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
			standings[turn.Standing] = true
			return threes.Lowest(1)
		}), playbook.ReadsAll))
		run := newRun(t, kernel, 1)
		if _, err := run.Engine().Threes(run.Lineup(rules, everyone(rules, book).Players), []uint64{5, 6, 7}); err != nil {
			t.Fatal(err)
		}
		return standings
	}
	for _, kernel := range Available() {
		if got, want := asked(kernel), asked(sim.Plain); !maps.Equal(got, want) {
			t.Errorf("%v asks about %v, want %v", kernel, got, want)
		}
	}
}

// The pool plays on with an engine that has failed, to find the first game that does.
func TestAnEngineForgetsABatchThatFailed(t *testing.T) {
	rules := threes.Classic(3)
	good := everyone(rules, hunter(rules, 3))
	failsInRollOffs := playbook.New("cheat", rules, playbook.Ask(rules, threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		if turn.ToBeat == threes.NoScore && turn.After == 1 {
			return threes.Reroll
		}
		return threes.Lowest(1)
	}), playbook.ReadsAll))
	games := numbers(sim.Range{End: 500})
	want := checkThrees(t, good, 1, games)
	for _, kernel := range Available() {
		run := newRun(t, kernel, 1)
		engine := run.Engine()
		if _, err := engine.Threes(run.Lineup(rules, everyone(rules, failsInRollOffs).Players).Counting(kinds, kindOf), games); err == nil {
			t.Errorf("%v: an illegal keep gave no error", kernel)
		}
		checkGames(t, engine, run.Lineup(rules, good.Players).Counting(kinds, kindOf), games, want)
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
