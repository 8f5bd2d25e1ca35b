package analysis

import (
	"slices"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/opening"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/threes"
)

// ThreesSeats asks who wins Threes from each seat.
type ThreesSeats struct {
	Tables []threes.Rules `json:"tables"`
	Lineup Lineup         `json:"lineup"`
	// ByChair plays the opening roll, and has the lineup and results go by chair.
	ByChair bool `json:"by_chair,omitzero"`
}

func init() { register[ThreesSeats]() }

const net measure = "net" // antes won less antes paid

func (ThreesSeats) command() string { return "threes seats" }
func (ThreesSeats) hasLeader()      {}

func (q ThreesSeats) settings() ([]setting, error) { return q.Lineup.settings(q.Tables) }

// seat returns the players by seat, for each chair that can start.
func (q ThreesSeats) seat(w *workshop, rules threes.Rules) (orders [][]threes.Player, err error) {
	orders = make([][]threes.Player, either(q.ByChair, rules.Players, 1))
	for first := range orders {
		if orders[first], err = w.coach.Seat(rules, opening.From(q.Lineup.at(rules), first)); err != nil {
			return nil, err
		}
	}
	return orders, nil
}

func (q ThreesSeats) trials(table int) []trial {
	rules := q.Tables[table]
	return []trial{{unit: 1, plays: 1, prepare: func(w *workshop) (observer, error) {
		orders, err := q.seat(w, rules)
		lineups := each(orders, func(players []threes.Player) *kernel.Lineup { return w.kernels.Lineup(rules, players) })
		return seatsObserver{rules, lineups}.observe, err
	}}}
}

type seatsObserver struct {
	rules   threes.Rules
	lineups []*kernel.Lineup // by the chair that starts
}

func (o seatsObserver) observe(engine *kernel.Engine, games sim.Range, into tally) error {
	tallies, nets := make([]seatsTally, len(o.lineups)), into.countEach(net, o.rules.Players)
	for first := range tallies {
		tallies[first].nets = opening.From(nets, first)
	}
	groups := make([][]uint64, len(o.lineups))
	for batch := range kernel.Batches(games) {
		o.group(groups, batch, engine.Seed())
		for first, group := range groups {
			played, err := engine.Threes(o.lineups[first], group)
			if err != nil {
				return err
			}
			tallies[first].add(played)
		}
	}
	for first := range tallies {
		tallies[first].finish(into.count(winner), first)
	}
	return nil
}

// group sorts games by the chair that starts them.
func (o seatsObserver) group(groups [][]uint64, games []uint64, seed uint64) {
	if len(groups) == 1 {
		groups[0] = games
		return
	}
	for first := range groups {
		groups[first] = groups[first][:0]
	}
	for _, game := range games {
		first := threes.Table{Rules: o.rules}.Opening(threes.Seeded(seed, game))
		groups[first] = append(groups[first], game)
	}
}

// threesOdds are exact win rates and nets, by seat or by candidate.
type threesOdds struct {
	Wins []float64 `json:"wins"`
	Net  []float64 `json:"net"`
}

func (q ThreesSeats) solver(w *workshop, table int, method Method) (*solver, error) {
	if method == Simulate {
		return nil, nil
	}
	rules := q.Tables[table]
	orders, err := q.seat(w, rules)
	if err != nil {
		return nil, err
	}
	if err := threesodds.Check(rules, orders[0]); err != nil {
		return nil, err
	}
	return solving(threesSeconds(rules), func(progress func(float64)) (threesOdds, error) {
		odds := make([]threesodds.Odds, len(orders))
		for first, players := range orders {
			if first > 0 && slices.Equal(players, orders[0]) {
				odds[first] = odds[0]
			} else if odds[first], err = threesodds.Game(w.ctx, rules, players); err != nil {
				return threesOdds{}, err
			}
			progress(float64(first+1) / float64(len(orders)))
		}
		if !q.ByChair {
			return threesOdds(odds[0]), nil
		}
		return threesOdds{
			overChairs(each(odds, func(o threesodds.Odds) []float64 { return o.Wins })),
			overChairs(each(odds, func(o threesodds.Odds) []float64 { return o.Net })),
		}, nil
	}), nil
}

// threesSeconds guesses how long a table takes to solve: the standings grow as
// the square of its size.
func threesSeconds(rules threes.Rules) float64 { return 1e-3 * float64(rules.Players*rules.Players) }

func (q ThreesSeats) answer(ev *evidence) *Answer {
	a := seatsAnswer{ev: ev, byChair: q.ByChair, stake: "antes"}
	if uniform(q.Lineup) || len(ev.parts) > 1 || len(q.Lineup) > mostRows {
		a.about = q.Lineup.describe(ev)
	}
	for i, p := range ev.parts {
		odds := solved[threesOdds](p)
		s := newSeating(ev, p, odds.Wins, func(method Method, seat int, _ stats.Estimate) stats.Estimate {
			if method == Exact {
				return stats.Exact(odds.Net[seat])
			}
			return ev.looks.Mean(p.samples[0].seen(net.of(seat)))
		})
		s.lineup = q.Lineup.at(q.Tables[i])
		a.tables = append(a.tables, s)
	}
	a.warnOfMishaps(q.Tables, q.Lineup...)
	return a.write()
}
