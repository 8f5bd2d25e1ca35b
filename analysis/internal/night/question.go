package night

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// Question asks what an evening of Threes costs. Players keep their chairs and
// strategies, the opening roll picks who starts, and each winner starts the next
// game. Options.Games is rounded up to whole nights.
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

func (Question) HasLeader() {}

func (q Question) evening(table int) Evening {
	return Evening{Rules: q.Tables[table], Lineup: q.Lineup.At(q.Tables[table]), Games: q.GamesPerNight, Bankroll: q.Bankroll}
}

func (q Question) Settings() ([]run.Setting, error) {
	settings, err := q.Lineup.Settings(q.Tables)
	if err != nil {
		return nil, err
	}
	switch {
	case q.Ante != 0 && !(q.Ante >= typed.LeastAnte && q.Ante <= typed.MostAnte):
		return nil, option.Errorf("{ante} must be %s, not %v", typed.AnteRange, q.Ante)
	case q.Ante != 0 && !slices.ContainsFunc(q.Tables, func(r threes.Rules) bool { return !setup.Sippy(r) }):
		return nil, option.Errorf("{ante} is an amount of money, but Sippy Dice is counted in sips; leave out {ante} or {stakes}")
	}
	return settings, q.evening(0).Validate()
}

func (q Question) Trials(table int) []run.Trial {
	evening, games := q.evening(table), uint64(q.GamesPerNight)
	return []run.Trial{{Unit: games, Plays: games, Prepare: func(w *run.Tools) (run.Observer, error) {
		_, err := w.Coach.Seat(evening.Rules, evening.Lineup)
		return func(engine *kernel.Engine, nights sim.Range, into run.Tally) error {
			return evening.Simulate(w.Coach, w.Kernels, engine, nights, nightCounter(evening, into))
		}, err
	}}}
}

// nightCounter returns what tallies one night's accounts.
func nightCounter(evening Evening, into run.Tally) func([]Account) {
	countIf := func(used bool, m run.Measure) []*stats.Histogram {
		return into.CountEach(m, words.Either(used, evening.Rules.Players, 0))
	}
	wins, nets, sips := countIf(true, nightWins), countIf(true, setup.Net), countIf(setup.Sippy(evening.Rules), nightSips)
	losses, played := countIf(evening.Bankroll > 0, nightLosses), countIf(evening.Bankroll > 0, nightPlayed)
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
			sips[chair].Add(accounts[chair].Drunk(evening.Rules.Stakes))
		}
	}
}

type nightSolution struct {
	WinRates []float64 `json:"win_rates"`
	Nets     []float64 `json:"nets"`
}

func (q Question) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Simulate {
		return nil, nil
	}
	evening := q.evening(table)
	return run.Solving(setup.ThreesSeconds(evening.Rules), func(progress func(float64)) (nightSolution, error) {
		means, err := evening.Solve(w.Ctx, w.Coach, progress)
		return nightSolution(means), err
	}), evening.CheckExact(w.Coach)
}

// A playerNight is one chair's figures by one method. Exact gives only the first two.
type playerNight struct {
	rate, net    stats.Estimate
	ahead, broke stats.Estimate
	bad, good    stats.Estimate // the 5th and 95th percentiles of net
	played, sips stats.Estimate
}

func (q Question) read(ev *answer.Evidence, p answer.Part, method run.Method, chair int) playerNight {
	if method == run.Exact {
		s := answer.Solved[nightSolution](p)
		return playerNight{rate: stats.Exact(s.WinRates[chair]), net: stats.Exact(s.Nets[chair])}
	}
	nights, games := p.Samples[0], float64(q.GamesPerNight)
	wins, nets := nights.Seen(nightWins.Of(chair)), nights.Seen(setup.Net.Of(chair))
	spread := ev.Distribution(nights, setup.Net.Of(chair))
	var ahead, broke uint64
	for antes, n := range nets.All() {
		ahead += words.Either(antes > 0, n, 0)
		broke += words.Either(q.Bankroll+antes < 1, n, 0)
	}
	figures := playerNight{
		rate: ev.Looks.Mean(wins).Times(1/games).Within(0, 1), net: ev.Looks.Mean(nets),
		ahead: ev.Looks.Rate(ahead, nights.N), broke: ev.Looks.Rate(broke, nights.N),
		bad: spread.Quantile(0.05), good: spread.Quantile(0.95),
		played: stats.Exact(games), sips: ev.Looks.Mean(nights.Seen(nightSips.Of(chair))),
	}
	if q.Bankroll > 0 {
		played := nights.Seen(nightPlayed.Of(chair))
		figures.rate = ev.Looks.Share(wins, nights.Seen(nightLosses.Of(chair)), played)
		figures.played = ev.Looks.Mean(played).Within(1, games)
	}
	figures.sips.Low = max(figures.sips.Low, 0)
	ev.Watch(figures.rate)
	return figures
}

// worth returns what one ante is shown as at a table.
func (q Question) worth(rules threes.Rules) float64 {
	return words.Either(setup.Sippy(rules), 1, cmp.Or(q.Ante, 1))
}
