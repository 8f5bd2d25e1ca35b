package advice

import (
	"cmp"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Advise asks what to keep of one roll, at a table of Against and with the best
// play afterwards.
type Advise struct {
	Tables []threes.Rules `json:"tables"`
	Roll   threes.Roll    `json:"roll"`
	// Points is what the dice kept earlier in the turn count.
	Points int `json:"points"`
	// ToBeat is the lowest score so far, or nil while nobody has one.
	ToBeat *threes.Score `json:"to_beat"`
	// Tied is how many players hold ToBeat. Zero stands for one.
	Tied int `json:"tied"`
	// After is how many players roll later. If it is nil you roll last when
	// there is a score to beat, and first when there is none.
	After *int `json:"after"`
	// MustKeep is 2 after a re-roll. Zero stands for one.
	MustKeep int           `json:"must_keep"`
	Against  strategy.Plan `json:"against"`
	// ThrownOff is how many of this turn's throws have left the table.
	ThrownOff int `json:"thrown_off,omitzero"`
}

// Traits makes it a run.Question.
func (q Advise) Traits() run.Traits {
	return run.Traits{
		Command: "threes advise", Edition: setup.Edition(q.Tables, strategy.BestResponse()),
		Solutions: run.Fitting(func(options []Option, t run.TableRecord) bool { return q.fits(options, t.Index) }),
	}
}

// fits reports whether there is a keep to advise, as there always is.
func (q Advise) fits(options []Option, table int) bool {
	a := advice{rules: q.Tables[table], turn: q.turn(q.Tables[table])}
	return !list.All(options, a.forfeits) // the whole roll never does
}

// Check checks the question and describes its tables.
func (q Advise) Check() ([]run.Table, error) {
	if err := setup.CheckField(q.Against); err != nil {
		return nil, err
	}
	if q.ToBeat != nil && *q.ToBeat > threes.WorstScore {
		return nil, option.Errorf("{to-beat} must be a score from 0 to %v", threes.WorstScore)
	}
	tables, err := setup.Threes(q.Tables)
	for i := 0; err == nil && i < len(q.Tables); i++ {
		err = checkTurn(q.Tables[i], q.turn(q.Tables[i]))
	}
	return tables, err
}

// turn fills in what the question leaves unsaid.
func (q Advise) turn(rules threes.Rules) threes.Turn {
	table := threes.Standing{ToBeat: threes.NoScore, Tied: q.Tied, After: rules.Players - 1}
	if q.ToBeat != nil {
		table = threes.Standing{ToBeat: *q.ToBeat, Tied: cmp.Or(q.Tied, 1)}
	}
	if q.After != nil {
		table.After = *q.After
	}
	if q.ToBeat == nil {
		table.Unscored = noScoreYet(rules, table.After).Unscored
	}
	turn := rules.Turn(table, q.Roll, q.Points, q.MustKeep > 1)
	turn.MustKeep = cmp.Or(q.MustKeep, 1)
	turn.ThrownOff = q.ThrownOff
	return turn
}

// adviser returns the best play against a table of field. It does no work yet.
func adviser(w *run.Run, rules threes.Rules, field strategy.Plan) (*threesbest.Solver, error) {
	if err := rules.CheckSolvable("advice"); err != nil {
		return nil, err
	}
	if field.Equal(strategy.Optimal()) {
		return threesbest.Optimal(w.Ctx, rules), nil // it is its own best response
	}
	seated, err := w.Coach.Seat(rules, setup.Lineup{field}.At(rules))
	if err != nil {
		return nil, err
	}
	return threesbest.Against(w.Ctx, rules, seated[0]), nil
}

// Solver weighs the keeps at one table.
func (q Advise) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	best, err := adviser(w, rules, q.Against)
	return run.Solving(setup.ThreesSeconds(rules), func(func(float64)) ([]Option, error) {
		return Options(rules, best, q.turn(rules))
	}), err
}
