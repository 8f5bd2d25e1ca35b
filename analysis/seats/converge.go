package seats

import (
	"errors"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/option"
)

// Convergence follows the estimate of the first seat's win rate as the games
// grow, beside the exact value.
type Convergence struct {
	Tables []lcr.Rules `json:"tables"`
}

// Traits makes it a run.Question.
func (Convergence) Traits() run.Traits {
	return run.Traits{Command: "lcr converge", AlwaysSolves: true, Solutions: run.Fitting(lcrSolution.fits)}
}

// Check checks the question.
func (q Convergence) Check() ([]run.Table, error) { return setup.LCR(q.Tables) }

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

// Solver solves the table.
func (q Convergence) Solver(w *run.Run, table int, method run.Method) (*run.Solver, error) {
	if method == run.Exact {
		return nil, errors.New("lcr converge always simulates and solves: for exact odds alone use lcr seats")
	}
	solver, err := LCR{Tables: q.Tables}.Solver(w, table, run.Exact)
	if err != nil {
		// The solver's advice is to simulate, which this question does already.
		return nil, option.Errorf("lcr converge draws the exact value too, and this table is too big to solve here: " +
			"ask about fewer {players}, or use lcr seats, which simulates any table")
	}
	return solver, nil
}

// Answer gives the estimate after each stretch.
func (Convergence) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Left, Center, Right: how the estimate settles as the games grow"}
	var panels figure.Panels
	var games uint64
	a.AddSections(ev, func(t *answer.Table) (s answer.Section) {
		s.Numbers("Games")
		s.Numbers("First seat's win rate")
		s.Numbers("From exact, % points")
		exact, line := answer.Solved[lcrSolution](t).Wins[0], figure.Series{Name: "Estimate", Mark: figure.Line}
		var wins uint64
		var rate stats.Estimate
		games = 0
		for _, stretch := range list.Where(t.Samples, func(s answer.Sample) bool { return s.N > 0 }) {
			games, wins = games+stretch.N, wins+stretch.Seen(winner).Count(1)
			rate = ev.Stopping.Rate(wins, games)
			s.AddRow(words.Count(games), stats.Percent.Full(rate), stats.Points.Full(rate.Plus(-exact)))
			line.Points = append(line.Points, figure.Point{X: float64(games), Y: rate})
			soFar := *t
			soFar.Samples = []answer.Sample{{Games: games}}
			a.Rows = append(a.Rows, soFar.Row(run.Simulate,
				cell.Counted("wins", wins), cell.Headline("win_rate", rate), cell.Number("exact", exact).In(stats.Percent)))
		}
		both := stats.Percent.Column([]stats.Estimate{ev.Watch(rate), stats.Exact(exact)})
		s.Add(answer.Say(finding.Convergence, "after %s the first seat's chance is put at %s; the exact value is %s",
			words.Plural(games, "game"), both[0], both[1]))
		panels.Panels = append(panels.Panels, figure.Panel{
			Title: t.PanelTitle(), X: figure.Axis{Label: "Games played", Unit: figure.Compact, Log: true},
			Y: answer.WinRate.Axis, Series: []figure.Series{line},
			YGuides: []figure.Guide{{At: exact, Label: "Exact: " + stats.Percent.Prose(stats.Exact(exact))}},
		})
		return s
	})
	a.Assume("Each interval holds on its own, so about one in twenty misses.")
	a.Plot("converge", func() (answer.Finding, figure.Figure) {
		title := answer.Write("it takes %s games to bring a win rate's margin down to %s points",
			words.Large(games), stats.Points.Margin(stats.Estimate{High: ev.Widest}))
		return answer.Title(finding.Convergence, title), figure.Figure{
			Subtitle: "The first seat's simulated chance of winning" + ev.AtSize(),
			Footer:   ev.SampledFooter(answer.Intervals), Alt: a.Sections[0].Findings[0].Text, Plot: panels,
		}
	})
	return a
}
