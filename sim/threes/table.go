package threes

import (
	"errors"
	"fmt"
	"slices"

	"dice.example/pipwise.git/sim/opening"
)

// A Table plays games by the book, one at a time.
type Table struct {
	Rules   Rules
	Players []Player    // by seat
	Watch   func(Event) // if set, is told all that happens
}

// An Outcome is how a game went. A game is one pot, played until somebody takes it.
type Outcome struct {
	Winner int
	Score  Score // the winner's, in the last round
	Rounds int
	Ties   int   // the rounds that were tied
	Rolls  int   // that landed on the table, re-rolls included
	Antes  []int // what each seat put in the pot
}

// game is a game in progress.
type game struct {
	Table
	Outcome
	dice Dice
}

func (t *Table) tell(e Event) {
	if t.Watch != nil {
		t.Watch(e)
	}
}

func (t Table) start(d Dice) (game, error) {
	if err := t.Rules.Validate(); err != nil {
		return game{}, err
	}
	if len(t.Players) != t.Rules.Players {
		return game{}, fmt.Errorf("the rules are for %d players, but %d are seated", t.Rules.Players, len(t.Players))
	}
	if d == nil {
		return game{}, errors.New("there are no dice to play with")
	}
	return game{Table: t, dice: d}, nil
}

// Opening plays the opening roll and returns the chair that becomes seat 0.
// Without dice or a valid number of players it returns 0.
func (t Table) Opening(d Dice) int {
	if d == nil || t.Rules.Players < 1 || t.Rules.Players > MaxPlayers {
		return 0
	}
	low := t.Rules.Preset == AtlasPreset && d.CallsLow()
	if low {
		t.tell(Event{Kind: CalledLow})
	} else if t.Rules.Preset == AtlasPreset {
		t.tell(Event{Kind: CalledHigh})
	}
	return t.rollForOrder(d, 0, everyone(t.Rules.Players), low)
}

// rollForOrder returns where in seats the one who starts is.
func (t *Table) rollForOrder(d Dice, round int, seats []int, low bool) int {
	return opening.Contest(len(seats), func(try, contender int) int {
		face := d.OrderDie(round, try, contender)
		if t.Watch != nil {
			t.Watch(Event{Kind: OrderThrown, Seat: seats[contender], Roll: NewRoll(face), Count: try + 1})
		}
		if low {
			return -int(face)
		}
		return int(face)
	})
}

// Play plays one game, from seat 0's first roll until the pot is taken.
func (t Table) Play(d Dice) (Outcome, error) {
	g, err := t.start(d)
	if err != nil {
		return Outcome{}, err
	}
	g.Antes = slices.Repeat([]int{1}, t.Rules.Players)
	order := everyone(t.Rules.Players)
	for {
		round, err := g.playRound(order)
		if err != nil {
			return Outcome{}, err
		}
		g.Rounds++
		switch round.Tied {
		case 0:
			t.tell(Event{Kind: NobodyScored})
		case 1:
			g.Winner, g.Score = round.Leaders.first(), round.ToBeat
			return g.Outcome, nil
		default:
			order = g.settleTie(round)
		}
	}
}

// FirstTurn plays only seat 0's first turn of a game.
func (t Table) FirstTurn(d Dice) (Score, error) {
	g, err := t.start(d)
	if err != nil {
		return NoScore, err
	}
	return g.playTurn(newRound(everyone(t.Rules.Players)))
}

func newRound(order []int) Round {
	return Round{Order: order, Standing: Standing{ToBeat: NoScore, After: len(order) - 1}}
}

// playRound gives every seat in order a turn, unless one wins at once.
func (g *game) playRound(order []int) (Round, error) {
	g.tell(Event{Kind: RoundBegan, Seat: order[0], Seats: setOf(order)})
	round := newRound(order)
	for _, seat := range order {
		score, err := g.playTurn(round)
		if err != nil {
			return round, err
		}
		g.tell(Event{Kind: TurnEnded, Seat: seat, Score: score})
		switch {
		case score < round.ToBeat:
			round.Standing = Standing{ToBeat: score, Tied: 1, After: round.After}
			round.Leaders = 1 << seat
		case score == round.ToBeat:
			round.Tied++
			round.Leaders |= 1 << seat
		case round.ToBeat == NoScore:
			round.Unscored++
		}
		if score == InstantWin {
			break
		}
		round.After--
	}
	return round, nil
}

// settleTie takes the extra antes and returns the order of the next round.
func (g *game) settleTie(round Round) []int {
	g.Ties++
	g.tell(Event{Kind: Tied, Seats: round.Leaders, Score: round.ToBeat})
	if g.Rules.Tie == Push {
		g.ante(round.Order)
		return round.Order
	}
	tied := round.Leaders.List()
	g.ante(tied)
	first := g.rollForOrder(g.dice, g.Rounds, tied, false)
	return opening.From(tied, first)
}

func (g *game) ante(seats []int) {
	for _, seat := range seats {
		g.Antes[seat]++
	}
	g.tell(Event{Kind: Anted, Seats: setOf(seats)})
}
