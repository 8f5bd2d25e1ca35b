package seats

import (
	"context"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/exact/lcrodds"
	"dice.example/pipwise.git/sim/lcr"
)

type lcrSolution struct {
	Wins      []float64 `json:"wins"`
	Bound     float64   `json:"bound"`
	Nets      []float64 `json:"nets,omitempty"` // if a deal can die
	MeanRolls float64   `json:"mean_rolls,omitzero"`
}

func (s lcrSolution) fits(t run.TableRecord) bool {
	return len(s.Wins) == t.Players && (len(s.Nets) == 0 || len(s.Nets) == t.Players)
}

// Solver solves a table once for each chair whose starting makes a difference.
func (q LCR) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	cost, err := lcrodds.PlanSeats(rules)
	if err != nil {
		return nil, err
	}
	steps := []lcrStep{solveLCRSeats}
	if q.WithLength {
		// The odds are worth having even where the length is too much to solve.
		if length, err := lcrodds.PlanLength(rules); err == nil {
			steps, cost.Seconds = append(steps, solveLCRRolls), cost.Seconds+length.Seconds
		}
	}
	starters := 1
	if q.ByChair && !rules.ChairsAlike() {
		starters = rules.Players()
	}
	return run.Solving(cost.Seconds*float64(starters), func(progress func(float64)) (lcrSolution, error) {
		byFirst := make([]lcrSolution, starters)
		for i := range starters * len(steps) {
			options := lcrodds.Options{
				Workers:  w.Workers,
				Progress: func(done float64) { progress((float64(i) + done) / float64(starters*len(steps))) },
			}
			first := i / len(steps)
			if err := steps[i%len(steps)](w.Ctx, rules.StartingAt(first), options, &byFirst[first]); err != nil {
				return lcrSolution{}, err
			}
		}
		if !q.ByChair {
			return byFirst[0], nil
		}
		return lcrByChair(byFirst), nil
	}), nil
}

// An lcrStep fills in part of a solution.
type lcrStep func(context.Context, lcr.Rules, lcrodds.Options, *lcrSolution) error

func solveLCRSeats(ctx context.Context, rules lcr.Rules, options lcrodds.Options, into *lcrSolution) error {
	seats, err := lcrodds.SolveSeats(ctx, rules, options)
	into.Wins, into.Bound = seats.Wins, seats.Bound
	if rules.MayDealAgain() {
		into.Nets = seats.Nets(rules)
	}
	return err
}

func solveLCRRolls(ctx context.Context, rules lcr.Rules, options lcrodds.Options, into *lcrSolution) error {
	length, err := lcrodds.SolveLength(ctx, rules, options)
	into.MeanRolls, into.Bound = length.MeanRolls, max(into.Bound, length.Bound)
	return err
}

func lcrByChair(byFirst []lcrSolution) (s lcrSolution) {
	s.Wins = overChairs(list.Map(byFirst, func(s lcrSolution) []float64 { return s.Wins }))
	s.Nets = overChairs(list.Map(byFirst, func(s lcrSolution) []float64 { return s.Nets }))
	for _, one := range byFirst {
		s.Bound, s.MeanRolls = max(s.Bound, one.Bound), s.MeanRolls+one.MeanRolls/float64(len(byFirst))
	}
	return s
}
