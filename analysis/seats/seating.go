// Package seats answers who wins from each seat, in any game.
package seats

import (
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/opening"
)

const (
	winner run.Measure = "winner" // the seat, from 1
	rolls  run.Measure = "rolls"  // in a table's second trial, if it has one
)

// A Question asks about the seats of some game.
type Question interface {
	// Seating reads one table's numbers.
	Seating(ev *answer.Evidence, table int) Seating
}

// A Seating is one table's numbers.
type Seating struct {
	answer.Part
	terms
	ev   *answer.Evidence
	odds []odds // by method
	// Ranking goes by the surest odds, and by symmetry.
	Ranking verdict.Ranking
	length  *stats.Estimate // mean rolls in a game, if that was asked for
}

// terms are who plays at a table, and for what.
type terms struct {
	byChair bool
	stakes  []int   // what each seat pays to play
	habits  []habit // how each plays, if the game leaves a choice
	ante    setup.Ante
}

// A habit is a keep strategy or a steal rule.
type habit struct{ name, label string }

// odds are a table's figures by one method.
type odds struct {
	wins        []uint64 // if they were counted
	rates, nets []stats.Estimate
	ranking     verdict.Ranking
}

// countedOdds reads the wins of simulated games.
func countedOdds(ev *answer.Evidence, games answer.Sample, players int) (o odds) {
	for seat := range players {
		o.wins = append(o.wins, games.Seen(winner).Count(seat+1))
		o.rates = append(o.rates, ev.Watch(ev.Looks.Rate(o.wins[seat], games.N)))
	}
	o.ranking = verdict.Seats(o.wins, games.N, ev.Looks)
	return o
}

func exactOdds(wins, nets []float64) odds {
	return odds{rates: list.Map(wins, stats.Exact), nets: list.Map(nets, stats.Exact), ranking: verdict.Exact(wins)}
}

// countedNets reads the nets of games whose pot varies.
func countedNets(ev *answer.Evidence, games answer.Sample, players int) (nets []stats.Estimate) {
	for seat := range players {
		nets = append(nets, ev.Looks.Mean(games.Seen(setup.Net.Of(seat))))
	}
	return nets
}

// newSeating reads a table by each of its methods. Odds without nets are of a
// game whose winner takes just the stakes.
func newSeating(ev *answer.Evidence, p answer.Part, t terms, read func(run.Method) odds) Seating {
	s := Seating{Part: p, terms: t, ev: ev, odds: list.Map(p.Methods, read)}
	pot := 0
	for _, stake := range t.stakes {
		pot += stake
	}
	for i := range s.odds {
		for o, seat := &s.odds[i], len(s.odds[i].nets); seat < p.Players; seat++ {
			o.nets = append(o.nets, o.rates[seat].Times(float64(pot)).Plus(-float64(t.stakes[seat])))
		}
	}
	s.Ranking = s.rankingAmong(1)
	return s
}

// withLength adds the mean rolls of a game, if they were counted or solved.
func (s Seating) withLength(solved float64) Seating {
	switch {
	case s.exact() && solved > 0:
		s.length = new(stats.Exact(solved))
	case len(s.Samples) > 1:
		s.length = new(s.ev.Looks.Mean(s.Samples[1].Seen(rolls)))
	}
	return s
}

func (s Seating) surest() odds { return s.odds[len(s.odds)-1] }

func (s Seating) exact() bool { return s.Surest() == run.Exact }

func (s Seating) rate(seat int) stats.Estimate { return s.surest().rates[seat] }

func (s Seating) net(seat int) stats.Estimate { return s.surest().nets[seat] }

// A Seat is an analysis.Seat.
type Seat struct{ WinRate, Net stats.Estimate }

// Seats returns the surest numbers.
func (s Seating) Seats() (seats []Seat) {
	for seat := range s.Players {
		seats = append(seats, Seat{s.rate(seat), s.net(seat)})
	}
	return seats
}

// Gap returns the distance between the table's best and worst seat.
func (s Seating) Gap() stats.Estimate { return verdict.Spread(s.surest().rates) }

func (s Seating) fair() float64 { return 1 / float64(s.Players) }

// edge returns how far a seat is from a fair share. An exact edge too slight to
// print is none, or a chart would blow it up to fill the page.
func (s Seating) edge(seat int) stats.Estimate {
	edge := s.rate(seat).Plus(-s.fair())
	if s.exact() && verdict.Sign(edge) == 0 {
		return stats.Exact(0)
	}
	return edge
}

// relativeEdge is edge as a part of the fair share. In points the edges shrink as
// tables grow, however unfair those are.
func (s Seating) relativeEdge(seat int) stats.Estimate { return s.edge(seat).Times(1 / s.fair()) }

// period returns after how many places the table repeats itself. The opening
// roll is as likely to pick one chair as another, so chairs that far apart are equal.
func (t terms) period() int {
	players := len(t.stakes)
	for period := 1; t.byChair && period < players; period++ {
		if slices.Equal(opening.From(t.stakes, period), t.stakes) && (t.habits == nil || slices.Equal(opening.From(t.habits, period), t.habits)) {
			return period
		}
	}
	return players
}

func (t terms) symmetric() bool { return t.period() == 1 }

func (t terms) evenStakes() bool { return slices.Min(t.stakes) == slices.Max(t.stakes) }

func (t terms) mixed() bool {
	return slices.ContainsFunc(t.habits, func(h habit) bool { return h != t.habits[0] })
}

// onlyTurnsDiffer reports whether a seat is no more than a place in the order of play.
func (t terms) onlyTurnsDiffer() bool { return !t.byChair && t.evenStakes() && !t.mixed() }

// rankingAmong ranks the seats for a sentence about that many tables.
func (s Seating) rankingAmong(tables int) verdict.Ranking {
	return s.surest().ranking.Among(tables).Repeating(s.period())
}

// settled reports whether more games could not shorten a list of best or worst seats.
func (s Seating) settled(seats []int) bool { return s.exact() || len(seats)*s.period() == s.Players }

// level reports whether the seats are known to differ by less than can be printed.
func (s Seating) level() bool { return s.exact() && len(s.Ranking.Best()) == s.Players }

// These name the numbers that findings make claims about.

func (s Seating) rateOf(seat int) answer.Quantity {
	return s.Quantity("%s %d's win rate", s.place(), seat+1)
}

func (s Seating) gapOf() answer.Quantity { return s.Quantity("the gap") }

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
