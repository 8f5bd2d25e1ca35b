package night

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
)

// A Night is how the players of one table do over a night.
type Night struct {
	*answer.Table
	Chairs []Player
}

// A Player is how one chair does. Amounts are in antes, chips or sips.
type Player struct {
	WinRate, Net stats.Estimate
	// The exact method does not give the rest.
	ChanceAhead, ChanceBroke    stats.Estimate
	BadNight, GoodNight         stats.Estimate // the 5th and 95th percentiles of Net
	Played, Sips                stats.Estimate
	ChanceNoWin                 stats.Estimate
	ChanceAtMost, ChanceAtLeast stats.Estimate // of the games that Extras.Won gives
}

// The percentiles of a bad night and a good one.
const badNight, goodNight = 0.05, 0.95

// A question asks about the nights of some game.
type question interface{ terms(table int) terms }

// terms are all that an answer needs to know of a table's game.
type terms struct {
	Extras
	games, bankroll int
	stake           setup.Stake
	strategies      []answer.Strategy // by chair; nil for a game in which only the chairs differ
	even            bool              // all play alike and start as often, so symmetry makes the chairs equal
}

// Nights returns the numbers of a question of this package, or nil for any other.
func Nights(asked answer.Question, ev *answer.Evidence) []Night {
	q, ok := asked.(question)
	if !ok {
		return nil
	}
	return list.Map(ev.Tables, func(at *answer.Table) Night {
		return Night{at, newTable(ev, at, q.terms(at.Index)).players}
	})
}

// A table holds the numbers of one table's nights. It ranks the groups by net.
type table struct {
	*answer.Ranking
	terms
	ev       *answer.Evidence
	byMethod [][]Player      // then by chair
	players  []Player        // the surest that is known of each
	chairs   *answer.Ranking // by net
	groups   []group         // in the order of their first chairs
}

func newTable(ev *answer.Evidence, at *answer.Table, on terms) table {
	t := table{terms: on, ev: ev}
	t.byMethod = list.Map(at.Methods, func(method run.Method) []Player {
		return list.Times(at.Players, func(chair int) Player {
			if means := answer.Solved[Means](at); method == run.Exact {
				return Player{WinRate: stats.Exact(means.WinRates[chair]), Net: stats.Exact(means.Nets[chair])}
			}
			return on.sampled(ev, at.Samples[0], chair)
		})
	})
	t.players = slices.Clone(t.byMethod[0])
	for chair, sure := range list.Last(t.byMethod) {
		t.players[chair].WinRate, t.players[chair].Net = sure.WinRate, sure.Net
		name := fmt.Sprintf("player %d's ", chair+1)
		at.CrossCheck(name+"win rate", list.Map(t.byMethod, func(p []Player) stats.Estimate { return p[chair].WinRate }))
		at.CrossCheck(name+"net", list.Map(t.byMethod, func(p []Player) stats.Estimate { return p[chair].Net }))
	}
	// A slight gap in a game's win rate comes to this much in a night's net.
	slight := answer.Slight * float64(on.games*at.Players)
	chairs := answer.Ranking{Measure: on.stake.Measure("a night"), Values: list.Map(t.players, net), Slight: slight}
	chairs.Measure.Name, chairs.Subjects = "chair's net", list.Times(at.Players, t.chair)
	if on.even {
		chairs.Period = 1
	}
	t.chairs = at.Rank(chairs)
	t.groups = t.group()
	groups := answer.Ranking{
		Measure: on.stake.Measure("a night"), Subjects: list.Map(t.groups, t.subjectOf), Values: t.each(net), Slight: slight,
	}
	if on.strategies == nil && !on.even {
		groups.List = t.list
	}
	t.Ranking = at.Rank(groups)
	return t
}

func net(p Player) stats.Estimate { return p.Net }

func ahead(p Player) stats.Estimate { return p.ChanceAhead }

func broke(p Player) stats.Estimate { return p.ChanceBroke }

func sips(p Player) stats.Estimate { return p.Sips }

func noWin(p Player) stats.Estimate { return p.ChanceNoWin }

func atMost(p Player) stats.Estimate { return p.ChanceAtMost }

func atLeast(p Player) stats.Estimate { return p.ChanceAtLeast }

func (on terms) forSips() bool { return on.stake.Noun == "sip" }

func (on terms) sampled(ev *answer.Evidence, nights answer.Sample, chair int) Player {
	games := float64(on.games)
	wins, nets := nights.Seen(nightWins.Of(chair)), ev.Distribution(nights, setup.Net.Of(chair))
	var ahead, broke uint64
	for net, n := range nets.Seen.All() {
		if net > 0 {
			ahead += n
		} else if on.bankroll+net < 1 {
			broke += n
		}
	}
	p := Player{
		WinRate: ev.Stopping.Mean(wins).Times(1/games).Within(0, 1), Net: nets.Mean(),
		ChanceAhead: ev.Stopping.Rate(ahead, nights.N), BadNight: nets.Quantile(badNight),
		GoodNight: nets.Quantile(goodNight),
		Played:    stats.Exact(games), Sips: ev.Stopping.Mean(nights.Seen(nightSips.Of(chair))).Within(0, math.Inf(1)),
	}
	won := ev.Distribution(nights, nightWins.Of(chair))
	p.ChanceNoWin = won.Chance(0, 0)
	if on.Won != nil {
		p.ChanceAtMost, p.ChanceAtLeast = won.Chance(0, *on.Won), won.Chance(*on.Won, on.games)
	}
	if on.bankroll > 0 {
		played := nights.Seen(nightPlayed.Of(chair))
		p.WinRate = ev.Stopping.Share(wins, nights.Seen(nightLosses.Of(chair)), played)
		p.Played, p.ChanceBroke = ev.Stopping.Mean(played).Within(1, games), ev.Stopping.Rate(broke, nights.N)
	}
	ev.Watch(p.WinRate)
	return p
}

func (t table) chair(chair int) answer.Subject {
	number, player := strconv.Itoa(chair+1), t.ev.Player(chair)
	who := cmp.Or(player, "player "+number)
	return t.ev.Subject(answer.Subject{
		Name: number, Label: cmp.Or(player, words.Capital(who)), Who: who, IsPlayer: player != "",
	})
}

// list names several chairs at once.
func (t table) list(chairs []int) string {
	if t.ev.Player(0) != "" {
		return words.And(list.Map(chairs, t.ev.Player))
	}
	return "players " + words.Runs(list.Map(chairs, func(chair int) int { return chair + 1 }))
}

// gap is between the nets of the best chair and the worst.
func (t table) gap() stats.Estimate {
	if t.even {
		return stats.Exact(0)
	}
	return answer.Spread(t.chairs.Values)
}
