// Package scores answers how one turn of Threes ends.
package scores

import (
	"dice.example/pipwise.git/analysis/contest"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Scores asks how one turn of Threes ends under each strategy: the first seat's
// first turn, at a table of Against. Only the best response cares who that is.
type Scores struct {
	Tables     []threes.Rules  `json:"tables"`
	Strategies []strategy.Plan `json:"strategies"`
	Against    strategy.Plan   `json:"against"`
}

// Traits makes it a run.Question.
func (q Scores) Traits() run.Traits {
	return run.Traits{
		Command: "threes scores", Edition: setup.Edition(q.Tables, q.Strategies...),
		Solutions: run.Fitting(func(s []scoreChances, _ run.TableRecord) bool { return len(s) == len(q.Strategies) }),
	}
}

// Check checks the question and describes its tables.
func (q Scores) Check() ([]run.Table, error) {
	return contest.Compare{Tables: q.Tables, Candidates: q.Strategies, Against: q.Against}.Check()
}

func (q Scores) seat(w *run.Run, table int, plan strategy.Plan) ([]threes.Player, error) {
	return contest.Challenge{Rules: q.Tables[table], Field: q.Against}.Seat(w, plan, 0)
}

// Trials plays first turns, for each strategy.
func (q Scores) Trials(table int) []run.Trial {
	return list.Map(q.Strategies, func(plan strategy.Plan) run.Trial {
		return run.Trial{Unit: 1, Plays: 1, Prepare: func(w *run.Run) (run.Observer, error) {
			players, err := q.seat(w, table, plan)
			if err != nil {
				return nil, err
			}
			return firstTurns(w.Kernels.Lineup(q.Tables[table], players)), nil
		}}
	})
}

func firstTurns(lineup *kernel.Lineup) run.Observer {
	return func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		scores := into.Count(setup.Score)
		for batch := range kernel.Batches(games) {
			played, err := engine.FirstTurns(lineup, batch)
			if err != nil {
				return err
			}
			for i := range batch {
				scores.Add(int(played.Score(i)))
			}
		}
		return nil
	}
}

// scoreChances are the exact chances of a turn's or a game's endings.
type scoreChances map[threes.Score]float64

func newScoreChances(chances []threesodds.Chance) scoreChances {
	all := scoreChances{}
	for _, c := range chances {
		all[c.Score] += c.P
	}
	return all
}

// mean returns the mean of the totals, leaving out the endings that have none.
func (c scoreChances) mean() float64 {
	sum, scored := 0.0, 0.0
	for s := range threes.WorstScore + 1 {
		sum, scored = sum+float64(s)*c[s], scored+c[s]
	}
	return sum / scored
}

// Solver follows one turn of each strategy.
func (q Scores) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	return run.Solving(setup.ThreesSeconds(q.Tables[table]), func(func(float64)) (solution []scoreChances, err error) {
		for _, plan := range q.Strategies {
			chances, err := q.solveTurn(w, table, plan)
			if err != nil {
				return nil, err
			}
			solution = append(solution, chances)
		}
		return solution, nil
	}), nil
}

func (q Scores) solveTurn(w *run.Run, table int, plan strategy.Plan) (scoreChances, error) {
	players, err := q.seat(w, table, plan)
	if err != nil {
		return nil, err
	}
	chances, err := threesodds.FirstTurn(q.Tables[table], players[0])
	return newScoreChances(chances), err
}
