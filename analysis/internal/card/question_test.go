package card_test

import (
	"bytes"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

const rounding = 1e-10

// A reader who has only the printed words must win just what the card says.
func TestCardWinsWhatItSaysAsPrinted(t *testing.T) {
	clumsy := threes.Classic(3)
	clumsy.OffTable, clumsy.Sadness = 0.1, 6
	for _, c := range []struct {
		name  string
		rules threes.Rules
	}{
		{"optimal", threes.Classic(4)},
		{"optimal", threes.Atlas(3)},
		{"beat-target", threes.Classic(2)},
		{"min-score", threes.Atlas(2)},
		{"best-response", clumsy},
	} {
		q := analysis.Card{Tables: []threes.Rules{c.rules}, Strategy: asktest.Plans(t, c.name)[0], Against: strategy.MinScore()}
		a := asktest.CheckContract(t, q, analysis.Options{})
		reader := strategy.New("reader", readPrintedCard(t, a.Rows))
		for _, row := range asktest.Ask(t, analysis.Compare{Tables: q.Tables, Candidates: []strategy.Plan{reader, q.Strategy}, Against: q.Against}, analysis.Options{Method: analysis.Exact}).Answer(nil).Rows {
			column := words.Either(row.Text("strategy") == "reader", "win_rate", "strategy_win_rate")
			testkit.Near(t, c.name+"'s card, "+column, a.Rows[0].Number(column), row.Number("win_rate"), rounding)
		}
		if !strings.Contains(asktest.Said(a), "in full.") {
			t.Errorf("%s: the card does not say that it simplifies:\n%s", c.name, asktest.Said(a))
		}
		svg, _, err := chart.Render(figure.Open(figure.Sealed(a.Plots[0].Figure)), chart.SVG, chart.Style{})
		if err != nil || !bytes.Contains(svg, []byte(`viewBox="0 0 640 450"`)) {
			t.Errorf("%s: the card does not fit one page (%v)", c.name, err)
		}
	}
}

func TestSimpleStrategiesHaveExactCards(t *testing.T) {
	for name, rules := range map[string]threes.Rules{
		"keep-all": threes.Classic(2), "keep-one": threes.Atlas(2), "threes-only": threes.Classic(5), "threshold:4": threes.Classic(2),
		"ladder:0/5/1/6": threes.Classic(2), "min-score": threes.Classic(2),
		"../../../strategy/examples/second-chance.star":   threes.Atlas(2),
		"../../../strategy/examples/watch-the-score.star": threes.Classic(3),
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
	if !strings.Contains(asktest.Said(a), "in full.") {
		t.Error(asktest.Said(a))
	}
}
