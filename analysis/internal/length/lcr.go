// Package length answers how long a game lasts, and what its pot comes to.
package length

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/lcrodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// LCR asks how long a game of Left, Center, Right lasts, how big the pot
// gets, and how often the winner had been down to no chips.
type LCR struct {
	Tables       []lcr.Rules
	Distribution bool
}

const (
	rolls    run.Measure = "rolls"
	turns    run.Measure = "turns"
	pot      run.Measure = "pot"
	comeback run.Measure = "comeback" // 1 if so
)

func (q LCR) Settings() ([]run.Setting, error) { return setup.LCR(q.Tables) }

func (q LCR) Trials(table int) []run.Trial {
	observe := func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
		rolled, turned, pots, comebacks := into.Count(rolls), into.Count(turns), into.Count(pot), into.Count(comeback)
		return engine.LCRGames(kernel.LCRTable{Rules: q.Tables[table]}, games, func(outcomes []lcr.Outcome) {
			for i := range outcomes {
				rolled.Add(outcomes[i].Rolls)
				turned.Add(outcomes[i].Turns)
				pots.Add(outcomes[i].Pot)
				comebacks.Add(words.Either(outcomes[i].Comeback, 1, 0))
			}
		})
	}
	return []run.Trial{{Unit: 1, Plays: 1, Prepare: func(*run.Tools) (run.Observer, error) { return observe, nil }}}
}

type lcrLengthSolution struct {
	MeanRolls float64   `json:"mean_rolls"`
	MeanTurns float64   `json:"mean_turns"`
	MeanPot   float64   `json:"mean_pot"`
	Comeback  float64   `json:"comeback_rate"`
	Rolls     []float64 `json:"rolls"`
	Turns     []float64 `json:"turns"`
	Pot       []float64 `json:"pot"`
	Bound     float64   `json:"bound"`
	MeanDeals float64   `json:"-"`
}

func (q LCR) Solver(w *run.Tools, table int, method run.Method) (*run.Solver, error) {
	if method == run.Simulate {
		return nil, nil
	}
	cost, err := lcrodds.PlanLength(q.Tables[table])
	return run.Solving(cost.Seconds, func(progress func(float64)) (lcrLengthSolution, error) {
		length, err := lcrodds.SolveLength(w.Ctx, q.Tables[table], lcrodds.Options{Workers: w.Options.Workers, Progress: progress})
		return lcrLengthSolution(length), err
	}), err
}

// A quantity is something that varies from game to game.
type quantity struct {
	answer.Distribution
	measure run.Measure
	mean    stats.Estimate
}

// percentiles are the points of a distribution that answers give.
var percentiles = []struct {
	q               float64
	column, heading string
}{{0.5, "median", "Median"}, {0.9, "p90", "90th percentile"}, {0.99, "p99", "99th percentile"}}

// gameLength is one table's figures by one method.
type gameLength struct {
	rolls, turns, pot quantity
	comebacks         stats.Estimate
}

func (l gameLength) quantities() []quantity { return []quantity{l.rolls, l.turns, l.pot} }

func readLength(ev *answer.Evidence, p answer.Part, method run.Method) gameLength {
	if method == run.Exact {
		s := answer.Solved[lcrLengthSolution](p)
		return gameLength{
			quantity{answer.ExactDistribution(s.Rolls), rolls, stats.Exact(s.MeanRolls)},
			quantity{answer.ExactDistribution(s.Turns), turns, stats.Exact(s.MeanTurns)},
			quantity{answer.ExactDistribution(s.Pot), pot, stats.Exact(s.MeanPot)},
			stats.Exact(s.Comeback),
		}
	}
	sampled := func(m run.Measure) quantity {
		d := ev.Distribution(p.Samples[0], m)
		return quantity{d, m, d.Mean()}
	}
	return gameLength{sampled(rolls), sampled(turns), sampled(pot), ev.Watch(sampled(comeback).Chance(1, 1))}
}

func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Left, Center, Right: how long a game lasts"}
	var sections []answer.Section
	var surest []gameLength
	bound := 0.0
	for i, p := range ev.Parts {
		lengths := list.Map(p.Methods, func(m run.Method) gameLength { return readLength(ev, p, m) })
		sections = append(sections, lengthSection(ev, p, lengths, q.Tables[i].TotalChips()))
		for j, l := range lengths {
			a.Rows = append(a.Rows, words.Either(q.Distribution, distributionRows, lengthRows)(p, p.Methods[j], l)...)
		}
		surest = append(surest, lengths[len(lengths)-1])
		bound = max(bound, answer.Solved[lcrLengthSolution](p).Bound)
	}
	a.AddSections(ev, sections)
	a.Note("Rolls are turns in which dice were thrown; turns also count the empty seats passed over. The pot is the chips in the centre at the end.")
	a.Note("%s", ev.Provenance("", answer.Margins))
	setup.NoteBound(a, bound)
	plotLengths(a, ev, surest)
	return a
}

func lengthSection(ev *answer.Evidence, p answer.Part, lengths []gameLength, chips int) answer.Section {
	var s answer.Section
	l := lengths[len(lengths)-1]
	s.Add(answer.Say(finding.Other, "A game lasts %s rolls on average; half are over within %s, and 99 in 100 within %s.",
		digits.Amount.Prose(l.rolls.mean), digits.Whole(l.rolls.Quantile(0.5)), digits.Whole(l.rolls.Quantile(0.99))))
	s.Add(answer.Say(finding.Other, "The pot ends with %s of the %d chips.", digits.Amount.Prose(l.pot.mean), chips))
	comebacks := list.Map(lengths, func(l gameLength) stats.Estimate { return l.comebacks })
	ev.CrossCheck(p.Quantity("the comeback rate"), comebacks)
	if len(lengths) > 1 {
		s.Add(answer.Say(finding.Other, "In %s of games (simulated: %s) the winner had been down to no chips.", digits.Percent.Prose(l.comebacks), digits.Percent.Prose(comebacks[0])))
	} else {
		s.Add(answer.Say(finding.Other, "In %s of games the winner had been down to no chips.", digits.Percent.Prose(l.comebacks)))
	}
	s.TextColumns("Per game")
	s.NumberColumns("Mean")
	for _, percentile := range percentiles {
		s.NumberColumns(percentile.heading)
	}
	for i, name := range []string{"Rolls", "Turns", "Pot"} {
		ev.CrossCheck(p.Quantity("%s", "mean "+string(l.quantities()[i].measure)), list.Map(lengths, func(l gameLength) stats.Estimate { return l.quantities()[i].mean }))
		for j, heading := range p.Headings(name) {
			q := lengths[j].quantities()[i]
			cells := []string{heading, digits.Amount.Full(q.mean)}
			for _, percentile := range percentiles {
				cells = append(cells, digits.Whole(q.Quantile(percentile.q)))
			}
			s.AddRow(cells...)
		}
	}
	return s
}

func lengthRows(p answer.Part, method run.Method, l gameLength) []cell.Row {
	var means, spreads cell.Row
	for _, q := range l.quantities() {
		means = append(means, cell.Estimate("mean_"+string(q.measure), q.mean)...)
		for _, percentile := range percentiles {
			spreads = append(spreads, cell.Estimate(fmt.Sprint(percentile.column, "_", q.measure), q.Quantile(percentile.q))...)
		}
	}
	return []cell.Row{p.Row(method, slices.Concat(means, cell.Estimate("comeback_rate", l.comebacks), spreads))}
}

func distributionRows(p answer.Part, method run.Method, l gameLength) (rows []cell.Row) {
	for _, q := range l.quantities() {
		for value, most := 0, int(q.Quantile(1).Value); value <= most; value++ {
			if chance := q.Chance(value, value); chance.Value > 0 {
				rows = append(rows, p.Row(method, cell.Text("quantity", string(q.measure)), cell.Whole("value", value), cell.Headline("probability", chance)))
			}
		}
	}
	return rows
}
