package tune_test

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

const rounding = 1e-10

// The card is the rule that it prints; keeprule's tests play a rule from its words.
func TestCardsAreShortAndSayWhatTheyCost(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name    string
		rules   threes.Rules
		atLeast float64
	}{
		{"optimal", threes.Classic(4), 0.258},
		{"best-response", asktest.Clumsy(2)[0], 0.5},
	} {
		q := analysis.Card{Tables: []threes.Rules{c.rules}, Strategy: asktest.Plans(t, c.name)[0], Against: strategy.MinScore()}
		a := asktest.CheckContract(t, q, analysis.Options{})
		if wins := a.Rows[0].Number("win_rate"); wins < c.atLeast || len(a.Rows) > 1+6 || !strings.Contains(asktest.Said(a), "in full") {
			t.Errorf("%s's card of %d lines wins %v:\n%s", c.name, len(a.Rows), wins, asktest.Said(a))
		}
		compare := analysis.Compare{Tables: q.Tables, Candidates: []strategy.Plan{q.Strategy}, Against: q.Against}
		whole := asktest.Rows(t, compare, analysis.Options{Method: analysis.Exact})[0]
		testkit.Near(t, c.name+" in full", a.Rows[0].Number("strategy_win_rate"), whole.Number("win_rate"), rounding)
	}
}

func TestSimpleStrategiesHaveExactCards(t *testing.T) {
	for name, rules := range map[string]threes.Rules{
		"keep-all": threes.Classic(2), "keep-one": threes.Atlas(2), "threes-only": threes.Classic(5), "threshold:4": threes.Classic(2),
		"ladder:0/5/1/6": threes.Classic(2),
		"../../strategy/examples/second-chance.star":   threes.Atlas(2),
		"../../strategy/examples/watch-the-score.star": threes.Classic(3),
	} {
		a := asktest.Ask(t, analysis.Card{Tables: []threes.Rules{rules}, Strategy: asktest.Plans(t, name)[0], Against: strategy.MinScore()}, analysis.Options{}).Answer(nil)
		if !strings.Contains(asktest.Said(a), "It is exact") {
			t.Errorf("%s: %s", name, asktest.Said(a))
		}
		testkit.Near(t, name+"'s cost", a.Rows[0].Number("cost"), 0, rounding)
	}
}

// The strategy strays from its card only where two players share a 20, which is
// too rare to be in the sample that the card is fitted to.
func TestCardIsNotExactForARareDifference(t *testing.T) {
	quirk := strategy.New("quirk", threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		if turn.ToBeat == 20 && turn.Tied == 2 {
			return threes.Lowest(turn.Roll.Len())
		}
		return threes.Lowest(1)
	}))
	a := asktest.Ask(t, analysis.Card{Tables: []threes.Rules{threes.Classic(3)}, Strategy: quirk, Against: strategy.MinScore()}, analysis.Options{}).Answer(nil)
	if !strings.Contains(asktest.Said(a), "in full") {
		t.Error(asktest.Said(a))
	}
}
