package seats

import (
	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/stats"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/lcr"
)

// solvedPerSecond is a rough guess at the bytes of credits that a core works out.
const solvedPerSecond = 15e6

// EndgameTrials credit each seat with its exact chance, once few chips are left.
// A table with no endgame is played out.
func (q LCR) EndgameTrials(table int) []run.Trial {
	rules := q.Tables[table]
	prepare := func(w *run.Run) (run.Observer, error) {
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
	if endgame.Chips(rules) > 0 {
		trials[0] = run.Trial{
			Unit: 1, Plays: 1, NewCredits: func() *endgame.Sums { return endgame.NewSums(rules) }, Prepare: prepare,
		}
	}
	return trials
}

// creditedOdds reads what the endgame method found at a table.
func creditedOdds(ev *answer.Evidence, t *answer.Table, rules lcr.Rules) (o odds) {
	m := t.Samples[0].Credits.Moments()
	around := func(share, squares float64) stats.Estimate {
		// No number of games averages away the rounding of the credits.
		return t.Around(share, (stats.StandardError(squares, t.Games)+endgame.Bound)/m.Won)
	}
	for seat, share := range m.Shares {
		o.rates = append(o.rates, ev.Watch(around(share, m.Squares(seat)).Within(0, 1)))
		if pot := float64(rules.TotalChips()); rules.MayDealAgain() { // a game takes 1/Won deals
			paid := float64(rules.Chips[seat]) / pot
			o.nets = append(o.nets, around(share-paid, m.NetSquares(seat, paid)).Times(pot/m.Won))
		}
	}
	o.paired = func(i, j int) stats.Estimate { return around(m.Shares[i]-m.Shares[j], m.GapSquares(i, j)) }
	return o
}
