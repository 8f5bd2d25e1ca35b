package contest

import (
	"errors"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/parallel"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Tournament sets each strategy against a table of each other one, and ranks
// them by their mean win rate over all those tables. The best response may
// enter, but never fills a table. It is exact unless simulation is asked for.
type Tournament struct {
	Tables     []threes.Rules  `json:"tables"`
	Strategies []strategy.Plan `json:"strategies"`
}

// Traits makes it a run.Question.
func (q Tournament) Traits() run.Traits {
	return run.Traits{
		Command: "threes tournament", HasLeader: true, PrefersExact: true,
		Edition: setup.Edition(q.Tables, q.Strategies...),
		Solutions: run.Fitting(func(byField []setup.Odds, _ run.TableRecord) bool {
			return len(byField) == len(q.fields()) && list.All(byField, func(o setup.Odds) bool {
				return o.Fits(len(q.Strategies))
			})
		}),
	}
}

// Check checks the question and describes its tables.
func (q Tournament) Check() ([]run.Table, error) {
	if len(q.Strategies) < 2 {
		return nil, errors.New("a tournament needs at least two strategies; to set one against a field, use threes compare")
	}
	if err := setup.CheckCandidates(q.Strategies); err != nil {
		return nil, err
	}
	return setup.Threes(q.Tables)
}

// fields lists the strategies that can fill a table, by their place in Strategies.
func (q Tournament) fields() (fields []int) {
	for i, plan := range q.Strategies {
		if setup.CheckField(plan) == nil {
			fields = append(fields, i)
		}
	}
	return fields
}

func (q Tournament) challenge(table, field int) Challenge {
	return Challenge{Rules: q.Tables[table], Candidates: q.Strategies, Field: q.Strategies[field]}
}

// Solver finds the odds of every strategy, by field.
func (q Tournament) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	fields := q.fields()
	return run.Solving(setup.ThreesSeconds(q.Tables[table])*float64(len(fields)),
		func(progress func(float64)) ([]setup.Odds, error) {
			return parallel.Map(w.Workers, len(fields), progress, func(_, i int) (setup.Odds, error) {
				return q.challenge(table, fields[i]).Solve(w, func(float64) {})
			})
		}), nil
}

// Trials has one deal span the whole matrix. Every match meets the same dice, so
// a strategy's mean over the fields has an honest interval only if it is counted
// deal by deal.
func (q Tournament) Trials(table int) []run.Trial {
	players, fields := q.Tables[table].Players, q.fields()
	plays := players * len(fields) * (len(q.Strategies) - 1)
	return []run.Trial{{Unit: uint64(players), Plays: uint64(plays), Prepare: func(w *run.Run) (run.Observer, error) {
		robin := roundRobin{fields: fields}
		for _, field := range fields {
			d, err := q.challenge(table, field).dealer(w)
			if err != nil {
				return nil, err
			}
			robin.dealers = append(robin.dealers, d)
		}
		return robin.observe, nil
	}}}
}

// A roundRobin plays a tournament's deals. It counts wins and nets by strategy
// and field, and over all the fields it counts what a challenge does.
type roundRobin struct {
	fields  []int
	dealers []dealer // in the order of fields
}

func (r roundRobin) observe(engine *kernel.Engine, deals sim.Range, into run.Tally) error {
	for batch := range kernel.Batches(deals) {
		var wins [][]int // by strategy
		for i := range r.dealers[0].games {
			own, err := r.play(engine, i, batch, into)
			if err != nil {
				return err
			}
			wins = append(wins, own)
			countLeads(into, wins)
		}
	}
	return nil
}

// play plays one strategy against every field, and returns its wins in each deal.
func (r roundRobin) play(engine *kernel.Engine, entrant int, deals []uint64, into run.Tally) ([]int, error) {
	allWins, allNets := make([]int, len(deals)), make([]int, len(deals))
	wins, extra := make([]uint8, len(deals)), make([]int, len(deals))
	for i, field := range r.fields {
		if field == entrant {
			// At a table of its own kind a strategy wins each deal once and nets nothing.
			for deal := range allWins {
				allWins[deal]++
			}
			continue
		}
		if err := r.dealers[i].play(engine, entrant, deals, wins, extra); err != nil {
			return nil, err
		}
		won, nets := into.Count(dealWins.Of(entrant, field)), into.Count(setup.Net.Of(entrant, field))
		for deal, n := range wins {
			gain := r.dealers[i].net(n, extra[deal])
			won.Add(int(n))
			nets.Add(gain)
			allWins[deal] += int(n)
			allNets[deal] += gain
		}
	}
	won, nets := into.Count(dealWins.Of(entrant)), into.Count(setup.Net.Of(entrant))
	for deal, n := range allWins {
		won.Add(n)
		nets.Add(allNets[deal])
	}
	return allWins, nil
}
