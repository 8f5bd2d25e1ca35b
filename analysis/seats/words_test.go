package seats_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/strategy"
)

var exact = analysis.Options{Method: analysis.Exact}

func withChips(chips ...int) lcr.Rules {
	rules := lcr.Standard(len(chips))
	rules.Chips = chips
	return rules
}

func tell(t *testing.T, q analysis.Question, options analysis.Options, wording analysis.Wording) *analysis.Answer {
	t.Helper()
	a, err := asktest.Ask(t, q, options).Tell(wording)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func wantAll(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

// The best seats and the first seat's odds are those of the reference table.
func TestTitlesFollowTheOdds(t *testing.T) {
	solve := func(sizes ...int) *analysis.Answer {
		return asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(sizes...)}, exact).Answer(nil)
	}
	one, small, mixed := solve(5), solve(3, 4), solve(5, 4, 3)
	for _, c := range [][2]string{
		{asktest.Title(one, "ring"), "With five players, the best place is two to the starter's right"},
		{asktest.Title(one, "edge"), "The starter wins less than a fair share: 19.4% of games, against 20.0%"},
		{asktest.Title(small, "seats"), "The best place is on the starter's right at each of these tables"},
		{asktest.Title(mixed, "heat"), "The best place is one or two to the starter's right at every table from 3 to 5"},
		{asktest.Title(mixed, "edge"), "The starter wins less than a fair share at every table from 3 to 5"},
		{asktest.Title(mixed, "gap"), "The best and worst seats are 5.8 points apart with three players, and 1.3 with five"},
		{mixed.Findings[0].Text, "Hope to find yourself on the starter's right with 3 and 4 players; two to the starter's right with 5."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

// With five players, seats 4 and 5 differ by 0.0001.
func TestNoBestSeatIsNamedWithoutEvidence(t *testing.T) {
	q := analysis.LCRSeats{Tables: asktest.LCRTables(5)}
	a := asktest.Ask(t, q, analysis.Options{Games: 1_000_000}).Answer(nil)
	wantAll(t, asktest.Said(a), "The best seat is too close to call between seats 4 and 5.")
	if a.Decider != analysis.Exact {
		t.Errorf("it would be decided by %v", a.Decider)
	}
	wantAll(t, asktest.Title(a, "seats"), "the best place is one or two to the starter's right")
	wantAll(t, asktest.Said(asktest.Ask(t, q, analysis.Options{Games: 20}).Answer(nil)), "Only 20 independent games")
	wantAll(t, asktest.Said(asktest.Ask(t, q, analysis.Options{Games: 1}).Answer(nil)), "Only 1 independent game,")
	wantAll(t, asktest.Said(asktest.Ask(t, q, exact).Answer(nil)), "Seat 4 (two to the starter's right) is best")
}

// With 30 players, seat 26 is best and seat 4 worst, by less than these games can show.
func TestARingMarksTheSeatsInTheRunning(t *testing.T) {
	a := asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(30)}, analysis.Options{Games: 2_000_000}).Answer(nil)
	seats := asktest.Figure(a, "ring").Plot.(figure.Ring).Tables[0].Seats
	for seat, want := range map[int]figure.Standing{26: figure.MayBeBest, 4: figure.MayBeWorst, 15: figure.Middling} {
		if got := seats[seat-1].Standing; got != want {
			t.Errorf("seat %d has standing %d, want %d", seat, got, want)
		}
	}
}

func TestUndecidedIsNotNo(t *testing.T) {
	few := analysis.Options{Games: 5000}
	a := asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(3, 4, 5, 6, 7, 8, 9, 10, 11, 12)}, few).Answer(nil)
	wantAll(t, asktest.Title(a, "heat")+a.Findings[0].Text, "the rest are too close to call", "the best seat is too close to call")
	wantAll(t, asktest.Title(asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(20)}, few).Answer(nil), "gap"), "at most")

	variants := analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(4), withChips(1, 1, 1, 1), withChips(2, 2, 2, 2)}}
	if said := asktest.Said(asktest.Ask(t, variants, analysis.Options{Games: 100}).Answer(nil)); strings.Contains(said, "matters most") {
		t.Errorf("100 games gave %q", said)
	}
	wantAll(t, asktest.Said(asktest.Ask(t, variants, exact).Answer(nil)), "“1 chip each” matters most")
}

func TestLikeChairsAreEqualBySymmetry(t *testing.T) {
	for seed := range uint64(40) {
		a := asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(20), ByChair: true}, analysis.Options{Games: 500, Seed: seed}).Answer(nil)
		wantAll(t, asktest.Title(a, "gap"), "0 points apart")
		if len(a.Found) != 1 || a.Found[0].Undecided || !strings.Contains(a.Found[0].Text, "equal by symmetry") {
			t.Fatalf("seed %d gave %v", seed, a.Found)
		}
	}
	q := analysis.LCRSeats{Tables: []lcr.Rules{withChips(0, 3, 0, 3)}, ByChair: true}
	if tables, err := asktest.Ask(t, q, analysis.Options{Games: 5000}).Seats(); err != nil || !slices.Equal(tables[0].Best, []int{1, 3}) {
		t.Errorf("got %+v and %v", tables, err)
	}
}

func TestSeatsTooAlikeToPrintAreFlat(t *testing.T) {
	a := asktest.Ask(t, analysis.ThreesSeats{Tables: asktest.Classic(2, 3, 4), Lineup: asktest.Plans(t, "threes-only")}, exact).Answer(nil)
	wantAll(t, asktest.Title(a, "edge"), "The starter wins a fair share at every table from 2 to 4")
	wantAll(t, asktest.Title(a, "seats"), "The seats are as good as equal at every table from 2 to 4")
	for _, point := range asktest.Figure(a, a.Plots[1].Name).Plot.(figure.Panels).Panels[0].Series[0].Points {
		if point.Y != stats.Exact(0) {
			t.Errorf("the edge with %v players is drawn at %v", point.X, point.Y)
		}
	}
}

func TestUnequalStakesGiveTheNets(t *testing.T) {
	a := asktest.Ask(t, analysis.LCRSeats{Tables: []lcr.Rules{withChips(0, 3, 1)}, Ante: 2, Currency: "$"}, exact).Answer(nil)
	wantAll(t, asktest.Said(a), "wins most often, with 44.94% of games", "seat 1 (0 chips) nets +$1.88 a game, and seat 2 (3 chips) −$2.41", "would pay $3.59 instead of $6")
	testkit.Near(t, "the second seat's money", a.Rows[1].Number("net_money"), 2*a.Rows[1].Number("net"), 1e-12)
}

func TestNamesAndHighlights(t *testing.T) {
	q, names := analysis.LCRSeats{Tables: asktest.LCRTables(3)}, []string{"Ann", "bo", "Cy"}
	a := tell(t, q, exact, analysis.Wording{Names: names, Highlight: "BO"})
	wantAll(t, a.Findings[0].Text, "bo wins less than a fair share")
	for _, plot := range []string{"seats", "edge", "heat", "ring"} {
		wantAll(t, asktest.Title(a, plot), "bo wins less than a fair share: 32.8% of games, against 33.3%")
	}
	wantAll(t, asktest.Title(tell(t, q, exact, analysis.Wording{Names: names}), "ring"), "Cy is best")

	result := asktest.Ask(t, q, exact)
	for want, wording := range map[string]analysis.Wording{
		`"Di" is not 1, Ann, 2, bo, 3 or Cy`: {Names: names, Highlight: "Di"},
		"lists 2 names":                      {Names: names[:2]},
		`"ann" twice`:                        {Names: []string{"Ann", "ann", "Cy"}},
	} {
		_, err := result.Tell(wording)
		asktest.WantError(t, err, want)
	}

	dots := lcr.Standard(3)
	dots.Finish = lcr.AllDots
	q.Tables = append(q.Tables, dots)
	wantAll(t, asktest.Title(tell(t, q, exact, analysis.Wording{Highlight: "finish=last-holder"}), "gap"), "“The last holder wins” is less fair", "5.8 points between")
}

func TestScriptsWithOneFileNameHaveTwoLabels(t *testing.T) {
	lineup := list.Map([]string{"a/my.star", "b/my.star"}, func(name string) strategy.Plan {
		plan, err := strategy.Script(name, "def keep(turn):\n    return turn.roll\n")
		if err != nil {
			t.Fatal(err)
		}
		return plan
	})
	a := asktest.Ask(t, analysis.ThreesSeats{Tables: asktest.Classic(2), Lineup: lineup}, analysis.Options{Games: 100}).Answer(nil)
	wantAll(t, asktest.Said(a), "(a/my.star)", "(b/my.star)")
}

func TestAdviceCanBeFollowed(t *testing.T) {
	asktest.WantError(t, analysis.Check(analysis.LCRConvergence{Tables: asktest.LCRTables(20)}, analysis.Options{}), "ask about fewer players")
	empty := analysis.Options{Games: 2, Shard: analysis.Shard{Part: 1, Parts: 3}}
	wantAll(t, asktest.Said(asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(2)}, empty).Answer(nil)), "Shard 1/3 is finished")
}

func TestNothingIsCreditedToASeatWherePlayersOrStakesDiffer(t *testing.T) {
	for _, q := range []analysis.Question{
		analysis.ThreesSeats{Tables: asktest.Classic(3), Lineup: asktest.Plans(t, "optimal", "keep-one", "keep-one")},
		analysis.LCRSeats{Tables: []lcr.Rules{withChips(1, 3, 5)}, ByChair: true},
	} {
		a := asktest.Ask(t, q, exact).Answer(nil)
		for _, plot := range a.Plots {
			if said := asktest.Said(a) + asktest.Title(a, plot.Name); regexp.MustCompile(`advantage|best (seat|place|chair)`).MatchString(said) && plot.Name != "gap" {
				t.Errorf("plot %s:\n%s", plot.Name, said)
			}
		}
	}
}

func TestAHighlightIsNotCalledBest(t *testing.T) {
	a := tell(t, analysis.LCRSeats{Tables: asktest.LCRTables(6)}, exact, analysis.Wording{Highlight: "2"})
	seats := asktest.Figure(a, "ring").Plot.(figure.Ring).Tables[0].Seats
	if best := list.Where(seats, func(s figure.Seat) bool { return s.Standing == figure.Best }); len(best) != 1 || seats[1].Standing == figure.Best {
		t.Errorf("got %+v", seats)
	}
}
