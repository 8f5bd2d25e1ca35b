package analysis_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

func TestTypedNumbersAreThoseOfTheRows(t *testing.T) {
	options := analysis.Options{Games: 3000}
	same := func(what string, got stats.Estimate, row cell.Row, column string) {
		t.Helper()
		if want := asktest.Estimate(row, column); got != want {
			t.Errorf("%s: %s is %v, but the row has %v", what, column, got, want)
		}
	}

	result := asktest.Ask(t, analysis.LCRSeats{Tables: asktest.LCRTables(2, 3)}, analysis.Options{Games: 3000, ExactUpTo: 2})
	seatings, err := result.Seats()
	if err != nil || seatings[0].Method != analysis.Exact || seatings[1].Games != 3000 || !slices.Equal(seatings[0].Best, []int{1}) {
		t.Fatalf("got %+v and %v", seatings, err)
	}
	for i, row := range result.Answer(nil).Rows[2:] {
		same("a seat", seatings[1].Seats[i].WinRate, row, "win_rate")
		same("a seat", seatings[1].Seats[i].Net, row, "net")
		same("a table", seatings[1].Gap, row, "gap")
	}
	_, err = result.Nights()
	asktest.WantError(t, err, "a result of lcr seats has no nights")

	plans := asktest.Plans(t, "keep-all", "min-score")
	result = asktest.Ask(t, analysis.Compare{Tables: asktest.Classic(2), Candidates: plans, Against: plans[1]}, options)
	comparisons, err := result.Comparisons()
	if err != nil || !slices.Equal(comparisons[0].Best, []int{1}) || comparisons[0].Candidates[0].Rank != 2 {
		t.Fatalf("got %+v and %v", comparisons, err)
	}
	last := result.Answer(nil).Rows[1]
	same("a candidate", comparisons[0].Candidates[0].WinRate, last, "win_rate")
	same("a candidate", comparisons[0].Candidates[0].FromLeader, last, "diff")

	result = asktest.Ask(t, analysis.Night{Tables: asktest.Classic(2), Lineup: plans, GamesPerNight: 10, Bankroll: 5}, options)
	evenings, err := result.Nights()
	if err != nil {
		t.Fatal(err)
	}
	for chair, row := range result.Answer(nil).Rows {
		same("a player", evenings[0].Chairs[chair].Net, row, "net")
		same("a player", evenings[0].Chairs[chair].ChanceBroke, row, "chance_broke")
		same("a player", evenings[0].Chairs[chair].BadNight, row, "net_p5")
	}
}

func TestShardsMergeInMemory(t *testing.T) {
	q := analysis.LCRSeats{Tables: asktest.LCRTables(3)}
	shard := func(part int) *analysis.Result {
		return asktest.Ask(t, q, analysis.Options{Games: 1001, Shard: analysis.Shard{Part: part, Parts: 2}})
	}
	first, second := shard(1), shard(2)
	before := asktest.Saved(t, first)
	whole, err := analysis.MergeResults(second, first)
	if err != nil {
		t.Fatal(err)
	}
	if asktest.Saved(t, whole) != asktest.Saved(t, asktest.Ask(t, q, analysis.Options{Games: 1001})) || asktest.Saved(t, first) != before {
		t.Error("the merge differs from one run, or changed a shard")
	}
	_, err = analysis.MergeResults(first, first)
	asktest.WantError(t, err, "result 1 and result 2 overlap")
}

func TestAnOptionErrorNamesNoFlag(t *testing.T) {
	rules := lcr.Standard(3)
	rules.MaxDice = 0
	for want, err := range map[option.Name]error{
		"max-dice":  analysis.Check(analysis.LCRSeats{Tables: []lcr.Rules{rules}}, analysis.Options{}),
		"precision": analysis.Check(analysis.LCRSeats{Tables: asktest.LCRTables(3)}, analysis.Options{Precision: 2}),
		"bankroll":  analysis.Check(analysis.Night{Tables: asktest.Classic(2), Lineup: asktest.Plans(t, "optimal"), GamesPerNight: 1, Bankroll: -1}, analysis.Options{}),
	} {
		if bad, ok := errors.AsType[*option.Error](err); !ok || bad.Names[0] != want || strings.Contains(err.Error(), "--") {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
}

func TestZeroAndNilValuesAreRefused(t *testing.T) {
	for _, q := range append(analysis.ZeroQuestions, nil, (*analysis.LCRSeats)(nil)) {
		analysis.Options{}.Plays(q)
		if _, err := analysis.Ask(t.Context(), q, analysis.Options{}); err == nil || analysis.Check(q, analysis.Options{}) == nil {
			t.Errorf("the zero %T was answered", q)
		}
	}
	path, q := filepath.Join(t.TempDir(), "empty"), analysis.LCRSeats{Tables: asktest.LCRTables(2)}
	for _, r := range []*analysis.Result{nil, {}} {
		_, finished := r.Shard()
		if r.Question() != nil || r.Games().Len() != 0 || !finished || len(r.Answer(nil).Warnings) != 1 {
			t.Errorf("the empty result %v has something to say", r)
		}
		for what, err := range map[string]error{
			"Seats": errorOf(r.Seats()), "Comparisons": errorOf(r.Comparisons()), "Nights": errorOf(r.Nights()),
			"Tell": errorOf(r.Tell(analysis.Wording{})), "MarshalJSON": errorOf(r.MarshalJSON()), "Save": r.Save(path),
			"MergeResults": errorOf(analysis.MergeResults(r)), "Chart.Save": errorOf(view.Chart{}.Save(path+".svg", r)),
		} {
			if err == nil {
				t.Errorf("%s took the empty result %v", what, r)
			}
		}
	}
	asktest.WantError(t, analysis.Check(q, analysis.Options{Resume: new(analysis.Result)}), "the result is empty")
}

func errorOf[T any](_ T, err error) error { return err }
