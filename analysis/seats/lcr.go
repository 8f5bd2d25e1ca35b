package seats

import (
	"cmp"
	"math"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/exact/lcrodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
)

// LCR asks who wins Left, Center, Right from each seat.
type LCR struct {
	Tables []lcr.Rules `json:"tables"`
	// ByChair plays the opening roll, and has chips and results go by chair.
	ByChair bool `json:"by_chair,omitzero"`
	// Ante, if set, is the price of a chip, shown after the Currency sign if there is one.
	Ante     float64 `json:"ante,omitzero"`
	Currency string  `json:"currency,omitzero"`
	// WithLength also gives the mean rolls in a game, to weigh beside how fair it is.
	WithLength bool `json:"with_length,omitzero"`
}

// Traits makes it a run.Question.
func (LCR) Traits() run.Traits {
	return run.Traits{Command: "lcr seats", HasLeader: true, Solutions: run.Fitting(lcrSolution.fits)}
}

// Check checks the question.
func (q LCR) Check() ([]run.Table, error) {
	tables, err := setup.LCR(q.Tables)
	return tables, cmp.Or(err, setup.CheckPrice(q.Ante))
}

// Trials counts the winners, and the rolls if they are wanted.
func (q LCR) Trials(table int) []run.Trial {
	t := kernel.LCRTable{Rules: q.Tables[table], ByChair: q.ByChair}
	trials := []run.Trial{lcrWinners(t)}
	if t.Rules.MayDealAgain() {
		trials[0] = lcrWinnersAndNets(t)
	}
	if q.WithLength {
		trials = append(trials, lcrRolls(t))
	}
	return trials
}

func lcrWinners(table kernel.LCRTable) run.Trial {
	return run.EachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		var wins byteCounter
		err := engine.LCRWinners(table, games, wins.add)
		for seat := range table.Rules.Players() {
			into.Count(winner).AddMany(seat+1, wins.count(seat))
		}
		return err
	})
}

// lcrWinnersAndNets counts the dead deals by winner, since the two settle every seat's net.
func lcrWinnersAndNets(table kernel.LCRTable) run.Trial {
	return run.EachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		deadDeals := make([]stats.Histogram, table.Rules.Players())
		err := engine.LCRDeals(table, games, func(winners []uint8, dead []int) {
			for i, won := range winners {
				deadDeals[won].Add(dead[i])
			}
		})
		nets := into.CountEach(setup.Net, len(deadDeals))
		for won := range deadDeals {
			for dead, n := range deadDeals[won].All() {
				into.Count(winner).AddMany(won+1, n)
				for seat, net := range nets {
					net.AddMany(lcr.Outcome{Winner: won, DeadDeals: dead}.Net(table.Rules, seat), n)
				}
			}
		}
		return err
	})
}

func lcrRolls(table kernel.LCRTable) run.Trial {
	return run.EachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		rolled := into.Count(rolls)
		return engine.LCRGames(table, games, func(outcomes []lcr.Outcome) {
			for i := range outcomes {
				rolled.Add(outcomes[i].Rolls)
			}
		})
	})
}

func (q LCR) table(ev *answer.Evidence, t *answer.Table) table {
	rules, solution := q.Tables[t.Index], answer.Solved[lcrSolution](t)
	on := terms{byChair: q.ByChair, paid: rules.Chips, stake: setup.Chips(q.Ante, q.Currency)}
	if rules.Faces.HasWild() {
		on.strategies = list.Times(t.Players, func(seat int) answer.Strategy { return rules.Steal.At(seat) })
	}
	return newTable(ev, t, on, func(method run.Method) odds {
		if method == run.Exact {
			return exactOdds(solution.Wins, solution.Nets)
		}
		if t.Credited() {
			return creditedOdds(ev, t, rules)
		}
		o := countedOdds(ev, t)
		if rules.MayDealAgain() {
			o.nets = countedNets(ev, t)
		}
		return o
	}).withLength(ev, solution.MeanRolls)
}

// Answer says who wins.
func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	a := write(q, ev, game{start: rolledStart, quickest: q.quickest})
	a.NoteBound(list.Map(ev.Tables, func(t *answer.Table) float64 { return answer.Solved[lcrSolution](t).Bound }))
	return a
}

func (q LCR) quickest() run.Method {
	const quickSeconds = 10
	seconds := 0.0
	for _, rules := range q.Tables {
		cost, err := lcrodds.PlanSeats(rules)
		if err != nil {
			cost.Seconds = math.Inf(1)
		}
		seconds += cost.Seconds
	}
	if seconds < quickSeconds {
		return run.Exact
	}
	return run.Endgame
}
