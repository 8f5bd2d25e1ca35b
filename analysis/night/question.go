package night

import (
	"cmp"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
)

// Question is an analysis.Night.
type Question struct {
	Tables        []threes.Rules
	Lineup        setup.Lineup
	GamesPerNight int
	Bankroll      int
	Ante          float64
	Currency      string
}

// The measures of a night, by chair, besides net.
const (
	nightWins   run.Measure = "wins"
	nightLosses run.Measure = "losses" // this and the next only with a bankroll
	nightPlayed run.Measure = "played"
	nightSips   run.Measure = "sips" // only at Sippy Dice
)

// HasLeader lets a run stop once one player is known to do best.
func (Question) HasLeader() {}

func (q Question) ante() setup.Ante { return setup.Ante{Amount: q.Ante, Currency: q.Currency} }

func (q Question) evening(table int) Evening {
	return Evening{Rules: q.Tables[table], Lineup: q.Lineup.At(q.Tables[table]), Games: q.GamesPerNight, Bankroll: q.Bankroll}
}

// Edition is that of the lineup.
func (q Question) Edition() run.Edition { return setup.Edition(q.Tables, q.Lineup...) }

// Settings checks the question and describes its tables.
func (q Question) Settings() ([]run.Setting, error) {
	settings, err := q.Lineup.Settings(q.Tables)
	if err != nil {
		return nil, err
	}
	return settings, cmp.Or(q.ante().CheckThrees(q.Tables), q.evening(0).Validate())
}

// Trials has a night for its observation.
func (q Question) Trials(table int) []run.Trial {
	evening, games := q.evening(table), uint64(q.GamesPerNight)
	return []run.Trial{{Unit: games, Plays: games, Played: evening.gamesIn, Prepare: func(w *run.Tools) (run.Observer, error) {
		_, err := w.Coach.Seat(evening.Rules, evening.Lineup)
		return func(engine *kernel.Engine, nights sim.Range, into run.Tally) error {
			return evening.Simulate(w.Coach, w.Kernels, engine, nights, evening.counter(into))
		}, err
	}}}
}

// counter returns what tallies one night's accounts.
func (e Evening) counter(into run.Tally) func([]Account) {
	players := e.Rules.Players
	wins, nets := into.CountEach(nightWins, players), into.CountEach(setup.Net, players)
	var losses, played, sips []*stats.Histogram
	if e.Bankroll > 0 {
		losses, played = into.CountEach(nightLosses, players), into.CountEach(nightPlayed, players)
	}
	if setup.Sippy(e.Rules) {
		sips = into.CountEach(nightSips, players)
	}
	return func(accounts []Account) {
		for chair, a := range accounts {
			wins[chair].Add(a.Wins)
			nets[chair].Add(a.Net())
		}
		for chair := range played {
			played[chair].Add(accounts[chair].Played)
			losses[chair].Add(accounts[chair].Played - accounts[chair].Wins)
		}
		for chair := range sips {
			sips[chair].Add(accounts[chair].Drunk(e.Rules.Stakes))
		}
	}
}

// gamesIn counts the games that some nights got to: each had one winner.
func (e Evening) gamesIn(nights run.Tally) (games uint64) {
	for chair := range e.Rules.Players {
		for won, n := range nights.Seen(nightWins.Of(chair)).All() {
			games += uint64(won) * n
		}
	}
	return games
}

// Solver finds each chair's win rate and net.
func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	evening := q.evening(table)
	return run.Solving(setup.ThreesSeconds(evening.Rules), func(progress func(float64)) (Means, error) {
		return evening.Solve(w.Ctx, w.Coach, progress)
	}), evening.CheckExact(w.Coach)
}
