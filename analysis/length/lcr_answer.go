package length

import (
	"fmt"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
)

// An lcrTable is one table's part of the answer.
type lcrTable struct {
	*answer.Table
	lcrFigures // the surest
	rules      lcr.Rules
	stake      setup.Stake
	pace       setup.Pace
	byMethod   []lcrFigures
}

// Answer says how long a game lasts at each table.
func (q LCR) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Left, Center, Right: how long a game lasts"}
	tables := list.Map(ev.Tables, func(at *answer.Table) lcrTable {
		t := lcrTable{Table: at, rules: q.Tables[at.Index], stake: setup.Chips(q.Ante, q.Currency), pace: q.SecondsPerRoll}
		for _, method := range t.Methods {
			t.lcrFigures = readLCR(ev, at, t.rules, method)
			t.byMethod = append(t.byMethod, t.lcrFigures)
			if q.Distribution {
				a.Rows = append(a.Rows, t.chanceRows(method)...)
			} else {
				a.Rows = append(a.Rows, t.summaryRow(method))
			}
		}
		return t
	})
	a.AddSections(ev, func(t *answer.Table) answer.Section { return tables[t.Index].section() })
	a.Note("Rolls are turns in which dice were thrown; turns also count the seats passed over. " +
		"The pot is the chips in the centre at the end.")
	if slices.ContainsFunc(q.Tables, lcr.Rules.MayDealAgain) {
		a.Note("A deal dies when its last chip goes to the centre, and everyone then buys in again. " +
			"Rolls, turns and the pot cover all of a game's deals, and a comeback only the last.")
	}
	a.NoteBound(list.Map(ev.Tables, func(t *answer.Table) float64 { return answer.Solved[lcrSolution](t).Bound }))
	lcrPlotter{ev, tables}.add(a)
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
	row := append(t.Row(method, means, cell.Chance("comeback_rate", t.comebacks), spreads), t.deals.meanCells()...)
	if t.stake.Priced() {
		row = slices.Concat(row, t.stake.Cells(stats.Estimate{})[:1], t.stake.Money("pot_money", t.pot.mean), t.stake.Money("prize_money", t.prize()))
	}
	return append(row, t.pace.Cells(t.rolls.mean, t.rolls.long())...)
}

// prize is all the chips that are bought in a game, which its winner takes.
func (t lcrTable) prize() stats.Estimate {
	return t.deals.mean.Times(float64(t.rules.TotalChips()))
}

func (t lcrTable) chanceRows(method run.Method) (rows []cell.Row) {
	for _, q := range t.quantities(t.lcrFigures) {
		rows = append(rows, q.chanceRows(t.Table, method, wholeValue)...)
	}
	return rows
}

func (t lcrTable) section() answer.Section {
	s := tabulate(t.Table, list.Map(t.byMethod, t.quantities))
	percentile := func(share float64) answer.Phrase {
		return t.Number(answer.Plainly(fmt.Sprint("rolls at ", share), stats.Whole), t.rolls.Quantile(share)).Value(0)
	}
	s.Add(answer.Say(finding.Length, "a game lasts %s rolls on average; half are over within %v, and 99 in 100 within %v",
		stats.Amount.Prose(t.rolls.mean), percentile(0.5), percentile(0.99)))
	s.Add(t.pace.Findings(t.Table, "game", t.rolls.mean, t.rolls.long())...)
	if money := t.stake.Style().Unsigned(); t.stake.Priced() {
		s.Add(answer.Say(finding.Money, "%s, on average the pot ends with %s%s, and the winner takes %s in all",
			t.stake.Terms(), money.Prose(t.pot.mean), t.stake.Unit(), money.Prose(t.prize())))
	}
	chips := fmt.Sprintf("of the %d chips", t.rules.TotalChips())
	if t.rules.MayDealAgain() {
		chips = "chips, counting those of dead deals"
		s.Add(answer.Say(finding.Deals,
			"in %s of games the first deal dies and everyone buys in again, so a game takes %s deals on average",
			stats.Percent.Prose(t.deals.Chance(1, 1).Complement()), stats.Amount.Prose(t.deals.mean)))
	}
	s.Add(answer.Explain(finding.Pot, "on average the pot ends with %s %s", stats.Amount.Prose(t.pot.mean), chips))
	comebacks := list.Map(t.byMethod, func(f lcrFigures) stats.Estimate { return f.comebacks })
	said := "in " + withSimulated(t.Table, "the comeback rate", stats.Percent, " of games", comebacks) +
		" the winner had been down to no chips"
	if t.rules.KnockOut == lcr.OutAfter(0) {
		said = "nobody comes back from no chips, since losing the last one puts a player out"
	}
	s.Add(answer.Say(finding.Comebacks, "%s", said))
	return s
}
