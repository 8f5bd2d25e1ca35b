package advice_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// adviceRounding is how far two exact routes to one figure may differ.
const adviceRounding = 1e-10

// advising completes a question with a roll and a table of optimal players.
func advising(t *testing.T, rules threes.Rules, roll string, q analysis.Advise) analysis.Advise {
	t.Helper()
	if err := q.Roll.UnmarshalText([]byte(roll)); err != nil {
		t.Fatal(err)
	}
	q.Tables, q.Against = []threes.Rules{rules}, strategy.Optimal()
	return q
}

func TestAdviseContract(t *testing.T) {
	q := advising(t, threes.Atlas(4), "1 2 4 5 6", analysis.Advise{ToBeat: new(threes.Score(5)), After: new(1)})
	a := asktest.CheckContract(t, q, analysis.Options{})
	if len(a.Rows) != 1<<5 { // every subset of five different dice, the re-roll included
		t.Errorf("%d keeps are listed, want 32", len(a.Rows))
	}
	for i, row := range a.Rows[1:] {
		if row.Number("win_rate") > a.Rows[i].Number("win_rate")+adviceRounding {
			t.Errorf("keep %s is listed after a worse one", row.Text("keep"))
		}
	}
	q.Tables = []threes.Rules{threes.Classic(3), threes.Atlas(3), threes.Classic(9)}
	asktest.CheckContract(t, q, analysis.Options{})
}

// The last player has 1 kept, rolls 2 4, and three others hold a 5. Worked by hand.
func TestAdviseMatchesPencilAndPaper(t *testing.T) {
	q := advising(t, threes.Classic(4), "4 2", analysis.Advise{Points: 1, ToBeat: new(threes.Score(5)), Tied: 3})
	want := []struct {
		keep      string
		win, mean float64
	}{
		{"2", 2.0/6 + 1.0/6/4, 3 + 3}, // a 3 or a 1 wins, and a 2 ties four ways; a die's mean is 3
		{"4", 1.0 / 6 / 4, 5 + 3},     // only a 3 ties
		{"2 4", 0, 7},
	}
	rows := asktest.Ask(t, q, analysis.Options{}).Answer(nil).Rows
	if len(rows) != len(want) {
		t.Fatalf("got %v", rows)
	}
	for i, w := range want {
		if rows[i].Text("keep") != w.keep {
			t.Fatalf("keep %d is %s, want %s", i+1, rows[i].Text("keep"), w.keep)
		}
		testkit.Near(t, w.keep+" wins", rows[i].Number("win_rate"), w.win, adviceRounding)
		testkit.Near(t, w.keep+" scores", rows[i].Number("mean_score"), w.mean, adviceRounding)
	}
}

// The last player rolls 3 4 with 5 to beat, at a table where half of all throws leave it.
func TestAdviseCountsTheThrowsLeft(t *testing.T) {
	rules := threes.Rules{Players: 2, OffTable: 0.5}
	const ifItLands = 4.0/6 + 1.0/6/2 // four faces win, and a 5 ties
	for thrownOff, lands := range []float64{7.0 / 8, 3.0 / 4, 1.0 / 2} {
		q := advising(t, rules, "3 4", analysis.Advise{ToBeat: new(threes.Score(5)), ThrownOff: thrownOff})
		row := asktest.Rows(t, q, analysis.Options{})[1]
		testkit.Near(t, "keeping "+row.Text("keep"), row.Number("win_rate"), lands*ifItLands, adviceRounding)
	}
}

func TestAdviseSaysWhatToDo(t *testing.T) {
	classic, atlas := threes.Classic(4), threes.Atlas(4)
	collected, sad := classic, classic
	collected.InstantWin, sad.Sadness = threes.SixesKept, 4
	for want, q := range map[string]analysis.Advise{
		"wins the game at once":              advising(t, atlas, "44444", analysis.Advise{}),
		"Keep 4 4 and roll the other three":  advising(t, atlas, "44444", analysis.Advise{MustKeep: 2}),
		"take the re-roll":                   advising(t, atlas, "55666", analysis.Advise{}),
		"The game is lost whatever":          advising(t, classic, "456", analysis.Advise{Points: 2, ToBeat: new(threes.Score(5))}),
		"A tie among the others":             advising(t, atlas, "12", analysis.Advise{Points: 6, ToBeat: new(threes.Score(5)), After: new(1)}),
		"The game is yours whatever":         advising(t, classic, "12", analysis.Advise{ToBeat: new(threes.Score(9))}),
		"finish on 4: that wins for certain": advising(t, classic, "33112", analysis.Advise{ToBeat: new(threes.Score(5))}),
		"complete five sixes":                advising(t, collected, "66", analysis.Advise{Points: 18, ToBeat: new(threes.Score(5))}),
		"no other keep":                      advising(t, classic, "2", analysis.Advise{}),
		"taken to roll last":                 advising(t, classic, "31146", analysis.Advise{ToBeat: new(threes.Score(5))}),
		"roll-off among three":               advising(t, classic, "31146", analysis.Advise{After: new(2)}),
		"Keep 4 4 5 5 6 and finish on 24":    advising(t, sad, "44556", analysis.Advise{}),
		"keep 4 and forfeit":                 advising(t, sad, "44556", analysis.Advise{}),
		"one player forfeited":               advising(t, sad, "1146", analysis.Advise{Points: 4, After: new(2)}),
	} {
		a := asktest.Ask(t, q, analysis.Options{}).Answer(nil)
		asktest.CheckAnswer(t, a)
		if !strings.Contains(asktest.Said(a), want) {
			t.Errorf("want %q in:\n%s", want, asktest.Said(a))
		}
	}
}

func TestAdviseRefusesTheImpossible(t *testing.T) {
	classic, atlas := threes.Classic(4), threes.Atlas(4)
	collected, sad := classic, classic
	collected.InstantWin, sad.Sadness = threes.SixesKept, 4
	for want, q := range map[string]analysis.Advise{
		"counts 0, 1, 2, 4, 5 or 6":  advising(t, classic, "1146", analysis.Advise{Points: 3}),
		"none has been kept":         advising(t, classic, "31146", analysis.Advise{Points: 1}),
		"count from 0 to 12":         advising(t, classic, "146", analysis.Advise{Points: 13}),
		"needs to-beat":              advising(t, classic, "31146", analysis.Advise{Tied: 2}),
		"2 with the score to beat":   advising(t, classic, "31146", analysis.Advise{ToBeat: new(threes.Score(5)), Tied: 2, After: new(2)}),
		"you and 4 still to roll":    advising(t, classic, "31146", analysis.Advise{After: new(4)}),
		"cannot be negative":         advising(t, classic, "31146", analysis.Advise{After: new(-1)}),
		"after 0 at a table of 4":    advising(t, classic, "31146", analysis.Advise{After: new(0)}),
		"after 2 at a table of 4":    advising(t, atlas, "31146", analysis.Advise{After: new(2)}),
		"these rules have none":      advising(t, classic, "31146", analysis.Advise{MustKeep: 2}),
		"single die cannot":          advising(t, atlas, "3", analysis.Advise{MustKeep: 2}),
		"not 3":                      advising(t, atlas, "31146", analysis.Advise{MustKeep: 3}),
		"a score from 0 to 30":       advising(t, classic, "31146", analysis.Advise{ToBeat: new(threes.Score(31))}),
		"have already won":           advising(t, collected, "31146", analysis.Advise{ToBeat: new(threes.Score(30))}),
		"has already forfeited on 4": advising(t, sad, "1146", analysis.Advise{Points: 4}),
		"add off-table":              advising(t, classic, "31146", analysis.Advise{ThrownOff: 1}),
		"one more disqualifies":      advising(t, classic, "31146", analysis.Advise{ThrownOff: 3}),
		"give the dice":              {Tables: []threes.Rules{classic}, Against: strategy.Optimal()},
	} {
		if err := analysis.Check(q, analysis.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func TestAdviseAnswersOrRefusesAnySituation(t *testing.T) {
	testkit.Check(t, func(rt *rapid.T) {
		rules := testkit.WithMishaps(rt, testkit.ThreesRules(rt, 3))
		roll := rapid.StringMatching(`[1-6]{1,5}`).Draw(rt, "roll")
		q := advising(t, rules, roll, analysis.Advise{
			Points: rapid.IntRange(0, 6*(threes.Hand-len(roll))).Draw(rt, "points"), MustKeep: rapid.IntRange(0, 2).Draw(rt, "must keep"),
			ToBeat: rapid.Ptr(rapid.Map(rapid.IntRange(0, 30), func(n int) threes.Score { return threes.Score(n) }), true).Draw(rt, "to beat"),
			After:  rapid.Ptr(rapid.IntRange(0, 2), true).Draw(rt, "after"),
		})
		if analysis.Check(q, analysis.Options{}) != nil {
			return
		}
		a := asktest.Ask(t, q, analysis.Options{}).Answer(nil)
		if win := a.Rows[0].Number("win_rate"); !(win >= 0 && win <= 1) || strings.Contains(fmt.Sprint(*a), "%!") {
			rt.Fatalf("a chance of %v:\n%s", win, asktest.Said(a))
		}
	})
}
