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

// checkSamples moves to a release's folder, opens each of its results, and asks for it again.
func checkSamples(t *testing.T, release string) (scratch string) {
	t.Helper()
	scratch = t.TempDir()
	t.Chdir(filepath.Join("testdata/released", release))
	commands, err := os.ReadFile("commands.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(commands)) {
		name, args := strings.Fields(line)[0], strings.Fields(line)[1:]
		t.Run(name, func(t *testing.T) {
			checkGives(t, name+".json", "chart", name+".json", "--chart", filepath.Join(scratch, "chart.svg"))
			if len(args) > 0 {
				checkGives(t, name+".json", args...)
			}
		})
	}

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
