package advice

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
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
	Tables  []threes.Rules `json:"tables"`
	Against strategy.Plan  `json:"against"`
	// Score is the one that the sentences and the chart's title are about.
	Score threes.Score `json:"score"`
}

// Traits makes it a run.Question.
func (q Odds) Traits() run.Traits {
	return run.Traits{
		Command: "threes odds", Edition: setup.Edition(q.Tables, strategy.BestResponse()),
		Solutions: run.Fitting(func(byAfter []Holds, t run.TableRecord) bool { return len(byAfter) == t.Players }),
	}
}

// Check checks the question and describes its tables.
func (q Odds) Check() ([]run.Table, error) {
	if q.Score < 0 || q.Score > threes.WorstScore {
		return nil, option.Errorf("{score} must be from 0 to %v", threes.WorstScore)
	}
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

// Solver works out the chance of every score at one table.
func (q Odds) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	best, err := adviser(w, rules, q.Against)
	return run.Solving(setup.ThreesSeconds(rules),
		func(func(float64)) ([]Holds, error) { return holdsByAfter(rules, best) }), err
}

// An oddsTable is one table's part of the answer.
type oddsTable struct {
	*answer.Table
	score   threes.Score
	byAfter []Holds
}

// Answer says how good the score is, beside all the others.
func (q Odds) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: the chance that a score wins, by players still to roll"}
	var tables []oddsTable
	for _, at := range ev.Tables {
		t := oddsTable{Table: at, score: q.Score, byAfter: answer.Solved[[]Holds](at)}
		tables = append(tables, t)
		for after, holds := range t.byAfter {
			for score, chance := range holds {
				a.Rows = append(a.Rows, t.Row(run.Exact, cell.Whole("after", after), cell.Whole("score", score),
					cell.Headline("win_rate", stats.Exact(chance)), cell.Text("against", q.Against.Name())))
			}
		}
		s := t.section()
		s.Heading = t.Heading()
		a.Sections = append(a.Sections, s)
	}
	a.Assume("Your score leads alone, and everyone else plays %s.", ev.Quoted(q.Against))
	a.Note("With nobody still to roll, such a score has won. " +
		"If you are tied later, the roll-off or the replayed round counts at its true odds, with your best play in it.")
	a.Note("CSV and JSON give every score, and every number of players still to roll.")
	a.Plot("holds", func() (answer.Finding, figure.Figure) { return q.plot(ev, tables) })
	return a
}

// afters picks the numbers still to roll that a page has room for.
func (t oddsTable) afters() []int {
	const most = 7
	last, picks := t.Players-1, []int{1, 2, 3, 4, 5, 6}
	if last > most {
		picks = []int{1, 2, 3, 5, 10, 20}
	}
	return append(slices.DeleteFunc(picks, func(after int) bool { return after >= last }), last)
}

// worthShowing returns the highest score to show: the last that holds against
// one player with at least that chance, or the score in question.
func (t oddsTable) worthShowing(chance float64) int {
	hopeless := slices.IndexFunc(t.byAfter[1][:], func(p float64) bool { return p < chance })
	if hopeless < 0 {
		return int(threes.WorstScore)
	}
	return max(int(t.score), hopeless-1, 1)
}

func (t oddsTable) section() answer.Section {
	const slim = 0.001
	var s answer.Section
	s.Add(answer.Say(finding.ScoreHolds, "%s", t.headline()))
	if t.Players > 2 {
		s.Add(answer.Explain(finding.ScoreHolds, "%s", t.whenFavourite()))
	}
	s.Add(answer.Say(finding.ScoreHolds, "%s", t.scoreToAimFor()))
	s.Numbers("Score")
	for _, after := range t.afters() {
		s.Numbers(stillToRoll(after))
	}
	for score := range t.worthShowing(slim) + 1 {
		chances := list.Map(t.afters(), func(after int) string {
			return stats.Percent.Cell(stats.Exact(t.byAfter[after][score]))
		})
		s.AddRow(append([]string{strconv.Itoa(score)}, chances...)...)
	}
	return s
}

func stillToRoll(after int) string { return strconv.Itoa(after) + " to roll" }

// headline gives the chances at both ends, and does not say which is the
// better: under a push, a bad score gains from more players, who may tie.
func (t oddsTable) headline() string {
	said := fmt.Sprintf("a score of %v wins %s of games with one player still to roll", t.score,
		chance(t.byAfter[1][t.score]))
	if last := t.Players - 1; last > 1 {
		said += fmt.Sprintf(", and %s with %s", chance(t.byAfter[last][t.score]), words.Cardinal(last))
	}
	return said
}

// favourites counts the chances over a half that a list starts with, and
// returns the places of any later ones.
func favourites(chances []float64) (leading int, later []int) {
	for i, chance := range chances {
		if chance > 0.5 && i == leading {
			leading++
		} else if chance > 0.5 {
			later = append(later, i)
		}
	}
	return leading, later
}

func (t oddsTable) whenFavourite() string {
	most, later := favourites(list.Map(t.byAfter[1:], func(h Holds) float64 { return h[t.score] }))
	switch {
	case later != nil:
		return "whether it is the favourite depends on how many are still to roll"
	case most == 0:
		return "it is never the favourite while anyone is still to roll"
	case most == t.Players-1:
		return "it is the favourite even for the first to roll"
	}
	return "it is the favourite only with " + words.Either(most > 1, "up to ", "") + playersInWords(most) + " still to roll"
}

func (t oddsTable) scoreToAimFor() string {
	leading, later := favourites(t.byAfter[t.Players-1][:])
	scores := list.Map(later, strconv.Itoa) // five kept sixes can win at once
	if leading > 0 {
		scores = slices.Insert(scores, 0, strconv.Itoa(leading-1)+words.Either(leading > 1, " or less", ""))
	}
	if len(scores) == 0 {
		return "no score makes the first to roll the favourite"
	}
	return "the first to roll is the favourite with a score of " + strings.Join(scores, ", or ")
}
