package contest

import (
	"cmp"
	"errors"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/analysis/setup"
	"dice.example/pipwise.git/internal/parallel"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/kernel"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// A Challenge is some keep strategies, each taking every seat in turn at a table
// of Threes.
type Challenge struct {
	Rules      threes.Rules
	Candidates []strategy.Plan
	// Everyone else plays Field, unless Opponents lists them in playing order
	// after the candidate.
	Field     strategy.Plan
	Opponents []strategy.Plan
}

func (c Challenge) opponents() []strategy.Plan {
	if len(c.Opponents) == 0 {
		return []strategy.Plan{c.Field}
	}
	return opponentsOnce(c.Opponents)
}

// Mixed reports whether the opponents differ.
func (c Challenge) Mixed() bool { return len(c.opponents()) > 1 }

// Against returns the opponents, for an answer.
func (c Challenge) Against(ev *answer.Evidence) Field { return newField(ev, c.opponents()) }

// CheckOpponents refuses opponents that cannot fill the table.
func (c Challenge) CheckOpponents() error {
	if len(c.Opponents) > 0 && c.Field != (strategy.Plan{}) {
		return errors.New("a question has Against, for a table of one strategy, or Opponents, but not both")
	}
	err := checkOpponents(len(c.Opponents), c.Rules.Players)
	for _, plan := range c.opponents() {
		err = cmp.Or(err, setup.CheckField(plan))
	}
	return err
}

// Seat returns the players by seat, with a candidate in one.
func (c Challenge) Seat(w *run.Run, candidate strategy.Plan, seat int) ([]threes.Player, error) {
	return w.Coach.Seat(c.Rules, lineupFor(candidate, c.opponents(), c.Rules.Players, seat))
}

// Trial plays the challenge's deals.
func (c Challenge) Trial() run.Trial { return dealTrial(c.Rules.Players, len(c.Candidates), c.dealer) }

func (c Challenge) dealer(w *run.Run) (dealer, error) {
	d := dealer{games: make([][]seatedGame, len(c.Candidates)), pot: c.Rules.Players}
	for i, candidate := range c.Candidates {
		for seat := range c.Rules.Players {
			seated, err := c.Seat(w, candidate, seat)
			if err != nil {
				return d, err
			}
			d.games[i] = append(d.games[i], threesGame(w.Kernels.Lineup(c.Rules, seated), c.Rules.Players, seat))
		}
	}
	return d, nil
}

// threesGame counts as extra what ties add to a seat's net.
func threesGame(lineup *kernel.Lineup, players, seat int) seatedGame {
	return func(engine *kernel.Engine, deals []uint64, wins []uint8, extra []int) error {
		games, err := engine.Threes(lineup, deals)
		if err != nil {
			return err
		}
		games.CountWins(seat, wins)
		for i := range games.Overtime {
			o := &games.Overtime[i]
			winner, ordinary := int(games.Winners[o.Game]), -1
			if winner == seat {
				ordinary += players
			}
			extra[o.Game] += o.Net(seat, winner) - ordinary
		}
		return nil
	}
}

// SampledOdds reads what Trial counted.
func (c Challenge) SampledOdds(ev *answer.Evidence, t *answer.Table) Odds {
	return dealSample{t, ev, t.Players, t.Players}.odds(len(c.Candidates))
}

// CheckExact says at once why Solve cannot work out the challenge, if it cannot.
func (c Challenge) CheckExact(w *run.Run) error {
	for _, candidate := range c.Candidates {
		seated, err := c.Seat(w, candidate, 0)
		if err == nil {
			err = threesodds.Check(c.Rules, seated)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Solve returns each candidate's exact win rate and net, averaged over the seats.
func (c Challenge) Solve(w *run.Run, progress func(float64)) (odds setup.Odds, err error) {
	solve := c.solveMixed
	if !c.Mixed() {
		solve = c.fieldSolver()
	}
	for i, candidate := range c.Candidates {
		bySeat, err := solve(w, candidate)
		if err != nil {
			return odds, err
		}
		odds.Wins, odds.Net = append(odds.Wins, Average(bySeat.Wins)), append(odds.Net, Average(bySeat.Net))
		progress(float64(i+1) / float64(len(c.Candidates)))
	}
	return odds, nil
}

// fieldSolver works out the turns of a table of one strategy once, for all the candidates.
func (c Challenge) fieldSolver() func(*run.Run, strategy.Plan) (threesodds.Odds, error) {
	var field *threesodds.Field
	return func(w *run.Run, candidate strategy.Plan) (threesodds.Odds, error) {
		seated, err := c.Seat(w, candidate, 0)
		if err != nil {
			return threesodds.Odds{}, err
		}
		if field == nil {
			field = threesodds.NewField(c.Rules, seated[1])
		}
		return field.Against(w.Ctx, seated[0])
	}
}

// solveMixed solves a whole game for each seat that a candidate takes.
func (c Challenge) solveMixed(w *run.Run, candidate strategy.Plan) (bySeat threesodds.Odds, _ error) {
	games, err := parallel.Map(w.Workers, c.Rules.Players, func(float64) {}, func(_, seat int) (threesodds.Odds, error) {
		seated, err := c.Seat(w, candidate, seat)
		if err != nil {
			return threesodds.Odds{}, err
		}
		return threesodds.Game(w.Ctx, c.Rules, seated)
	})
	if err != nil {
		return bySeat, err
	}
	for seat, game := range games {
		bySeat.Wins, bySeat.Net = append(bySeat.Wins, game.Wins[seat]), append(bySeat.Net, game.Net[seat])
	}
	return bySeat, nil
}
