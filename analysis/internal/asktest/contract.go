package asktest

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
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
	a, want := result.Answer(nil), Saved(t, result)
	CheckAnswer(t, a)
	if got := Saved(t, Reread(t, result)); got != want {
		t.Errorf("saving and reading changed the result:\n%s\nwant\n%s", got, want)
	}
	if result.Games().Len() == 0 {
		return a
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
	return a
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
	if all := fmt.Sprint(Said(a), list.Map(a.Sections, answer.Section.Rows)); notANumber.MatchString(all) {
		t.Errorf("the answer holds something that is not a number:\n%s", all)
	}
	if strings.Contains(Said(a), "than chance allows") {
		t.Errorf("simulation and exact disagree: %q", a.Warnings)
	}
	if len(a.Rows) == 0 || len(a.Plots) == 0 {
		t.Fatalf("%s has %d rows and %d plots", a.Title, len(a.Rows), len(a.Plots))
	}
	columns := func(row cell.Row) []string {
		return list.Map(row, func(c cell.Cell) string { return c.Column })
	}
	for _, row := range a.Rows {
		if !slices.Equal(columns(row), columns(a.Rows[0])) || row.Text("rules") == "" || row.Text("games") == "" ||
			row.Text("seed") == "" {
			t.Fatalf("row %v does not have the columns %v, with rules, games and seed", row, columns(a.Rows[0]))
		}
	}
	for _, s := range a.Sections {
		if !list.All(s.Columns, func(c answer.Column) bool { return len(c.Cells) == len(s.Columns[0].Cells) }) {
			t.Errorf("section %q is ragged", s.Heading)
		}
	}
	for _, f := range a.Found {
		CheckWords(t, f, a.Numbers)
	}
	for _, plot := range a.Plots {
		title, f := plot.Draw()
		CheckWords(t, title, a.Numbers)
		if notANumber.MatchString(f.Title + f.Subtitle + f.Alt) {
			t.Errorf("plot %s says %q, %q and %q", plot.Name, f.Title, f.Subtitle, f.Alt)
		}
		for _, size := range []chart.Size{chart.Article, chart.Social, chart.Phone} {
			if err := chart.Check(f, chart.Style{Size: size}); err != nil {
				t.Errorf("plot %s at %v size: %v", plot.Name, size, err)
			}
		}
	}
}

var notANumber = regexp.MustCompile(`NaN|\+Inf|%!`)

// sides is what a reader takes each word that compares to mean. It is kept apart
// from the code that writes them, so that swapping two there fails a test.
var sides = map[string]float64{
	"more": 1, "above": 1, "gains": 1, "advantage": 1, "higher": 1, "raises": 1, "less fair": 1,
	"less": -1, "below": -1, "loses": -1, "disadvantage": -1, "lower": -1, "cuts": -1, "fairer": -1,
	"is best": 1, "wins most": 1, "wins most often": 1, "does best": 1, "is heard most": 1, "matters most": 1,
	"is worst": -1, "wins least": -1, "wins least often": -1, "is fairest": -1, "scores lowest": -1,
}

var (
	comparing = regexp.MustCompile(`\b(less fair|wins (most|least) often|` +
		strings.Join(slices.Sorted(maps.Keys(sides)), "|") + `)\b`)
	// These phrases have such a word, and compare nothing.
	idioms = regexp.MustCompile(`“[^”]*”|or (more|less)|once more|loses, and|is best to`)
)

// CheckWords checks that each word that compares has a claim behind it, which goes
// the way that a reader takes it, as the answer's own numbers do.
func CheckWords(t *testing.T, f answer.Finding, numbers map[answer.Quantity]float64) {
	t.Helper()
	for _, word := range comparing.FindAllString(idioms.ReplaceAllString(f.Text, ""), -1) {
		if !slices.ContainsFunc(f.Claims, func(c answer.Claim) bool { return c.Word == word }) {
			t.Errorf("%q says %q, and claims no such thing", f.Text, word)
		}
	}
	for _, c := range f.Claims {
		gap := numbers[c.Of] - numbers[c.Less]
		if side := sides[c.Word]; side*gap < 0 || side > 0 && c.Low < 0 || side < 0 && c.High > 0 {
			t.Errorf("%q says %q of a gap of %v, and claims %v to %v", f.Text, c.Word, gap, c.Low, c.High)
		}
	}
}
