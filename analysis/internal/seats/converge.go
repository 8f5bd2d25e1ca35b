package seats

import (
	"errors"
	"fmt"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// Convergence follows the estimate of the first seat's win rate as the games
// grow, beside the exact value.
type Convergence struct {
	Tables []lcr.Rules
}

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

func (q Convergence) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Exact {
		return nil, errors.New("lcr converge always simulates and solves: for exact odds alone use lcr seats")
	}
	return LCR{Tables: q.Tables}.Solver(w, table, run.Exact)
}

func (Convergence) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Left, Center, Right: how the estimate settles as the games grow"}
	var sections []answer.Section
	var panels figure.Panels
	var games uint64
	var last stats.Estimate
	for _, p := range ev.Parts {
		var s answer.Section
		s.NumberColumns("Games", "First seat's win rate", "Points from exact")
		exact, line, wins := answer.Solved[lcrSeatsSolution](p).Wins[0], figure.Series{Name: "Estimate", Mark: figure.Line}, uint64(0)
		games = 0
		for _, stretch := range p.Samples {
			if stretch.N == 0 {
				continue
			}
			games, wins = games+stretch.N, wins+stretch.Seen(winner).Count(1)
			last = ev.Looks.Rate(wins, games)
			s.AddRow(words.Count(games), digits.Percent.Full(last), digits.Points.Full(last.Plus(-exact)))
			line.Points = append(line.Points, figure.Point{X: float64(games), Y: answer.Span(last)})
			soFar := p
			soFar.Samples = []answer.Sample{{Games: games}}
			a.Rows = append(a.Rows, soFar.Row(run.Simulate, cell.Counted("wins", wins), cell.Headline("win_rate", last), cell.Number("exact", exact)))
		}
		s.Add(answer.Say(finding.Other, "After %s the estimate is %s; the exact value is %s.",
			words.Plural(games, "game"), digits.Percent.Full(ev.Watch(last)), digits.Percent.Beside(exact, last)))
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
	a.Plot("converge", answer.Finding{}, figure.Figure{
		Title: fmt.Sprintf("It takes %s to pin a win rate down to %s points",
			words.Plural(games, "game"), digits.Points.Margin(stats.Estimate{Low: -ev.Widest, High: ev.Widest})),
		Subtitle: "The first seat's simulated chance of winning, with its 95% interval" +
			words.Either(len(ev.Parts) > 1, "", ", at a table of "+words.Cardinal(ev.Parts[0].Players)),
		Notes: []string{answer.SharedRules(ev.Settings()), how}, Alt: sections[0].Findings[0].Text, Plot: panels,
	})
	return a
}
