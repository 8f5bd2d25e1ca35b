package threesbest

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// MaxMixed is the most seats at which a best response can face a mixed lineup
// when ties are rolled off.
const MaxMixed = 10

// InSeat returns the best response for one seat of any lineup. The players in
// the other seats must be books or the random player; its own is ignored. Errors
// in play are reported under name.
func InSeat(ctx context.Context, name string, rules threes.Rules, players []threes.Player, seat int) (threes.Player, error) {
	if rules.Tie == threes.Push {
		s := pushSolver(ctx, rules, players)
		return playbook.New(name, rules, func(table threes.Standing) (playbook.Page, playbook.Reads, error) {
			if other := rules.Players - 1 - table.After; other != seat {
				return playbook.Page{}, playbook.ReadsAll, fmt.Errorf("was solved for seat %d, not %d", seat+1, other+1)
			}
			return s.Write(table)
		}), nil
	}
	r, err := newResponder(ctx, name, rules, players, seat)
	if err != nil {
		return nil, err
	}
	return r, nil
}

// Payoffs return the chance to win the game with each final score of a turn.
type Payoffs func(threes.Round) (threesturn.Payoff, error)

// PayoffsInSeat returns those that InSeat plays for. They are for one goroutine.
func PayoffsInSeat(ctx context.Context, name string, rules threes.Rules, players []threes.Player, seat int) (Payoffs, error) {
	if rules.Tie == threes.Push {
		s := pushSolver(ctx, rules, players)
		return func(round threes.Round) (threesturn.Payoff, error) { return s.Payoff(round.Standing) }, nil
	}
	r, err := newResponder(ctx, name, rules, players, seat)
	return func(round threes.Round) (threesturn.Payoff, error) {
		payoff := r.solver.payoff(r.situation(round))
		return payoff, r.solver.err
	}, err
}

func pushSolver(ctx context.Context, rules threes.Rules, players []threes.Player) *Solver {
	s := newSolver(ctx, rules)
	s.payoff = newPush(s.turnSolver, s.fieldOf(players)).payoff
	return s
}

func newResponder(ctx context.Context, name string, rules threes.Rules, players []threes.Player, seat int) (*responder, error) {
	if len(players) > MaxMixed {
		return nil, option.Errorf("%s can face a mixed lineup at up to %d seats, not %d: "+
			"give the other seats one strategy, or use {tie} push", name, MaxMixed, len(players))
	}
	turns := newTurnSolver(ctx, rules)
	others := turns.fieldOf(slices.Concat(players[seat+1:], players[:seat]))
	return &responder{name: name, solver: newRollOff(turns, others, false)}, nil
}

// A responder is a best response that looks at who is still in the round.
type responder struct {
	name  string
	pages sync.Map // by situation

	solving sync.Mutex
	solver  *rollOff
}

// StartTurn returns a playbook.Page.
func (r *responder) StartTurn(round threes.Round) (threes.Strategy, error) {
	at := r.situation(round)
	if page, ok := r.pages.Load(at); ok {
		return page.(playbook.Page), nil
	}
	r.solving.Lock()
	defer r.solving.Unlock()
	page := r.solver.withPage(r.solver.payoff(at)).page
	if r.solver.err != nil {
		return nil, fmt.Errorf("strategy %s: %w", r.name, r.solver.err)
	}
	r.pages.Store(at, page)
	return page, nil
}

func (r *responder) situation(round threes.Round) situation {
	leaders, after := Rivals(round, r.solver.rules.Players)
	return situation{round.ToBeat, rivals{leaders, after}}
}

// Rivals returns who can still win a round besides the player about to roll,
// numbered from that player's left. While nobody has a score, all who have rolled lead.
func Rivals(round threes.Round, players int) (leaders, after threes.Seats) {
	own := round.Position()
	for position, seat := range round.Order {
		other := threes.Seats(1) << ((seat - round.Order[own] - 1 + players) % players)
		if position > own {
			after |= other
		} else if round.Leaders>>seat&1 == 1 || position < round.Unscored {
			leaders |= other
		}
	}
	return leaders, after
}
