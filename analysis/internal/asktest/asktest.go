// Package asktest is what the tests of every question share.
package asktest

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// LCRTables returns standard tables of those sizes.
func LCRTables(sizes ...int) []lcr.Rules { return list.Map(sizes, lcr.Standard) }

// Classic returns classic tables of Threes of those sizes.
func Classic(sizes ...int) []threes.Rules { return list.Map(sizes, threes.Classic) }

// Plans parses the names of strategies.
func Plans(t *testing.T, names ...string) []strategy.Plan {
	t.Helper()
	return list.Map(names, func(name string) strategy.Plan {
		plan, err := strategy.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		return plan
	})
}

// Ask asks a question that must be answered.
func Ask(t *testing.T, q analysis.Question, options analysis.Options) *analysis.Result {
	t.Helper()
	result, err := analysis.Ask(t.Context(), q, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Rows is Ask, for the rows alone.
func Rows(t *testing.T, q analysis.Question, options analysis.Options) []cell.Row {
	t.Helper()
	return Ask(t, q, options).Answer(nil).Rows
}

// Saved returns a result in the saved format.
func Saved(t *testing.T, r *analysis.Result) string {
	t.Helper()
	data, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Said returns all the sentences of an answer.
func Said(a *analysis.Answer) string {
	all := answer.Sentences(a.Findings)
	for _, s := range a.Sections {
		all = append(all, answer.Sentences(s.Findings)...)
	}
	return strings.ReplaceAll(strings.Join(slices.Concat(all, []string{a.Method}, a.Notes, a.Warnings), "\n"),
		"\u00a0", " ")
}

// Figure returns one of an answer's plots.
func Figure(a *analysis.Answer, name string) figure.Figure {
	_, f := a.Plots[slices.IndexFunc(a.Plots, func(p answer.Plot) bool { return p.Name == name })].Draw()
	return f
}

// Title returns the title of one.
func Title(a *analysis.Answer, name string) string { return Figure(a, name).Title }

// Estimate reads an estimate back from a row's text.
func Estimate(row cell.Row, column string) stats.Estimate {
	prefix := words.Either(row.Text(column+"_low") == "", "", column+"_")
	return stats.Estimate{Value: row.Number(column), Low: row.Number(prefix + "low"), High: row.Number(prefix + "high")}
}

// CheckCell holds a simulated figure to its standard error, and an exact one to
// the reference's tolerance.
func CheckCell(t *testing.T, row cell.Row, column string, want, tolerance float64) {
	t.Helper()
	got := Estimate(row, column)
	what := fmt.Sprintf("%s, %s, %s%s: %s", row.Text("rules"), row.Text("method"), row.Text("strategy"),
		row.Text("seat"), column)
	testkit.Near(t, what, got.Value, want, tolerance+testkit.Sigmas*got.Margin()/1.96)
}

// WantError fails unless the error says that.
func WantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want %q", err, want)
	}
}

// Store saves a result, and returns its path.
func Store(t *testing.T, r *analysis.Result) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "result.json")
	if err := r.Save(path); err != nil {
		t.Fatal(err)
	}
	return path
}

// Reread saves a result and reads it back.
func Reread(t *testing.T, r *analysis.Result) *analysis.Result {
	t.Helper()
	read, err := analysis.Read(Store(t, r))
	if err != nil {
		t.Fatal(err)
	}
	return read
}

// Clumsy returns an Atlas table with throws off the table and the Sadness Rule.
func Clumsy(players int) []threes.Rules {
	rules := threes.Atlas(players)
	rules.OffTable, rules.Sadness = 0.3, 5
	return []threes.Rules{rules}
}
