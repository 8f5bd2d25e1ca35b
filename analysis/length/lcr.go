package length

import (
	"cmp"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/exact/lcrodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
)

// LCR asks how long a game of Left, Center, Right lasts, how big the pot gets, how
// many deals it takes, and how often the winner had been down to no chips.
type LCR struct {
	Tables []lcr.Rules `json:"tables"`
	// Distribution makes the rows give the chance of every length and pot,
	// rather than sum up each table.
	Distribution bool `json:"distribution,omitzero"`
	// Ante, if set, is the price of a chip, shown after the Currency sign if there is one.
	Ante           float64    `json:"ante,omitzero"`
	Currency       string     `json:"currency,omitzero"`
	SecondsPerRoll setup.Pace `json:"seconds_per_roll,omitzero"`
}

// Traits makes it a run.Question.
func (LCR) Traits() run.Traits {
	return run.Traits{Command: "lcr length", Solutions: run.Fitting(func(s lcrSolution, _ run.TableRecord) bool {
		return len(s.Rolls) > 0 && len(s.Turns) > 0 && len(s.Pot) > 0 && s.MeanDeals < mostDeals
	})}
}

// mostDeals is far above the mean of any table, and bounds what a file can make us list.
const mostDeals = 1e4

// The counters of a game of LCR, besides rolls and pot.
const (
	turns    run.Counter = "turns"
	comeback run.Counter = "comeback" // 1 if so
	deals    run.Counter = "deals"    // only where the rules may deal again
)

// Check checks the question and describes its tables.
func (q LCR) Check() ([]run.Table, error) {
	tables, err := setup.LCR(q.Tables)
	return tables, cmp.Or(err, setup.CheckPrice(q.Ante), q.SecondsPerRoll.Check())
}

// Trials plays single games.
func (q LCR) Trials(table int) []run.Trial {
	rules := q.Tables[table]
	observe := func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		rolled, turned, pots, comebacks := into.Count(rolls), into.Count(turns), into.Count(pot), into.Count(comeback)
		return engine.LCRGames(kernel.LCRTable{Rules: rules}, games, func(outcomes []lcr.Outcome) {
			for i := range outcomes {
				rolled.Add(outcomes[i].Rolls)
				turned.Add(outcomes[i].Turns)
				pots.Add(outcomes[i].Pot)
				comebacks.Add(oneIf(outcomes[i].Comeback))
			}
			if rules.MayDealAgain() {
				dealt := into.Count(deals)
				for i := range outcomes {
					dealt.Add(outcomes[i].Deals())
				}
			}
		})
	}
	return []run.Trial{run.EachGame(observe)}
}

type lcrSolution struct {
	MeanRolls float64   `json:"mean_rolls"`
	MeanTurns float64   `json:"mean_turns"`
	MeanPot   float64   `json:"mean_pot"`
	MeanDeals float64   `json:"mean_deals,omitzero"` // only where the rules may deal again
	Comeback  float64   `json:"comeback_rate"`
	Rolls     []float64 `json:"rolls"`
	Turns     []float64 `json:"turns"`
	Pot       []float64 `json:"pot"`
	Bound     float64   `json:"bound"`
}

// Solver works out the distributions at one table.
func (q LCR) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	cost, err := lcrodds.PlanLength(rules)
	return run.Solving(cost.Seconds, func(progress func(float64)) (lcrSolution, error) {
		l, err := lcrodds.SolveLength(w.Ctx, rules, lcrodds.Options{Workers: w.Workers, Progress: progress})
		s := lcrSolution{
			MeanRolls: l.MeanRolls, MeanTurns: l.MeanTurns, MeanPot: l.MeanPot, Comeback: l.Comeback,
			Rolls: l.Rolls, Turns: l.Turns, Pot: l.Pot, Bound: l.Bound,
		}
		if rules.MayDealAgain() {
			s.MeanDeals = l.MeanDeals
		}
		return s, err
	}), err
}

// lcrFigures are one table's numbers by one method.
type lcrFigures struct {
	rolls, turns, pot, deals quantity
	comebacks                stats.Estimate
}

func readLCR(ev *answer.Evidence, t *answer.Table, rules lcr.Rules, method run.Method) (f lcrFigures) {
	if method == run.Exact {
		s := answer.Solved[lcrSolution](t)
		return lcrFigures{
			rolls: solved(rolls, s.MeanRolls, s.Rolls), turns: solved(turns, s.MeanTurns, s.Turns),
			pot:   solved(pot, s.MeanPot, s.Pot),
			deals: dealsWithMean(max(s.MeanDeals, 1)), comebacks: stats.Exact(s.Comeback),
		}
	}
	games := t.Samples[0]
	f = lcrFigures{
		rolls: sampled(ev, games, rolls), turns: sampled(ev, games, turns), pot: sampled(ev, games, pot),
		deals: dealsWithMean(1), comebacks: ev.Watch(sampled(ev, games, comeback).Chance(1, 1)),
	}
	if rules.MayDealAgain() {
		f.deals = sampled(ev, games, deals)
		f.deals.mean.Low = max(f.deals.mean.Low, 1)
	}
	return f
}

// dealsWithMean is geometric: every deal starts alike, and so dies with the same chance.
func dealsWithMean(mean float64) quantity {
	const negligible = 1e-12
	chances := []float64{0}
	for reached := 1.0; reached > negligible; reached *= 1 - 1/mean {
		chances = append(chances, reached/mean)
	}
	return solved(deals, mean, chances)
}
