package advise

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Odds asks for the chance that each final score wins the game, by the number of
// players still to roll. The score leads alone, and they all play Against.
type Odds struct {
	Tables  []threes.Rules
	Against strategy.Plan
	Score   threes.Score
}

func (q Odds) Settings() ([]run.Setting, error) {
	if q.Score < 0 || q.Score > threes.WorstScore {
		return nil, option.Errorf("{score} must be from 0 to %v", threes.WorstScore)
	}
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

func (q Odds) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	best, err := adviser(w, rules, q.Against)
	return run.Solving(setup.ThreesSeconds(rules), func(func(float64)) ([]Holds, error) { return HoldsByAfter(rules, best) }), err
}

// A prospect is one table's part of the answer.
type prospect struct {
	answer.Part
	score   threes.Score
	byAfter []Holds
}

func (q Odds) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: the chance that a score wins, by players still to roll"}
	var tables []prospect
	for _, p := range ev.Parts {
		t := prospect{p, q.Score, answer.Solved[[]Holds](p)}
		tables = append(tables, t)
		for after, holds := range t.byAfter {
			for score, chance := range holds {
				a.Rows = append(a.Rows, p.Row(run.Exact, cell.Whole("after", after), cell.Whole("score", score),
					cell.Headline("win_rate", stats.Exact(chance)), cell.Text("against", q.Against.Name())))
			}
		}
		s := t.section()
		s.Heading = p.Heading()
		a.Sections = append(a.Sections, s)
	}
	a.Note("Assumed: your score leads alone, and everyone else plays %s. With nobody still to roll, such a score has won.", ev.Quoted(q.Against))
	a.Note("If you are tied later, the roll-off or the replayed round counts at its true odds, with your best play in it.")
	a.Note("Exact figures. CSV and JSON give every score, and every number of players still to roll.")
	setup.WarnOfMishapsLeftOut(a, q.Tables)
	a.Plot("holds", answer.Finding{}, q.figure(ev, tables))
	return a
}

// afters picks the numbers still to roll that a page has room for.
func (t prospect) afters() []int {
	const most = 7
	last := t.Players - 1
	picks := words.Either(last <= most, []int{1, 2, 3, 4, 5, 6}, []int{1, 2, 3, 5, 10, 20})
	return append(slices.DeleteFunc(picks, func(after int) bool { return after >= last }), last)
}

// worthShowing returns the highest score to show: the last that holds against
// one player with at least that chance, or the score in question.
func (t prospect) worthShowing(chance float64) int {
	hopeless := slices.IndexFunc(t.byAfter[1][:], func(p float64) bool { return p < chance })
	return max(int(t.score), words.Either(hopeless < 0, int(threes.WorstScore), hopeless-1), 1)
}

func (t prospect) section() answer.Section {
	const slim = 0.001
	s, last := answer.Section{}, t.Players-1
	s.Add(answer.Say(finding.Other, "%s.", t.verdict()))
	chances := "Its chance is " + digits.Chance(t.byAfter[1][t.score]) + " with one player still to roll"
	if last > 1 {
		chances += ", and " + digits.Chance(t.byAfter[last][t.score]) + " with " + words.Cardinal(last)
	}
	s.Add(answer.Say(finding.Other, "%s.", chances))
	if evens := slices.IndexFunc(t.byAfter[last][:], func(p float64) bool { return p <= 0.5 }); evens > 0 {
		s.Add(answer.Say(finding.Other, "The first roller needs %s to win more often than not.", words.Either(evens == 1, "a 0", strconv.Itoa(evens-1)+" or less")))
	}
	s.NumberColumns("Score")
	s.NumberColumns(list.Map(t.afters(), stillToRoll)...)
	for score := range t.worthShowing(slim) + 1 {
		s.AddRow(append([]string{strconv.Itoa(score)}, list.Map(t.afters(), func(after int) string {
			chance := t.byAfter[after][score]
			return words.Either(chance > 0 && chance < slim/10, "<0.01%", digits.Percent.Brief(stats.Exact(chance), 2))
		})...)...)
	}
	return s
}

func stillToRoll(after int) string { return strconv.Itoa(after) + " to roll" }

// verdict says whether the score in question is good enough.
func (t prospect) verdict() string {
	score := fmt.Sprint("A score of ", t.score)
	switch outnumbered := slices.IndexFunc(t.byAfter, func(h Holds) bool { return h[t.score] <= 0.5 }); outnumbered {
	case -1:
		return score + " usually wins, even for the first to roll"
	case 1:
		return score + " is no favourite, even with just one player still to roll"
	default:
		return fmt.Sprintf("%s usually wins with %s still to roll, but not with %s", score, playersInWords(outnumbered-1), words.Cardinal(outnumbered))
	}
}
