package script

import (
	"context"
	"errors"
	"math"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

var spin = keepThat("print('spinning')", "return max(range(1 << 62))")

// patient limits leave each test to tighten the one that it is about.
var patient = limits{Steps: math.MaxUint64, Time: time.Hour, Memory: 128 << 20, Quiet: time.Hour}

func startWithin(t *testing.T, l limits, source string) *Runner {
	t.Helper()
	r := start(t, source)
	r.job.Limits = l
	return r
}

func TestRunawaysAreStopped(t *testing.T) {
	fewSteps, littleTime := patient, patient
	fewSteps.Steps, littleTime.Time = 10_000, 100*time.Millisecond
	const situation = ", on the roll 3 3 3 3 3"
	for _, c := range []struct {
		limits limits
		source string
		want   []string
	}{
		{fewSteps, keepThat("while True:", "    pass"), []string{"was stopped: it has no answer after 10,000 steps", situation}},
		{fewSteps, "while 1 + 1:\n    pass\nkeep = 1", []string{"line 1: was stopped", "10,000 steps"}},
		{littleTime, spin, []string{"no answer after 100ms of work", situation}},
		{littleTime, "keep = max(range(1 << 62))", []string{"no answer after 100ms of work"}},
		{patient, keepThat("return keep(turn)"), []string{"line 2: was stopped: its calls go more than 10,000 deep", situation}},
		{patient, keepThat("return [0] * 100000000"), []string{"line 2: was stopped: it needs more than 128 MiB of memory", situation}},
		{patient, "keep = 100000000\nwhile True:\n    keep *= (0,)", []string{"line 3: was stopped", "of memory"}},
		{patient, "keep = list(range(100000000))\nmax(range(1 << 62))", []string{"more than 128 MiB of memory"}},
		{patient, "keep = list(range(1 << 60))", []string{"more than 128 MiB of memory"}},
		{patient, "keep = 'x'\nwhile True:\n    keep += keep", []string{"more than 128 MiB of memory"}},
	} {
		r := startWithin(t, c.limits, c.source)
		_, _, err := r.Author(classic)(opening)
		wantError(t, err, c.want...)
		if _, _, again := r.Author(classic)(tables[1]); !errors.Is(again, err) || r.process.cmd.ProcessState == nil {
			t.Errorf("after %q the script ran on, to %v", err, again)
		}
	}
}

func TestLimitsAreForOneCallAndSpareGarbage(t *testing.T) {
	l := patient
	l.Steps = 1000 // far fewer than a page takes, and its garbage is twice the memory
	source := keepThat("'x' * (1 << 20)", "return turn.roll")
	if _, _, err := startWithin(t, l, source).Author(classic)(opening); err != nil {
		t.Error(err)
	}
}

func TestASlowScriptShowsProgressAndCanBeInterrupted(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := Start(ctx, "my.star", spin, func(note string) {
		if strings.HasPrefix(note, "my.star is still working") {
			cancel()
		}
	})
	defer r.Close()
	r.job.Limits.Quiet = tick
	if _, _, err := r.Author(classic)(opening); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it canceled", err)
	}
}

func TestTheChildEndsWhenItsParentsPipeCloses(t *testing.T) {
	r := startWithin(t, patient, spin)
	r.progress = func(string) { r.process.input.Close() }
	_, _, err := r.Author(classic)(opening)
	wantError(t, err, "the process that runs it ended")
}

func TestTheChildLeavesSignalsToItsParent(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("cannot send these signals")
	}
	r := start(t, example(t, "threes-and-ones.star"))
	wantPages(t, r, classic, threesAndOnes)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		if err := r.process.cmd.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		wantPages(t, r, classic, threesAndOnes)
	}
}

func TestAClosedRunnerStartsNothing(t *testing.T) {
	r := start(t, spin)
	r.Close()
	if _, _, err := r.Author(classic)(opening); err == nil || r.process != nil {
		t.Errorf("got %v and process %v, want an error and none", err, r.process)
	}
}
