package length

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/finding"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
)

// A threesTable is one table's part of the answer.
type threesTable struct {
	answer.Part
	threesFigures // the surest
	ev            *answer.Evidence
	rules         threes.Rules
	comparesPush  bool
	byMethod      []threesFigures
}

// Answer says how long a game lasts at each table.
func (q Threes) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: how long a game lasts"}
	tables := list.Map(ev.Parts, func(p answer.Part) threesTable {
		t := threesTable{Part: p, ev: ev, rules: q.Tables[p.Index]}
		_, t.comparesPush = q.rolledOff(t.rules)
		for _, method := range p.Methods {
			t.threesFigures = readThrees(ev, p, method)
			t.byMethod = append(t.byMethod, t.threesFigures)
			if q.Distribution {
				a.Rows = append(a.Rows, t.chanceRows(method)...)
			} else {
				a.Rows = append(a.Rows, t.summaryRow(method))
			}
		}
		return t
	})
	a.AddSections(ev, list.Map(tables, threesTable.section))
	a.Note("%s", q.Lineup.Describe(ev))
	a.Note("A game is one pot, ties included. Rolls count re-rolls, but not throws off the table. The winning score is from the last round, and leaves out instant wins.")
	if slices.ContainsFunc(tables, func(t threesTable) bool { return t.Surest() == run.Exact }) {
		a.Note("The exact method gives only the average of rolls and of rounds; their percentiles take simulation.")
	}
	if slices.ContainsFunc(tables, func(t threesTable) bool { return t.pot.Distribution == nil }) {
		a.Note("Ties are so common here that the exact method gives only the average of the pot.")
	}
	a.Note("%s", ev.Provenance("", answer.Margins))
	plotThrees(a, tables, q.Lineup.Describe(ev))
	return a
}

func (t threesTable) summaryRow(method run.Method) cell.Row {
	var tiedGames stats.Estimate // those whose pot grew
	if t.pot.Distribution != nil {
		tiedGames = t.pot.Chance(t.Players, t.Players).Times(-1).Plus(1)
	}
	means, spreads := summaryCells(t.quantities())
	return t.Row(method, means, cell.Estimate("tie_rate", t.tied), cell.Estimate("instant_rate", t.instant),
		cell.Estimate("tied_game_rate", tiedGames).OnlyIf(t.pot.Distribution != nil), cell.Estimate("instant_game_rate", t.instantGames),
		cell.Estimate("push_adds_pot", t.pushAdds).OnlyIf(t.comparesPush), cell.Estimate("sadness_saves_rolls", t.sadnessSaves).OnlyIf(t.rules.Sadness > 0), spreads)
}

func (t threesTable) chanceRows(method run.Method) (rows []cell.Row) {
	for _, q := range []quantity{t.rolls, t.rounds, t.pot} {
		rows = append(rows, q.chanceRows(t.Part, method, textValue)...)
	}
	rows = append(rows, chanceRow(t.Part, method, score, cell.Text("value", threes.InstantWin.String()), t.instantGames)...)
	for points := range int(threes.WorstScore) + 1 {
		rows = append(rows, chanceRow(t.Part, method, score, textValue(points), t.scores.Chance(points, points))...)
	}
	return rows
}

func (t threesTable) section() answer.Section {
	s := tabulate(t.ev, t.Part, list.Map(t.byMethod, threesFigures.quantities))
	s.Add(answer.Say(finding.Length, "A game takes %s rolls and %s rounds on average.", digits.Amount.Prose(t.rolls.mean), digits.Amount.Prose(t.rounds.mean)))
	s.Add(t.ties())
	s.Add(answer.Say(finding.Pot, "The pot starts with %s; after any %s it averages %s.",
		words.Plural(t.Players, t.stake()), words.Either(t.rules.Tie == threes.Push, "pushes", "roll-offs"), digits.Amount.Prose(t.pot.mean)))
	if t.comparesPush {
		s.Add(t.whatThePushAdds())
	}
	s.Add(answer.Say(finding.WinningScore, "The winner scores %s on average.", digits.Amount.Prose(t.score.mean)))
	if t.rules.Sadness > 0 {
		s.Add(t.timeSaved())
	}
	return s
}

func (t threesTable) stake() string { return words.Either(setup.Sippy(t.rules), "sip", "ante") }

func (t threesTable) ties() answer.Finding {
	tied := list.Map(t.byMethod, func(f threesFigures) stats.Estimate { return f.tied })
	said := "Ties end " + withSimulated(t.ev, t.Quantity("the tie rate"), digits.Percent, " of rounds", tied)
	if t.rules.InstantWin != threes.NoInstantWin {
		instant := list.Map(t.byMethod, func(f threesFigures) stats.Estimate { return f.instant })
		said += ", and instant wins " + withSimulated(t.ev, t.Quantity("the instant wins"), digits.Percent, "", instant)
	}
	return answer.Say(finding.Ties, "%s.", said)
}

// An effect is what a rule does to an average.
type effect struct {
	sign   int    // zero if it is not clear
	size   string // in the direction of the sign, with its margin
	claims []answer.Claim
}

func (t threesTable) effect(name, unit string, of func(threesFigures) stats.Estimate) effect {
	q, value := t.Quantity("%s", name), of(t.threesFigures)
	e := effect{sign: verdict.Sign(value), claims: answer.Sided(q, value, 0)}
	direction := float64(cmp.Or(e.sign, 1))
	e.size = withSimulated(t.ev, q, digits.Amount, unit, list.Map(t.byMethod, func(f threesFigures) stats.Estimate { return of(f).Times(direction) }))
	t.ev.Record(q, value)
	return e
}

func (t threesTable) whatThePushAdds() answer.Finding {
	adds := t.effect("what the push adds", " "+t.stake()+"s", func(f threesFigures) stats.Estimate { return f.pushAdds })
	switch {
	case adds.sign != 0:
		return answer.Say(finding.Pot, "That is %s %s than with roll-offs.", adds.size, words.Either(adds.sign < 0, "less", "more")).Claiming(adds.claims...)
	case t.Surest() == run.Exact:
		return answer.Say(finding.Pot, "That is the same as with roll-offs.")
	default:
		return answer.Undecided(finding.Pot, "The games played cannot tell that from the pot with roll-offs: the difference is %s.", adds.size)
	}
}

func (t threesTable) timeSaved() answer.Finding {
	saves := t.effect("what the Sadness Rule saves", " rolls a game", func(f threesFigures) stats.Estimate { return f.sadnessSaves })
	switch {
	case saves.sign != 0:
		// The rolls and the saving may err together, so their margins add.
		without := t.rolls.mean.Plus(t.sadnessSaves.Value)
		without.Low, without.High = without.Low-t.sadnessSaves.Margin(), without.High+t.sadnessSaves.Margin()
		return answer.Say(finding.TimeSaved, "The Sadness Rule %s %s, where a game without it takes %s.",
			words.Either(saves.sign < 0, "adds", "saves"), saves.size, digits.Amount.Prose(without)).Claiming(saves.claims...)
	case t.Surest() == run.Exact:
		return answer.Say(finding.TimeSaved, "The Sadness Rule makes a game no shorter and no longer.")
	default:
		return answer.Undecided(finding.TimeSaved, "The games played cannot tell whether the Sadness Rule saves time: the saving is %s.", saves.size)
	}
}
