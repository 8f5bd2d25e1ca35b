package analysis

import (
	"errors"
	"fmt"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/figure"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// LCRConvergence follows the estimate of the first seat's win rate as the games
// grow, beside the exact value.
type LCRConvergence struct {
	Tables []lcr.Rules `json:"tables"`
}

func init() { register[LCRConvergence]() }

func (LCRConvergence) command() string { return "lcr converge" }

func (q LCRConvergence) settings() ([]setting, error) { return lcrSettings(q.Tables) }

// trials cuts the games into stretches that end at 1,000, 1,500, 2,000 and so on.
func (q LCRConvergence) trials(table int) (trials []trial) {
	first := uint64(0)
	for scale := uint64(100); first < MaxGames; scale *= 10 {
		for _, step := range []uint64{10, 15, 20, 30, 50, 70} {
			stretch := lcrWinners(kernel.LCRTable{Rules: q.Tables[table]})
			stretch.window = &sim.Range{First: first, End: step * scale}
			trials, first = append(trials, stretch), step*scale
		}
	}
	return trials
}

func (q LCRConvergence) solver(w *workshop, table int, method Method) (*solver, error) {
	if method == Exact {
		return nil, errors.New("lcr converge always simulates and solves: for exact odds alone use lcr seats")
	}
	return LCRSeats{Tables: q.Tables}.solver(w, table, Exact)
}

func (LCRConvergence) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Left, Center, Right: how the estimate settles as the games grow"}
	var sections []Section
	var panels figure.Panels
	var games uint64
	var last stats.Estimate
	for _, p := range ev.parts {
		var s Section
		s.numberColumns("Games", "First seat's win rate", "Points from exact")
		exact, line, wins := solved[lcrSeatsSolution](p).Wins[0], figure.Series{Name: "Estimate", Mark: figure.Line}, uint64(0)
		games = 0
		for _, stretch := range p.samples {
			if stretch.n == 0 {
				continue
			}
			games, wins = games+stretch.n, wins+stretch.seen(winner).Count(1)
			last = ev.looks.Rate(wins, games)
			s.addRow(words.Count(games), digits.Percent.Full(last), digits.Points.Full(last.Plus(-exact)))
			line.Points = append(line.Points, figure.Point{X: float64(games), Y: span(last)})
			soFar := p
			soFar.samples = []sample{{games: games}}
			a.Rows = append(a.Rows, soFar.row(Simulate, counted("wins", wins), headline("win_rate", last), number("exact", exact)))
		}
		s.find("After %s the estimate is %s; the exact value is %s.",
			words.Plural(games, "game"), digits.Percent.Full(ev.watch(last)), digits.Percent.Beside(exact, last))
		sections = append(sections, s)
		panels.Panels = append(panels.Panels, figure.Panel{
			Title: either(len(ev.parts) > 1, ev.caption(p), ""),
			X:     figure.Axis{Label: "Games played", Unit: figure.Compact, Log: true}, Y: figure.Axis{Unit: figure.Percent},
			Series: []figure.Series{line}, YGuides: []figure.Guide{{At: exact, Label: "Exact: " + digits.Percent.Brief(stats.Exact(exact), 2)}},
		})
	}
	a.addSections(ev, sections)
	how := fmt.Sprintf("One run with seed %d. Each 95%% interval holds on its own, so about one in twenty misses.", ev.seed)
	a.note("%s", how)
	a.plot("converge", figure.Figure{
		Title: fmt.Sprintf("It takes %s to pin a win rate down to %s points",
			words.Plural(games, "game"), digits.Points.Margin(stats.Estimate{Low: -ev.widest, High: ev.widest})),
		Subtitle: "The first seat's simulated chance of winning, with its 95% interval" +
			either(len(ev.parts) > 1, "", ", at a table of "+words.Cardinal(ev.parts[0].players)),
		Notes: []string{sharedRules(ev.settings()), how}, Alt: sections[0].Findings[0], Plot: panels,
	})
	return a
}
