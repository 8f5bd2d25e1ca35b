package analysis_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestStoppingRules(t *testing.T) {
	t.Parallel()
	rivals := analysis.Compare{Tables: asktest.Classic(3), Candidates: asktest.Plans(t, "threshold:1", "threes-only"), Against: strategy.MinScore()}
	for name, c := range map[string]struct {
		analysis.Question
		analysis.Options
		says string
	}{
		"precision": {analysis.LCRSeats{Tables: asktest.LCRTables(2, 4)}, analysis.Options{Precision: 0.003}, "every win rate has a 95% margin of ±0.3 points or less"},
		"capped":    {analysis.LCRSeats{Tables: asktest.LCRTables(2)}, analysis.Options{Precision: 1e-5, Games: 25_500}, "not every win rate has"},
		"seats":     {analysis.LCRSeats{Tables: asktest.LCRTables(4)}, analysis.Options{UntilDecided: true}, "The leader was known after"},
		"compare":   {rivals, analysis.Options{UntilDecided: true}, "The leader was known after"},
		"equal":     {analysis.LCRSeats{Tables: asktest.LCRTables(3), ByChair: true}, analysis.Options{UntilDecided: true, Games: 25_500}, "no single leader stands out"},
		"undecided": {analysis.LCRSeats{Tables: asktest.LCRTables(12)}, analysis.Options{UntilDecided: true, Games: 25_500}, "still too close to call"},
	} {
		result := asktest.Ask(t, c.Question, c.Options)
		want, games := asktest.Saved(t, result), result.Games().End
		if text := asktest.Said(result.Answer(nil)); !strings.Contains(text, c.says) || c.Games > 0 && games != c.Games || games >= run.DefaultGames {
			t.Errorf("%s stopped after %d games with:\n%s", name, games, text)
		}
		other := c.Options
		other.Kernel, other.Workers = sim.Portable, 3
		if asktest.Saved(t, asktest.Ask(t, c.Question, other)) != want {
			t.Errorf("%s stops elsewhere on another kernel", name)
		}
		for _, pause := range []uint64{777, 10_000, games - 1, games} {
			first, second := c.Options, c.Options
			first.Games = pause
			second.Resume = asktest.Reread(t, asktest.Ask(t, c.Question, first))
			if asktest.Saved(t, asktest.Ask(t, c.Question, second)) != want {
				t.Errorf("%s stops elsewhere after a pause at %d games", name, pause)
			}
		}
	}
}

func TestPrecisionStopsSoonAfterItIsMet(t *testing.T) {
	for _, row := range asktest.Rows(t, analysis.LCRSeats{Tables: asktest.LCRTables(2)}, analysis.Options{Precision: 0.002}) {
		// Stopping are at most a tenth apart, so the margin is at most 5% under.
		if margin := asktest.Estimate(row, "win_rate").Margin(); margin > 0.002 || margin < 0.002/math.Sqrt(1.1) {
			t.Errorf("the margin is %v", margin)
		}
	}
}

func TestAnInterruptedRunIsAShorterOne(t *testing.T) {
	q := analysis.Compare{Tables: asktest.Classic(2, 3, 5), Candidates: asktest.Plans(t, "keep-one", "threes-only"), Against: strategy.MinScore()}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := analysis.Ask(ctx, q, analysis.Options{Games: run.MaxGames, Progress: func(p analysis.Progress) {
		if p.Games > 50_000 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || result == nil {
		t.Fatalf("got %v and %v", result, err)
	}
	if asktest.Saved(t, result) != asktest.Saved(t, asktest.Ask(t, q, analysis.Options{Games: result.Games().End})) {
		t.Errorf("%d games do not give the interrupted result again", result.Games().End)
	}
}

func TestAnIllegalKeepIsTheSameErrorEverywhere(t *testing.T) {
	cheat := strategy.New("cheat", threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		if turn.ToBeat > 15 && turn.ToBeat != threes.NoScore {
			return threes.Reroll
		}
		return threes.Lowest(1)
	}))
	errs := map[string]bool{}
	for workers, kernel := range []sim.Kernel{sim.Auto, sim.Plain, sim.Portable, sim.Auto} {
		_, err := analysis.Ask(t.Context(), analysis.ThreesSeats{Tables: asktest.Classic(2, 4), Lineup: analysis.Lineup{cheat}}, analysis.Options{Kernel: kernel, Workers: workers})
		if err == nil || !strings.Contains(err.Error(), "strategy cheat: keeps nothing, but may not re-roll here, on the roll 3 3 3 3 3") {
			t.Fatalf("got %v", err)
		}
		errs[err.Error()] = true
	}
	if len(errs) != 1 {
		t.Errorf("the errors differ: %v", errs)
	}
}
