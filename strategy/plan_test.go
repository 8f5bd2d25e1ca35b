package strategy_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

const keepAllScript = "def keep(turn):\n    return turn.roll\n"

var keepAll = threes.StrategyFunc(func(turn threes.Turn) threes.Keep { return threes.Lowest(turn.Roll.Len()) })

func parse(tb testing.TB, name string) strategy.Plan {
	tb.Helper()
	plan, err := strategy.Parse(name)
	if err != nil {
		tb.Fatal(err)
	}
	return plan
}

// builtIns returns a plan of each built-in kind.
func builtIns(tb testing.TB) (plans []strategy.Plan) {
	tb.Helper()
	numbers := strings.NewReplacer("A/B/C/D", "0/1/1/2", "K", "1")
	for _, info := range strategy.BuiltIns() {
		plans = append(plans, parse(tb, numbers.Replace(info.Name)))
	}
	return plans
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want one with %q", err, want)
	}
}

func TestParseTakesNamesAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		" Min Score ": "min-score", "BEST_RESPONSE": "best-response", "Threshold : 02": "threshold:2",
		"ladder: 0 / 1/1 /6\r\n": "ladder:0/1/1/6",
	} {
		if got := parse(t, typed); got.Name() != want || !got.Equal(parse(t, want)) {
			t.Errorf("%q is %s, want %s", typed, got, want)
		}
	}
}

func TestParseExplainsMistakes(t *testing.T) {
	for typed, want := range map[string]string{
		"optimul": `did you mean "optimal"`, "treshold:1": `did you mean "threshold"`, "": "keep-all",
		"threshold": "one number", "threshold:7": "from 0 to 6", "threshold:-1": "from 0 to 6", "threshold:1.5": "one number",
		"ladder:1/2/3": "four numbers", "optimal:2": "takes no number",
		filepath.Join(t.TempDir(), "missing.star"): "missing.star",
	} {
		_, err := strategy.Parse(typed)
		wantError(t, err, want)
	}
}

func TestPlansSurviveJSON(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Renée's Way.STAR")
	if err := os.WriteFile(path, []byte(keepAllScript), 0o600); err != nil {
		t.Fatal(err)
	}
	script := parse(t, path)
	if script.Label() != "Renée's Way" || script.Source() != keepAllScript {
		t.Errorf("the script is %q, with the text %q", script.Label(), script.Source())
	}
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	plans := append(builtIns(t), script, strategy.New("optimal", keepAll), strategy.Plan{})
	data, err := json.Marshal(plans)
	if err != nil {
		t.Fatal(err)
	}
	var loaded []strategy.Plan
	if err := json.Unmarshal(data, &loaded); err != nil {
		t.Fatal(err)
	}
	for i, plan := range plans {
		for j := range plans {
			if plan.Equal(loaded[j]) != (i == j) {
				t.Errorf("%v equals the loaded %v: %v", plan, loaded[j], i != j)
			}
		}
	}
	_, err = newCoach(t).Seat(threes.Classic(2), []strategy.Plan{loaded[0], loaded[len(loaded)-2]})
	wantError(t, err, "is Go code")
	wantError(t, json.Unmarshal([]byte(`{"name":"mine.star"}`), new(strategy.Plan)), "lacks its script")
}
