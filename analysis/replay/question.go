package replay

import (
	"cmp"

	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim/option"
)

// checkReplay refuses a request that does not come to one game.
func checkReplay(tables int, game uint64, find Kind) error {
	switch {
	case tables > 1:
		return option.Errorf("a replay tells one game at one table, but {players} and {vary} make %d", tables)
	case game > run.MaxGames:
		return option.Errorf("{game} must be at most 1e15")
	case game > 0 && find != "":
		return option.Errorf("{game} names a game and {find} looks for one; give one of them")
	}
	return nil
}

// A solution is a story, and which game it is.
type solution[Story any] struct {
	Game     run.Count `json:"game"`              // from 1
	Searched run.Count `json:"searched,omitzero"` // the games of the run that it was found in
	Story    Story     `json:"story"`
}

// replaying makes the solver that looks for a game, if need be, and records it.
// The run is of whole units: single games, or nights.
func replaying[Story any](w *run.Run, unit, game uint64, find Kind,
	look func(search) (uint64, error), record func(game uint64) (Story, error),
) *run.Solver {
	return run.Solving(0, func(progress func(float64)) (s solution[Story], err error) {
		index := cmp.Or(game, 1) - 1
		if find != "" {
			games := (w.Games + unit - 1) / unit * unit
			s.Searched = run.Count(games)
			index, err = look(search{kind: find, games: games, workers: w.Workers, kernels: w.Kernels, progress: progress})
			if err != nil {
				return s, err
			}
		}
		s.Game = run.Count(index + 1)
		s.Story, err = record(index)
		return s, err
	})
}
