package asktest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/view/chart"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/kernel"
)

// CheckContract checks what holds for every question: its answer is well formed
// and its charts are legible, it can be saved and read, and if it plays games
// the result does not depend on how the work was cut up.
func CheckContract(t *testing.T, q analysis.Question, options analysis.Options) *analysis.Answer {
	t.Helper()
	result := Ask(t, q, options)
	answer, want := result.Answer(nil), Saved(t, result)
	CheckAnswer(t, answer)
	if got := Saved(t, Reread(t, result)); got != want {
		t.Errorf("saving and reading changed the result:\n%s\nwant\n%s", got, want)
	}
	if result.Games().Len() == 0 {
		return answer
	}
	for i, k := range kernel.Available() {
		other := options
		other.Kernel, other.Workers = k, 1+2*i
		if Saved(t, Ask(t, q, other)) != want {
			t.Errorf("the %v kernel with %d workers gives another result", k, other.Workers)
		}
	}
	shorter := options
	shorter.Games = options.Games/3 + 1
	options.Resume = Reread(t, Ask(t, q, shorter))
	if Saved(t, Ask(t, q, options)) != want {
		t.Error("a resumed run differs from an unbroken one")
	}
	options.Resume = nil
	if Saved(t, inShards(t, q, options)) != want {
		t.Error("merged shards differ from one run")
	}
	shorter.Games = 1
	CheckAnswer(t, Ask(t, q, shorter).Answer(nil))
	return answer
}

func inShards(t *testing.T, q analysis.Question, options analysis.Options) *analysis.Result {
	t.Helper()
	merged, err := analysis.Merge(list.Map([]int{3, 1, 2}, func(part int) string {
		options.Shard = analysis.Shard{Part: part, Parts: 3}
		return Store(t, Ask(t, q, options))
	})...)
	if err != nil {
		t.Fatal(err)
	}
	return merged
}

// CheckAnswer checks that an answer is well formed, and its charts legible.
func CheckAnswer(t *testing.T, a *analysis.Answer) {
	t.Helper()
	if all := fmt.Sprint(*a); strings.Contains(all, "NaN") || strings.Contains(all, "+Inf") || strings.Contains(all, "%!") {
		t.Errorf("the answer holds something that is not a number:\n%s", all)
	}
	if strings.Contains(Said(a), "than chance allows") {
		t.Errorf("simulation and exact disagree: %q", a.Warnings)
	}
	if len(a.Rows) == 0 || len(a.Plots) == 0 {
		t.Fatalf("%s has %d rows and %d plots", a.Title, len(a.Rows), len(a.Plots))
	}
	columns := func(row analysis.Row) []string {
		return list.Map(row, func(c analysis.Cell) string { return c.Column })
	}
	for _, row := range a.Rows {
		if !slices.Equal(columns(row), columns(a.Rows[0])) || row.Text("rules") == "" || row.Text("games") == "" || row.Text("seed") == "" {
			t.Fatalf("row %v does not have the columns %v, with rules, games and seed", row, columns(a.Rows[0]))
		}
	}
	for _, s := range a.Sections {
		if slices.ContainsFunc(s.Cells, func(cells []string) bool { return len(cells) != len(s.Columns) }) {
			t.Errorf("section %q is ragged", s.Heading)
		}
	}
	for _, plot := range a.Plots {
		for _, size := range []chart.Size{chart.Article, chart.Social, chart.Phone} {
			if err := chart.Check(figure.Open(figure.Sealed(plot.Figure)), chart.Style{Size: size}); err != nil {
				t.Errorf("plot %s at %v size: %v", plot.Name, size, err)
			}
		}
	}
}
