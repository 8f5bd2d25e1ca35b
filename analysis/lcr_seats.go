package analysis

import (
	"slices"

	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/lcrodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/opening"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// LCRSeats asks who wins Left, Center, Right from each seat.
type LCRSeats struct {
	Tables []lcr.Rules `json:"tables"`
	// ByChair plays the opening roll, and has chips and results go by chair.
	ByChair bool `json:"by_chair,omitzero"`
}

func init() { register[LCRSeats]() }

func (LCRSeats) command() string { return "lcr seats" }
func (LCRSeats) hasLeader()      {}

func (q LCRSeats) settings() ([]setting, error) { return lcrSettings(q.Tables) }

func (q LCRSeats) trials(table int) []trial {
	return []trial{lcrWinners(kernel.LCRTable{Rules: q.Tables[table], ByChair: q.ByChair})}
}

func lcrWinners(table kernel.LCRTable) trial {
	observe := func(engine *kernel.Engine, games sim.Range, into tally) error {
		var wins byteCounter
		err := engine.LCRWinners(table, games, wins.add)
		for seat := range table.Rules.Players() {
			into.count(winner).AddMany(seat+1, wins.count(seat))
		}
		return err
	}
	return trial{unit: 1, plays: 1, prepare: func(*workshop) (observer, error) { return observe, nil }}
}

type lcrSeatsSolution struct {
	Wins  []float64 `json:"wins"`
	Bound float64   `json:"bound"`
}

func (q LCRSeats) solver(w *workshop, table int, method Method) (*solver, error) {
	if method == Simulate {
		return nil, nil
	}
	rules := q.Tables[table]
	cost, err := lcrodds.PlanSeats(rules)
	if err != nil {
		return nil, err
	}
	// With equal chips it makes no difference which chair starts.
	solves := either(q.ByChair && slices.Min(rules.Chips) != slices.Max(rules.Chips), rules.Players(), 1)
	return solving(cost.Seconds*float64(solves), func(progress func(float64)) (solution lcrSeatsSolution, err error) {
		byFirst := make([][]float64, solves)
		for first := range byFirst {
			seated := rules
			seated.Chips = opening.From(rules.Chips, first)
			seats, err := lcrodds.SolveSeats(w.ctx, seated, lcrodds.Options{
				Workers:  w.options.Workers,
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

func (q LCRSeats) answer(ev *evidence) *Answer {
	a := seatsAnswer{ev: ev, byChair: q.ByChair, stake: "chips"}
	bound := 0.0
	for i, p := range ev.parts {
		exact := solved[lcrSeatsSolution](p)
		bound = max(bound, exact.Bound)
		net := func(_ Method, seat int, rate stats.Estimate) stats.Estimate {
			return rate.Times(float64(q.Tables[i].TotalChips())).Plus(-float64(q.Tables[i].Chips[seat]))
		}
		a.tables = append(a.tables, newSeating(ev, p, exact.Wins, net))
	}
	answer := a.write()
	answer.noteBound(bound)
	return answer
}

// noteBound states the error bound of the LCR solver, if it was used.
func (a *Answer) noteBound(bound float64) {
	if bound > 0 {
		a.note("No exact figure is off by more than %.0e.", 1.5*bound) // 1.5 outweighs the rounding
	}
}
