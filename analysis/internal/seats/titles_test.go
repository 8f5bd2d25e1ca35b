package seats_test

import (
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
)

// The best seats and the first seat's odds are those of the reference table.
func TestSeatTitlesFollowTheOdds(t *testing.T) {
	solve := func(sizes ...int) *analysis.Answer {
		return asktest.Ask(t, analysis.LCRSeats{Tables: list.Map(sizes, lcr.Standard)}, analysis.Options{Method: analysis.Exact}).Answer(nil)
	}
	small, mixed := solve(3, 4), solve(5, 4, 3)
	for _, c := range [][2]string{
		{asktest.Title(small, "seats"), "The last to roll, on the starter's right, wins most at every table shown"},
		{asktest.Title(mixed, "seats"), "The best seat is one or two places to the starter's right at every table from 3 to 5"},
		{asktest.Title(mixed, "edge"), "Rolling first costs 2.6 points with three players, but only 0.63 with five"},
		{mixed.Findings[0], "The seat to take is on the starter's right with 3 and 4 players; two to the starter's right with 5."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAFewGamesNameNoSeatAndNoRule(t *testing.T) {
	few := analysis.Options{Method: analysis.Simulate, Games: 100}
	a := asktest.Ask(t, analysis.LCRSeats{Tables: list.Map([]int{6, 7}, lcr.Standard)}, few).Answer(nil)
	if title := asktest.Title(a, "seats"); strings.Contains(title, "starter's") || !strings.HasPrefix(a.Findings[0], "There is no one clear seat") {
		t.Errorf("100 games gave %q and %q", title, a.Findings[0])
	}
	variants := analysis.LCRSeats{Tables: list.Map([]int{3, 1, 2}, func(chips int) lcr.Rules {
		rules := lcr.Standard(4)
		rules.Chips = slices.Repeat([]int{chips}, 4)
		return rules
	})}
	if title := asktest.Title(asktest.Ask(t, variants, few).Answer(nil), "edge"); strings.Contains(title, "matters most") {
		t.Errorf("100 games gave %q", title)
	}
	if title := asktest.Title(asktest.Ask(t, variants, analysis.Options{Method: analysis.Exact}).Answer(nil), "edge"); !strings.HasPrefix(title, "“1 chip each” matters most") {
		t.Errorf("the exact odds gave %q", title)
	}
}

// Equal players have equal chairs, so any claim here is a false alarm. Taken
// table by table, three runs in four would make one.
func TestManyTablesRaiseFewFalseAlarms(t *testing.T) {
	q, alarms := analysis.LCRSeats{ByChair: true}, 0
	for players := 3; players <= 30; players++ {
		q.Tables = append(q.Tables, lcr.Standard(players))
	}
	for seed := range uint64(12) {
		if title := asktest.Title(asktest.Ask(t, q, analysis.Options{Games: 2000, Seed: seed}).Answer(nil), "seats"); !strings.Contains(title, "not clearly") {
			alarms++
		}
	}
	if alarms > 3 { // at 5% a run, four or more come twice in a thousand tries
		t.Errorf("%d of 12 runs claimed an edge", alarms)
	}
}

// With five players, seats 4 and 5 differ by 0.0001.
func TestNoBestSeatIsNamedWithoutEvidence(t *testing.T) {
	q := analysis.LCRSeats{Tables: asktest.LCRTables(5)}
	for options, want := range map[*analysis.Options]string{
		{Games: 1_000_000}:       "The best seat is too close to call among seats 4 and 5.",
		{Games: 20}:              "Only 20 independent games",
		{Method: analysis.Exact}: "The fourth seat (two to the starter's right) is best",
	} {
		if text := asktest.Said(asktest.Ask(t, q, *options).Answer(nil)); !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}
