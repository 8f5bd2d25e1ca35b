package seats

import (
	"dice.example/pipwise.git/analysis/internal/answer"
	"dice.example/pipwise.git/analysis/internal/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/internal/endgame"
	"dice.example/pipwise.git/internal/kernel"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/option"
)

// solvedPerSecond is a rough guess at the bytes of credits that a core works out.
const solvedPerSecond = 15e6

func (q LCR) EndgameTrial(table int) (run.Trial, error) {
	rules := q.Tables[table]
	if err := endgame.Check(rules); err != nil {
		return run.Trial{}, option.Errorf("%w: use {method} simulate, or exact at a small table", err)
	}
	prepare := func(tools *run.Tools) (run.Observer, error) {
		var credits *endgame.Table
		bytes := endgame.Bytes(rules)
		tools.BeforePlay(float64(bytes)/solvedPerSecond, bytes, func() (err error) {
			credits, err = endgame.Solve(tools.Ctx, rules)
			return err
		})
		return func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
			return engine.LCRCredits(kernel.LCRTable{Rules: rules, ByChair: q.ByChair}, credits, games, into.Credits)
		}, nil
	}
	return run.Trial{Unit: 1, Plays: 1, NewCredits: func() *endgame.Sums { return endgame.NewSums(rules) }, Prepare: prepare}, nil
}

// A creditSample is what the endgame method found at a table.
type creditSample struct {
	rates   []stats.Estimate
	moments endgame.Moments
	games   uint64
}

func readCredits(ev *answer.Evidence, sample answer.Sample) creditSample {
	c := creditSample{moments: sample.Credits.Moments(), games: sample.N}
	for seat, mean := range c.moments.Means {
		c.rates = append(c.rates, ev.Watch(ev.Looks.Around(mean, c.standardError(c.moments.Squares(seat)), c.games).Within(0, 1)))
	}
	return c
}

// gapError returns the standard error of the difference between two seats' rates.
func (c creditSample) gapError(i, j int) float64 { return c.standardError(c.moments.GapSquares(i, j)) }

// standardError allows for the credits' rounding, which no number of games averages away.
func (c creditSample) standardError(squares float64) float64 {
	return stats.StandardError(squares, c.games) + endgame.Bound
}
