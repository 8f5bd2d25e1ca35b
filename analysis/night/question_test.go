package night_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/opening"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestNightContract(t *testing.T) {
	sips, cup := threes.Classic(3), threes.Classic(3)
	sips.Stakes, cup.Stakes, cup.NextStarter = threes.Sips, threes.Cup, opening.AfterWinner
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
	sums := list.Map(rows, func(cell.Row) map[string]int { return map[string]int{} })
	for n := range uint64(nights) {
		accounts, err := night.Evening{Rules: rules, Lineup: q.Lineup, Games: 15, Bankroll: 4}.Play(coach, 3, n, nil)
		if err != nil {
			t.Fatal(err)
		}
		for chair, a := range accounts {
			for column, value := range map[string]int{"wins": a.Wins, "games_played": a.Played, "net": a.Net(), "sips": a.Taken - a.Returned} {
				sums[chair][column] += value
			}
			if a.Net() > 0 {
				sums[chair]["chance_ahead"]++
			} else if a.Net() <= -4 {
				sums[chair]["chance_broke"]++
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
		"nobody has an edge":              {"threes-only"},
		"too close to breaking even":      {"threshold:2", "threshold:3"}, // one strategy under two names
		"“Lowest mean score” needs about": {"keep-one", "min-score"},
	} {
		a := asktest.Ask(t, analysis.Night{Tables: asktest.Classic(2), Lineup: asktest.Plans(t, lineup...), GamesPerNight: 50}, analysis.Options{Games: 50_000}).Answer(nil)
		if text := asktest.Said(a); !strings.Contains(text, want) || strings.Contains(text, "needs about") == (a.Rows[1].Text("games_needed") == "") {
			t.Errorf("%v: want %q, and games_needed only with an edge; got %q in\n%s", lineup, want, a.Rows[1].Text("games_needed"), text)
		}
	}
}

func headsUp(t *testing.T, games int) analysis.Night {
	t.Helper()
	return analysis.Night{Tables: asktest.Classic(2), Lineup: asktest.Plans(t, "optimal", "keep-one"), GamesPerNight: games}
}

// Optimal is ahead on 94.93% of nights of 53 games, and on 95.14% of nights of 54.
func TestGamesNeededAllowsForLevelNights(t *testing.T) {
	for _, games := range []int{1, 50, 500} {
		needed := asktest.Estimate(asktest.Rows(t, headsUp(t, games), analysis.Options{Games: 1_000_000})[0], "games_needed")
		if !needed.Contains(54) || needed.Low < 45 || needed.High > 65 {
			t.Errorf("nights of %d games give %v", games, needed)
		}
	}
}

func TestGamesNeededComesTrue(t *testing.T) {
	const nights = 10_000
	q := analysis.Night{Tables: asktest.Classic(4), Lineup: asktest.Plans(t, "min-score", "keep-one", "keep-one", "keep-one"), GamesPerNight: 10}
	q.GamesPerNight = int(asktest.Rows(t, q, analysis.Options{Games: 1_000_000})[0].Number("games_needed"))
	ahead := asktest.Rows(t, q, analysis.Options{Games: uint64(nights * q.GamesPerNight), Seed: 2})[0].Number("chance_ahead")
	testkit.Rate(t, "nights ahead", int(math.Round(ahead*nights)), nights, 0.95)
}

func TestARunThatStopsHasOneVerdict(t *testing.T) {
	result := asktest.Ask(t, headsUp(t, 1000), analysis.Options{UntilDecided: true, Seed: 1})
	a := result.Answer(nil)
	text := asktest.Said(a) + fmt.Sprint(a.Sections, asktest.Title(a, "spread"), asktest.Title(a, "net"))
	if result.Games().End != 33_000 || !strings.Contains(text, "does best") || !strings.Contains(text, "The leader was known") ||
		strings.Contains(text, "clearly ahead") || strings.Contains(text, "±99") {
		t.Errorf("after %d games:\n%s", result.Games().End, text)
	}

	q := analysis.Night{Tables: asktest.Classic(2), Lineup: asktest.Plans(t, "keep-one"), GamesPerNight: 10}
	if text := asktest.Said(asktest.Ask(t, q, analysis.Options{UntilDecided: true, Games: 12_000}).Answer(nil)); strings.Contains(text, "too close") {
		t.Errorf("equal players are not close, but equal:\n%s", text)
	}
}

func TestOnlyGamesThatWerePlayedAreCounted(t *testing.T) {
	q, played := headsUp(t, 1000), uint64(0)
	q.Bankroll = 1
	a := asktest.Ask(t, q, analysis.Options{Games: 100_000, Progress: func(p analysis.Progress) { played = p.Games }}).Answer(nil)
	if played != 100 || !strings.Contains(asktest.Said(a), " 100 games, seed") || a.Rows[0].Number("games") != 100_000 {
		t.Errorf("played %d games:\n%s", played, asktest.Said(a))
	}
}

func TestTheStoryIsThePlayerWhoDiffers(t *testing.T) {
	q := analysis.Night{Tables: asktest.Classic(4), Lineup: asktest.Plans(t, "min-score", "keep-one", "min-score", "min-score"), GamesPerNight: 10, Ante: 1, Currency: "$"}
	result, names := asktest.Ask(t, q, analysis.Options{Method: analysis.Exact}), []string{"Ann", "Dave", "Bo", "Cy"}
	for want, c := range map[string]struct {
		wording analysis.Wording
		rows    int
	}{
		`^“Keep one die” loses \$3\.\d\d a night$`: {analysis.Wording{}, 2},
		`^Dave loses \$3\.\d\d a night$`:           {analysis.Wording{Names: names}, 2},
		`^Bo gains \$1\.\d\d a night$`:             {analysis.Wording{Names: names, Highlight: "bo"}, 3},
		`^Player 1 gains`:                          {analysis.Wording{Highlight: "1"}, 3},
		`^“Lowest mean score” gains`:               {analysis.Wording{Highlight: "min-score"}, 2},
	} {
		a, err := result.Tell(c.wording)
		if err != nil {
			t.Fatal(err)
		}
		f := asktest.Figure(a, a.Plots[0].Name)
		if plot := f.Plot.(figure.Ranking); !regexp.MustCompile(want).MatchString(f.Title) || len(plot.Rows) != c.rows || plot.Axis.Currency != "$" {
			t.Errorf("want %s over %d rows, got %s over %v", want, c.rows, f.Title, plot)
		}
	}
}
