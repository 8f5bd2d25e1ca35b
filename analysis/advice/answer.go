package advice

import (
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/cell"
	"dice.example/pipwise.git/analysis/figure"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// advice is one table's part of the answer.
type advice struct {
	*answer.Table
	rules   threes.Rules
	turn    threes.Turn
	options []Option // the best first
	// unweighed are the keeps that forfeit, in an outdated result, whose figures for them are false.
	unweighed []Option
}

func (q Advise) advice(ev *answer.Evidence, t *answer.Table, options []Option) advice {
	a := advice{Table: t, rules: q.Tables[t.Index], turn: q.turn(q.Tables[t.Index])}
	for _, o := range options {
		if ev.Outdated && a.forfeits(o) {
			a.unweighed = append(a.unweighed, o)
		} else {
			a.options = append(a.options, o)
		}
	}
	return a
}

func (a advice) forfeits(o Option) bool {
	return o.Kept.Len() < a.turn.Roll.Len() && a.rules.Forfeits(a.turn.First(), a.turn.Points+o.Kept.Points())
}

// Answer says what to keep, and lists every keep.
func (q Advise) Answer(ev *answer.Evidence) *answer.Answer {
	return q.answerWith(ev, list.Map(ev.Tables, answer.Solved[[]Option]))
}

// answerWith is Answer, given each table's options.
func (q Advise) answerWith(ev *answer.Evidence, options [][]Option) *answer.Answer {
	a := &answer.Answer{Title: "Threes: what to keep from " + q.Roll.String()}
	tables := list.Map(ev.Tables, func(t *answer.Table) advice { return q.advice(ev, t, options[t.Index]) })
	a.AddSections(ev, func(t *answer.Table) answer.Section { return tables[t.Index].section() })
	if len(tables) == 1 {
		a.Keeps = tables[0].keeps()
	}
	countsThrows := !ev.Outdated && slices.ContainsFunc(q.Tables, setup.ThrowsOff)
	for _, t := range tables {
		for _, row := range t.rows(q.Against) {
			if countsThrows {
				row = append(row, cell.Whole("thrown_off", q.ThrownOff)...)
			}
			a.Rows = append(a.Rows, row)
		}
		if slices.ContainsFunc(options[t.Index], t.forfeits) {
			a.Assume("You roll first, so a keep that brings you to %s or more with dice still to roll forfeits.",
				words.Plural(t.rules.Sadness, "point"))
		}
		a.Assume("Assumed: %s", t.assumed())
	}
	if q.After == nil {
		a.Assume("You did not say how many are still to roll, so you are taken to roll %s.",
			words.Either(q.ToBeat == nil, "first", "last"))
	}
	a.Assume("Everyone else plays %s.", ev.Quoted(q.Against))
	a.Note("You play your best from here on, in any roll-off or replay too. " +
		"The average score is of your whole turn, played to win; an instant win counts what its dice show.")
	if slices.ContainsFunc(q.Tables, setup.HasMishaps) {
		a.Note("That average is for a turn that is played to its end, with no more throws off the table.")
	}
	a.Plot("keeps", func() (answer.Finding, figure.Figure) { return q.title(ev, tables), q.figure(ev, tables) })
	return a
}

func (a advice) rows(field strategy.Plan) []cell.Row {
	return list.Map(slices.Concat(a.options, a.unweighed), func(o Option) cell.Row {
		figures := slices.Concat(cell.Headline("win_rate", stats.Exact(o.Win)),
			cell.Number("mean_score", o.Mean).OnlyIf(!a.forfeits(o)),
			cell.Number("gives_up", a.givesUp(o)).In(stats.Points.Unsigned()))
		return a.Row(run.Exact, cell.Text("keep", keepName(o)), figures.OnlyIf(slices.Contains(a.options, o)),
			cell.Text("roll", a.turn.Roll.String()), cell.Whole("points", a.turn.Points),
			cell.Whole("to_beat", int(a.turn.ToBeat)).OnlyIf(a.turn.ToBeat != threes.NoScore),
			cell.Whole("tied", a.turn.Tied),
			cell.Whole("after", a.turn.After), cell.Whole("must_keep", a.turn.MustKeep), cell.Text("against", field.Name()))
	})
}

func (a advice) givesUp(o Option) float64 {
	if o.asGood(a.options[0]) {
		return 0
	}
	return a.options[0].Win - o.Win
}

func (a advice) section() answer.Section {
	s := answer.Section{Findings: a.findings()}
	s.Text("Keep")
	s.Numbers("Chance to win")
	s.Numbers("Gives up, % points")
	s.Numbers("Average score")
	for i, o := range a.options {
		givesUp := words.Either(i == 0, "", stats.Points.Unsigned().Fixed(a.givesUp(o), 2))
		mean := words.Either(a.forfeits(o), "forfeits", stats.Amount.Fixed(o.Mean, 2))
		s.AddRow(keepName(o), stats.Percent.Cell(stats.Exact(o.Win)), givesUp, mean)
	}
	for _, o := range a.unweighed {
		s.AddRow(keepName(o), "forfeits", "", "")
	}
	return s
}

func keepName(o Option) string { return words.Either(o.Kept.Len() == 0, "re-roll", o.Kept.String()) }
