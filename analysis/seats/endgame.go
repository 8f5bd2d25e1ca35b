package seats

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/option"
)

// solvedPerSecond is a rough guess at the bytes of credits that a core works out.
const solvedPerSecond = 15e6

// EndgameTrials credit each seat with its exact chance, once few chips are left.
func (q LCR) EndgameTrials(table int) []run.Trial {
	rules := q.Tables[table]
	prepare := func(w *run.Run) (run.Observer, error) {
		if err := endgame.Check(rules); err != nil {
			return nil, option.Errorf("%w: use {method} simulate, or exact at a small table", err)
		}
		var credits *endgame.Table
		bytes := endgame.Bytes(rules)
		w.BeforePlay(float64(bytes)/solvedPerSecond, bytes, func(progress func(float64)) (err error) {
			credits, err = endgame.Solve(w.Ctx, rules, progress)
			return err
		})
		return func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
			return engine.LCRCredits(kernel.LCRTable{Rules: rules, ByChair: q.ByChair}, credits, games, into.Credits)
		}, nil
	}
	trials := q.Trials(table)
	trials[0] = run.Trial{
		Unit: 1, Plays: 1, NewCredits: func() *endgame.Sums { return endgame.NewSums(rules) }, Prepare: prepare,
	}
	return trials
}

// creditedOdds reads what the endgame method found at a table.
func creditedOdds(ev *answer.Evidence, t *answer.Table) (o odds) {
	moments := t.Samples[0].Credits.Moments()
	around := func(mean, squares float64) stats.Estimate {
		// No number of games averages away the rounding of the credits.
		return t.Around(mean, stats.StandardError(squares, t.Games)+endgame.Bound)
	}
	for seat, mean := range moments.Means {
		o.rates = append(o.rates, ev.Watch(around(mean, moments.Squares(seat)).Within(0, 1)))
	}
	o.paired = func(i, j int) stats.Estimate {
		return around(moments.Means[i]-moments.Means[j], moments.GapSquares(i, j))
	}
	return o
}
