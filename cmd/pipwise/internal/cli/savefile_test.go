package cli

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/sim/lcr"
)

func play(t *testing.T, seed, games uint64) *analysis.Result {
	t.Helper()
	result, err := analysis.Ask(t.Context(), analysis.LCRSeats{Tables: []lcr.Rules{lcr.Standard(2)}}, analysis.Options{Games: games, Seed: seed})
	must(t, err)
	return result
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// gamesByEnding reads every file of a folder, in which all start with run.json.
func gamesByEnding(t *testing.T, folder string) map[string]uint64 {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	games := map[string]uint64{}
	for _, entry := range entries {
		result, err := analysis.Read(filepath.Join(folder, entry.Name()))
		must(t, err)
		games[strings.TrimPrefix(entry.Name(), "run.json")] = result.Games().End
	}
	return games
}

func TestAResultIsReplacedOnlyByOneThatHoldsIt(t *testing.T) {
	// A step is a save by one of several runs. The file starts with 100 games of seed 1.
	type step struct {
		run               int
		seed, games       uint64
		resumed, finished bool
	}
	for name, c := range map[string]struct {
		steps []step
		want  map[string]uint64
	}{
		"the same command again": {[]step{{0, 1, 100, false, true}}, map[string]uint64{"": 100}},
		"a longer run":           {[]step{{0, 1, 200, false, true}}, map[string]uint64{"": 200}},
		"a shorter run":          {[]step{{0, 1, 50, false, true}}, map[string]uint64{"": 50, ".old": 100}},
		"another question":       {[]step{{0, 2, 200, false, true}}, map[string]uint64{"": 200, ".old": 100}},
		"resumed":                {[]step{{0, 1, 150, true, false}, {0, 1, 200, false, false}}, map[string]uint64{"": 200}},
		"resume forgotten twice": {
			[]step{{0, 1, 1, false, false}, {0, 1, 9, false, false}, {1, 1, 1, false, false}, {1, 1, 5, false, false}},
			map[string]uint64{"": 5, ".old": 100, ".old2": 9},
		},
		"two commands by turns": {
			[]step{{0, 2, 7, false, true}, {1, 1, 100, false, true}, {2, 2, 7, false, true}, {3, 1, 100, false, true}},
			map[string]uint64{"": 100, ".old": 100, ".old2": 7},
		},
		"two runs at once, where there are no locks": {
			[]step{{0, 1, 110, true, false}, {1, 2, 1, false, false}, {0, 1, 130, false, true}},
			map[string]uint64{"": 130, ".old": 110, ".old2": 1},
		},
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "run.json")
		must(t, play(t, 1, 100).Save(path))
		var runs [4]saveFile
		for _, step := range c.steps {
			s := &runs[step.run]
			if s.path, s.say = path, func(string) {}; step.resumed {
				s.resumed = play(t, 1, 100)
			}
			must(t, s.save(play(t, step.seed, step.games), step.finished))
		}
		if got := gamesByEnding(t, folder); !maps.Equal(got, c.want) {
			t.Errorf("%s: the files hold %v, want %v", name, got, c.want)
		}
	}
}

func TestAFileThatCannotBeReadIsKeptToo(t *testing.T) {
	for _, text := range []string{`{"format": "pipwise-result", "version": 99}`, `{"format": "pipwise-result", "evid`, "notes", ""} {
		s := saveFile{path: filepath.Join(t.TempDir(), "run.json"), say: func(string) {}}
		must(t, os.WriteFile(s.path, []byte(text), 0o666))
		must(t, s.save(play(t, 1, 10), true))
		if kept, _ := os.ReadFile(s.path + ".old"); string(kept) != text || text == "" && exists(s.path+".old") {
			t.Errorf("%q is kept as %q", text, kept)
		}
	}
}

func TestAFileTooLargeForAResultIsKeptUnread(t *testing.T) {
	s := saveFile{path: filepath.Join(t.TempDir(), "run.json"), say: func(string) {}}
	must(t, os.WriteFile(s.path, nil, 0o666))
	must(t, os.Truncate(s.path, 600<<20))
	large, _ := os.Stat(s.path)
	must(t, s.save(play(t, 1, 10), true))
	if kept, _ := os.Stat(s.path + ".old"); !os.SameFile(kept, large) {
		t.Error("the file was copied, or lost")
	}
}
