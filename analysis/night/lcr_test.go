package night_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/night"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/opening"
)

var houseRules = []string{"", "finish=dots", "knock-out=1", "chips=1,3,2", "rules=wild steal=richest,poorest,next"}

func eachWayToStart(rules lcr.Rules) []lcr.Rules {
	return list.Times(int(opening.Next)+1, func(way int) lcr.Rules {
		rules.NextStarter = opening.Rule(way)
		return rules
	})
}

func TestLCRNightContract(t *testing.T) {
	t.Parallel()
	asked := night.Extras{Won: new(1), SecondsPerRoll: 6}
	asktest.CheckContract(t, analysis.LCRNight{Tables: eachWayToStart(lcr.Standard(3)), GamesPerNight: 6, Ante: 1, Currency: "$", Extras: asked},
		analysis.Options{Method: analysis.Both, Games: 9999})
	asktest.CheckContract(t, analysis.LCRNight{Tables: asktest.LCRTables(2, 3, 14), GamesPerNight: 5}, analysis.Options{Games: 2001, ExactUpTo: 3})
}

// near sets a simulated cell against the truth, by the width of its own interval.
func near(t *testing.T, row cell.Row, column string, want float64) {
	t.Helper()
	asktest.CheckCell(t, row, column, want, testkit.Sigmas*asktest.Estimate(row, column).Margin()/1.96)
}

func TestSimulatedAndExactLCRNightsAgree(t *testing.T) {
	t.Parallel()
	for _, options := range houseRules {
		q := analysis.LCRNight{Tables: eachWayToStart(testkit.LCR(t, 3, options)), GamesPerNight: 4}
		exact := asktest.Rows(t, q, analysis.Options{Method: analysis.Exact})
		for i, row := range asktest.Rows(t, q, analysis.Options{Games: 400_000}) {
			t.Run(fmt.Sprint(options, " ", i), func(t *testing.T) {
				near(t, row, "win_rate", exact[i].Number("win_rate"))
				near(t, row, "net", exact[i].Number("net"))
			})
		}
	}
}

func TestAnLCRNightOfOneGameIsTheSeats(t *testing.T) {
	t.Parallel()
	for _, options := range houseRules {
		for _, how := range []analysis.Options{{Games: 3000}, {Method: analysis.Exact}} {
			tables := []lcr.Rules{testkit.LCR(t, 3, options)}
			seats := asktest.Rows(t, analysis.LCRSeats{Tables: tables}, how)
			for chair, row := range asktest.Rows(t, analysis.LCRNight{Tables: tables, GamesPerNight: 1}, how) {
				asktest.CheckCell(t, row, "win_rate", seats[chair].Number("win_rate"), 1e-9)
				asktest.CheckCell(t, row, "net", seats[chair].Number("net"), 1e-9)
			}
		}
	}
}

// When one player always starts the games are independent, so a chair's wins are binomial.
func TestGamesWonAndMinutesWhenTheHostStarts(t *testing.T) {
	t.Parallel()
	const games, won, seconds = 8, 2, 6
	host, exact := lcr.Standard(4), analysis.Options{Method: analysis.Exact}
	seats := asktest.Rows(t, analysis.LCRSeats{Tables: []lcr.Rules{host}}, exact)
	rolls := asktest.Rows(t, analysis.LCRLength{Tables: []lcr.Rules{host}}, exact)[0].Number("mean_rolls")
	host.NextStarter = opening.Same
	q := analysis.LCRNight{Tables: []lcr.Rules{host}, GamesPerNight: games, Extras: night.Extras{Won: new(won), SecondsPerRoll: seconds}}
	for chair, row := range asktest.Rows(t, q, analysis.Options{Games: 800_000}) {
		wins := distuv.Binomial{N: games, P: seats[chair].Number("win_rate")}
		near(t, row, "chance_no_win", math.Pow(1-wins.P, games))
		near(t, row, "chance_at_most", wins.CDF(won))
		near(t, row, "chance_at_least", wins.Survival(won-1))
		near(t, row, "mean_minutes", games*rolls*seconds/60)
	}
}

func TestTheFairestWayToStart(t *testing.T) {
	t.Parallel()
	q := analysis.LCRNight{Tables: eachWayToStart(lcr.Standard(3)), GamesPerNight: 6}
	a := asktest.Ask(t, q, analysis.Options{Method: analysis.Exact}).Answer(nil)
	if title := asktest.Title(a, "gap"); !strings.Contains(title, "passes to the left” is fairest") {
		t.Errorf("two rounds of the table are fair to all, but the title is %q", title)
	}
}
