package analysis

import (
	"cmp"
	"slices"
	"strings"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Strategies lists the built-in strategies, each with the exact mean score of
// the first seat's first turn.
type Strategies struct {
	Tables []threes.Rules `json:"tables"`
}

func init() { register[Strategies]() }

func (Strategies) command() string { return "threes strategies" }

func (q Strategies) settings() ([]setting, error) { return threesSettings(q.Tables) }

// A listing is a built-in, and the member of its family that was measured.
type listing struct {
	Name    string        `json:"name"`
	Rule    string        `json:"rule"`
	Example strategy.Plan `json:"example"`
	Mean    float64       `json:"mean_score"`
}

func (q Strategies) solver(w *workshop, table int, _ Method) (*solver, error) {
	examples := strings.NewReplacer(":K", ":1", ":A/B/C/D", ":1/1/1/2")
	return solving(threesSeconds(q.Tables[table]), func(func(float64)) (listings []listing, err error) {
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

func (q Strategies) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Threes: the built-in strategies"}
	var sections []Section
	ranking := figure.Ranking{Axis: figure.Axis{FromZero: true}, Bars: true}
	for _, p := range ev.parts {
		var s Section
		s.textColumns("Strategy")
		s.numberColumns("Mean score")
		s.textColumns("Rule")
		listings := solved[[]listing](p)
		for _, l := range listings {
			measured := either(l.Example.Name() == l.Name, "", " Measured as "+l.Example.Name()+".")
			s.addRow(l.Name, digits.Amount.Full(stats.Exact(l.Mean)), l.Rule+measured)
			a.Rows = append(a.Rows, p.row(Exact, text("strategy", l.Name), text("example", l.Example.Name()),
				text("label", l.Example.Label()), number("mean_score", l.Mean), text("rule", l.Rule)))
		}
		a.warnOfMishaps(q.Tables, each(listings, func(l listing) strategy.Plan { return l.Example })...)
		sections = append(sections, s)
		slices.SortStableFunc(listings, func(a, b listing) int { return cmp.Compare(float32(a.Mean), float32(b.Mean)) })
		for _, l := range listings {
			ranking.Rows = append(ranking.Rows, figure.Row{
				Span: figure.Exactly(l.Mean), Text: digits.Amount.Brief(stats.Exact(l.Mean), 2),
				Group: either(len(ev.parts) > 1, ev.caption(p), ""), Label: ev.label(l.Example),
			})
		}
	}
	a.addSections(ev, sections)
	a.note("The mean is of the first seat's first turn, and is exact. A low mean is not the same as winning most: use compare for that. %s", meanNote)
	a.note("A path ending in .star works wherever a name does.")
	means := each(ranking.Rows, func(r figure.Row) float64 { return r.Value })
	a.plot("means", figure.Figure{
		Title: "What you keep moves the average score from " + digits.Amount.Brief(stats.Exact(slices.Max(means)), 1) +
			" down to " + digits.Amount.Brief(stats.Exact(slices.Min(means)), 1),
		Subtitle: "Average score of the first player to roll (lower is better)" + either(len(ev.parts) > 1, "", ", with "+strings.ToLower(ev.parts[0].heading())),
		Notes:    ev.footer("", "", meanNote), Plot: ranking,
	})
	return a
}
