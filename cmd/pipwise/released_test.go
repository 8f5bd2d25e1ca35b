package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A stored result is the part of a saved one that releases promise to keep.
// Its sentences may be reworded.
type stored struct {
	Evidence map[string]any   `json:"evidence"`
	Rows     []map[string]any `json:"rows"`
}

// prose names the members that must stay, but may be reworded.
var prose = []string{"habit", "label", "rule", "tip", "variant"}

// corrected names the members that a release got wrong. Version 1 counted a level
// night as half ahead, and so gave too few games.
var corrected = []string{"games_needed", "games_needed_low", "games_needed_high"}

func decode(t *testing.T, data []byte) (s stored) {
	t.Helper()
	if err := json.Unmarshal(data, &s); err != nil || len(s.Rows) == 0 {
		t.Fatalf("%d rows, error %v", len(s.Rows), err)
	}
	return s
}

func printed(t *testing.T, args ...string) []byte {
	t.Helper()
	var stdout, stderr bytes.Buffer
	if status := run(t.Context(), args, &stdout, &stderr); status != 0 {
		t.Fatalf("pipwise %s: status %d: %s", strings.Join(args, " "), status, &stderr)
	}
	return stdout.Bytes()
}

// checkKept fails unless now holds all that was stored. Counts are strings, and
// so must be equal; floats differ in their last digits between processors.
func checkKept(t *testing.T, path string, was, now any) {
	t.Helper()
	switch was := was.(type) {
	case map[string]any:
		members, _ := now.(map[string]any)
		for name := range was {
			if _, kept := members[name]; !kept || !slices.Contains(slices.Concat(prose, corrected), name) {
				checkKept(t, path+"."+name, was[name], members[name])
			}
		}
	case []any:
		items, _ := now.([]any)
		if len(items) != len(was) {
			t.Fatalf("%s has %d items, and had %d", path, len(items), len(was))
		}
		for i := range was {
			checkKept(t, fmt.Sprintf("%s[%d]", path, i), was[i], items[i])
		}
	case float64:
		if number, ok := now.(float64); !ok || math.Abs(number-was) > 1e-9*max(1, math.Abs(was)) {
			t.Errorf("%s is %v, and was %v", path, now, was)
		}
	default:
		if now != was {
			t.Errorf("%s is %v, and was %v", path, now, was)
		}
	}
}

func checkGives(t *testing.T, file string, args ...string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	was, now := decode(t, data), decode(t, printed(t, append(args, "--format", "json")...))
	checkKept(t, "evidence", was.Evidence, now.Evidence)
	if len(now.Rows) != len(was.Rows) {
		t.Fatalf("there are %d rows, and were %d", len(now.Rows), len(was.Rows))
	}
	for i := range was.Rows {
		checkKept(t, fmt.Sprintf("rows[%d]", i), was.Rows[i], now.Rows[i])
	}
}

// eachSample opens each result in a list, and then gives check its file and its command.
func eachSample(t *testing.T, list string, check func(t *testing.T, file string, args []string)) {
	t.Helper()
	commands, err := os.ReadFile(list)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(commands)) {
		file, args := strings.Fields(line)[0]+".json", strings.Fields(line)[1:]
		t.Run(file, func(t *testing.T) {
			checkGives(t, file, "chart", file, "--chart", filepath.Join(t.TempDir(), "chart.svg"))
			if len(args) > 0 {
				check(t, file, args)
			}
		})
	}
}

// checkSamples moves to a release's folder, opens each of its results, and asks for it again.
func checkSamples(t *testing.T, release string) (scratch string) {
	t.Helper()
	scratch = t.TempDir()
	t.Chdir(filepath.Join("testdata/released", release))
	eachSample(t, "commands.txt", func(t *testing.T, file string, args []string) {
		t.Helper()
		if args[1] != "card" { // a stored card keeps its own lines, and a new one is fitted afresh
			checkGives(t, file, args...)
		}
	})

	// A report goes over one that the release made, and finds its own files there.
	if err := os.CopyFS(filepath.Join(scratch, "report"), os.DirFS("report")); err != nil {
		t.Fatal(err)
	}
	printed(t, "report", "study.toml", "--out", filepath.Join(scratch, "report"))
	return scratch
}

func TestWhatVersion1Stored(t *testing.T) {
	checkSamples(t, "v1")
	checkGives(t, "lcr-seats.json", "merge", "shard-2.json", "shard-1.json")
	checkGives(t, "lcr-seats.json", strings.Fields("lcr seats --players 3,12 --games 10001 --resume checkpoint.json --save "+os.DevNull)...)
}

func TestWhatVersion1Point1Stored(t *testing.T) {
	scratch := checkSamples(t, "v1.1")
	checkGives(t, "endgame.json", "merge", "endgame-2.json", "endgame-1.json")
	checkGives(t, "endgame.json", strings.Fields("lcr seats --players 3,6 --method endgame --exact-up-to 3 --games 3001 --resume endgame-checkpoint.json --save "+os.DevNull)...)
	printed(t, "chart", "endgame.json", "--theme", "house.toml", "--chart", filepath.Join(scratch, "chart.png"))
}

func checkRefusedAsOutdated(t *testing.T, args ...string) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	status := run(t.Context(), args, &stdout, &stderr)
	if status != 2 || !strings.Contains(stderr.String(), "earlier release") {
		t.Errorf("pipwise %s: status %d: %s", strings.Join(args, " "), status, &stderr)
	}
}

// shardAnew plays the second half of a run, and returns its file.
func shardAnew(t *testing.T, command string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "shard.json")
	printed(t, append(strings.Fields(command), "--shard", "2/2", "--save", file)...)
	return file
}

func TestOutdatedResultsOpenButGoNoFurther(t *testing.T) {
	t.Chdir("testdata/released/v1.1-mishaps")
	eachSample(t, "outdated.txt", func(t *testing.T, file string, args []string) {
		t.Helper()
		if args[1] != "replay" { // no replay can be resumed
			checkRefusedAsOutdated(t, append(args, "--resume", file)...)
		}
		opened := printed(t, "chart", file, "--chart", filepath.Join(t.TempDir(), "chart.svg"), "--format", "json")
		if !bytes.Contains(opened, []byte("earlier release")) || bytes.Contains(opened, []byte(`"edition"`)) {
			t.Error("opened and saved again, it passes for a current result")
		}
	})
	checkGives(t, "seats.json", "merge", "seats-1.json", "seats-2.json")
	anew := shardAnew(t, "threes seats --players 2 --sadness 4 --games 2000")
	checkRefusedAsOutdated(t, "merge", "seats-1.json", anew)
	checkRefusedAsOutdated(t, "merge", anew, "seats-1.json")
}

func TestResultsWithUnchangedKeepsGoOn(t *testing.T) {
	t.Chdir("testdata/released/v1.1-mishaps")
	eachSample(t, "commands.txt", func(t *testing.T, file string, args []string) {
		t.Helper()
		checkGives(t, file, append(args, "--resume", file, "--save", os.DevNull)...)
		checkGives(t, file, args...)
	})

	// A comparison keeps its games, and gains the best response that it lacked.
	const compare = "threes compare keep-one min-score --players 2 --off-table 0.3 --sadness 6 --games 2000"
	want := printed(t, strings.Fields(compare+" --format csv")...)
	resumed := printed(t, strings.Fields(compare+" --format csv --resume compare-checkpoint.json --save "+os.DevNull)...)
	merged := printed(t, "merge", "compare-1.json", shardAnew(t, compare), "--format", "csv")
	if !bytes.Equal(resumed, want) || !bytes.Equal(merged, want) {
		t.Errorf("one run gives\n%s\nresumed\n%s\nmerged\n%s", want, resumed, merged)
	}
}
