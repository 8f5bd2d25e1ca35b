package analysis

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want %q", err, want)
	}
}

// withChecksum wraps evidence as a program that knew the format would.
func withChecksum(evidence string) ([]byte, error) {
	sum, err := checksum([]byte(evidence))
	if err != nil {
		return nil, err
	}
	return json.Marshal(document{header: header{formatName, formatVersion}, Evidence: []byte(evidence), Checksum: sum})
}

func TestASavedResultSurvivesJavaScript(t *testing.T) {
	want := saved(t, ask(t, LCRSeats{Tables: lcrTables(3)}, Options{Method: Both, Games: 100, Seed: math.MaxUint64}))
	// Like JavaScript and jq, this reads every number as a float and reorders keys.
	var loose any
	if err := json.Unmarshal([]byte(want), &loose); err != nil {
		t.Fatal(err)
	}
	rewritten, err := json.MarshalIndent(loose, "", "\t")
	if err != nil {
		t.Fatal(err)
	}
	var result Result
	if err := json.Unmarshal(rewritten, &result); err != nil {
		t.Fatal(err)
	}
	if got := saved(t, &result); got != want || !strings.Contains(got, `"seed":"18446744073709551615"`) {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	result := ask(t, LCRSeats{Tables: lcrTables(3)}, Options{Method: Both, Games: 100})
	good := saved(t, result)
	for want, text := range map[string]string{
		"empty":                       " \n",
		"cut off":                     good[:len(good)/2],
		"not the JSON of a saved result":        "players,seat\n4,1\n",
		"not a pipwise result":        `[1, 2]`,
		"newer version":               strings.Replace(good, `"version":1`, `"version":2`, 1),
		"no proper version":           strings.Replace(good, `"version":1`, `"version":"one"`, 1),
		"does not match its checksum": strings.Replace(good, `"seed":"0"`, `"seed":"1"`, 1),
	} {
		wantError(t, new(Result).UnmarshalJSON([]byte(text)), want)
	}

	evidence, err := result.saveEvidence()
	if err != nil {
		t.Fatal(err)
	}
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
		data, err := withChecksum(strings.Replace(string(evidence), edit[0], edit[1], 1))
		if err != nil {
			t.Fatal(err)
		}
		wantError(t, new(Result).UnmarshalJSON(data), want)
	}
}

// The fuzzer is handed the evidence, since it could never guess a checksum.
func FuzzSavedResults(f *testing.F) {
	for _, q := range []Question{LCRLength{Tables: lcrTables(2)}, Compare{classic(2), []strategy.Plan{strategy.Optimal()}, strategy.MinScore()}} {
		result, err := Ask(f.Context(), q, Options{Games: 4, Shard: Shard{2, 2}})
		if err != nil {
			f.Fatal(err)
		}
		evidence, err := result.saveEvidence()
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(evidence))
	}
	f.Fuzz(func(t *testing.T, evidence string) {
		var result, again Result
		data, err := withChecksum(evidence)
		if err != nil {
			data = []byte(evidence)
		}
		if result.UnmarshalJSON(data) != nil {
			return
		}
		if err := again.UnmarshalJSON([]byte(saved(t, &result))); err != nil {
			t.Errorf("a result that was read cannot be read once saved: %v", err)
		}
	})
}

func TestResumeNamesTheDifference(t *testing.T) {
	script := func(keep string) Lineup {
		plan, err := strategy.Script("my.star", "def keep(turn):\n    return "+keep+"\n")
		if err != nil {
			t.Fatal(err)
		}
		return Lineup{plan}
	}
	q := ThreesSeats{Tables: classic(2), Lineup: script("turn.roll")}
	earlier := reread(t, ask(t, q, Options{Games: 100}))
	for want, c := range map[string]struct {
		Question
		Options
	}{
		"seed is 0 there, but 2 now":                   {q, Options{Seed: 2}},
		"method is simulate there, but both now":       {q, Options{Method: Both}},
		"until-decided is not set there":               {q, Options{UntilDecided: true}},
		"already holds 100 games":                      {q, Options{Games: 99}},
		"command is threes seats there, but lcr seats": {LCRSeats{Tables: lcrTables(2)}, Options{}},
		"players is 2 there, but 3 now":                {ThreesSeats{Tables: classic(3), Lineup: q.Lineup}, Options{}},
		"tie is roll-off there, but push now":          {ThreesSeats{Tables: []threes.Rules{{Players: 2, Tie: threes.Push}}, Lineup: q.Lineup}, Options{}},
		"strategy is my.star there, but optimal now":   {ThreesSeats{Tables: q.Tables, Lineup: plans(t, "optimal")}, Options{}},
		"the text of a strategy script":                {ThreesSeats{Tables: q.Tables, Lineup: script("turn.roll[:1]")}, Options{}},
	} {
		c.Resume = earlier
		wantError(t, Check(c.Question, c.Options), want)
	}
}

func TestMergeNamesWhatIsWrong(t *testing.T) {
	q := LCRSeats{Tables: lcrTables(3)}
	part := func(options Options, shard Shard) string {
		options.Shard = shard
		return store(t, ask(t, q, options))
	}
	run := Options{Games: 1000}
	first, third := part(run, Shard{1, 3}), part(run, Shard{3, 3})
	unfinished, err := newResult(q, recipe{Method: Simulate, Shard: Shard{2, 3}, WholeRun: 1000})
	if err != nil {
		t.Fatal(err)
	}
	for want, paths := range map[string][]string{
		"2/3 is missing":                     {third, first},
		"overlap: both are shard 1/3":        {first, third, first},
		"shard 2/3 is unfinished":            {first, store(t, unfinished), third},
		"is a whole run":                     {first, part(run, Shard{})},
		"shard is 2/4 there, but 1/3":        {first, part(run, Shard{2, 4})},
		"seed is 9 there, but 0 in " + first: {first, part(Options{Games: 1000, Seed: 9}, Shard{2, 3})},
		"games is 2000 there, but 1000":      {first, part(Options{Games: 2000}, Shard{2, 3})},
	} {
		_, err := Merge(paths...)
		wantError(t, err, want)
	}
}
