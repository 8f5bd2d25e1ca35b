package night_test

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/internal/night"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestNightContract(t *testing.T) {
	sips, cup := threes.Classic(3), threes.Classic(3)
	sips.Stakes, cup.Stakes = threes.Sips, threes.Cup
	mixed, alike := asktest.Plans(t, "keep-one", "optimal", "threes-only"), asktest.Plans(t, "min-score")
	both, simulate := analysis.Options{Method: analysis.Both, Games: 9999}, analysis.Options{Games: 2001}
	for name, c := range map[string]struct {
		analysis.Night
		analysis.Options
	}{
		"mixed":    {analysis.Night{Tables: []threes.Rules{threes.Classic(3), threes.Atlas(3)}, Lineup: mixed, GamesPerNight: 7}, both},
		"response": {analysis.Night{Tables: asktest.Classic(2), Lineup: asktest.Plans(t, "best-response", "keep-all"), GamesPerNight: 1}, both},
		"exact":    {analysis.Night{Tables: asktest.Classic(3), Lineup: mixed, GamesPerNight: 50}, analysis.Options{Method: analysis.Exact}},
		"bankroll": {analysis.Night{Tables: asktest.Classic(3), Lineup: mixed, GamesPerNight: 20, Bankroll: 3, Ante: 0.25, Currency: "€"}, simulate},
		"stakes":   {analysis.Night{Tables: []threes.Rules{threes.Classic(3), sips, cup}, Lineup: mixed, GamesPerNight: 9, Ante: 5}, simulate},
		"party":    {analysis.Night{Tables: asktest.Classic(20), Lineup: alike, GamesPerNight: 10}, simulate},
		"sizes":    {analysis.Night{Tables: asktest.Classic(2, 3, 4, 5, 6), Lineup: alike, GamesPerNight: 10}, analysis.Options{Games: 2001, ExactUpTo: 3}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			asktest.CheckContract(t, c.Night, c.Options)
		})
	}
}

func TestNightRowsFollowFromPlainNights(t *testing.T) {
	const nights = 200
	rules := threes.Atlas(3)
	rules.Stakes = threes.Sips
	q := analysis.Night{Tables: []threes.Rules{rules}, Lineup: asktest.Plans(t, "keep-one", "optimal", "threes-only"), GamesPerNight: 15, Bankroll: 4}
	rows, coach := asktest.Ask(t, q, analysis.Options{Games: nights*15 - 14, Seed: 3}).Answer(nil).Rows, strategy.NewCoach(t.Context(), nil)
	sums := list.Map(rows, func(analysis.Row) map[string]int { return map[string]int{} })
	for n := range uint64(nights) {
		accounts, err := night.Evening{Rules: rules, Lineup: q.Lineup, Games: 15, Bankroll: 4}.Play(coach, 3, n, nil)
		if err != nil {
			t.Fatal(err)
		}
		for chair, a := range accounts {
			for column, value := range map[string]int{
				"wins": a.Wins, "games_played": a.Played, "net": a.Net(), "sips": a.Taken - a.Returned,
				"chance_ahead": words.Either(a.Net() > 0, 1, 0), "chance_broke": words.Either(a.Net() <= -4, 1, 0),
			} {
				sums[chair][column] += value
			}
		}
	}
	for chair, row := range rows {
		for _, column := range []string{"games_played", "net", "sips", "chance_ahead", "chance_broke"} {
			testkit.Near(t, column, row.Number(column), float64(sums[chair][column])/nights, 1e-12)
		}
		testkit.Near(t, "win_rate", row.Number("win_rate"), float64(sums[chair]["wins"])/float64(sums[chair]["games_played"]), 1e-12)
		testkit.Near(t, "games", row.Number("games"), nights*15, 0)
	}
}

func TestNightOfOneGameIsAGameByChair(t *testing.T) {
	lineup := asktest.Plans(t, "keep-one", "optimal", "threes-only")
	for _, options := range []analysis.Options{{Games: 3000}, {Method: analysis.Exact}} {
		chairs := asktest.Ask(t, analysis.ThreesSeats{Tables: asktest.Classic(3), Lineup: lineup, ByChair: true}, options).Answer(nil).Rows
		for chair, row := range asktest.Ask(t, analysis.Night{Tables: asktest.Classic(3), Lineup: lineup, GamesPerNight: 1}, options).Answer(nil).Rows {
			testkit.Near(t, "win_rate", row.Number("win_rate"), chairs[chair].Number("win_rate"), 1e-9)
			testkit.Near(t, "net", row.Number("net"), chairs[chair].Number("net"), 1e-9)
		}
	}
}

func TestNightClaimsOnlyRealEdges(t *testing.T) {
	for want, lineup := range map[string][]string{
		"nobody has an edge":      {"threes-only"},
		"Nobody is clearly ahead": {"threshold:2", "threshold:3"}, // one strategy under two names
		"Player 2 needs about":    {"keep-one", "min-score"},
	} {
		a := asktest.Ask(t, analysis.Night{Tables: asktest.Classic(2), Lineup: asktest.Plans(t, lineup...), GamesPerNight: 50}, analysis.Options{Games: 50_000}).Answer(nil)
		if text := asktest.Said(a); !strings.Contains(text, want) || strings.Contains(text, "too small to say") != (a.Rows[1].Text("games_needed") == "") {
			t.Errorf("%v: want %q, and games_needed only with an edge; got %q in\n%s", lineup, want, a.Rows[1].Text("games_needed"), text)
		}
	}
}
