package analysis

import (
	"fmt"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/internal/advice"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Odds asks for the chance that each final score wins the game, by the number of
// players still to roll. The score leads alone, and they all play Against.
type Odds struct {
	Tables  []threes.Rules `json:"tables"`
	Against strategy.Plan  `json:"against"`
	// Score is the one that the sentences and the chart's title are about.
	Score threes.Score `json:"score"`
}

func init() { register[Odds]() }

func (Odds) command() string { return "threes odds" }

func (q Odds) settings() ([]setting, error) {
	if q.Score < 0 || q.Score > threes.WorstScore {
		return nil, option.Errorf("{score} must be from 0 to %v", threes.WorstScore)
	}
	if err := checkField(q.Against); err != nil {
		return nil, err
	}
	return threesSettings(q.Tables)
}

func (q Odds) solver(w *workshop, table int, _ Method) (*solver, error) {
	rules := q.Tables[table]
	best, err := w.adviser(rules, q.Against)
	return solving(threesSeconds(rules), func(func(float64)) ([]advice.Holds, error) { return advice.HoldsByAfter(rules, best) }), err
}

// A prospect is one table's part of the answer.
type prospect struct {
	part
	score   threes.Score
	byAfter []advice.Holds
}

func (q Odds) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: the chance that a score wins, by players still to roll"}
	var tables []prospect
	for _, p := range ev.parts {
		t := prospect{p, q.Score, solved[[]advice.Holds](p)}
		tables = append(tables, t)
		for after, holds := range t.byAfter {
			for score, chance := range holds {
				a.Rows = append(a.Rows, p.row(Exact, whole("after", after), whole("score", score),
					headline("win_rate", stats.Exact(chance)), text("against", q.Against.Name())))
			}
		}
		s := t.section()
		s.Heading = p.heading()
		a.Sections = append(a.Sections, s)
	}
	a.note("Assumed: your score leads alone, and everyone else plays %s. With nobody still to roll, such a score has won.", ev.quoted(q.Against))
	a.note("If you are tied later, the roll-off or the replayed round counts at its true odds, with your best play in it.")
	a.note("Exact figures. CSV and JSON give every score, and every number of players still to roll.")
	a.warnOfMishapsLeftOut(q.Tables)
	a.plot("holds", q.figure(ev, tables))
	return a
}

// afters picks the numbers still to roll that a page has room for.
func (t prospect) afters() []int {
	const most = 7
	last := t.players - 1
	picks := either(last <= most, []int{1, 2, 3, 4, 5, 6}, []int{1, 2, 3, 5, 10, 20})
	return append(slices.DeleteFunc(picks, func(after int) bool { return after >= last }), last)
}

// worthShowing returns the highest score to show: the last that holds against
// one player with at least that chance, or the score in question.
func (t prospect) worthShowing(chance float64) int {
	hopeless := slices.IndexFunc(t.byAfter[1][:], func(p float64) bool { return p < chance })
	return max(int(t.score), either(hopeless < 0, int(threes.WorstScore), hopeless-1), 1)
}

func (t prospect) section() Section {
	const slim = 0.001
	s, last := Section{}, t.players-1
	s.find("%s.", t.verdict())
	chances := "Its chance is " + chanceInWords(t.byAfter[1][t.score]) + " with one player still to roll"
	if last > 1 {
		chances += ", and " + chanceInWords(t.byAfter[last][t.score]) + " with " + words.Cardinal(last)
	}
	s.find("%s.", chances)
	if evens := slices.IndexFunc(t.byAfter[last][:], func(p float64) bool { return p <= 0.5 }); evens > 0 {
		s.find("The first roller needs %s to win more often than not.", either(evens == 1, "a 0", strconv.Itoa(evens-1)+" or less"))
	}
	s.numberColumns("Score")
	s.numberColumns(each(t.afters(), stillToRoll)...)
	for score := range t.worthShowing(slim) + 1 {
		s.addRow(append([]string{strconv.Itoa(score)}, each(t.afters(), func(after int) string {
			chance := t.byAfter[after][score]
			return either(chance > 0 && chance < slim/10, "<0.01%", digits.Percent.Brief(stats.Exact(chance), 2))
		})...)...)
	}
	return s
}

func stillToRoll(after int) string { return strconv.Itoa(after) + " to roll" }

// verdict says whether the score in question is good enough.
func (t prospect) verdict() string {
	score := fmt.Sprint("A score of ", t.score)
	switch outnumbered := slices.IndexFunc(t.byAfter, func(h advice.Holds) bool { return h[t.score] <= 0.5 }); outnumbered {
	case -1:
		return score + " usually wins, even for the first to roll"
	case 1:
		return score + " is no favourite, even with just one player still to roll"
	default:
		return fmt.Sprintf("%s usually wins with %s still to roll, but not with %s", score, playersInWords(outnumbered-1), words.Cardinal(outnumbered))
	}
}
