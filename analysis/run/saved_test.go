package run_test

import (
	"encoding/json"
	"errors"
	"math"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// withChecksum wraps evidence as a program that knew the format would.
func withChecksum(evidence string) ([]byte, error) {
	sum, err := run.Checksum([]byte(evidence))
	if err != nil {
		return nil, err
	}
	return json.Marshal(run.Document{Format: "pipwise-result", Version: 1, Evidence: []byte(evidence), Checksum: sum})
}

func evidenceOf(tb testing.TB, result *analysis.Result) string {
	tb.Helper()
	var document run.Document
	data, err := json.Marshal(result)
	if err = errors.Join(err, json.Unmarshal(data, &document)); err != nil {
		tb.Fatal(err)
	}
	return string(document.Evidence)
}

// edited returns a result whose evidence has a pattern replaced.
func edited(t *testing.T, result *analysis.Result, pattern, with string) *analysis.Result {
	t.Helper()
	data, err := withChecksum(regexp.MustCompile(pattern).ReplaceAllString(evidenceOf(t, result), with))
	read := new(analysis.Result)
	if err = errors.Join(err, read.UnmarshalJSON(data)); err != nil {
		t.Fatal(err)
	}
	return read
}

func TestASavedResultSurvivesJavaScript(t *testing.T) {
	want := asktest.Saved(t, asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(3)}, analysis.Options{Method: analysis.Both, Games: 100, Seed: math.MaxUint64}))
	// Like JavaScript and jq, this reads every number as a float and reorders keys.
	var loose any
	if err := json.Unmarshal([]byte(want), &loose); err != nil {
		t.Fatal(err)
	}
	rewritten, err := json.MarshalIndent(loose, "", "\t")
	if err != nil {
		t.Fatal(err)
	}
	var result analysis.Result
	if err := json.Unmarshal(rewritten, &result); err != nil {
		t.Fatal(err)
	}
	if got := asktest.Saved(t, &result); got != want || !strings.Contains(got, `"seed":"18446744073709551615"`) {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	result := asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(3)}, analysis.Options{Method: analysis.Both, Games: 100})
	good := asktest.Saved(t, result)
	for want, text := range map[string]string{
		"empty":                          " \n",
		"cut off":                        good[:len(good)/2],
		"not the JSON of a saved result": "players,seat\n4,1\n",
		"not a pipwise result":           `[1, 2]`,
		"newer version":                  strings.Replace(good, `"version":1`, `"version":2`, 1),
		"no proper version":              strings.Replace(good, `"version":1`, `"version":"one"`, 1),
		"does not match its checksum":    strings.Replace(good, `"seed":"0"`, `"seed":"1"`, 1),
	} {
		asktest.WantError(t, new(analysis.Result).UnmarshalJSON([]byte(text)), want)
	}

	evidence := evidenceOf(t, result)
	for want, edit := range map[string][2]string{
		`no question "lcr poker"`: {"lcr seats", "lcr poker"},
		"do not add up":           {`"end_game":"100"`, `"end_game":"101"`},
		"is not a count":          {`"end_game":"100"`, `"end_game":"-1"`},
		"are not the ones":        {`"first_game":"0"`, `"first_game":"5"`},
		"players must be":         {"[3,3,3]", "[3]"},
		"its options":             {`"method":"both"`, `"method":"both","precision":7`},
		"0 tallies, not 1":        {`"solution"`, `"tallies":[],"solution"`},
		`unknown field "jokers"`:  {`"max_dice"`, `"jokers":2,"max_dice"`},
		"was played under":        {"chips=3", "chips=4"},
		"do not fit its question": {`"wins":[`, `"wins":[],"other":[`},
	} {
		data, err := withChecksum(strings.Replace(evidence, edit[0], edit[1], 1))
		if err != nil {
			t.Fatal(err)
		}
		asktest.WantError(t, new(analysis.Result).UnmarshalJSON(data), want)
	}
}

// The fuzzer is handed the evidence, since it could never guess a checksum.
func FuzzSavedResults(f *testing.F) {
	for _, q := range []analysis.Question{analysis.LCRLength{Tables: asktest.LCRTables(2)}, analysis.Compare{Tables: asktest.Classic(2), Candidates: []strategy.Plan{strategy.Optimal()}, Against: strategy.MinScore()}} {
		result, err := analysis.Ask(f.Context(), q, analysis.Options{Games: 4, Shard: analysis.Shard{Part: 2, Parts: 2}})
		if err != nil {
			f.Fatal(err)
		}
		evidence := evidenceOf(f, result)
		f.Add(evidence)
	}
	f.Fuzz(func(t *testing.T, evidence string) {
		var result, again analysis.Result
		data, err := withChecksum(evidence)
		if err != nil {
			data = []byte(evidence)
		}
		if result.UnmarshalJSON(data) != nil {
			return
		}
		if err := again.UnmarshalJSON([]byte(asktest.Saved(t, &result))); err != nil {
			t.Errorf("a result that was read cannot be read once saved: %v", err)
		}
	})
}

func TestResumeNamesTheDifference(t *testing.T) {
	script := func(keep string) analysis.Lineup {
		plan, err := strategy.Script("my.star", "def keep(turn):\n    return "+keep+"\n")
		if err != nil {
			t.Fatal(err)
		}
		return analysis.Lineup{plan}
	}
	q := analysis.ThreesSeats{Tables: asktest.Classic(2), Lineup: script("turn.roll")}
	earlier := asktest.Reread(t, asktest.Ask(t, q, analysis.Options{Games: 100}))
	for want, c := range map[string]struct {
		analysis.Question
		analysis.Options
	}{
		"seed is 0 there, but 2 now":                   {q, analysis.Options{Seed: 2}},
		"method is simulate there, but both now":       {q, analysis.Options{Method: analysis.Both}},
		"until-decided is not set there":               {q, analysis.Options{UntilDecided: true}},
		"already holds 100 games":                      {q, analysis.Options{Games: 99}},
		"command is threes seats there, but lcr seats": {analysis.LCRSeats{Tables: asktest.LCRTables(2)}, analysis.Options{}},
		"players is 2 there, but 3 now":                {analysis.ThreesSeats{Tables: asktest.Classic(3), Lineup: q.Lineup}, analysis.Options{}},
		"tie is roll-off there, but push now":          {analysis.ThreesSeats{Tables: []threes.Rules{{Players: 2, Tie: threes.Push}}, Lineup: q.Lineup}, analysis.Options{}},
		"strategy is my.star there, but optimal now":   {analysis.ThreesSeats{Tables: q.Tables, Lineup: asktest.Plans(t, "optimal")}, analysis.Options{}},
		"the text of a strategy script":                {analysis.ThreesSeats{Tables: q.Tables, Lineup: script("turn.roll[:1]")}, analysis.Options{}},
	} {
		c.Resume = earlier
		asktest.WantError(t, analysis.Check(c.Question, c.Options), want)
	}
}

func TestMergeNamesWhatIsWrong(t *testing.T) {
	q := analysis.LCRSeats{Tables: asktest.LCRTables(3)}
	part := func(options analysis.Options, shard analysis.Shard) string {
		options.Shard = shard
		return asktest.Store(t, asktest.Ask(t, q, options))
	}
	whole := analysis.Options{Games: 1000}
	first, third := part(whole, analysis.Shard{Part: 1, Parts: 3}), part(whole, analysis.Shard{Part: 3, Parts: 3})
	unfinished := edited(t, asktest.Ask(t, q, analysis.Options{Games: 1000, Shard: analysis.Shard{Part: 2, Parts: 3}}),
		`"end_game":"666"(.*)"tallies":\[.*?\]`, `"end_game":"333"$1"tallies":[{}]`)
	for want, paths := range map[string][]string{
		"2/3 is missing":                     {third, first},
		"overlap: both are shard 1/3":        {first, third, first},
		"shard 2/3 is unfinished":            {first, asktest.Store(t, unfinished), third},
		"is a whole run":                     {first, part(whole, analysis.Shard{})},
		"shard is 2/4 there, but 1/3":        {first, part(whole, analysis.Shard{Part: 2, Parts: 4})},
		"seed is 9 there, but 0 in " + first: {first, part(analysis.Options{Games: 1000, Seed: 9}, analysis.Shard{Part: 2, Parts: 3})},
		"games is 2000 there, but 1000":      {first, part(analysis.Options{Games: 2000}, analysis.Shard{Part: 2, Parts: 3})},
	} {
		_, err := analysis.Merge(paths...)
		asktest.WantError(t, err, want)
	}
}

func TestBothWarnsWhenTheMethodsDisagree(t *testing.T) {
	result := asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(2)}, analysis.Options{Method: analysis.Both, Games: 100_000})
	result = edited(t, result, `"wins":\[.*?\]`, `"wins":[0.37,0.63]`) // the truth is 0.382
	if text := asktest.Said(result.Answer(nil)); !strings.Contains(text, "seat 1's win rate: simulation gives 0.38") {
		t.Errorf("no warning in:\n%s", text)
	}
}

// damage calls try with each member of a value, and the first item of each list,
// missing or cut short in turn.
func damage(path string, value any, set func(any), try func(path string)) {
	harms := []any{nil}
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			damage(path+"."+name, member, func(v any) { value[name] = v }, try)
		}
	case []any:
		if len(value) > 0 {
			harms = append(harms, value[1:])
			damage(path+"[0]", value[0], func(v any) { value[0] = v }, try)
		}
	}
	for _, harm := range harms {
		set(harm)
		try(path)
	}
	set(value)
}

func TestADamagedSolutionIsRefusedOrAnswered(t *testing.T) {
	t.Parallel()
	samples, _ := filepath.Glob("../../cmd/pipwise/testdata/released/v1*/*.json")
	refused := 0
	for _, sample := range samples {
		result, err := analysis.Read(sample)
		var evidence map[string]any
		if err != nil || json.Unmarshal([]byte(evidenceOf(t, result)), &evidence) != nil {
			t.Fatal(sample, err)
		}
		table := evidence["tables"].([]any)[0].(map[string]any)
		damage(filepath.Base(sample), table["solution"], func(v any) { table["solution"] = v }, func(path string) {
			defer func() {
				if p := recover(); p != nil {
					t.Errorf("%s: %v", path, p)
				}
			}()
			text, _ := json.Marshal(evidence)
			data, _ := withChecksum(string(text))
			if result.UnmarshalJSON(data) != nil {
				refused++
				return
			}
			for _, plot := range result.Answer(nil).Plots {
				plot.Draw()
			}
		})
	}
	if refused < 100 {
		t.Errorf("only %d were refused", refused)
	}
}
