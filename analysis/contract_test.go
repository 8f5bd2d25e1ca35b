package analysis

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis/internal/chart"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/strategy"
)

func plans(t *testing.T, names ...string) []strategy.Plan {
	t.Helper()
	return each(names, func(name string) strategy.Plan {
		plan, err := strategy.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		return plan
	})
}

func ask(t *testing.T, q Question, options Options) *Result {
	t.Helper()
	result, err := Ask(t.Context(), q, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func saved(t *testing.T, r *Result) string {
	t.Helper()
	data, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// said returns all the sentences of an answer.
func said(a *Answer) string {
	all := slices.Concat(a.Findings, a.Notes, a.Warnings)
	for _, s := range a.Sections {
		all = append(all, s.Findings...)
	}
	return strings.Join(all, "\n")
}

// checkContract checks what holds for every question: its answer is well formed
// and its charts are legible, it can be saved and read, and if it plays games
// the result does not depend on how the work was cut up.
func checkContract(t *testing.T, q Question, options Options) *Answer {
	t.Helper()
	result := ask(t, q, options)
	answer, want := result.Answer(nil), saved(t, result)
	checkAnswer(t, answer)
	if got := saved(t, reread(t, result)); got != want {
		t.Errorf("saving and reading changed the result:\n%s\nwant\n%s", got, want)
	}
	if !result.simulates() {
		return answer
	}
	for i, k := range kernel.Available() {
		other := options
		other.Kernel, other.Workers = k, 1+2*i
		if saved(t, ask(t, q, other)) != want {
			t.Errorf("the %v kernel with %d workers gives another result", k, other.Workers)
		}
	}
	shorter := options
	shorter.Games = options.Games/3 + 1
	options.Resume = reread(t, ask(t, q, shorter))
	if saved(t, ask(t, q, options)) != want {
		t.Error("a resumed run differs from an unbroken one")
	}
	options.Resume = nil
	if saved(t, inShards(t, q, options)) != want {
		t.Error("merged shards differ from one run")
	}
	shorter.Games = 1
	checkAnswer(t, ask(t, q, shorter).Answer(nil))
	return answer
}

func store(t *testing.T, r *Result) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "result.json")
	if err := r.Save(path); err != nil {
		t.Fatal(err)
	}
	return path
}

func reread(t *testing.T, r *Result) *Result {
	t.Helper()
	read, err := Read(store(t, r))
	if err != nil {
		t.Fatal(err)
	}
	return read
}

func inShards(t *testing.T, q Question, options Options) *Result {
	t.Helper()
	merged, err := Merge(each([]int{3, 1, 2}, func(part int) string {
		options.Shard = Shard{part, 3}
		return store(t, ask(t, q, options))
	})...)
	if err != nil {
		t.Fatal(err)
	}
	return merged
}

func checkAnswer(t *testing.T, a *Answer) {
	t.Helper()
	if all := fmt.Sprint(*a); strings.Contains(all, "NaN") || strings.Contains(all, "+Inf") || strings.Contains(all, "%!") {
		t.Errorf("the answer holds something that is not a number:\n%s", all)
	}
	if strings.Contains(said(a), "than chance allows") {
		t.Errorf("simulation and exact disagree: %q", a.Warnings)
	}
	if len(a.Rows) == 0 || len(a.Plots) == 0 {
		t.Fatalf("%s has %d rows and %d plots", a.Title, len(a.Rows), len(a.Plots))
	}
	columns := func(row Row) []string { return each(row, func(c Cell) string { return c.Column }) }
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
			if err := chart.Check(figure.Open(plot.Figure), chart.Style{Size: size}); err != nil {
				t.Errorf("plot %s at %v size: %v", plot.Name, size, err)
			}
		}
	}
}
