package analysis

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis/internal/night"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestNightContract(t *testing.T) {
	sips, cup := threes.Classic(3), threes.Classic(3)
	sips.Stakes, cup.Stakes = threes.Sips, threes.Cup
	mixed, alike := plans(t, "keep-one", "optimal", "threes-only"), plans(t, "min-score")
	both, simulate := Options{Method: Both, Games: 9999}, Options{Games: 2001}
	for name, c := range map[string]struct {
		Night
		Options
	}{
		"mixed":    {Night{Tables: []threes.Rules{threes.Classic(3), threes.Atlas(3)}, Lineup: mixed, GamesPerNight: 7}, both},
		"response": {Night{Tables: classic(2), Lineup: plans(t, "best-response", "keep-all"), GamesPerNight: 1}, both},
		"exact":    {Night{Tables: classic(3), Lineup: mixed, GamesPerNight: 50}, Options{Method: Exact}},
		"bankroll": {Night{Tables: classic(3), Lineup: mixed, GamesPerNight: 20, Bankroll: 3, Ante: 0.25, Currency: "€"}, simulate},
		"stakes":   {Night{Tables: []threes.Rules{threes.Classic(3), sips, cup}, Lineup: mixed, GamesPerNight: 9, Ante: 5}, simulate},
		"party":    {Night{Tables: classic(20), Lineup: alike, GamesPerNight: 10}, simulate},
		"sizes":    {Night{Tables: classic(2, 3, 4, 5, 6), Lineup: alike, GamesPerNight: 10}, Options{Games: 2001, ExactUpTo: 3}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkContract(t, c.Night, c.Options)
		})
	}
}

func TestNightRowsFollowFromPlainNights(t *testing.T) {
	const nights = 200
	rules := threes.Atlas(3)
	rules.Stakes = threes.Sips
	q := Night{Tables: []threes.Rules{rules}, Lineup: plans(t, "keep-one", "optimal", "threes-only"), GamesPerNight: 15, Bankroll: 4}
	rows, coach := ask(t, q, Options{Games: nights*15 - 14, Seed: 3}).Answer(nil).Rows, strategy.NewCoach(t.Context(), nil)
	sums := each(rows, func(Row) map[string]int { return map[string]int{} })
	for n := range uint64(nights) {
		accounts, err := night.Evening{Rules: rules, Lineup: q.Lineup, Games: 15, Bankroll: 4}.Play(coach, 3, n, nil)
		if err != nil {
			t.Fatal(err)
		}
		for chair, a := range accounts {
			for column, value := range map[string]int{
				"wins": a.Wins, "games_played": a.Played, "net": a.Net(), "sips": a.Taken - a.Returned,
				"chance_ahead": either(a.Net() > 0, 1, 0), "chance_broke": either(a.Net() <= -4, 1, 0),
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
	lineup := plans(t, "keep-one", "optimal", "threes-only")
	for _, options := range []Options{{Games: 3000}, {Method: Exact}} {
		chairs := ask(t, ThreesSeats{Tables: classic(3), Lineup: lineup, ByChair: true}, options).Answer(nil).Rows
		for chair, row := range ask(t, Night{Tables: classic(3), Lineup: lineup, GamesPerNight: 1}, options).Answer(nil).Rows {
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
		a := ask(t, Night{Tables: classic(2), Lineup: plans(t, lineup...), GamesPerNight: 50}, Options{Games: 50_000}).Answer(nil)
		if text := said(a); !strings.Contains(text, want) || strings.Contains(text, "too small to say") != (a.Rows[1].Text("games_needed") == "") {
			t.Errorf("%v: want %q, and games_needed only with an edge; got %q in\n%s", lineup, want, a.Rows[1].Text("games_needed"), text)
		}
	}
}
