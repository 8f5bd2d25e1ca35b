package threes

import "errors"

// A Player sits at a Table and picks the strategy for each of its turns.
type Player interface {
	StartTurn(Round) (Strategy, error)
}

// A Round is a round in progress, as the player about to roll finds it.
type Round struct {
	Standing
	Order   []int // the seats in the round, first roller first; read it only, and only during the call
	Leaders Seats // who holds the score to beat
}

// Position returns where in Order the player about to roll is.
func (r Round) Position() int { return len(r.Order) - 1 - r.After }

// Always returns a player that sticks to one strategy.
func Always(strategy Strategy) Player { return always{strategy} }

type always struct{ strategy Strategy }

func (a always) StartTurn(Round) (Strategy, error) { return a.strategy, nil }

// Random is the player that keeps any non-empty set of the dice, all equally
// likely. It has no Strategy, because its choices come from the game's Dice.
type Random struct{}

// StartTurn always fails: a Table makes this player's choices itself.
func (Random) StartTurn(Round) (Strategy, error) {
	return nil, errors.New("random has no fixed keep for a situation")
}
