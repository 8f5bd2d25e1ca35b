package lcrodds

import (
	"errors"
	"runtime"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/internal/memory"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
)

func table(players, chips int, maxDice lcr.Cap) lcr.Rules {
	rules := lcr.Standard(players)
	rules.Chips, rules.MaxDice = slices.Repeat([]int{chips}, players), maxDice
	return rules
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		rules lcr.Rules
		want  string
	}{
		{table(3, 100, lcr.NoCap), "4.6e6 states and 1.1e12 moves"}, // C(303, 3) and C(306, 6)
		{lcr.Standard(11), "7.7e9 states, and the limit is 2.0e9"},  // C(44, 11)
		{table(200, 100, 3), "e485 states"},                         // C(20200, 200), past any float64
	} {
		_, planSeats := PlanSeats(c.rules)
		_, planLength := PlanLength(c.rules)
		_, seats := SolveSeats(t.Context(), c.rules, Options{})
		_, length := SolveLength(t.Context(), c.rules, Options{})
		for _, err := range []error{planSeats, planLength, seats, length} {
			if err == nil || errors.Is(err, memory.ErrShort) || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "method simulate") {
				t.Errorf("%v: error %v, want one with %q that points to simulation", c.rules, err, c.want)
			}
		}
	}
}

func TestInvalidRulesAreRefused(t *testing.T) {
	_, err := SolveLength(t.Context(), lcr.Rules{}, Options{})
	if err == nil || !strings.Contains(err.Error(), "players") {
		t.Errorf("error = %v", err)
	}
}

func TestNinePlayersNeedTheMemory(t *testing.T) {
	p, err := planTurns(lcr.Standard(9))
	if err != nil {
		t.Fatal(err)
	}
	testkit.Near(t, "states", p.States, 94_143_280, 0) // C(36, 9)
	if _, err := p.within(2e9); err != nil {
		t.Errorf("with 2 GB: %v", err)
	}
	if _, err := p.within(1e9); !errors.Is(err, memory.ErrShort) || !strings.Contains(err.Error(), "this machine can give 1 GB") {
		t.Errorf("with 1 GB: error %v", err)
	}
}

func TestPlannedMemoryIsWhatASolveHolds(t *testing.T) {
	rules := busy()
	rules.Chips[2] = 0
	p, err := planLength(rules)
	if err != nil {
		t.Fatal(err)
	}
	inUse := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	before, peak, turns := inUse(), 0.0, 0
	_, err = SolveLength(t.Context(), rules, Options{Progress: func(float64) {
		if turns++; turns%25 == 0 {
			peak = max(peak, inUse()-before)
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	// An array too many or too few would be off by a sixth.
	testkit.Near(t, "bytes", peak, p.Bytes, 0.05*p.Bytes)
}

func TestASolveGivesItsMemoryBack(t *testing.T) {
	rules := table(7, 3, 3)
	rules.Faces = lcr.Faces{lcr.Left, lcr.Center, lcr.Center, lcr.Center, lcr.Center, lcr.Center}
	cost, err := PlanSeats(rules)
	if err == nil {
		_, err = SolveSeats(t.Context(), rules, Options{})
	}
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	if held := float64(heap.HeapSys - heap.HeapReleased); err != nil || held > cost.Bytes/2 {
		t.Errorf("%.0f bytes are held after a solve of %.0f: %v", held, cost.Bytes, err)
	}
}
