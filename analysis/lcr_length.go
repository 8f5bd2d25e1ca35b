package analysis

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/lcrodds"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// LCRLength asks how long a game of Left, Center, Right lasts, how big the pot
// gets, and how often the winner had been down to no chips.
type LCRLength struct {
	Tables []lcr.Rules `json:"tables"`
	// Distribution makes the rows give the chance of every length and pot,
	// rather than sum up each table.
	Distribution bool `json:"distribution,omitzero"`
}

func init() { register[LCRLength]() }

const (
	rolls    measure = "rolls"
	turns    measure = "turns"
	pot      measure = "pot"
	comeback measure = "comeback" // 1 if so
)

func (LCRLength) command() string { return "lcr length" }

func (q LCRLength) settings() ([]setting, error) { return lcrSettings(q.Tables) }

func (q LCRLength) trials(table int) []trial {
	observe := func(engine *kernel.Engine, games sim.Range, into tally) error {
		rolled, turned, pots, comebacks := into.count(rolls), into.count(turns), into.count(pot), into.count(comeback)
		return engine.LCRGames(kernel.LCRTable{Rules: q.Tables[table]}, games, func(outcomes []lcr.Outcome) {
			for i := range outcomes {
				rolled.Add(outcomes[i].Rolls)
				turned.Add(outcomes[i].Turns)
				pots.Add(outcomes[i].Pot)
				comebacks.Add(either(outcomes[i].Comeback, 1, 0))
			}
		})
	}
	return []trial{{unit: 1, plays: 1, prepare: func(*workshop) (observer, error) { return observe, nil }}}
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
}

func (q LCRLength) solver(w *workshop, table int, method Method) (*solver, error) {
	if method == Simulate {
		return nil, nil
	}
	cost, err := lcrodds.PlanLength(q.Tables[table])
	return solving(cost.Seconds, func(progress func(float64)) (lcrLengthSolution, error) {
		length, err := lcrodds.SolveLength(w.ctx, q.Tables[table], lcrodds.Options{Workers: w.options.Workers, Progress: progress})
		return lcrLengthSolution(length), err
	}), err
}

// A quantity is something that varies from game to game.
type quantity struct {
	distribution
	measure measure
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

func readLength(ev *evidence, p part, method Method) gameLength {
	if method == Exact {
		s := solved[lcrLengthSolution](p)
		return gameLength{
			quantity{exactDistribution(s.Rolls), rolls, stats.Exact(s.MeanRolls)},
			quantity{exactDistribution(s.Turns), turns, stats.Exact(s.MeanTurns)},
			quantity{exactDistribution(s.Pot), pot, stats.Exact(s.MeanPot)},
			stats.Exact(s.Comeback),
		}
	}
	sampled := func(m measure) quantity {
		d := ev.distribution(p.samples[0], m)
		return quantity{d, m, d.mean()}
	}
	return gameLength{sampled(rolls), sampled(turns), sampled(pot), ev.watch(sampled(comeback).chance(1, 1))}
}

func (q LCRLength) answer(ev *evidence) *Answer {
	a := &Answer{Title: "Left, Center, Right: how long a game lasts"}
	var sections []Section
	var surest []gameLength
	bound := 0.0
	for i, p := range ev.parts {
		lengths := each(p.methods, func(m Method) gameLength { return readLength(ev, p, m) })
		sections = append(sections, lengthSection(ev, p, lengths, q.Tables[i].TotalChips()))
		for j, l := range lengths {
			a.Rows = append(a.Rows, either(q.Distribution, distributionRows, lengthRows)(p, p.methods[j], l)...)
		}
		surest = append(surest, lengths[len(lengths)-1])
		bound = max(bound, solved[lcrLengthSolution](p).Bound)
	}
	a.addSections(ev, sections)
	a.note("Rolls are turns in which dice were thrown; turns also count the empty seats passed over. The pot is the chips in the centre at the end.")
	a.note("%s", ev.provenance("", margins))
	a.noteBound(bound)
	a.plotLengths(ev, surest)
	return a
}

func lengthSection(ev *evidence, p part, lengths []gameLength, chips int) Section {
	var s Section
	l := lengths[len(lengths)-1]
	s.find("A game lasts %s rolls on average; half are over within %s, and 99 in 100 within %s.",
		digits.Amount.Prose(l.rolls.mean), digits.Whole(l.rolls.quantile(0.5)), digits.Whole(l.rolls.quantile(0.99)))
	s.find("The pot ends with %s of the %d chips.", digits.Amount.Prose(l.pot.mean), chips)
	comebacks := each(lengths, func(l gameLength) stats.Estimate { return l.comebacks })
	ev.crossCheck(p, "the comeback rate", comebacks)
	if len(lengths) > 1 {
		s.find("In %s of games (simulated: %s) the winner had been down to no chips.", digits.Percent.Prose(l.comebacks), digits.Percent.Prose(comebacks[0]))
	} else {
		s.find("In %s of games the winner had been down to no chips.", digits.Percent.Prose(l.comebacks))
	}
	s.textColumns("Per game")
	s.numberColumns("Mean")
	for _, percentile := range percentiles {
		s.numberColumns(percentile.heading)
	}
	for i, name := range []string{"Rolls", "Turns", "Pot"} {
		ev.crossCheck(p, "mean "+string(l.quantities()[i].measure), each(lengths, func(l gameLength) stats.Estimate { return l.quantities()[i].mean }))
		for j, heading := range p.headings(name) {
			q := lengths[j].quantities()[i]
			cells := []string{heading, digits.Amount.Full(q.mean)}
			for _, percentile := range percentiles {
				cells = append(cells, digits.Whole(q.quantile(percentile.q)))
			}
			s.addRow(cells...)
		}
	}
	return s
}

func lengthRows(p part, method Method, l gameLength) []Row {
	var means, spreads Row
	for _, q := range l.quantities() {
		means = append(means, estimate("mean_"+string(q.measure), q.mean)...)
		for _, percentile := range percentiles {
			spreads = append(spreads, estimate(fmt.Sprint(percentile.column, "_", q.measure), q.quantile(percentile.q))...)
		}
	}
	return []Row{p.row(method, slices.Concat(means, estimate("comeback_rate", l.comebacks), spreads))}
}

func distributionRows(p part, method Method, l gameLength) (rows []Row) {
	for _, q := range l.quantities() {
		for value, most := 0, int(q.quantile(1).Value); value <= most; value++ {
			if chance := q.chance(value, value); chance.Value > 0 {
				rows = append(rows, p.row(method, text("quantity", string(q.measure)), whole("value", value), headline("probability", chance)))
			}
		}
	}
	return rows
}
