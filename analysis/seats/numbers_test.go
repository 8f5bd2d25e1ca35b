package seats_test

import (
	"sync/atomic"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func TestHouseRulesAndLengthsKeepTheContract(t *testing.T) {
	dots, wild := withChips(2, 1, 3), lcr.Wilds(3)
	dots.Finish, wild.Steal = lcr.AllDots, lcr.Steals{lcr.RobRichest(), lcr.RobAtRandom(), lcr.RobRichest()}
	both := analysis.Options{Method: analysis.Both, Games: 3001}
	for name, q := range map[string]analysis.Question{
		"lcr":          analysis.LCRSeats{Tables: []lcr.Rules{dots, wild}, Ante: 0.25, WithLength: true},
		"lcr by chair": analysis.LCRSeats{Tables: []lcr.Rules{dots, wild}, ByChair: true, WithLength: true},
		"threes": analysis.ThreesSeats{
			Tables: []threes.Rules{threes.Classic(2), threes.Atlas(2)}, Lineup: asktest.Plans(t, "keep-one", "threes-only"), ByChair: true, Ante: 5, WithLength: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			rows := asktest.CheckContract(t, q, both).Rows
			players := int(rows[0].Number("players"))
			asktest.CheckCell(t, rows[0], "mean_rolls", rows[players].Number("mean_rolls"), 0)
		})
	}
}

// With three chips each at a table of three, a game of all dots takes 1.250147351
// deals, and the first seat wins 0.3251256957 of them.
func TestNetsCoverEveryDeal(t *testing.T) {
	rules := lcr.Standard(3)
	rules.Finish = lcr.AllDots
	const net = 1.250147351 * (9*0.3251256957 - 3)
	for _, row := range asktest.Rows(t, analysis.LCRSeats{Tables: []lcr.Rules{rules}}, analysis.Options{Method: analysis.Both, Games: 1_000_000}) {
		if row.Text("seat") == "1" {
			asktest.CheckCell(t, row, "net", net, 1e-7)
			asktest.CheckCell(t, row, "fair_price", 3+net, 1e-7)
		}
	}
}

func TestTheGamesToNoticeFindTheEdgeFourTimesInFive(t *testing.T) {
	const seeds = 400
	q := analysis.LCRSeats{Tables: asktest.LCRTables(3)}
	games, noticed := uint64(asktest.Rows(t, q, exact)[0].Number("games_to_notice")), 0
	for seed := range uint64(seeds) {
		if asktest.Estimate(asktest.Rows(t, q, analysis.Options{Games: games, Seed: seed, Workers: 1})[0], "win_rate").High < 1.0/3 {
			noticed++
		}
	}
	testkit.Rate(t, "noticing the edge", noticed, seeds, 0.8)
}

// lowerDie is won by the first seat on a tie, so 21 times in 36.
func lowerDie(cup *dice.Cup, _ int) int {
	if cup.Roll() <= cup.Roll() { //nolint:staticcheck // they are two dice
		return 0
	}
	return 1
}

func TestAGameOfOnesOwn(t *testing.T) {
	q := analysis.GameSeats{Name: "Lower die", Players: []int{2}, Play: lowerDie}
	asktest.CheckCell(t, asktest.CheckContract(t, q, analysis.Options{Games: 20_001}).Rows[0], "win_rate", 21.0/36, 0)

	var calls atomic.Int64
	read := asktest.Reread(t, asktest.Ask(t, q, analysis.Options{Games: 10})).Question()
	for want, q := range map[string]analysis.Question{
		"has no Play function": read,
		"won by seat 2":        analysis.GameSeats{Name: "Far", Players: []int{2}, Play: func(*dice.Cup, int) int { return 2 }},
		"chance from the cup":  analysis.GameSeats{Name: "Turns", Players: []int{2}, Play: func(*dice.Cup, int) int { return int(calls.Add(1) % 2) }},
		"needs a name":         analysis.GameSeats{Players: []int{2}, Play: lowerDie},
		"from 2 to 200":        analysis.GameSeats{Name: "Alone", Players: []int{1}, Play: lowerDie},
	} {
		_, err := analysis.Ask(t.Context(), q, analysis.Options{Games: 10})
		asktest.WantError(t, err, want)
	}
}
