package testkit

import (
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/threes"
)

// ScoreReference is a row of testdata/threes-scores.csv.
type ScoreReference struct {
	Strategy   string
	Rules      threes.Rules
	Mean, Zero float64
}

// ScoreReferences returns the exact figures for one turn of Threes.
func ScoreReferences(tb testing.TB) []ScoreReference {
	tb.Helper()
	var all []ScoreReference
	for _, row := range rows(tb, "threes-scores.csv") {
		figures := numbers(tb, row[3:])
		rules := threes.Rules{Players: 2, InstantWin: threes.NoInstantWin, Reroll: row[1] == "on"}
		all = append(all, ScoreReference{row[0], rules, figures[0], figures[1]})
	}
	return all
}

// SeatsReference is a row of testdata/threes-seats.csv or threes-off-table.csv.
type SeatsReference struct {
	Lineup []string
	Rules  threes.Rules
	Wins   []float64
}

// SeatsReferences returns the exact win rates of some lineups at Threes.
func SeatsReferences(tb testing.TB) []SeatsReference {
	tb.Helper()
	var all []SeatsReference
	for _, row := range rows(tb, "threes-seats.csv") {
		ref := SeatsReference{Lineup: strings.Split(row[0], ","), Wins: numbers(tb, strings.Fields(row[4]))}
		ref.Rules = threes.Rules{Players: len(ref.Lineup), Reroll: row[2] == "on"}
		read(tb, &ref.Rules.InstantWin, row[1])
		read(tb, &ref.Rules.Tie, row[3])
		all = append(all, ref)
	}
	for _, row := range rows(tb, "threes-off-table.csv") {
		ref := SeatsReference{Lineup: strings.Fields(row[0]), Wins: numbers(tb, strings.Fields(row[2]))}
		ref.Rules = threes.Rules{Players: len(ref.Lineup), OffTable: numbers(tb, row[1:2])[0]}
		all = append(all, ref)
	}
	return all
}
