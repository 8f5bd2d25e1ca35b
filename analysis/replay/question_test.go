package replay_test

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/replay"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func handicapTable() []lcr.Rules {
	rules := lcr.Standard(4)
	rules.Chips, rules.MaxDice = []int{2, 0, 1, 5}, lcr.FirstLap
	return []lcr.Rules{rules}
}

// houseTable has every house rule.
func houseTable(threeWilds lcr.WildsRule) []lcr.Rules {
	rules := lcr.Wilds(4)
	rules.Chips, rules.Finish, rules.KnockOut, rules.ThreeWilds = []int{3, 1, 2, 4}, lcr.AllDots, lcr.OutAfter(2), threeWilds
	rules.Steal = lcr.Steals{lcr.RobPoorest(), lcr.RobAtRandom(), lcr.RobNext(), lcr.RobRichest()}
	return []lcr.Rules{rules}
}

func oneIf(so bool) float64 {
	if so {
		return 1
	}
	return 0
}

func eventRows(a *analysis.Answer, event string) []cell.Row {
	return slices.DeleteFunc(slices.Clone(a.Rows), func(r cell.Row) bool { return r.Text("event") != event })
}

func TestReplayContract(t *testing.T) {
	for name, q := range map[string]analysis.Question{
		"lcr":             analysis.LCRReplay{Tables: asktest.LCRTables(2)},
		"lcr by chair":    analysis.LCRReplay{Tables: handicapTable(), ByChair: true, Find: "comeback"},
		"lcr house rules": analysis.LCRReplay{Tables: houseTable(lcr.WildsTakePot), ByChair: true, Find: "most-deals"},
		"lcr party":       analysis.LCRReplay{Tables: asktest.LCRTables(20), Game: 100_000_000_000},
		"threes":          analysis.ThreesReplay{Tables: asktest.Classic(2), Lineup: asktest.Plans(t, "optimal"), Game: run.MaxGames},
		"threes party":    analysis.ThreesReplay{Tables: asktest.Classic(20), Lineup: asktest.Plans(t, "min-score"), Find: "tie"},
		"threes instant":  analysis.ThreesReplay{Tables: []threes.Rules{threes.Atlas(4)}, Lineup: asktest.Plans(t, "keep-one"), Find: "instant-win"},
		"threes mishaps":  analysis.ThreesReplay{Tables: asktest.Clumsy(3), Lineup: asktest.Plans(t, "random", "optimal", "keep-all"), ByChair: true, Find: "longest"},
		"threes at night": analysis.ThreesReplay{Tables: asktest.Classic(4), Lineup: asktest.Plans(t, "optimal"), GamesPerNight: 20, Bankroll: 3, Find: "biggest-pot"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if a := asktest.CheckContract(t, q, analysis.Options{Method: analysis.Simulate, Games: 3000, Seed: 3}); strings.Contains(strings.ToLower(asktest.Said(a)), "exact") {
				t.Errorf("a replay calls itself exact: %s", asktest.Said(a))
			}
		})
	}
}

// The runs are played by the kernels and the replays by the plain engines.
func TestReplaysAddUpToTheRun(t *testing.T) {
	const games = 120
	alike, atlas := asktest.Plans(t, "min-score"), []threes.Rules{threes.Atlas(3)}
	for name, c := range map[string]struct {
		run    analysis.Question
		noun   string
		replay func(game uint64) analysis.Question
	}{
		"lcr": {analysis.LCRSeats{Tables: handicapTable()}, "seat", func(g uint64) analysis.Question { return analysis.LCRReplay{Tables: handicapTable(), Game: g} }},
		"chairs": {analysis.LCRSeats{Tables: handicapTable(), ByChair: true}, "chair", func(g uint64) analysis.Question {
			return analysis.LCRReplay{Tables: handicapTable(), ByChair: true, Game: g}
		}},
		"house rules": {analysis.LCRSeats{Tables: houseTable(lcr.WildsTakePot), ByChair: true}, "chair", func(g uint64) analysis.Question {
			return analysis.LCRReplay{Tables: houseTable(lcr.WildsTakePot), ByChair: true, Game: g}
		}},
		"threes": {analysis.ThreesSeats{Tables: asktest.Classic(3), Lineup: alike}, "seat", func(g uint64) analysis.Question {
			return analysis.ThreesReplay{Tables: asktest.Classic(3), Lineup: alike, Game: g}
		}},
		"lineup": {analysis.ThreesSeats{Tables: atlas, Lineup: asktest.Plans(t, "keep-all", "threes-only", "keep-one"), ByChair: true}, "chair", func(g uint64) analysis.Question {
			return analysis.ThreesReplay{Tables: atlas, Lineup: asktest.Plans(t, "keep-all", "threes-only", "keep-one"), ByChair: true, Game: g}
		}},
		"mishaps": {analysis.ThreesSeats{Tables: asktest.Clumsy(2), Lineup: asktest.Plans(t, "random")}, "seat", func(g uint64) analysis.Question {
			return analysis.ThreesReplay{Tables: asktest.Clumsy(2), Lineup: asktest.Plans(t, "random"), Game: g}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var wins, nets [5]float64
			for game := range uint64(games) {
				a := asktest.Ask(t, c.replay(game+1), analysis.Options{Seed: 5}).Answer(nil)
				win := eventRows(a, "win")[0]
				wins[int(win.Number(c.noun))]++
				nets[int(win.Number(c.noun))] += win.Number("pot")
				for _, ante := range eventRows(a, "ante") {
					nets[int(ante.Number(c.noun))]--
				}
			}
			_, antes := c.run.(analysis.ThreesSeats)
			for i, row := range asktest.Ask(t, c.run, analysis.Options{Games: games, Seed: 5}).Answer(nil).Rows {
				if row.Number("wins") != wins[i+1] || antes && row.Number("net") != nets[i+1]/games {
					t.Errorf("the replays give %v wins and a net of %v, but the run has %v", wins[i+1], nets[i+1]/games, row)
				}
			}
		})
	}
}

func TestReplaysAddUpToTheNights(t *testing.T) {
	const perNight, nights = 10, 6
	lineup := asktest.Plans(t, "keep-all", "threes-only", "keep-one")
	var nets [4]float64
	unplayed := 0
	for game := range uint64(perNight * nights) {
		result, err := analysis.Ask(t.Context(), analysis.ThreesReplay{Tables: asktest.Classic(3), Lineup: lineup, Game: game + 1, GamesPerNight: perNight, Bankroll: 2}, analysis.Options{})
		if err != nil && strings.Contains(err.Error(), "never played") {
			unplayed++
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		a := result.Answer(nil)
		if opens := len(eventRows(a, "opening")) > 0; opens != (game%perNight == 0) {
			t.Errorf("game %d has an opening roll: %v", game+1, opens)
		}
		win := eventRows(a, "win")[0]
		nets[int(win.Number("chair"))] += win.Number("pot")
		for _, ante := range eventRows(a, "ante") {
			nets[int(ante.Number("chair"))]--
		}
	}
	run := asktest.Ask(t, analysis.Night{Tables: asktest.Classic(3), Lineup: lineup, GamesPerNight: perNight, Bankroll: 2}, analysis.Options{Games: perNight * nights})
	for i, row := range run.Answer(nil).Rows {
		if row.Number("net") != nets[i+1]/nights || unplayed == 0 {
			t.Errorf("the replays, less %d unplayed, give a net of %v, but the run has %v", unplayed, nets[i+1]/nights, row)
		}
	}
}

// Each kind is judged afresh here, from the rows of every game's replay.
func TestFindPicksTheRightGame(t *testing.T) {
	const games = 400
	has := func(a *analysis.Answer, column, value string) float64 {
		return oneIf(slices.ContainsFunc(a.Rows, func(r cell.Row) bool { return r.Text(column) == value }))
	}
	win := func(a *analysis.Answer) cell.Row { return eventRows(a, "win")[0] }
	rolled := func(a *analysis.Answer) float64 { return float64(len(eventRows(a, "roll"))) }
	lcrMerits := map[string]func(*analysis.Answer) float64{
		"comeback": func(a *analysis.Answer) float64 {
			return oneIf(slices.ContainsFunc(eventRows(a, "roll"), func(r cell.Row) bool {
				return r.Text("deal") == win(a).Text("deal") && chipsIn(r)[int(win(a).Number("seat"))-1] == 0
			}))
		},
		"longest": rolled, "shortest": func(a *analysis.Answer) float64 { return -rolled(a) },
		"landslide": func(a *analysis.Answer) float64 { return float64(chipsIn(win(a))[int(win(a).Number("seat"))-1]) },
	}
	threesMerits := map[string]func(*analysis.Answer) float64{
		"comeback": func(a *analysis.Answer) float64 {
			tied := slices.DeleteFunc(eventRows(a, "tie"), func(r cell.Row) bool { return r.Text("seat") != win(a).Text("seat") })
			return oneIf(len(tied) < int(win(a).Number("pot"))/3-1)
		},
		"instant-win":  func(a *analysis.Answer) float64 { return has(a, "score", "instant-win") },
		"tie":          func(a *analysis.Answer) float64 { return has(a, "event", "tie") },
		"perfect":      func(a *analysis.Answer) float64 { return oneIf(win(a).Text("score") == "0") },
		"hallelujah":   func(a *analysis.Answer) float64 { return has(a, "call", "Hallelujah!") },
		"forfeit":      func(a *analysis.Answer) float64 { return has(a, "score", "forfeit") },
		"disqualified": func(a *analysis.Answer) float64 { return has(a, "score", "disqualified") },
		"longest":      rolled, "biggest-pot": func(a *analysis.Answer) float64 { return win(a).Number("pot") },
		"worst-win": func(a *analysis.Answer) float64 {
			if win(a).Text("score") == "instant-win" {
				return -1
			}
			return win(a).Number("score")
		},
	}
	houseMerits := maps.Clone(lcrMerits)
	maps.Copy(houseMerits, map[string]func(*analysis.Answer) float64{
		"dead-deal":   func(a *analysis.Answer) float64 { return has(a, "event", "dead-deal") },
		"most-deals":  func(a *analysis.Answer) float64 { return win(a).Number("deal") },
		"knock-out":   func(a *analysis.Answer) float64 { return has(a, "event", "knock-out") },
		"theft":       func(a *analysis.Answer) float64 { return has(a, "event", "theft") },
		"three-wilds": func(a *analysis.Answer) float64 { return has(a, "wilds", "3") },
	})
	if len(houseMerits) != len(replay.LCRKinds()) || len(threesMerits) != len(replay.ThreesKinds()) {
		t.Error("a kind is not tested")
	}
	calm := maps.Clone(threesMerits)
	delete(calm, "forfeit")
	delete(calm, "disqualified")
	lineup, atlas := asktest.Plans(t, "threshold:1", "threes-only", "keep-one"), []threes.Rules{threes.Atlas(3)}
	for name, c := range map[string]struct {
		merits map[string]func(*analysis.Answer) float64
		replay func(uint64, replay.Kind) analysis.Question
	}{
		"lcr": {lcrMerits, func(g uint64, k replay.Kind) analysis.Question {
			return analysis.LCRReplay{Tables: asktest.LCRTables(3), Game: g, Find: k}
		}},
		"house rules": {houseMerits, func(g uint64, k replay.Kind) analysis.Question {
			return analysis.LCRReplay{Tables: houseTable(lcr.WildsTakePot), ByChair: true, Game: g, Find: k}
		}},
		"wilds win": {houseMerits, func(g uint64, k replay.Kind) analysis.Question {
			return analysis.LCRReplay{Tables: houseTable(lcr.WildsWin), ByChair: true, Game: g, Find: k}
		}},
		"threes": {calm, func(g uint64, k replay.Kind) analysis.Question {
			return analysis.ThreesReplay{Tables: atlas, Lineup: lineup, ByChair: true, Game: g, Find: k}
		}},
		"mishaps": {threesMerits, func(g uint64, k replay.Kind) analysis.Question {
			return analysis.ThreesReplay{Tables: asktest.Clumsy(3), Lineup: lineup, Game: g, Find: k}
		}},
		"nights": {calm, func(g uint64, k replay.Kind) analysis.Question {
			return analysis.ThreesReplay{Tables: atlas, Lineup: lineup, Game: g, Find: k, GamesPerNight: 8}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			all := make([]*analysis.Answer, games)
			for game := range all {
				all[game] = asktest.Ask(t, c.replay(uint64(game+1), ""), analysis.Options{}).Answer(nil)
			}
			for kind, merit := range c.merits {
				checkFind(t, c.replay(0, replay.Kind(kind)), list.Map(all, merit))
			}
		})
	}
}

// checkFind expects the first game of most merit, or an error if none has any.
func checkFind(t *testing.T, q analysis.Question, merits []float64) {
	t.Helper()
	want := slices.Index(merits, slices.Max(merits)) + 1
	for i, k := range kernel.Available() {
		result, err := analysis.Ask(t.Context(), q, analysis.Options{Games: uint64(len(merits)), Kernel: k, Workers: 1 + 3*i})
		if slices.Min(merits) == 0 && slices.Max(merits) == 0 {
			if err == nil || !strings.Contains(err.Error(), "has no game") {
				t.Errorf("%+v: got %v, want no game", q, err)
			}
		} else if err != nil {
			t.Error(err)
		} else if got := result.Answer(nil).Rows[0].Number("game"); int(got) != want {
			t.Errorf("%+v on %v: found game %v, want %d", q, k, got, want)
		}
	}
}

func TestFindCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := analysis.Ask(ctx, analysis.LCRReplay{Tables: asktest.LCRTables(4), Find: "longest"}, analysis.Options{Games: run.MaxGames, Progress: func(p analysis.Progress) {
		if p.Done > 0 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLongGamesAreAbridged(t *testing.T) {
	crowd := lcr.Standard(20)
	crowd.Chips = slices.Repeat([]int{lcr.MaxChips}, 20)
	// At so large a table the lowest score is often shared.
	stubborn := threes.Rules{Players: threes.MaxPlayers, Tie: threes.Push, InstantWin: threes.NoInstantWin}
	for _, q := range []analysis.Question{analysis.LCRReplay{Tables: []lcr.Rules{crowd}}, analysis.ThreesReplay{Tables: []threes.Rules{stubborn}, Lineup: asktest.Plans(t, "threes-only"), Find: "longest"}} {
		a := asktest.CheckContract(t, q, analysis.Options{Games: 500})
		if rolls := eventRows(a, "roll"); len(rolls) > replay.MostRolls || !strings.Contains(asktest.Said(a), "only its beginning and its end") {
			t.Errorf("%d rolls are told, and it says %s", len(rolls), asktest.Said(a))
		}
	}
}

func TestAtlasReplaysUseEveryCall(t *testing.T) {
	var told strings.Builder
	for game := range uint64(150) {
		a := asktest.Ask(t, analysis.ThreesReplay{Tables: asktest.Clumsy(4), Lineup: asktest.Plans(t, "threes-only"), Game: game + 1}, analysis.Options{}).Answer(nil)
		told.WriteString(asktest.Said(a))
		for _, s := range a.Sections {
			told.WriteString(strings.Join(slices.Concat(s.Rows()...), "\n"))
		}
	}
	for _, want := range []string{
		"Sets 1 to beat. “Une Balloon!”", "Sets 2 to beat. “Dub Sesh!”", "Sets 3 to beat. “The Name of the Game!”", "Sets 7 to beat. “Sevsbo!”",
		"3 3\n0\n“Halle Berry!”", "3 3 3\n0\n“Halliburton!”", "3 3 3 3\n0\n“Hallelujah!”", "“That's one!”", "“That's two!”",
		"“That's three!” Disqualified.", "“Sadness Rule!”", ": a push.", "calls high", "calls low",
	} {
		if !strings.Contains(told.String(), want) {
			t.Errorf("no replay says %q", want)
		}
	}
}
