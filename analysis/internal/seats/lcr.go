package seats

import (
	"slices"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/lcrodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// LCR asks who wins Left, Center, Right from each seat.
type LCR struct {
	Tables  []lcr.Rules
	ByChair bool
}

func (LCR) HasLeader() {}

func (q LCR) Settings() ([]run.Setting, error) { return setup.LCR(q.Tables) }

func (q LCR) Trials(table int) []run.Trial {
	return []run.Trial{lcrWinners(kernel.LCRTable{Rules: q.Tables[table], ByChair: q.ByChair})}
}

func lcrWinners(table kernel.LCRTable) run.Trial {
	observe := func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		var wins byteCounter
		err := engine.LCRWinners(table, games, wins.add)
		for seat := range table.Rules.Players() {
			into.Count(winner).AddMany(seat+1, wins.count(seat))
		}
		return err
	}
	return run.Trial{Unit: 1, Plays: 1, Prepare: func(*run.Tools) (run.Observer, error) { return observe, nil }}
}

type lcrSeatsSolution struct {
	Wins  []float64 `json:"wins"`
	Bound float64   `json:"bound"`
}

func (q LCR) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Simulate || method == run.Endgame {
		return nil, nil
	}
	rules := q.Tables[table]
	cost, err := lcrodds.PlanSeats(rules)
	if err != nil {
		return nil, err
	}
	// With equal chips it makes no difference which chair starts.
	solves := words.Either(q.ByChair && (slices.Min(rules.Chips) != slices.Max(rules.Chips) || !rules.Steal.Alike()), rules.Players(), 1)
	return run.Solving(cost.Seconds*float64(solves), func(progress func(float64)) (solution lcrSeatsSolution, err error) {
		byFirst := make([][]float64, solves)
		for first := range byFirst {
			seats, err := lcrodds.SolveSeats(w.Ctx, rules.StartingAt(first), lcrodds.Options{
				Workers:  w.Options.Workers,
				Progress: func(done float64) { progress((float64(first) + done) / float64(solves)) },
			})
			if err != nil {
				return solution, err
			}
			byFirst[first], solution = seats.Wins, lcrSeatsSolution{seats.Wins, max(solution.Bound, seats.Bound)}
		}
		if q.ByChair {
			solution.Wins = overChairs(slices.Repeat(byFirst, rules.Players()/solves))
		}
		return solution, nil
	}), nil
}

func (q LCR) Seating(ev *answer.Evidence, table int) Seating {
	p, rules := ev.Parts[table], q.Tables[table]
	return newSeating(ev, p, answer.Solved[lcrSeatsSolution](p).Wins, func(_ run.Method, seat int, rate stats.Estimate) stats.Estimate {
		return rate.Times(float64(rules.TotalChips())).Plus(-float64(rules.Chips[seat]))
	})
}

func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	a := seatsAnswer{ev: ev, byChair: q.ByChair, stake: "chips"}
	written, bound := a.write(q), 0.0
	for _, p := range ev.Parts {
		bound = max(bound, answer.Solved[lcrSeatsSolution](p).Bound)
	}
	setup.NoteBound(written, bound)
	return written
}
