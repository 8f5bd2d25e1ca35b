package analysis

import (
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/sim/lcr"
)

func plotTitle(a *Answer, name string) string {
	return figure.Open(a.Plots[slices.IndexFunc(a.Plots, func(p Plot) bool { return p.Name == name })].Figure).Title
}

// The best seats and the first seat's odds are those of the reference table.
func TestSeatTitlesFollowTheOdds(t *testing.T) {
	solve := func(sizes ...int) *Answer {
		return ask(t, LCRSeats{Tables: each(sizes, lcr.Standard)}, Options{Method: Exact}).Answer(nil)
	}
	small, mixed := solve(3, 4), solve(5, 4, 3)
	for _, c := range [][2]string{
		{plotTitle(small, "seats"), "The last to roll, on the starter's right, wins most at every table shown"},
		{plotTitle(mixed, "seats"), "The best seat is one or two places to the starter's right at every table from 3 to 5"},
		{plotTitle(mixed, "edge"), "Rolling first costs 2.6 points with three players, but only 0.63 with five"},
		{mixed.Findings[0], "The seat to take is on the starter's right with 3 and 4 players; two to the starter's right with 5."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAFewGamesNameNoSeatAndNoRule(t *testing.T) {
	few := Options{Method: Simulate, Games: 100}
	a := ask(t, LCRSeats{Tables: each([]int{6, 7}, lcr.Standard)}, few).Answer(nil)
	if title := plotTitle(a, "seats"); strings.Contains(title, "starter's") || !strings.HasPrefix(a.Findings[0], "There is no one clear seat") {
		t.Errorf("100 games gave %q and %q", title, a.Findings[0])
	}
	variants := LCRSeats{Tables: each([]int{3, 1, 2}, func(chips int) lcr.Rules {
		rules := lcr.Standard(4)
		rules.Chips = slices.Repeat([]int{chips}, 4)
		return rules
	})}
	if title := plotTitle(ask(t, variants, few).Answer(nil), "edge"); strings.Contains(title, "matters most") {
		t.Errorf("100 games gave %q", title)
	}
	if title := plotTitle(ask(t, variants, Options{Method: Exact}).Answer(nil), "edge"); !strings.HasPrefix(title, "“1 chip each” matters most") {
		t.Errorf("the exact odds gave %q", title)
	}
}

// Equal players have equal chairs, so any claim here is a false alarm. Taken
// table by table, three runs in four would make one.
func TestManyTablesRaiseFewFalseAlarms(t *testing.T) {
	q, alarms := LCRSeats{ByChair: true}, 0
	for players := 3; players <= 30; players++ {
		q.Tables = append(q.Tables, lcr.Standard(players))
	}
	for seed := range uint64(12) {
		if title := plotTitle(ask(t, q, Options{Games: 2000, Seed: seed}).Answer(nil), "seats"); !strings.Contains(title, "not clearly") {
			alarms++
		}
	}
	if alarms > 3 { // at 5% a run, four or more come twice in a thousand tries
		t.Errorf("%d of 12 runs claimed an edge", alarms)
	}
}
