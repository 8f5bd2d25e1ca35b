package scores

import (
	"cmp"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Strategies lists the built-in strategies, each with the exact mean score of
// the first seat's first turn.
type Strategies struct {
	Tables []threes.Rules
}

func (q Strategies) Settings() ([]run.Setting, error) { return setup.Threes(q.Tables) }

// A listing is a built-in, and the member of its family that was measured.
type listing struct {
	Name    string        `json:"name"`
	Rule    string        `json:"rule"`
	Example strategy.Plan `json:"example"`
	Mean    float64       `json:"mean_score"`
}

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
			listings = append(listings, listing{info.Name, info.Rule, plan, chances.mean()})
		}
		return listings, nil
	}), nil
}

func (q Strategies) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: the built-in strategies"}
	var sections []answer.Section
	ranking := figure.Ranking{Axis: figure.Axis{FromZero: true}, Bars: true}
	for _, p := range ev.Parts {
		var s answer.Section
		s.TextColumns("Strategy")
		s.NumberColumns("Mean score")
		s.TextColumns("Rule")
		listings := answer.Solved[[]listing](p)
		for _, l := range listings {
			measured := words.Either(l.Example.Name() == l.Name, "", " Measured as "+l.Example.Name()+".")
			s.AddRow(l.Name, digits.Amount.Full(stats.Exact(l.Mean)), l.Rule+measured)
			a.Rows = append(a.Rows, p.Row(run.Exact, cell.Text("strategy", l.Name), cell.Text("example", l.Example.Name()),
				cell.Text("label", l.Example.Label()), cell.Number("mean_score", l.Mean), cell.Text("rule", l.Rule)))
		}
		setup.WarnOfMishaps(a, q.Tables, list.Map(listings, func(l listing) strategy.Plan { return l.Example })...)
		sections = append(sections, s)
		slices.SortStableFunc(listings, func(a, b listing) int { return cmp.Compare(float32(a.Mean), float32(b.Mean)) })
		for _, l := range listings {
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span: figure.Exactly(l.Mean), Text: digits.Amount.Brief(stats.Exact(l.Mean), 2),
				Group: words.Either(len(ev.Parts) > 1, ev.Caption(p), ""), Label: ev.Label(l.Example),
			})
		}
	}
	a.AddSections(ev, sections)
	a.Note("The mean is of the first seat's first turn, and is exact. A low mean is not the same as winning most: use compare for that. %s", meanNote)
	a.Note("A path ending in .star works wherever a name does.")
	means := list.Map(ranking.Rows, func(r figure.Row) float64 { return r.Value })
	a.Plot("means", answer.Finding{}, figure.Figure{
		Title: "What you keep moves the average score from " + digits.Amount.Brief(stats.Exact(slices.Max(means)), 1) +
			" down to " + digits.Amount.Brief(stats.Exact(slices.Min(means)), 1),
		Subtitle: "Average score of the first player to roll (lower is better)" + words.Either(len(ev.Parts) > 1, "", ", with "+strings.ToLower(ev.Parts[0].Heading())),
		Notes:    ev.Footer("", "", meanNote), Plot: ranking,
	})
	return a
}
