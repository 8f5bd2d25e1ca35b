package length

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// A threesTable is one table's part of the answer.
type threesTable struct {
	*answer.Table
	threesFigures // the surest
	rules         threes.Rules
	pace          setup.Pace
	comparesPush  bool
	byMethod      []threesFigures
}

// Answer says how long a game lasts at each table.
func (q Threes) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: how long a game lasts"}
	tables := list.Map(ev.Tables, func(at *answer.Table) threesTable {
		t := threesTable{Table: at, rules: q.Tables[at.Index], pace: q.SecondsPerRoll}
		_, t.comparesPush = q.rolledOff(t.rules)
		for _, method := range t.Methods {
			t.threesFigures = readThrees(ev, at, method)
			t.byMethod = append(t.byMethod, t.threesFigures)
			if q.Distribution {
				a.Rows = append(a.Rows, t.chanceRows(method)...)
			} else {
				a.Rows = append(a.Rows, append(t.summaryRow(method), t.pace.Cells(t.rolls.mean, t.rolls.long())...))
			}
		}
		return t
	})
	a.AddSections(ev, func(t *answer.Table) answer.Section { return tables[t.Index].section() })
	q.Lineup.Assume(a, ev)
	a.Note("A game is one pot, ties included. Rolls count re-rolls, but not throws off the table. " +
		"The winning score is from the last round, and leaves out instant wins.")
	if slices.ContainsFunc(tables, threesTable.Exact) {
		a.Note("The exact method gives only the average of rolls and of rounds; their percentiles take simulation.")
	}
	if slices.ContainsFunc(tables, func(t threesTable) bool { return t.pot.Distribution == nil }) {
		a.Note("Ties are so common here that the exact method gives only the average of the pot.")
	}
	plotThrees(a, ev, tables, q.Lineup.Describe(ev))
	return a
}

func (t threesTable) summaryRow(method run.Method) cell.Row {
	var tiedGames stats.Estimate // those whose pot grew
	if t.pot.Distribution != nil {
		tiedGames = t.pot.Chance(t.Players, t.Players).Complement()
	}
	means, spreads := summaryCells(t.quantities())
	return t.Row(method, means, cell.Chance("tie_rate", t.tied), cell.Chance("instant_rate", t.instant),
		cell.Chance("tied_game_rate", tiedGames).OnlyIf(t.pot.Distribution != nil),
		cell.Chance("instant_game_rate", t.instantGames),
		cell.Estimate("push_adds_pot", t.pushAdds).OnlyIf(t.comparesPush),
		cell.Estimate("sadness_saves_rolls", t.sadnessSaves).OnlyIf(t.rules.Sadness > 0), spreads)
}

func (t threesTable) chanceRows(method run.Method) (rows []cell.Row) {
	for _, q := range []quantity{t.rolls, t.rounds, t.pot} {
		rows = append(rows, q.chanceRows(t.Table, method, textValue)...)
	}
	rows = append(rows, chanceRow(t.Table, method, score, cell.Text("value", threes.InstantWin.String()),
		t.instantGames)...)
	for points := range int(threes.WorstScore) + 1 {
		rows = append(rows, chanceRow(t.Table, method, score, textValue(points), t.scores.Chance(points, points))...)
	}
	return rows
}

func (t threesTable) section() answer.Section {
	s := tabulate(t.Table, list.Map(t.byMethod, threesFigures.quantities))
	s.Add(answer.Say(finding.Length, "a game takes %s rolls and %s rounds on average",
		stats.Amount.Prose(t.rolls.mean), stats.Amount.Prose(t.rounds.mean)))
	s.Add(t.pace.Findings(t.Table, "game", t.rolls.mean, t.rolls.long())...)
	ties := "ties end " + t.written("the tie rate", stats.Percent, " of rounds", func(f threesFigures) stats.Estimate {
		return f.tied
	})
	if t.rules.InstantWin != threes.NoInstantWin {
		ties += ", and instant wins " +
			t.written("the instant wins", stats.Percent, "", func(f threesFigures) stats.Estimate { return f.instant })
	}
	s.Add(answer.Say(finding.Ties, "%s", ties))
	s.Add(answer.Explain(finding.Pot, "the pot starts with %s; after any %s it averages %s",
		words.Plural(t.Players, t.stake()), words.Either(t.rules.Tie == threes.Push, "pushes", "roll-offs"),
		stats.Amount.Prose(t.pot.mean)))
	if t.comparesPush {
		adds := func(f threesFigures) stats.Estimate { return f.pushAdds }
		s.Add(answer.Say(finding.Pot, "beside roll-offs, %v", t.effect("the push", "the pot", " "+t.stake()+"s", adds)))
	}
	s.Add(answer.Explain(finding.WinningScore, "the winner scores %s on average", stats.Amount.Prose(t.score.mean)))
	if t.rules.Sadness > 0 {
		adds := func(f threesFigures) stats.Estimate { return f.sadnessSaves.Times(-1) }
		s.Add(answer.Say(finding.TimeSaved, "%v", t.effect("the Sadness Rule", "a game", " rolls", adds)))
	}
	return s
}

func (t threesTable) stake() string { return words.Either(setup.Sippy(t.rules), "sip", "ante") }

func (t threesTable) written(name string, style stats.Style, unit string, of func(threesFigures) stats.Estimate) string {
	return withSimulated(t.Table, name, style, unit, list.Map(t.byMethod, of))
}

// effect says what a rule adds to an average.
func (t threesTable) effect(rule, what, unit string, adds func(threesFigures) stats.Estimate) answer.Phrase {
	name := "what " + rule + " adds"
	gap := t.Number(answer.Plainly(name, stats.Amount), adds(t.threesFigures)).Gap(0, answer.Fair, 1)
	size := t.written(name, stats.Amount, unit, func(f threesFigures) stats.Estimate {
		return adds(f).Times(float64(cmp.Or(gap.Side, 1)))
	})
	switch {
	case gap.Side != 0:
		return answer.Write("%s %v %s by %s", rule, gap.Word(answer.Sides{Above: "raises", Below: "cuts"}), what, size)
	case gap.Known:
		return answer.Write("%s leaves %s as it is", rule, what)
	}
	return answer.Open("these games cannot tell whether %s changes %s: the difference is %s", rule, what, size)
}
