package seats

import (
	"slices"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/threes"
)

// Threes asks who wins Threes from each seat.
type Threes struct {
	Tables  []threes.Rules
	Lineup  setup.Lineup
	ByChair bool
}

func (Threes) HasLeader() {}

func (q Threes) Settings() ([]run.Setting, error) { return q.Lineup.Settings(q.Tables) }

func (q Threes) Trials(table int) []run.Trial {
	rules := q.Tables[table]
	return []run.Trial{{Unit: 1, Plays: 1, Prepare: func(w *run.Tools) (run.Observer, error) {
		orders, err := q.Lineup.Orders(w, rules, q.ByChair)
		lineups := list.Map(orders, func(players []threes.Player) *kernel.Lineup { return w.Kernels.Lineup(rules, players) })
		return seatsObserver{rules, lineups}.observe, err
	}}}
}

func (q Threes) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Simulate {
		return nil, nil
	}
	rules := q.Tables[table]
	orders, err := q.Lineup.Orders(w, rules, q.ByChair)
	if err != nil {
		return nil, err
	}
	if err := threesodds.Check(rules, orders[0]); err != nil {
		return nil, err
	}
	return run.Solving(setup.ThreesSeconds(rules), func(progress func(float64)) (setup.ThreesOdds, error) {
		odds := make([]threesodds.Odds, len(orders))
		for first, players := range orders {
			if first > 0 && slices.Equal(players, orders[0]) {
				odds[first] = odds[0]
			} else if odds[first], err = threesodds.Game(w.Ctx, rules, players); err != nil {
				return setup.ThreesOdds{}, err
			}
			progress(float64(first+1) / float64(len(orders)))
		}
		if !q.ByChair {
			return setup.ThreesOdds(odds[0]), nil
		}
		return setup.ThreesOdds{
			Wins: overChairs(list.Map(odds, func(o threesodds.Odds) []float64 { return o.Wins })),
			Net:  overChairs(list.Map(odds, func(o threesodds.Odds) []float64 { return o.Net })),
		}, nil
	}), nil
}

func (q Threes) Answer(ev *answer.Evidence) *answer.Answer {
	a := seatsAnswer{ev: ev, byChair: q.ByChair, stake: "antes"}
	if setup.Uniform(q.Lineup) || len(ev.Parts) > 1 || len(q.Lineup) > answer.MostRows {
		a.about = q.Lineup.Describe(ev)
	}
	setup.WarnOfMishaps(&a.Answer, q.Tables, q.Lineup...)
	return a.write(q)
}

func (q Threes) Seating(ev *answer.Evidence, table int) Seating {
	p := ev.Parts[table]
	odds := answer.Solved[setup.ThreesOdds](p)
	s := newSeating(ev, p, odds.Wins, func(method run.Method, seat int, _ stats.Estimate) stats.Estimate {
		if method == run.Exact {
			return stats.Exact(odds.Net[seat])
		}
		return ev.Looks.Mean(p.Samples[0].Seen(setup.Net.Of(seat)))
	})
	s.lineup = q.Lineup.At(q.Tables[table])
	return s
}
