package analysis_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/asktest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
)

var claimSeeds = flag.Int("claim-seeds", 100, "how many seeds the test of false claims asks each question with")

// A claimsCase is a question to ask with many seeds and few games.
type claimsCase struct {
	name     string
	question analysis.Question
	wording  analysis.Wording
	small    analysis.Options // but for the seed
	// truth finds the true numbers: exactly, if it is left out. A number with no
	// exact method takes Both, and far more games than small has.
	truth analysis.Options
}

// claimsCases has a function for each topic, which its own file adds.
var claimsCases []func(*testing.T) []claimsCase

// A claimCount is of one kind of finding.
type claimCount struct{ said, decided, wrong int }

// Writers print our sentences and titles as their own, so each kind may be false
// no more often than a 95% interval misses. docs/numbers.md has the rates.
func TestFewClaimsAreFalse(t *testing.T) {
	t.Parallel()
	asked, total := map[reflect.Type]bool{}, map[finding.Kind]*claimCount{}
	for _, cases := range claimsCases {
		for _, c := range cases(t) {
			asked[reflect.TypeOf(c.question)] = true
			t.Run(c.name, func(t *testing.T) { c.check(t, total) })
		}
	}
	for _, q := range analysis.ZeroQuestions {
		if _, simulated := q.(run.Simulated); simulated && !asked[reflect.TypeOf(q)] {
			t.Errorf("%T is simulated, but its claims are not tested", q)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(total)) {
		n := total[kind]
		t.Logf("| `%v` | %s | %.0f%% | %.1f%% |", kind, words.Count(n.said), 100*float64(n.decided)/float64(n.said), 100*float64(n.wrong)/float64(n.said))
	}
}

func (c claimsCase) answer(t *testing.T, options analysis.Options) *answer.Answer {
	t.Helper()
	a, err := asktest.Ask(t, c.question, options).Tell(c.wording)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// check holds each place in the answer to the limit on its own, so that a title
// that is often false cannot hide among sentences that never are.
func (c claimsCase) check(t *testing.T, total map[finding.Kind]*claimCount) {
	t.Helper()
	c.truth.Method, c.truth.Seed = cmp.Or(c.truth.Method, run.Exact), math.MaxUint64
	c.small.Method, c.small.Workers = cmp.Or(c.small.Method, run.Simulate), 1
	truth, wrong := c.answer(t, c.truth), map[string][]string{}
	findingsOf(t, truth) // a plot records its numbers as it is drawn
	for seed := range uint64(*claimSeeds) {
		c.small.Seed = seed
		for place, f := range findingsOf(t, c.answer(t, c.small)) {
			if total[f.Kind] == nil {
				total[f.Kind] = new(claimCount)
			}
			n := total[f.Kind]
			n.said++
			if !f.Undecided {
				n.decided++
			}
			if slices.ContainsFunc(f.Claims, func(claim answer.Claim) bool { return !holds(t, claim, truth.Numbers) }) {
				n.wrong++
				wrong[place] = append(wrong[place], f.Text)
			}
		}
	}
	for place, said := range wrong {
		// A rate of 5% passes this once in 10,000 tries.
		if (distuv.Binomial{N: float64(*claimSeeds), P: stats.Alpha}).Survival(float64(len(said)-1)) < 1e-4 {
			t.Errorf("%s is false for %d of %d seeds, as in %q", place, len(said), *claimSeeds, said[0])
		}
	}
}

// findingsOf returns the sentences and titles that claim anything or
// are undecided, by where they stand.
func findingsOf(t *testing.T, a *answer.Answer) map[string]answer.Finding {
	t.Helper()
	found := map[string]answer.Finding{}
	seen := map[string]int{}
	add := func(where string, f answer.Finding) {
		asktest.CheckWords(t, f, a.Numbers)
		place := fmt.Sprintf("%s, %s, %v", where, f.Table, f.Kind)
		seen[place]++
		if f.Claims != nil || f.Undecided {
			found[fmt.Sprint(place, " ", seen[place])] = f
		}
	}
	for _, f := range a.Found {
		add("the text", f)
	}
	for _, plot := range a.Plots {
		title, _ := plot.Draw()
		if title.Kind == finding.Other {
			t.Fatalf("the title of plot %s comes from no finding", plot.Name)
		}
		add("plot "+plot.Name, title)
	}
	return found
}

func holds(t *testing.T, claim answer.Claim, truth map[answer.Quantity]float64) bool {
	t.Helper()
	value := func(q answer.Quantity) float64 {
		x, known := truth[q]
		if !known && q != (answer.Quantity{}) {
			t.Fatalf("there is a claim about %v, which the true answer does not record", q)
		}
		return x
	}
	x := value(claim.Of) - value(claim.Less)
	return claim.Low <= x && x <= claim.High
}
