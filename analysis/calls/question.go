package calls

import (
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// Question is analysis.Calls.
type Question struct {
	Tables        []threes.Rules
	Lineup        setup.Lineup
	GamesPerNight int
}

// A ratio's interval needs the spread of its top, its bottom and their difference.
const (
	callsHeard     run.Measure = "heard"
	turnsPlayed    run.Measure = "turns"
	turnsLessCalls run.Measure = "turns_less_heard"
)

func ofCall(m run.Measure, c Call) run.Measure { return m + run.Measure("/"+c.Key()) }

// Edition is that of the lineup.
func (q Question) Edition() run.Edition { return setup.Edition(q.Tables, q.Lineup...) }

// Settings checks the question and describes its tables.
func (q Question) Settings() ([]run.Setting, error) {
	if q.GamesPerNight < 1 {
		return nil, option.Errorf("{games-per-night} must be at least 1, not %d", q.GamesPerNight)
	}
	return q.Lineup.Settings(q.Tables)
}

func (q Question) seat(w *run.Tools, table int) (threes.Table, error) {
	rules := q.Tables[table]
	players, err := w.Coach.Seat(rules, q.Lineup.At(rules))
	return threes.Table{Rules: rules, Players: players}, err
}

// Trials plays single games, and listens to each.
func (q Question) Trials(table int) []run.Trial {
	return []run.Trial{{Unit: 1, Plays: 1, Prepare: func(w *run.Tools) (run.Observer, error) {
		seated, err := q.seat(w, table)
		if err != nil {
			return nil, err
		}
		return listen(w.Kernels, seated), nil
	}}}
}

// Solver works out the means at one table.
func (q Question) Solver(w *run.Tools, table int, _ run.Method) (*run.Solver, error) {
	seated, err := q.seat(w, table)
	if err != nil {
		return nil, err
	}
	return run.Solving(setup.ThreesSeconds(seated.Rules), func(progress func(float64)) (Means, error) {
		return Solve(w.Ctx, seated, progress)
	}), Check(seated)
}
