package scores

import (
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
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Strategies lists the built-in strategies, each with the exact mean score of
// the first seat's first turn.
type Strategies struct {
	Tables []threes.Rules `json:"tables"`
}

// Traits makes it a run.Question.
func (q Strategies) Traits() run.Traits {
	return run.Traits{
		Command: "threes strategies", Edition: setup.Edition(q.Tables, strategy.Optimal()),
		Solutions: run.Fitting(func(s []listing, _ run.TableRecord) bool { return len(s) > 1 }),
	}
}

// Check checks the question and describes its tables.
func (q Strategies) Check() ([]run.Table, error) { return setup.Threes(q.Tables) }

// A listing is a built-in, and the member of its family that was measured.
type listing struct {
	Name    string        `json:"name"`
	Rule    string        `json:"rule"`
	Example strategy.Plan `json:"example"`
	Mean    float64       `json:"mean_score"`
}

// Solver follows one turn of each built-in.
func (q Strategies) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	examples := strings.NewReplacer(":K", ":1", ":A/B/C/D", ":1/1/1/2")
	return run.Solving(setup.ThreesSeconds(q.Tables[table]), func(func(float64)) (listings []listing, err error) {
		for _, info := range strategy.BuiltIns() {
			plan, err := strategy.Parse(examples.Replace(info.Name))
			if err != nil {
				return nil, err
			}
			chances, err := Scores{Tables: q.Tables, Against: strategy.MinScore()}.solveTurn(w, table, plan)
			if err != nil {
				return nil, err
			}
			listings = append(listings, listing{Name: info.Name, Rule: info.Rule, Example: plan, Mean: chances.mean()})
		}
		return listings, nil
	}), nil
}

// Answer lists the built-ins by the names that commands take.
func (q Strategies) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: the built-in strategies"}
	var c answer.Comparison
	a.AddSections(ev, func(t *answer.Table) (s answer.Section) {
		listings := answer.Solved[[]listing](t)
		r := t.Rank(answer.Ranking{
			Measure: meanScore, Values: list.Map(listings, func(l listing) stats.Estimate { return stats.Exact(l.Mean) }),
			Subjects: list.Map(listings, func(l listing) answer.Subject { return ev.Strategy(l.Example) }),
		})
		c = append(c, r)
		s.Text("Strategy")
		s.Numbers("Average score")
		s.Text("Rule")
		for i, l := range listings {
			measured := words.Either(l.Example.Name() == l.Name, "", " Measured as "+l.Example.Name()+".")
			s.AddRow(l.Name, stats.Amount.Fixed(l.Mean, 2), l.Rule+measured)
			a.AddRow(t.Row(run.Exact, cell.Text("strategy", l.Name), cell.Text("example", l.Example.Name()),
				cell.Text("label", l.Example.Label()), cell.Number("mean_score", l.Mean), cell.Text("rule", l.Rule)), r, i)
		}
		return s
	})
	a.Assume("The average is of the first seat's first turn. For who wins most, use compare.")
	a.Note(meanNote)
	a.Note("A path ending in .star works wherever a name does.")
	a.Plot("means", func() (answer.Finding, figure.Figure) {
		r := c.Focus()[0]
		title := answer.Title(finding.TurnScore, r.At(answer.Write("what you keep moves the average score from %v to %v",
			r.About(list.Last(r.Order)), r.About(r.Order[0]))))
		if c.Picked() >= 0 {
			title = answer.Comparison{r}.Headline(finding.TurnScore)
		}
		return title, c.Figure("Average score of the first player to roll (lower is better)"+ev.AtSize(), c.Rows(title))
	})
	return a
}
