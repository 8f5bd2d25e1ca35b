// Package seats answers who wins from each seat, in any game.
package seats

import (
	"fmt"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/opening"
)

const (
	winner run.Counter = "winner" // the seat, from 1
	rolls  run.Counter = "rolls"  // in a table's second trial, if it has one
)

// A Seating is how the seats of one table do.
type Seating struct {
	*answer.Table
	Seats []Seat // in playing order, or by chair if the question was
	// Best and Worst index Seats. Each lists every seat that the games played
	// cannot tell from the one at that end.
	Best, Worst []int
	Gap         stats.Estimate // between the best seat's win rate and the worst's
}

// A Seat is how one seat does.
type Seat struct {
	WinRate stats.Estimate
	Net     stats.Estimate // chips or antes won per game, less those paid in
}

// A question asks about the seats of some game.
type question interface {
	table(*answer.Evidence, *answer.Table) table
}

// Seatings returns the numbers of a question of this package, or nil for any other.
func Seatings(asked answer.Question, ev *answer.Evidence) []Seating {
	q, ok := asked.(question)
	if !ok {
		return nil
	}
	return list.Map(ev.Tables, func(at *answer.Table) Seating {
		t := q.table(ev, at)
		seats := list.Times(t.Players, func(seat int) Seat { return Seat{t.Values[seat], t.nets.Values[seat]} })
		return Seating{at, seats, t.Top().Members, t.Bottom().Members, spread(t.Values)}
	})
}

// A table is one table's numbers. Its ranking is by the surest win rates.
type table struct {
	*answer.Ranking
	terms
	nets   *answer.Ranking
	odds   []odds          // by method
	length *stats.Estimate // mean rolls in a game, if that was asked for
}

// terms are who plays at a table, and for what.
type terms struct {
	byChair    bool
	paid       []int             // by each seat, to play
	strategies []answer.Strategy // by seat, if the game leaves a choice
	stake      setup.Stake
}

// odds are a table's figures by one method.
type odds struct {
	wins        []uint64 // if they were counted
	rates, nets []stats.Estimate
	paired      func(i, j int) stats.Estimate
}

// countedOdds reads the wins of simulated games. The seats are one multinomial
// sample, so a gap has variance (p1 + p2 - (p1-p2)²) / n.
func countedOdds(ev *answer.Evidence, t *answer.Table) (o odds) {
	games := t.Samples[0]
	o.wins = list.Times(t.Players, func(seat int) uint64 { return games.Seen(winner).Count(seat + 1) })
	o.rates = list.Map(o.wins, func(won uint64) stats.Estimate { return ev.Watch(ev.Stopping.Rate(won, games.N)) })
	o.paired = func(i, j int) stats.Estimate {
		a, b, n := o.rates[i].Value, o.rates[j].Value, float64(games.N)
		// One imagined win for each keeps a tiny sample from having no variance.
		return t.Around(a-b, math.Sqrt((a+b-(a-b)*(a-b)+2/n)/n))
	}
	return o
}

// countedNets reads the nets of games whose pot varies.
func countedNets(ev *answer.Evidence, t *answer.Table) []stats.Estimate {
	return list.Times(t.Players, func(seat int) stats.Estimate {
		return ev.Stopping.Mean(t.Samples[0].Seen(setup.Net.Of(seat)))
	})
}

func exactOdds(wins, nets []float64) odds {
	return odds{rates: list.Map(wins, stats.Exact), nets: list.Map(nets, stats.Exact)}
}

// newTable reads a table by each of its methods. Odds without nets are of a game
// whose winner takes just what was paid.
func newTable(ev *answer.Evidence, at *answer.Table, on terms, read func(run.Method) odds) table {
	t := table{terms: on, odds: list.Map(at.Methods, read)}
	pot := 0
	for _, paid := range on.paid {
		pot += paid
	}
	for i, o := range t.odds {
		for seat := len(o.nets); seat < at.Players; seat++ {
			t.odds[i].nets = append(t.odds[i].nets, o.rates[seat].Times(float64(pot)).Plus(-float64(on.paid[seat])))
		}
	}
	surest := list.Last(t.odds)
	t.Ranking = at.Rank(answer.Ranking{
		Measure: on.measure(), Values: surest.rates, Paired: surest.paired, Period: on.period(),
		Subjects: list.Times(at.Players, func(seat int) answer.Subject { return on.subject(ev, seat) }),
		List:     func(seats []int) string { return on.list(ev, seats) },
	})
	t.nets = t.Rank(answer.Ranking{
		Measure: on.stake.Measure("a game"), Subjects: t.Subjects, Values: surest.nets, Period: t.Period, List: t.List,
	})
	for seat := range at.Players {
		name := fmt.Sprintf("%s %d's ", on.noun(), seat+1)
		at.CrossCheck(name+"win rate", list.Map(t.odds, func(o odds) stats.Estimate { return o.rates[seat] }))
		at.CrossCheck(name+"net", list.Map(t.odds, func(o odds) stats.Estimate { return o.nets[seat] }))
	}
	return t
}

// withLength adds the mean rolls of a game, if they were counted or solved.
func (t table) withLength(ev *answer.Evidence, solved float64) table {
	switch {
	case t.Exact() && solved > 0:
		t.length = new(stats.Exact(solved))
	case len(t.Samples) > 1:
		t.length = new(ev.Stopping.Mean(t.Samples[1].Seen(rolls)))
	}
	return t
}

func (t table) hasLength() bool { return t.length != nil }

// gap is the distance between the best seat and the worst, with symmetry allowed for.
func (t table) gap() stats.Estimate {
	if t.Top().Level() && t.Top().Settled {
		return stats.Exact(0)
	}
	return spread(t.Values)
}

func spread(rates []stats.Estimate) stats.Estimate { return answer.Spread(rates).Within(0, 1) }

// price returns what a seat would have to pay at the start to break even.
func (t table) price(seat int) stats.Estimate { return t.nets.Values[seat].Plus(float64(t.paid[seat])) }

// period returns after how many places the table repeats itself. The opening
// roll is as likely to pick one chair as another, so chairs that far apart are equal.
func (on terms) period() int {
	players, played := len(on.paid), list.Map(on.strategies, answer.Strategy.Name)
	for period := 1; on.byChair && period < players; period++ {
		samePlay := len(played) == 0 || slices.Equal(opening.From(played, period), played)
		if samePlay && slices.Equal(opening.From(on.paid, period), on.paid) {
			return period
		}
	}
	return players
}

func (on terms) symmetric() bool { return on.period() == 1 }

func (on terms) evenStakes() bool { return slices.Min(on.paid) == slices.Max(on.paid) }

func (on terms) mixed() bool {
	return !list.All(on.strategies, func(s answer.Strategy) bool { return s.Name() == on.strategies[0].Name() })
}

// onlyTurnsDiffer reports whether a seat is no more than a place in the order of
// play. Only then is anything credited to it.
func (on terms) onlyTurnsDiffer() bool { return !on.byChair && on.evenStakes() && !on.mixed() }

// overChairs averages figures by seat, given for each chair that can start, into
// figures by chair. A lone entry is for a table where it makes no difference who starts.
func overChairs(byFirst [][]float64) []float64 {
	players := len(byFirst[0])
	byChair := make([]float64, players)
	for chair := range byChair {
		for seat := range players {
			byChair[chair] += byFirst[(chair-seat+players)%players%len(byFirst)][seat] / float64(players)
		}
	}
	return byChair
}
