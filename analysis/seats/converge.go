package seats

import (
	"errors"
	"fmt"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

// Convergence follows the estimate of the first seat's win rate as the games
// grow, beside the exact value.
type Convergence struct {
	Tables []lcr.Rules
}

// Settings checks the question.
func (q Convergence) Settings() ([]run.Setting, error) { return setup.LCR(q.Tables) }

// Trials cuts the games into stretches that end at 1,000, 1,500, 2,000 and so on.
func (q Convergence) Trials(table int) (trials []run.Trial) {
	first := uint64(0)
	for scale := uint64(100); first < run.MaxGames; scale *= 10 {
		for _, step := range []uint64{10, 15, 20, 30, 50, 70} {
			stretch := lcrWinners(kernel.LCRTable{Rules: q.Tables[table]})
			stretch.Window = &sim.Range{First: first, End: step * scale}
			trials, first = append(trials, stretch), step*scale
		}
	}
	return trials
}

// AlwaysSolves has the exact value worked out beside the games.
func (Convergence) AlwaysSolves() {}

// Solver solves the table.
func (q Convergence) Solver(tools *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Exact {
		return nil, errors.New("lcr converge always simulates and solves: for exact odds alone use lcr seats")
	}
	solver, err := LCR{Tables: q.Tables}.Solver(tools, table, run.Exact)
	if err != nil {
		// The solver's advice is to simulate, which this question does already.
		return nil, option.Errorf("lcr converge draws the exact value too, and this table is too big to solve here: " +
			"ask about fewer {players}, or use lcr seats, which simulates any table")
	}
	return solver, nil
}

// A stage is the estimate after some games.
type stage struct {
	games, wins uint64
	rate        stats.Estimate
}

func stages(ev *answer.Evidence, p answer.Part) (all []stage) {
	var s stage
	for _, stretch := range p.Samples {
		if stretch.N > 0 {
			s.games, s.wins = s.games+stretch.N, s.wins+stretch.Seen(winner).Count(1)
			s.rate = ev.Looks.Rate(s.wins, s.games)
			all = append(all, s)
		}
	}
	return all
}

// Answer writes the answer.
func (Convergence) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Left, Center, Right: how the estimate settles as the games grow"}
	var sections []answer.Section
	var panels figure.Panels
	var last stage
	for _, p := range ev.Parts {
		var s answer.Section
		s.NumberColumns("Games", "First seat's win rate", "Points from exact")
		exact, line := answer.Solved[lcrSolution](p).Wins[0], figure.Series{Name: "Estimate", Mark: figure.Line}
		for _, last = range stages(ev, p) {
			s.AddRow(words.Count(last.games), digits.Percent.Full(last.rate), digits.Points.Full(last.rate.Plus(-exact)))
			line.Points = append(line.Points, figure.Point{X: float64(last.games), Y: answer.Span(last.rate)})
			soFar := p
			soFar.Samples = []answer.Sample{{Games: last.games}}
			a.Rows = append(a.Rows, soFar.Row(run.Simulate, cell.Counted("wins", last.wins), cell.Headline("win_rate", last.rate), cell.Number("exact", exact)))
		}
		s.Add(answer.Say(finding.Convergence, "After %s the first seat's chance is put at %s; the exact value is %s.",
			words.Plural(last.games, "game"), digits.Percent.Full(ev.Watch(last.rate)), digits.Percent.Beside(exact, last.rate)))
		sections = append(sections, s)
		panels.Panels = append(panels.Panels, figure.Panel{
			Title: words.Either(len(ev.Parts) > 1, ev.Caption(p), ""),
			X:     figure.Axis{Label: "Games played", Unit: figure.Compact, Log: true}, Y: figure.Axis{Unit: figure.Percent},
			Series: []figure.Series{line}, YGuides: []figure.Guide{{At: exact, Label: "Exact: " + digits.Percent.Brief(stats.Exact(exact), 2)}},
		})
	}
	a.AddSections(ev, sections)
	how := fmt.Sprintf("One run with seed %d. Each 95%% interval holds on its own, so about one in twenty misses.", ev.Seed)
	a.Note("%s", how)
	title := answer.Say(finding.Convergence, "It takes %s to bring a win rate's margin down to %s points",
		words.Plural(last.games, "game"), digits.Points.Margin(stats.Estimate{High: ev.Widest}))
	a.Plot("converge", title, figure.Figure{
		Subtitle: "The first seat's simulated chance of winning, with its 95% interval" +
			words.Either(len(ev.Parts) > 1, "", ", at a table of "+words.Cardinal(ev.Parts[0].Players)),
		Notes: []string{answer.SharedRules(ev.Settings()), how}, Alt: sections[0].Findings[0].Text, Plot: panels,
	}, sections[0].Findings[0])
	return a
}
