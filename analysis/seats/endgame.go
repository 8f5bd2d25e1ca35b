package seats

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/internal/verdict"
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
func (q LCR) EndgameTrials(table int) ([]run.Trial, error) {
	rules := q.Tables[table]
	if err := endgame.Check(rules); err != nil {
		return nil, option.Errorf("%w: use {method} simulate, or exact at a small table", err)
	}
	prepare := func(tools *run.Tools) (run.Observer, error) {
		var credits *endgame.Table
		bytes := endgame.Bytes(rules)
		tools.BeforePlay(float64(bytes)/solvedPerSecond, bytes, func(progress func(float64)) (err error) {
			credits, err = endgame.Solve(tools.Ctx, rules, progress)
			return err
		})
		return func(engine *kernel.Engine, games sim.Range, into run.Tally) error {
			return engine.LCRCredits(kernel.LCRTable{Rules: rules, ByChair: q.ByChair}, credits, games, into.Credits)
		}, nil
	}
	trials := q.Trials(table)
	trials[0] = run.Trial{Unit: 1, Plays: 1, NewCredits: func() *endgame.Sums { return endgame.NewSums(rules) }, Prepare: prepare}
	return trials, nil
}

// creditedOdds reads what the endgame method found at a table.
func creditedOdds(ev *answer.Evidence, games answer.Sample) (o odds) {
	moments := games.Credits.Moments()
	// No number of games averages away the rounding of the credits.
	standardError := func(squares float64) float64 { return stats.StandardError(squares, games.N) + endgame.Bound }
	reach := ev.Looks.Around(0, 1, games.N) // once, since Student's t is slow to invert
	for seat, mean := range moments.Means {
		o.rates = append(o.rates, ev.Watch(reach.Times(standardError(moments.Squares(seat))).Plus(mean).Within(0, 1)))
	}
	o.ranking = verdict.Sampled(moments.Means, func(i, j int) float64 {
		return ev.Looks.PValue((moments.Means[i]-moments.Means[j])/standardError(moments.GapSquares(i, j)), games.N)
	})
	return o
}
