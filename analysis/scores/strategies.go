package scores

import (
	"fmt"
	"strings"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Strategies is analysis.Strategies.
type Strategies struct {
	Tables []threes.Rules
}

// Edition is that of the solved strategies among them.
func (q Strategies) Edition() run.Edition { return setup.Edition(q.Tables, strategy.Optimal()) }

// Settings checks the question and describes its tables.
func (q Strategies) Settings() ([]run.Setting, error) { return setup.Threes(q.Tables) }

// A listing is a built-in, and the member of its family that was measured.
type listing struct {
	Name    string        `json:"name"`
	Rule    string        `json:"rule"`
	Example strategy.Plan `json:"example"`
	Mean    float64       `json:"mean_score"`
}

// Solver follows one turn of each built-in.
func (q Strategies) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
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
	byTable := list.Map(ev.Parts, answer.Solved[[]listing])
	a.AddSections(ev, list.Map(ev.Parts, func(p answer.Part) (s answer.Section) {
		s.TextColumns("Strategy")
		s.NumberColumns("Average score")
		s.TextColumns("Rule")
		for _, l := range byTable[p.Index] {
			measured := words.Either(l.Example.Name() == l.Name, "", " Measured as "+l.Example.Name()+".")
			s.AddRow(l.Name, digits.Amount.Fixed(l.Mean, 2), l.Rule+measured)
			a.Rows = append(a.Rows, p.Row(run.Exact, cell.Text("strategy", l.Name), cell.Text("example", l.Example.Name()),
				cell.Text("label", l.Example.Label()), cell.Number("mean_score", l.Mean), cell.Text("rule", l.Rule)))
		}
		return s
	}))
	a.Note("The average is of the first seat's first turn, and is exact. A low average is not the same as winning most: use compare for that. %s", meanNote)
	a.Note("A path ending in .star works wherever a name does.")
	plotMeans(a, ev, byTable)
	return a
}

func examples(listings []listing) []strategy.Plan {
	return list.Map(listings, func(l listing) strategy.Plan { return l.Example })
}

func plotMeans(a *answer.Answer, ev *answer.Evidence, byTable [][]listing) {
	subject, _ := ev.Subject()
	ranking, picked := figure.Ranking{Axis: figure.Axis{FromZero: true}, Bars: true}, picked(ev, examples(byTable[0]))
	var said string
	for _, p := range ev.Parts {
		listings := byTable[p.Index]
		order := verdict.Exact(list.Map(listings, func(l listing) float64 { return -l.Mean })).Order
		mean := func(i int) string { return digits.Amount.Fixed(listings[i].Mean, 2) }
		for _, i := range order {
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span: figure.Exactly(listings[i].Mean), Text: mean(i), Label: ev.Label(listings[i].Example),
				Group: words.Either(len(ev.Parts) > 1, ev.Caption(p), ""), Names: figure.Names{listings[i].Example.Name()},
				Accent: i == picked || ev.Highlights(p.VariantNames...),
			})
		}
		if p.Index == subject.Index && picked >= 0 {
			said = fmt.Sprintf("%s averages %s points a turn, where the lowest is %s", ev.Quoted(listings[picked].Example), mean(picked), mean(order[0]))
		} else if p.Index == subject.Index {
			said = fmt.Sprintf("what you keep moves the average score from %s down to %s", mean(order[len(order)-1]), mean(order[0]))
		}
	}
	title := answer.Say(finding.TurnScore, "%s", ev.At(subject, said))
	a.Open(ev, title)
	a.Plot("means", title, figure.Figure{
		Subtitle: "Average score of the first player to roll (lower is better)" + words.Either(len(ev.Parts) > 1, "", ", with "+strings.ToLower(subject.Heading())),
		Notes:    ev.Footer("", "", meanNote), Plot: ranking,
	})
}
