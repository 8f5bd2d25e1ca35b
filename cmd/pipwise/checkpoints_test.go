package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/lcr"
)

func TestAForgottenResumeLosesNothing(t *testing.T) {
	play := func(games uint64) *analysis.Result {
		result, err := analysis.Ask(t.Context(), analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(2)}}, analysis.Options{Games: games})
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "run.json")
	for i, resume := range []string{"", "", path, ""} {
		c := newCheckpoints(job{resume: resume, output: output{save: path}}, func(string) {})
		c.save(play(1))
		c.save(play(uint64(100 + i)))
	}
	for ending, want := range map[string]uint64{".old": 100, ".old2": 102, "": 103} {
		if result, err := analysis.Read(path + ending); err != nil || result.Games().End != want {
			t.Errorf("run.json%s should hold %d games: %v", ending, want, err)
		}
	}
	if all, _ := os.ReadDir(folder); len(all) != 3 {
		t.Errorf("the folder holds %v", all)
	}
}

func TestAnEarlyInterruptionKeepsTheEarlierRun(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.json")
	printed(t, "lcr", "seats", "--games=777", "--save", path)
	ctx, stop := context.WithCancel(t.Context())
	time.AfterFunc(200*time.Millisecond, stop) // well before the first checkpoint
	if status := run(ctx, []string{"lcr", "seats", "--games=100B", "--save", path}, io.Discard, io.Discard); status != exitInterrupted {
		t.Fatalf("exit status %d", status)
	}
	for _, ending := range []string{"", ".old"} {
		if result, err := analysis.Read(path + ending); err == nil && result.Games().End == 777 {
			return
		}
	}
	t.Error("the earlier run is gone")
}
