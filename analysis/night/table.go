package night

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
)

// A table holds the numbers of one table's nights.
type table struct {
	answer.Part
	evening  Evening
	ev       *answer.Evidence
	stake    stake
	byMethod [][]figures     // then by chair
	ranking  verdict.Ranking // of the chairs, by net
	groups   []group         // in the order of their first chairs
}

// figures are a player's by one method. The exact one gives only the first two.
type figures struct {
	rate, net    stats.Estimate
	ahead, broke stats.Estimate
	bad, good    stats.Estimate // the 5th and 95th percentiles of net
	played, sips stats.Estimate
}

// The percentiles of a bad night and a good one.
const badNight, goodNight = 0.05, 0.95

func (q Question) table(ev *answer.Evidence, p answer.Part) table {
	t := table{Part: p, evening: q.evening(p.Index), ev: ev}
	t.stake = stake{Ante: q.ante().At(t.evening.Rules), sips: setup.Sippy(t.evening.Rules)}
	t.byMethod = list.Map(p.Methods, func(method run.Method) []figures {
		if method == run.Exact {
			return solvedFigures(answer.Solved[Means](p))
		}
		return list.Map(t.evening.everyone().List(), t.sampledFigures)
	})
	for chair := range p.Players {
		ev.CrossCheck(p.Quantity("player %d's win rate", chair+1), list.Map(t.byMethod, func(f []figures) stats.Estimate { return f[chair].rate }))
		ev.CrossCheck(t.netOf(chair), list.Map(t.byMethod, func(f []figures) stats.Estimate { return f[chair].net }))
	}
	t.ranking = t.rank()
	t.groups = t.group()
	return t
}

func (t table) netOf(chair int) answer.Quantity { return t.Quantity("player %d's net", chair+1) }

func (t table) sampled() bool   { return t.Methods[0] == run.Simulate }
func (t table) exact() bool     { return t.Surest() == run.Exact }
func (t table) sure() []figures { return t.byMethod[len(t.byMethod)-1] }
func (t table) leader() int     { return t.ranking.Order[0] }

// uniform reports whether all play alike. The opening roll then makes the chairs equal.
func (t table) uniform() bool { return setup.Uniform(t.evening.Lineup) }

// hasLeader reports whether one chair is known to do best, which is what a run waits for.
func (t table) hasLeader() bool { return len(t.ranking.Best()) == 1 }

func (t table) nets(chair int) *stats.Histogram { return t.Samples[0].Seen(setup.Net.Of(chair)) }

func solvedFigures(means Means) (chairs []figures) {
	for chair, rate := range means.WinRates {
		chairs = append(chairs, figures{rate: stats.Exact(rate), net: stats.Exact(means.Nets[chair])})
	}
	return chairs
}

func (t table) sampledFigures(chair int) figures {
	looks, nights, games := t.ev.Looks, t.Samples[0], float64(t.evening.Games)
	wins, spread := nights.Seen(nightWins.Of(chair)), t.ev.Distribution(nights, setup.Net.Of(chair))
	var ahead, broke uint64
	for net, n := range t.nets(chair).All() {
		if net > 0 {
			ahead += n
		} else if t.evening.Broke(Account{Taken: net}) {
			broke += n
		}
	}
	f := figures{
		rate: looks.Mean(wins).Times(1/games).Within(0, 1), net: spread.Mean(),
		ahead: looks.Rate(ahead, nights.N), bad: spread.Quantile(badNight), good: spread.Quantile(goodNight),
		played: stats.Exact(games), sips: looks.Mean(nights.Seen(nightSips.Of(chair))),
	}
	if t.evening.Bankroll > 0 {
		played := nights.Seen(nightPlayed.Of(chair))
		f.rate = looks.Share(wins, nights.Seen(nightLosses.Of(chair)), played)
		f.played, f.broke = looks.Mean(played).Within(1, games), looks.Rate(broke, nights.N)
	}
	f.sips.Low = max(f.sips.Low, 0)
	t.ev.Watch(f.rate)
	return f
}

func (t table) rank() verdict.Ranking {
	nets := list.Map(t.sure(), func(f figures) float64 { return f.net.Value })
	switch {
	case t.uniform():
		return verdict.Exact(make([]float64, t.Players))
	case t.exact():
		return verdict.Exact(nets)
	}
	// Two nets of one night are correlated, and at worst their errors add.
	return verdict.Sampled(nets, func(i, j int) float64 {
		return t.ev.Looks.PValue((nets[i]-nets[j])/(t.nets(i).StandardError()+t.nets(j).StandardError()), t.Samples[0].N)
	})
}

// A Player is an analysis.Player.
type Player struct {
	Strategy                                      string
	WinRate, Net                                  stats.Estimate
	Simulated                                     bool
	ChanceAhead, ChanceBroke, BadNight, GoodNight stats.Estimate
}

// Numbers returns how each chair of a table does.
func (q Question) Numbers(ev *answer.Evidence, index int) (players []Player) {
	t := q.table(ev, ev.Parts[index])
	for chair, sure := range t.sure() {
		seen := t.byMethod[0][chair]
		players = append(players, Player{
			Strategy: t.evening.Lineup[chair].Name(), WinRate: sure.rate, Net: sure.net, Simulated: t.sampled(),
			ChanceAhead: seen.ahead, ChanceBroke: seen.broke, BadNight: seen.bad, GoodNight: seen.good,
		})
	}
	return players
}
