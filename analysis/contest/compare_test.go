package contest_test

import (
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestCompareSaysWhatItCannotTell(t *testing.T) {
	q := analysis.Compare{Tables: asktest.Classic(3), Candidates: asktest.Plans(t, "threshold:2", "threshold:3"), Against: strategy.MinScore()}
	answer := asktest.Ask(t, q, analysis.Options{Games: 1000}).Answer(nil)
	if text := asktest.Said(answer); !strings.Contains(text, "“Keep 3s, 1s and 2s” and “Keep dice worth up to 3” played alike in all 1,002 games") ||
		!strings.Contains(text, "too close to call") || asktest.Estimate(answer.Rows[1], "diff").Margin() == 0 {
		t.Errorf("equal strategies gave:\n%s\n%v", text, answer.Rows[1])
	}
}

func TestWhatIsGivenUpIsMeasuredFromTheBestResponse(t *testing.T) {
	candidates := asktest.Plans(t, "best-response", "threes-only")
	q := analysis.Compare{Tables: asktest.Clumsy(3), Candidates: candidates, Against: strategy.MinScore()}
	rows := asktest.Rows(t, q, analysis.Options{Method: analysis.Exact})
	testkit.Near(t, "the best response's loss", rows[0].Number("gives_up"), 0, 1e-12)
	testkit.Near(t, "the loss in win rate", rows[1].Number("gives_up"), -rows[1].Number("diff"), 1e-12)
	testkit.Near(t, "the loss in antes", rows[1].Number("gives_up_net"), rows[0].Number("net")-rows[1].Number("net"), 1e-12)
}

func TestANetIsNoSurerThanTheWinsBehindIt(t *testing.T) {
	row := asktest.Rows(t, analysis.Compare{Tables: asktest.Classic(6), Candidates: asktest.Plans(t, "min-score"), Against: strategy.MinScore()}, analysis.Options{Games: 600})[0]
	if wins, net := asktest.Estimate(row, "win_rate").Margin(), asktest.Estimate(row, "net").Margin(); net < 5.999*wins {
		t.Errorf("the win rate is within %v, but the net within %v", wins, net)
	}
}

func TestAFewGamesAreNoProofOfPlayingAlike(t *testing.T) {
	q := analysis.Compare{Tables: asktest.Classic(4), Candidates: asktest.Plans(t, "optimal"), Against: strategy.MinScore()}
	if text := asktest.Said(asktest.Ask(t, q, analysis.Options{Games: 12, Seed: 1}).Answer(nil)); strings.Contains(text, "played alike") || !strings.Contains(text, "too few games to tell") {
		t.Error(text)
	}
}

// The candidate in the second seat has its last opponent before it.
func TestAMixedTableTurnsAsARing(t *testing.T) {
	q := analysis.Compare{Tables: []threes.Rules{threes.Classic(4), threes.Atlas(4)}, Opponents: asktest.Plans(t, "optimal", "keep-all", "beat-target")}
	q.Candidates = asktest.Plans(t, "threes-only")
	for _, options := range []analysis.Options{{Method: analysis.Exact}, {Games: 4000}} {
		rows, wins, nets := asktest.Rows(t, q, options), make([]float64, 2), make([]float64, 2)
		options.Games /= 4
		for seat, lineup := range [][]string{
			{"threes-only", "optimal", "keep-all", "beat-target"},
			{"beat-target", "threes-only", "optimal", "keep-all"},
			{"keep-all", "beat-target", "threes-only", "optimal"},
			{"optimal", "keep-all", "beat-target", "threes-only"},
		} {
			seats := asktest.Rows(t, analysis.ThreesSeats{Tables: q.Tables, Lineup: asktest.Plans(t, lineup...)}, options)
			for table := range wins {
				wins[table] += seats[4*table+seat].Number("win_rate") / 4
				nets[table] += seats[4*table+seat].Number("net") / 4
			}
		}
		for table, row := range rows {
			testkit.Near(t, "win rate", row.Number("win_rate"), wins[table], 1e-12)
			testkit.Near(t, "net", row.Number("net"), nets[table], 1e-12)
		}
		if got := rows[0].Text("against"); got != "optimal,keep-all,beat-target" {
			t.Errorf("against is %s", got)
		}
	}
}

func TestAMixedTableKeepsTheContract(t *testing.T) {
	sips := threes.Atlas(3)
	sips.Stakes = threes.Sips
	q := analysis.Compare{
		Tables: []threes.Rules{threes.Classic(3), sips}, Candidates: asktest.Plans(t, "best-response", "keep-one"),
		Opponents: asktest.Plans(t, "min-score", "random"), Ante: 0.25, Currency: "€",
	}
	for _, row := range asktest.CheckContract(t, q, analysis.Options{Method: analysis.Both, Games: 1500}).Rows {
		if strings.Contains(row.Text("rules"), "sips") != (row.Text("net_money") == "") {
			t.Errorf("only sips have no price, but got %v", row)
		} else if row.Text("net_money") != "" {
			testkit.Near(t, "money", row.Number("net_money"), row.Number("net")/4, 1e-15)
		}
		if row.Text("strategy") == "best-response" && row.Text("method") == "exact" {
			testkit.Near(t, "the best response's loss", row.Number("gives_up"), 0, 1e-12)
		}
	}
}

func TestMixedTablesThatAreRefused(t *testing.T) {
	pair, one := asktest.Plans(t, "keep-one", "keep-all"), asktest.Plans(t, "min-score")
	twelve := analysis.Compare{Tables: asktest.Classic(11), Candidates: one, Opponents: slices.Repeat(pair, 5)}
	for want, q := range map[string]analysis.Compare{
		"lists 2 opponents, but a table of 4 has 3": {Tables: asktest.Classic(3, 4), Candidates: one, Opponents: pair},
		"not both":            {Tables: asktest.Classic(3), Candidates: one, Opponents: pair, Against: one[0]},
		"cannot be the field": {Tables: asktest.Classic(3), Candidates: one, Opponents: asktest.Plans(t, "keep-one", "best-response")},
		"stop at 10 seats":    twelve,
		"ante must be":        {Tables: asktest.Classic(3), Candidates: one, Against: one[0], Ante: -1},
	} {
		asktest.WantError(t, analysis.Check(q, analysis.Options{Method: analysis.Exact}), want)
	}
	if text := asktest.Said(asktest.Ask(t, twelve, analysis.Options{Games: 110}).Answer(nil)); !strings.Contains(text, "gives up is left out at a mixed table") {
		t.Error(text)
	}
}

func TestTitlesGiveTheSizeOfALead(t *testing.T) {
	q := analysis.Compare{Tables: asktest.Classic(4), Candidates: asktest.Plans(t, "optimal", "min-score", "keep-one"), Against: strategy.MinScore(), Ante: 5, Currency: "$"}
	result := asktest.Ask(t, q, analysis.Options{Method: analysis.Exact})
	for want, wording := range map[string]analysis.Wording{
		"“Optimal play” wins most: 26.6% of games, against 25.0% for “Lowest mean score”": {},
		"“Mine” wins most: 26.6% of games, against 25.0% for “Lowest mean score”":         {Labels: map[string]string{"optimal": "Mine"}},
		"“Keep one die” wins less than “Optimal play”: 16.4% of games, against 26.6%":     {Highlight: "keep-one"},
	} {
		a, err := result.Tell(wording)
		if err != nil || asktest.Title(a, "ranking") != want || wording.Highlight != "" && a.Found[0].Text != want+"." {
			t.Fatalf("want %s, got %v: %v", want, err, a.Found)
		}
	}
	if text := asktest.Said(result.Answer(nil)); !strings.Contains(text, "playing “Keep one die” rather than “Optimal play” loses $2.15 a game") {
		t.Error(text)
	}
}
