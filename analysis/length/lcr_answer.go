package length

import (
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
)

// An lcrTable is one table's part of the answer.
type lcrTable struct {
	answer.Part
	lcrFigures // the surest
	ev         *answer.Evidence
	rules      lcr.Rules
	byMethod   []lcrFigures
}

// Answer says how long a game lasts at each table.
func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Left, Center, Right: how long a game lasts"}
	bound := 0.0
	tables := list.Map(ev.Parts, func(p answer.Part) lcrTable {
		t := lcrTable{Part: p, ev: ev, rules: q.Tables[p.Index]}
		for _, method := range p.Methods {
			t.lcrFigures = readLCR(ev, p, t.rules, method)
			t.byMethod = append(t.byMethod, t.lcrFigures)
			if q.Distribution {
				a.Rows = append(a.Rows, t.chanceRows(method)...)
			} else {
				a.Rows = append(a.Rows, t.summaryRow(method))
			}
		}
		bound = max(bound, answer.Solved[lcrSolution](p).Bound)
		return t
	})
	a.AddSections(ev, list.Map(tables, lcrTable.section))
	a.Note("Rolls are turns in which dice were thrown; turns also count the seats passed over. The pot is the chips in the centre at the end.")
	if slices.ContainsFunc(q.Tables, lcr.Rules.MayDealAgain) {
		a.Note("A deal dies when its last chip goes to the centre, and everyone then buys in again. Rolls, turns and the pot cover all of a game's deals, and a comeback only the last.")
	}
	a.Note("%s", ev.Provenance("", answer.Margins))
	setup.NoteBound(a, bound)
	plotLCR(a, tables)
	return a
}

func (t lcrTable) quantities(f lcrFigures) []quantity {
	if t.rules.MayDealAgain() {
		return []quantity{f.rolls, f.turns, f.pot, f.deals}
	}
	return []quantity{f.rolls, f.turns, f.pot}
}

func (t lcrTable) summaryRow(method run.Method) cell.Row {
	means, spreads := summaryCells([]quantity{t.rolls, t.turns, t.pot})
	return append(t.Row(method, means, cell.Estimate("comeback_rate", t.comebacks), spreads), t.deals.meanCells()...)
}

func (t lcrTable) chanceRows(method run.Method) (rows []cell.Row) {
	for _, q := range t.quantities(t.lcrFigures) {
		rows = append(rows, q.chanceRows(t.Part, method, wholeValue)...)
	}
	return rows
}

func (t lcrTable) section() answer.Section {
	s := tabulate(t.ev, t.Part, list.Map(t.byMethod, t.quantities))
	s.Add(t.length())
	if t.rules.MayDealAgain() {
		s.Add(answer.Say(finding.Deals, "In %s of games the first deal dies and everyone buys in again, so a game takes %s deals on average.",
			digits.Percent.Prose(t.deals.Chance(1, 1).Times(-1).Plus(1)), digits.Amount.Prose(t.deals.mean)))
		s.Add(answer.Say(finding.Pot, "On average the pot ends with %s chips, counting those of dead deals.", digits.Amount.Prose(t.pot.mean)))
	} else {
		s.Add(answer.Say(finding.Pot, "On average the pot ends with %s of the %d chips.", digits.Amount.Prose(t.pot.mean), t.rules.TotalChips()))
	}
	s.Add(t.comeback())
	return s
}

// The names of the numbers that findings make claims about, besides the means.
const (
	medianRolls  = "median rolls"
	p99Rolls     = "99th percentile of rolls"
	comebackRate = "the comeback rate"
)

func (t lcrTable) length() answer.Finding {
	median, p99 := t.rolls.Quantile(0.5), t.rolls.Quantile(0.99)
	return answer.Say(finding.Length, "A game lasts %s rolls on average; half are over within %s, and 99 in 100 within %s.",
		digits.Amount.Prose(t.rolls.mean), digits.Whole(median), digits.Whole(p99)).
		Claiming(slices.Concat(t.claimIfBare(medianRolls, median), t.claimIfBare(p99Rolls, p99))...)
}

// claimIfBare is for a percentile, which is written without an interval that has no width.
func (t lcrTable) claimIfBare(name string, e stats.Estimate) []answer.Claim {
	q := t.Quantity("%s", name)
	if t.ev.Record(q, e); e.Margin() > 0 {
		return nil
	}
	return []answer.Claim{q.Within(e)}
}

func (t lcrTable) comeback() answer.Finding {
	byMethod := list.Map(t.byMethod, func(f lcrFigures) stats.Estimate { return f.comebacks })
	share := withSimulated(t.ev, t.Quantity(comebackRate), digits.Percent, " of games", byMethod)
	if t.rules.KnockOut == lcr.OutAfter(0) {
		return answer.Say(finding.Comebacks, "Nobody comes back from no chips, since losing the last one puts a player out.")
	}
	return answer.Say(finding.Comebacks, "In %s the winner had been down to no chips.", share)
}
