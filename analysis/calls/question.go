package calls

import (
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// Question asks how often each of the Atlas calls is heard at a table of Threes.
type Question struct {
	Tables        []threes.Rules `json:"tables"`
	Lineup        setup.Lineup   `json:"lineup"`
	GamesPerNight int            `json:"games_per_night"`
}

// A ratio's interval needs the spread of its top, its bottom and their difference.
const (
	callsHeard     run.Counter = "heard"
	turnsPlayed    run.Counter = "turns"
	turnsLessCalls run.Counter = "turns_less_heard"
)

func ofCall(m run.Counter, c Call) run.Counter { return m + run.Counter("/"+c.Key()) }

// Traits makes it a run.Question.
func (q Question) Traits() run.Traits {
	return run.Traits{
		Command: "threes calls", Edition: setup.Edition(q.Tables, q.Lineup...),
		Solutions: run.Fitting(func(m Means, _ run.TableRecord) bool { return m.Turns > 0 }),
	}
}

// Check checks the question and describes its tables.
func (q Question) Check() ([]run.Table, error) {
	if q.GamesPerNight < 1 {
		return nil, option.Errorf("{games-per-night} must be at least 1, not %d", q.GamesPerNight)
	}
	return q.Lineup.Check(q.Tables)
}

func (q Question) seat(w *run.Run, table int) (threes.Table, error) {
	rules := q.Tables[table]
	players, err := w.Coach.Seat(rules, q.Lineup.At(rules))
	return threes.Table{Rules: rules, Players: players}, err
}

// Trials plays single games, and listens to each.
func (q Question) Trials(table int) []run.Trial {
	return []run.Trial{{Unit: 1, Plays: 1, Prepare: func(w *run.Run) (run.Observer, error) {
		seated, err := q.seat(w, table)
		if err != nil {
			return nil, err
		}
		return listen(w.Kernels, seated), nil
	}}}
}

// Solver works out the means at one table.
func (q Question) Solver(w *run.Run, table int, _ run.Method) (*run.Solver, error) {
	seated, err := q.seat(w, table)
	if err != nil {
		return nil, err
	}
	return run.Solving(setup.ThreesSeconds(seated.Rules), func(progress func(float64)) (Means, error) {
		return Solve(w.Ctx, seated, progress)
	}), Check(seated)
}
