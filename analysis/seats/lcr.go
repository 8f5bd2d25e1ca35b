package seats

import (
	"cmp"
	"math"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/exact/lcrodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
)

// LCR asks who wins Left, Center, Right from each seat.
type LCR struct {
	Tables     []lcr.Rules
	ByChair    bool
	Ante       float64
	Currency   string
	WithLength bool
}

// HasLeader lets a run stop once the best seat is known.
func (LCR) HasLeader() {}

func (q LCR) ante() setup.Ante { return setup.Ante{Amount: q.Ante, Currency: q.Currency} }

// Settings checks the question.
func (q LCR) Settings() ([]run.Setting, error) {
	settings, err := setup.LCR(q.Tables)
	return settings, cmp.Or(err, q.ante().Check())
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

// eachGame makes a trial of an observer that needs nothing prepared.
func eachGame(observe run.Observer) run.Trial {
	return run.Trial{Unit: 1, Plays: 1, Prepare: func(*run.Tools) (run.Observer, error) { return observe, nil }}
}

func lcrWinners(table kernel.LCRTable) run.Trial {
	return eachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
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
	return eachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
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
	return eachGame(func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		rolled := into.Count(rolls)
		return engine.LCRGames(table, games, func(outcomes []lcr.Outcome) {
			for i := range outcomes {
				rolled.Add(outcomes[i].Rolls)
			}
		})
	})
}

// Seating reads one table's numbers.
func (q LCR) Seating(ev *answer.Evidence, table int) Seating {
	p, rules := ev.Parts[table], q.Tables[table]
	solution := answer.Solved[lcrSolution](p)
	return newSeating(ev, p, q.terms(ev, rules), func(method run.Method) odds {
		if method == run.Exact {
			return exactOdds(solution.Wins, solution.Nets)
		}
		if method == run.Endgame {
			return creditedOdds(ev, p.Samples[0])
		}
		o := countedOdds(ev, p.Samples[0], p.Players)
		if rules.MayDealAgain() {
			o.nets = countedNets(ev, p.Samples[0], p.Players)
		}
		return o
	}).withLength(solution.MeanRolls)
}

func (q LCR) terms(ev *answer.Evidence, rules lcr.Rules) terms {
	t := terms{byChair: q.ByChair, stakes: rules.Chips, ante: q.ante()}
	for seat := 0; rules.Faces.HasWild() && seat < rules.Players(); seat++ {
		steal := rules.Steal.At(seat)
		t.habits = append(t.habits, habit{steal.Name(), ev.Rename(steal.Name(), steal.Label())})
	}
	return t
}

// Answer writes the answer.
func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	a, bound := write(q, ev, game{stake: "chip", start: rolledStart, quickest: q.quickest}), 0.0
	for _, p := range ev.Parts {
		bound = max(bound, answer.Solved[lcrSolution](p).Bound)
	}
	setup.NoteBound(a, bound)
	return a
}

func (q LCR) quickest() run.Method {
	const quickSeconds = 10
	seconds, otherwise := 0.0, run.Endgame
	for _, rules := range q.Tables {
		cost, err := lcrodds.PlanSeats(rules)
		if err != nil {
			cost.Seconds = math.Inf(1)
		}
		seconds += cost.Seconds
		if endgame.Check(rules) != nil {
			otherwise = run.Simulate
		}
	}
	if seconds < quickSeconds {
		return run.Exact
	}
	return otherwise
}
