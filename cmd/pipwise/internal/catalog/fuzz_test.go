package catalog

import (
	"slices"
	"strings"
	"testing"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/strategy"
)

// A lineup that is accepted is the same lineup when written out by its names.
func FuzzLineup(f *testing.F) {
	for _, seed := range []string{"optimal,threes-only", " Threshold:1 , LADDER:0/1/1/2", `"keep one",random,`, "threshold:-1,ladder:1/2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		read := func(text string) (analysis.Lineup, error) {
			j, err := Request{Question: &threesSeats, Settings: []Setting{{"lineup", text}}}.Job(Files{})
			q, _ := j.Question.(analysis.ThreesSeats)
			return q.Lineup, err
		}
		lineup, err := read(text)
		if err != nil {
			return
		}
		var names []string
		for _, plan := range lineup {
			names = append(names, plan.Name())
		}
		if again, err := read(strings.Join(names, ",")); err != nil || !slices.EqualFunc(lineup, again, strategy.Plan.Equal) {
			t.Errorf("%q reads as %v, and that as %v, %v", text, lineup, again, err)
		}
	})
}
