package advise

import (
	"slices"

	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/cell"
	"dice.example/pipwise.git/analysis/internal/digits"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/internal/setup"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/exact/threesbest"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/internal/words"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Question asks what to keep of one roll, at a table of Against and with the best
// play afterwards.
type Question struct {
	Tables   []threes.Rules
	Roll     threes.Roll
	Points   int
	ToBeat   *threes.Score
	Tied     int
	After    *int
	MustKeep int
	Against  strategy.Plan
}

func (q Question) Settings() ([]run.Setting, error) {
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	if q.ToBeat != nil && *q.ToBeat > threes.WorstScore {
		return nil, option.Errorf("{to-beat} must be a score from 0 to %v", threes.WorstScore)
	}
	settings, err := setup.Threes(q.Tables)
	for i := 0; err == nil && i < len(q.Tables); i++ {
		err = Check(q.Tables[i], q.turn(q.Tables[i]))
	}
	return settings, err
}

// turn fills in what the question leaves unsaid.
func (q Question) turn(rules threes.Rules) threes.Turn {
	table := threes.Standing{ToBeat: threes.NoScore, Tied: q.Tied, After: rules.Players - 1}
	if q.ToBeat != nil {
		table = threes.Standing{ToBeat: *q.ToBeat, Tied: words.Either(q.Tied == 0, 1, q.Tied)}
	}
	if q.After != nil {
		table.After = *q.After
	}
	turn := rules.Turn(table, q.Roll, q.Points, q.MustKeep > 1)
	turn.MustKeep = words.Either(q.MustKeep == 0, 1, q.MustKeep)
	return turn
}

// adviser returns the best play against a table of field. It does no work yet.
func adviser(w *run.Tools, rules threes.Rules, field strategy.Plan) (*threesbest.Solver, error) {
	if field.Equal(strategy.Optimal()) {
		return threesbest.Optimal(w.Ctx, rules), nil // it is its own best response
	}
	seated, err := w.Coach.Seat(rules, setup.Lineup{field}.At(rules))
	if err != nil {
		return nil, err
	}
	return threesbest.Against(w.Ctx, rules, seated[0]), nil
}

func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	best, err := adviser(w, rules, q.Against)
	return run.Solving(setup.ThreesSeconds(rules), func(func(float64)) ([]Option, error) {
		return Options(rules, best, q.turn(rules))
	}), err
}

// A counsel is one table's part of the answer.
type counsel struct {
	answer.Part
	table threes.Rules
	turn  threes.Turn
	// options are the keeps to choose from, and forfeiting those that the
	// Sadness Rule ends the turn on. Each list has the best first.
	options, forfeiting []Option
}

func (q Question) counsel(p answer.Part) counsel {
	c := counsel{Part: p, table: q.Tables[p.Index], turn: q.turn(q.Tables[p.Index])}
	for _, o := range answer.Solved[[]Option](p) {
		if o.Kept.Len() < c.turn.Roll.Len() && Forfeits(c.table, c.turn.Standing, c.turn.Points+o.Kept.Points()) {
			c.forfeiting = append(c.forfeiting, o)
		} else {
			c.options = append(c.options, o)
		}
	}
	return c
}

func (q Question) Answer(ev *answer.Evidence) *answer.Answer {
	a := &answer.Answer{Title: "Threes: what to keep from " + q.Roll.String()}
	var tables []counsel
	for _, p := range ev.Parts {
		c := q.counsel(p)
		tables = append(tables, c)
		a.Rows = append(a.Rows, c.rows(q.Against)...)
		if c.forfeiting != nil {
			a.Note("You roll first, so a keep that brings you to %s or more with dice still to roll forfeits. Such keeps come last, without figures.",
				words.Plural(c.table.Sadness, "point"))
		}
	}
	a.AddSections(ev, list.Map(tables, counsel.section))
	for _, c := range tables {
		a.Note("Assumed: %s", c.assumed())
	}
	if q.After == nil {
		a.Note("With no --after, you are taken to roll %s.", words.Either(q.ToBeat == nil, "first", "last"))
	}
	a.Note("Everyone else plays %s, and you play your best from here on, in any roll-off or replay too.", ev.Quoted(q.Against))
	a.Note("Exact figures. “Gives up” is in percentage points. The mean score is of your whole turn, played to win; an instant win counts what its dice show.")
	setup.WarnOfMishapsLeftOut(a, q.Tables)
	a.Plot("keeps", answer.Finding{}, q.figure(ev, tables))
	return a
}

func (c counsel) rows(field strategy.Plan) []cell.Row {
	return list.Map(slices.Concat(c.options, c.forfeiting), func(o Option) cell.Row {
		figures := slices.Concat(cell.Headline("win_rate", stats.Exact(o.Win)), cell.Number("mean_score", o.Mean), cell.Number("gives_up", c.givesUp(o)))
		return c.Row(run.Exact, cell.Text("keep", keepName(o)), figures.OnlyIf(slices.Contains(c.options, o)),
			cell.Text("roll", c.turn.Roll.String()), cell.Whole("points", c.turn.Points),
			cell.Whole("to_beat", int(c.turn.ToBeat)).OnlyIf(c.turn.ToBeat != threes.NoScore), cell.Whole("tied", c.turn.Tied),
			cell.Whole("after", c.turn.After), cell.Whole("must_keep", c.turn.MustKeep), cell.Text("against", field.Name()))
	})
}

func (c counsel) givesUp(o Option) float64 {
	return words.Either(o.AsGood(c.options[0]), 0, c.options[0].Win-o.Win)
}

func (c counsel) section() answer.Section {
	s := answer.Section{Findings: answer.Unsorted(c.whatToDo()...)}
	s.TextColumns("Keep")
	s.NumberColumns("Chance to win", "Gives up", "Mean score")
	for i, o := range c.options {
		s.AddRow(keepName(o), digits.Percent.Full(stats.Exact(o.Win)),
			words.Either(i == 0, "", digits.Points.Unsigned().Full(stats.Exact(c.givesUp(o)))), digits.Amount.Full(stats.Exact(o.Mean)))
	}
	for _, o := range c.forfeiting {
		s.AddRow(keepName(o), "forfeits", "", "")
	}
	return s
}

func keepName(o Option) string { return words.Either(o.Kept.Len() == 0, "re-roll", o.Kept.String()) }
