package analysis

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/internal/night"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/typed"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// Night asks what an evening of Threes costs. Players keep their chairs and
// strategies, the opening roll picks who starts, and each winner starts the next
// game. Options.Games is rounded up to whole nights.
type Night struct {
	Tables        []threes.Rules `json:"tables"`
	Lineup        Lineup         `json:"lineup"`          // by chair
	GamesPerNight int            `json:"games_per_night"` // from 1 to 100,000
	// Bankroll is the antes that each player brings, or zero for no limit. A
	// player who cannot pay the next game's ante leaves.
	Bankroll int `json:"bankroll,omitzero"`
	// Ante, if set, shows amounts in money, after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
}

// The limits of a night.
const (
	MaxGamesPerNight = night.MaxGames
	MaxBankroll      = night.MaxBankroll
)

func init() { register[Night]() }

// The measures of a night, by chair, besides net.
const (
	nightWins   measure = "wins"
	nightLosses measure = "losses" // this and the next only with a bankroll
	nightPlayed measure = "played"
	nightSips   measure = "sips" // only at Sippy Dice
)

func (Night) command() string { return "threes night" }
func (Night) hasLeader()      {}

func (q Night) evening(table int) night.Evening {
	return night.Evening{Rules: q.Tables[table], Lineup: q.Lineup.at(q.Tables[table]), Games: q.GamesPerNight, Bankroll: q.Bankroll}
}

func sippy(rules threes.Rules) bool { return rules.Stakes != threes.Money }

func (q Night) settings() ([]setting, error) {
	settings, err := q.Lineup.settings(q.Tables)
	if err != nil {
		return nil, err
	}
	switch {
	case q.Ante != 0 && !(q.Ante >= typed.LeastAnte && q.Ante <= typed.MostAnte):
		return nil, option.Errorf("{ante} must be %s, not %v", typed.AnteRange, q.Ante)
	case q.Ante != 0 && !slices.ContainsFunc(q.Tables, func(r threes.Rules) bool { return !sippy(r) }):
		return nil, option.Errorf("{ante} is an amount of money, but Sippy Dice is counted in sips; leave out {ante} or {stakes}")
	}
	return settings, q.evening(0).Validate()
}

func (q Night) trials(table int) []trial {
	evening, games := q.evening(table), uint64(q.GamesPerNight)
	return []trial{{unit: games, plays: games, prepare: func(w *workshop) (observer, error) {
		_, err := w.coach.Seat(evening.Rules, evening.Lineup)
		return func(engine *kernel.Engine, nights sim.Range, into tally) error {
			return evening.Simulate(w.coach, w.kernels, engine, nights, nightCounter(evening, into))
		}, err
	}}}
}

// nightCounter returns what tallies one night's accounts.
func nightCounter(evening night.Evening, into tally) func([]night.Account) {
	countIf := func(used bool, m measure) []*stats.Histogram {
		return into.countEach(m, either(used, evening.Rules.Players, 0))
	}
	wins, nets, sips := countIf(true, nightWins), countIf(true, net), countIf(sippy(evening.Rules), nightSips)
	losses, played := countIf(evening.Bankroll > 0, nightLosses), countIf(evening.Bankroll > 0, nightPlayed)
	return func(accounts []night.Account) {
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

func (q Night) solver(w *workshop, table int, method Method) (*solver, error) {
	if method == Simulate {
		return nil, nil
	}
	evening := q.evening(table)
	return solving(threesSeconds(evening.Rules), func(progress func(float64)) (nightSolution, error) {
		means, err := evening.Solve(w.ctx, w.coach, progress)
		return nightSolution(means), err
	}), evening.CheckExact(w.coach)
}

// A playerNight is one chair's figures by one method. Exact gives only the first two.
type playerNight struct {
	rate, net    stats.Estimate
	ahead, broke stats.Estimate
	bad, good    stats.Estimate // the 5th and 95th percentiles of net
	played, sips stats.Estimate
}

func (q Night) read(ev *evidence, p part, method Method, chair int) playerNight {
	if method == Exact {
		s := solved[nightSolution](p)
		return playerNight{rate: stats.Exact(s.WinRates[chair]), net: stats.Exact(s.Nets[chair])}
	}
	nights, games := p.samples[0], float64(q.GamesPerNight)
	wins, nets := nights.seen(nightWins.of(chair)), nights.seen(net.of(chair))
	spread := ev.distribution(nights, net.of(chair))
	var ahead, broke uint64
	for antes, n := range nets.All() {
		ahead += either(antes > 0, n, 0)
		broke += either(q.Bankroll+antes < 1, n, 0)
	}
	figures := playerNight{
		rate: ev.looks.Mean(wins).Times(1/games).Within(0, 1), net: ev.looks.Mean(nets),
		ahead: ev.looks.Rate(ahead, nights.n), broke: ev.looks.Rate(broke, nights.n),
		bad: spread.quantile(0.05), good: spread.quantile(0.95),
		played: stats.Exact(games), sips: ev.looks.Mean(nights.seen(nightSips.of(chair))),
	}
	if q.Bankroll > 0 {
		played := nights.seen(nightPlayed.of(chair))
		figures.rate = ev.looks.Share(wins, nights.seen(nightLosses.of(chair)), played)
		figures.played = ev.looks.Mean(played).Within(1, games)
	}
	figures.sips.Low = max(figures.sips.Low, 0)
	ev.watch(figures.rate)
	return figures
}

// worth returns what one ante is shown as at a table.
func (q Night) worth(rules threes.Rules) float64 { return either(sippy(rules), 1, cmp.Or(q.Ante, 1)) }
