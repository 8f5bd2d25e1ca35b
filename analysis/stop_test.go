package analysis

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestStoppingRules(t *testing.T) {
	t.Parallel()
	rivals := Compare{classic(3), plans(t, "threshold:1", "threes-only"), strategy.MinScore()}
	for name, c := range map[string]struct {
		Question
		Options
		says string
	}{
		"precision": {LCRSeats{Tables: lcrTables(2, 4)}, Options{Precision: 0.003}, "every win rate is within ±0.3 points"},
		"capped":    {LCRSeats{Tables: lcrTables(2)}, Options{Precision: 1e-5, Games: 25_500}, "not every win rate is within"},
		"seats":     {LCRSeats{Tables: lcrTables(4)}, Options{UntilDecided: true}, "The leader was known after"},
		"compare":   {rivals, Options{UntilDecided: true}, "The leader was known after"},
		"undecided": {LCRSeats{Tables: lcrTables(3), ByChair: true}, Options{UntilDecided: true, Games: 25_500}, "still too close to call"},
	} {
		result := ask(t, c.Question, c.Options)
		want, games := saved(t, result), result.Games().End
		if text := said(result.Answer(nil)); !strings.Contains(text, c.says) || c.Games > 0 && games != c.Games || games >= DefaultGames {
			t.Errorf("%s stopped after %d games with:\n%s", name, games, text)
		}
		other := c.Options
		other.Kernel, other.Workers = sim.Portable, 3
		if saved(t, ask(t, c.Question, other)) != want {
			t.Errorf("%s stops elsewhere on another kernel", name)
		}
		for _, pause := range []uint64{777, firstLook, games - 1, games} {
			first, second := c.Options, c.Options
			first.Games = pause
			second.Resume = reread(t, ask(t, c.Question, first))
			if saved(t, ask(t, c.Question, second)) != want {
				t.Errorf("%s stops elsewhere after a pause at %d games", name, pause)
			}
		}
	}
}

func TestPrecisionStopsSoonAfterItIsMet(t *testing.T) {
	for _, row := range rowsOf(t, LCRSeats{Tables: lcrTables(2)}, Options{Precision: 0.002}) {
		// Looks are at most a tenth apart, so the margin is at most 5% under.
		if margin := cell(row, "win_rate").Margin(); margin > 0.002 || margin < 0.002/math.Sqrt(1.1) {
			t.Errorf("the margin is %v", margin)
		}
	}
}

// Two equal seats are looked at on the real schedule, 541 times up to ten
// billion games. Ordinary tests would call a leader in most runs.
func TestLookingEarlyRaisesFewFalseAlarms(t *testing.T) {
	t.Parallel()
	const runs = 1000
	source, alarms := rand.NewPCG(1, 1), map[stats.Looks]int{}
	for range runs {
		called := map[stats.Looks]bool{}
		for games, wins := uint64(0), uint64(0); games < 1e10; {
			more := nextLook(games) - games
			games, wins = games+more, wins+uint64(distuv.Binomial{N: float64(more), P: 0.5, Src: source}.Rand())
			for _, looks := range []stats.Looks{stats.Once, stats.AnyTime} {
				if !called[looks] && len(verdict.Seats([]uint64{wins, games - wins}, games, looks).Best()) == 1 {
					called[looks] = true
					alarms[looks]++
				}
			}
		}
	}
	t.Logf("false alarms in %d runs: %d with the confidence sequence, %d without", runs, alarms[stats.AnyTime], alarms[stats.Once])
	if alarms[stats.AnyTime] > stats.Alpha*runs || alarms[stats.AnyTime] == 0 || alarms[stats.Once] < 4*stats.Alpha*runs {
		t.Errorf("false alarms: %v", alarms)
	}
}

func TestAnInterruptedRunIsAShorterOne(t *testing.T) {
	q := Compare{classic(2, 3, 5), plans(t, "keep-one", "threes-only"), strategy.MinScore()}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result, err := Ask(ctx, q, Options{Games: MaxGames, Progress: func(p Progress) {
		if p.Games > 50_000 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || result == nil {
		t.Fatalf("got %v and %v", result, err)
	}
	if saved(t, result) != saved(t, ask(t, q, Options{Games: result.Games().End})) {
		t.Errorf("%d games do not give the interrupted result again", result.Games().End)
	}
}

func TestAnIllegalKeepIsTheSameErrorEverywhere(t *testing.T) {
	cheat := strategy.New("cheat", threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		return either(turn.ToBeat > 15 && turn.ToBeat != threes.NoScore, threes.Reroll, threes.Lowest(1))
	}))
	errs := map[string]bool{}
	for workers, kernel := range []sim.Kernel{sim.Auto, sim.Plain, sim.Portable, sim.Auto} {
		_, err := Ask(t.Context(), ThreesSeats{Tables: classic(2, 4), Lineup: Lineup{cheat}}, Options{Kernel: kernel, Workers: workers})
		if err == nil || !strings.Contains(err.Error(), "strategy cheat: keeps nothing, but may not re-roll here, on the roll 3 3 3 3 3") {
			t.Fatalf("got %v", err)
		}
		errs[err.Error()] = true
	}
	if len(errs) != 1 {
		t.Errorf("the errors differ: %v", errs)
	}
}

func TestCheckpointsCanBeResumed(t *testing.T) {
	defer func(first, every time.Duration) { firstCheckpoint, checkpointEvery = first, every }(firstCheckpoint, checkpointEvery)
	firstCheckpoint, checkpointEvery = 0, time.Millisecond
	q := LCRSeats{Tables: lcrTables(3, 4)}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last []byte
	final, _ := Ask(ctx, q, Options{Method: Both, Games: MaxGames, Checkpoint: func(soFar *Result) {
		if last, _ = soFar.MarshalJSON(); soFar.Games().End > 10_000 {
			cancel()
		}
	}})
	again := Options{Method: Both, Games: final.Games().End, Resume: new(Result)}
	if err := again.Resume.UnmarshalJSON(last); err != nil {
		t.Fatal(err)
	}
	if saved(t, ask(t, q, again)) != saved(t, final) {
		t.Error("going on from a checkpoint gives another result")
	}
}
