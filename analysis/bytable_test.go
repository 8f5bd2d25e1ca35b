package analysis_test

import (
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestATableAloneIsAsIfNoOtherWasAsked(t *testing.T) {
	options, tables := analysis.Options{Games: 1000, ExactUpTo: 2}, []threes.Rules{threes.Classic(2), threes.Atlas(3)}
	for _, about := range []func([]threes.Rules) analysis.Question{
		func(tables []threes.Rules) analysis.Question {
			return analysis.ThreesLength{Tables: tables, Lineup: asktest.Plans(t, "keep-one")}
		},
		func(tables []threes.Rules) analysis.Question {
			return analysis.Compare{Tables: tables, Candidates: asktest.Plans(t, "keep-one"), Against: strategy.MinScore()}
		},
	} {
		i := 0
		for table, alone := range asktest.Ask(t, about(tables), options).ByTable() {
			got, want := alone.Answer(nil), asktest.Ask(t, about(tables[i:i+1]), options).Answer(nil)
			if table.Players != tables[i].Players || table.Variant == "" || asktest.Said(got) != asktest.Said(want) {
				t.Errorf("%+v says\n%s\nwant\n%s", table, asktest.Said(got), asktest.Said(want))
			}
			asktest.Reread(t, alone)
			i++
		}
		if i != len(tables) {
			t.Errorf("there were %d tables", i)
		}
	}
	for range new(analysis.Result).ByTable() {
		t.Error("an empty result has a table")
	}
}
