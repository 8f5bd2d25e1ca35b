package advice

import (
	"cmp"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Question is analysis.Advise.
type Question struct {
	Tables    []threes.Rules
	Roll      threes.Roll
	Points    int
	ToBeat    *threes.Score
	Tied      int
	After     *int
	MustKeep  int
	Against   strategy.Plan
	ThrownOff int
}

// Edition is that of the best response.
func (q Question) Edition() run.Edition { return setup.Edition(q.Tables, strategy.BestResponse()) }

// Settings checks the question and describes its tables.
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
		table = threes.Standing{ToBeat: *q.ToBeat, Tied: cmp.Or(q.Tied, 1)}
	}
	if q.After != nil {
		table.After = *q.After
	}
	if q.ToBeat == nil {
		table.Unscored = NoScoreYet(rules, table.After).Unscored
	}
	turn := rules.Turn(table, q.Roll, q.Points, q.MustKeep > 1)
	turn.MustKeep = cmp.Or(q.MustKeep, 1)
	turn.ThrownOff = q.ThrownOff
	return turn
}

// Adviser returns the best play against a table of field. It does no work yet.
func Adviser(w *run.Tools, rules threes.Rules, field strategy.Plan) (*threesbest.Solver, error) {
	if err := threes.Options.Only("advice", rules, "rules", "instant-win", "tie", "reroll", "off-table", "sadness", "stakes"); err != nil {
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
func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	rules := q.Tables[table]
	best, err := Adviser(w, rules, q.Against)
	return run.Solving(setup.ThreesSeconds(rules), func(func(float64)) ([]Option, error) {
		return Options(rules, best, q.turn(rules))
	}), err
}
