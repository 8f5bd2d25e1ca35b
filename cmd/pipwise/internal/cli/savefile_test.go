package cli

import (
	"os"
	"path/filepath"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/cmd/pipwise/internal/catalog"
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
		c := newCheckpoints(catalog.Job{Resume: resume, Output: catalog.Output{Save: path}}, func(string) {})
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
