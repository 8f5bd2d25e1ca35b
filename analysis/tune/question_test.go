package tune_test

import (
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestTuneWritesScriptsThatReproduceItsFigures(t *testing.T) {
	q := analysis.Tune{Tables: []threes.Rules{threes.Classic(2)}, Against: strategy.MinScore()}
	a := asktest.CheckContract(t, q, analysis.Options{Workers: 3})
	const solved = 3 // rows that are no rule
	if len(a.Files) != len(a.Rows)-solved || len(a.Files) < 3 {
		t.Fatalf("%d files for %d rows", len(a.Files), len(a.Rows))
	}
	for i, file := range a.Files {
		plan, err := strategy.Script(file.Name, file.Text)
		if err != nil {
			t.Fatal(err)
		}
		got := asktest.Ask(t, analysis.Compare{Tables: q.Tables, Candidates: []strategy.Plan{plan}, Against: q.Against}, analysis.Options{Method: analysis.Exact}).Answer(nil).Rows[0]
		for _, column := range []string{"strategy", "win_rate", "net", "gives_up"} {
			if got.Text(column) != a.Rows[i].Text(column) {
				t.Errorf("%s: %s is %s, but tune said %s", file.Name, column, got.Text(column), a.Rows[i].Text(column))
			}
		}
	}
	alone := asktest.Ask(t, q, analysis.Options{Workers: 1}).Answer(nil)
	if !slices.Equal(alone.Files, a.Files) || asktest.Said(alone) != asktest.Said(a) || !slices.EqualFunc(alone.Rows, a.Rows, slices.Equal) {
		t.Error("one worker gives another result than three")
	}
}

// The pairs are those that docs/strategy-files.md lists.
func TestExampleScriptsPlayTheirBuiltInsVeryGames(t *testing.T) {
	for file, builtIn := range map[string]string{"threes-and-ones.star": "threshold:1", "ladder.star": "ladder:0/1/1/2"} {
		pair := asktest.Plans(t, filepath.Join("../..", "strategy", "examples", file), builtIn)
		coach := strategy.NewCoach(t.Context(), nil)
		t.Cleanup(coach.Close)
		for _, rules := range []threes.Rules{threes.Classic(3), threes.Atlas(4)} {
			told := list.Map(pair, func(plan strategy.Plan) []threes.Event { return eventsOfGames(t, coach, rules, plan) })
			if len(told[0]) == 0 || !reflect.DeepEqual(told[0], told[1]) {
				t.Errorf("%v: %s does not play the games of %s", rules, file, builtIn)
			}
		}
	}
}

func eventsOfGames(t *testing.T, coach *strategy.Coach, rules threes.Rules, plan strategy.Plan) (events []threes.Event) {
	t.Helper()
	players, err := coach.Seat(rules, setup.Lineup{plan}.At(rules))
	table := threes.Table{Rules: rules, Players: players, Watch: func(e threes.Event) { events = append(events, e) }}
	for game := uint64(0); game < 2000 && err == nil; game++ {
		_, err = table.Play(threes.Seeded(1, game))
	}
	if err != nil {
		t.Fatal(err)
	}
	return events
}
