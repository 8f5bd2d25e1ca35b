package advice_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestContract(t *testing.T) {
	asktest.CheckContract(t, analysis.Advisor{Tables: asktest.Classic(2, 3), Against: strategy.MinScore()}, analysis.Options{})
	if err := analysis.Check(analysis.Advisor{Tables: asktest.Classic(9), Against: strategy.Optimal()}, analysis.Options{}); err == nil {
		t.Error("a table of nine was taken")
	}
}

// lookUp does what the page does, and gives nothing for what the page does not offer.
func lookUp(a figure.Advisor, q analysis.Advise) (keeps []string) {
	table, toBeat := a.Tables[0], "None yet"
	if q.ToBeat != nil {
		toBeat = q.ToBeat.String()
	}
	i := slices.IndexFunc(table.Situations, func(s figure.Situation) bool {
		return s.ToBeat == toBeat && s.Tied == q.Tied && s.After == *q.After && s.ThrownOff == q.ThrownOff
	})
	versions := a.Rolls[table.Rolls][strings.Join(slices.Sorted(strings.FieldsSeq(q.Roll.String())), "")]
	if i < 0 || q.MustKeep > len(versions) {
		return nil
	}
	outlook, roll := a.Outlooks[table.Situations[i].Outlook], versions[q.MustKeep-1]
	if at := roll.Spot + q.Points; !slices.Contains(outlook.Spots, at) || slices.Contains(outlook.Forfeits, at) {
		return nil
	}
	rank := func(k figure.Keep) int { return slices.Index(outlook.Spots, k.Spot+q.Points) }
	return list.Map(slices.SortedStableFunc(slices.Values(roll.Keeps), func(a, b figure.Keep) int { return rank(a) - rank(b) }),
		func(k figure.Keep) string { return k.Dice + ": " + outlook.Chances[rank(k)] })
}

func anyTurn(r *rand.Rand, rules threes.Rules, against strategy.Plan) analysis.Advise {
	dice := ""
	for range 1 + r.IntN(threes.Hand) {
		dice += strconv.Itoa(1 + r.IntN(6))
	}
	if r.IntN(20) == 0 {
		dice = strings.Repeat(dice[:1], threes.Hand)
	}
	q := analysis.Advise{Tables: []threes.Rules{rules}, Against: against, After: new(r.IntN(rules.Players)), MustKeep: 1 + r.IntN(4)/3}
	q.Roll, _ = threes.ParseRoll(dice)
	q.Points = r.IntN(1 + r.IntN(2+6*(threes.Hand-len(dice))))
	if r.IntN(4) > 0 {
		q.ToBeat, q.Tied = new(threes.Score(r.IntN(1+r.IntN(31)))), 1+r.IntN(1+r.IntN(rules.Players))
	}
	if rules.OffTable > 0 {
		q.ThrownOff = r.IntN(threes.MaxThrownOff + 1)
	}
	return q
}

func TestItGivesTheAnswersOfAdvise(t *testing.T) {
	sad := threes.Classic(3)
	sad.Sadness, sad.InstantWin = 6, threes.SixesKept
	for _, c := range []struct {
		threes.Rules
		against strategy.Plan
	}{
		{threes.Classic(8), strategy.Optimal()},
		{threes.Atlas(3), strategy.Optimal()},
		{sad, strategy.MinScore()},
		{asktest.Clumsy(2)[0], strategy.MinScore()},
	} {
		result := asktest.Reread(t, asktest.Ask(t, analysis.Advisor{Tables: []threes.Rules{c.Rules}, Against: c.against}, analysis.Options{}))
		a := asktest.Figure(result.Answer(nil), result.Answer(nil).Plots[0].Name).Advisor()
		r, answered := rand.New(rand.NewPCG(1, 1)), 0
		for range 80 {
			q := anyTurn(r, c.Rules, c.against)
			var want []string
			if result, err := analysis.Ask(t.Context(), q, analysis.Options{}); err == nil {
				answered++
				want = list.Map(result.Answer(nil).Rows, func(row cell.Row) string {
					return strings.TrimSuffix(row.Text("keep"), "re-roll") + ": " + advice.Chance(row.Number("win_rate"))
				})
			}
			if got := lookUp(a, q); !slices.Equal(got, want) {
				t.Errorf("%v, %s:\n got %q\nwant %q", c.Rules, fmt.Sprint(q.Roll, q.Points, q.ToBeat, q.Tied, *q.After, q.MustKeep), got, want)
			}
		}
		if answered < 20 {
			t.Errorf("%v: only %d turns could happen", c.Rules, answered)
		}
	}
}
