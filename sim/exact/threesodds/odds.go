// Package threesodds works out the exact odds of a game of Threes between given
// players. docs/exact-threes.md explains the method.
package threesodds

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/option"
	"dice.example/pipwise.git/sim/threes"
)

// MaxMixed is the most seats in a mixed lineup when ties are rolled off.
const MaxMixed = 10

// Odds are a game's odds, by seat.
type Odds struct {
	Wins []float64
	Net  []float64 // in antes per game
}

func (o *Odds) add(t take) { o.Wins, o.Net = append(o.Wins, t.win), append(o.Net, t.net) }

func checkRules(rules threes.Rules) error {
	return cmp.Or(
		rules.Validate(),
		rules.CheckSolvable("the exact method"),
	)
}

// Check says at once why Game cannot work out a table, if it cannot.
func Check(rules threes.Rules, players []threes.Player) error {
	if err := checkRules(rules); err != nil {
		return err
	}
	if len(players) != rules.Players {
		return fmt.Errorf("the rules are for %d players, but %d are seated", rules.Players, len(players))
	}
	if seat := slices.Index(players, nil); seat >= 0 {
		return fmt.Errorf("seat %d has no player", seat+1)
	}
	if len(players) <= MaxMixed || anonymous(players) && (rules.Tie == threes.Push || uniformButOne(players)) {
		return nil
	}
	return option.Errorf("exact odds for a mixed lineup stop at %d seats, and this one has %d: use {method} simulate",
		MaxMixed, len(players))
}

// anonymous reports whether nobody cares which seat is which.
func anonymous(players []threes.Player) bool {
	return !slices.ContainsFunc(players, func(p threes.Player) bool { return !threesturn.SeesOnlyStanding(p) })
}

func uniformButOne(players []threes.Player) bool {
	return slices.ContainsFunc(players[:2], func(field threes.Player) bool {
		return len(slices.DeleteFunc(slices.Clone(players), func(p threes.Player) bool { return p == field })) <= 1
	})
}

// seat returns a game between players, and its first round's order. Seats that
// play alike go by the number of the first of them, except the seat apart.
func seat(ctx context.Context, rules threes.Rules, players []threes.Player, apart int) (*game, []int, error) {
	if err := Check(rules, players); err != nil {
		return nil, nil, err
	}
	alike := anonymous(players)
	endings, order := make([]*threesturn.Endings, len(players)), make([]int, len(players))
	for seat, player := range players {
		endings[seat], order[seat] = threesturn.NewEndings(rules, player), seat
		for earlier := range seat {
			if alike && apart != everybody && seat != apart && earlier != apart && players[earlier] == player {
				order[seat] = earlier
				break
			}
		}
	}
	return newGame(ctx, rules, endings, alike), order, nil
}

// These stand for no seat apart, and for all.
const (
	nobody    = -1
	everybody = -2
)

// Game returns each seat's chance to win and its mean net.
func Game(ctx context.Context, rules threes.Rules, players []threes.Player) (Odds, error) {
	g, order, err := seat(ctx, rules, players, nobody)
	if err != nil {
		return Odds{}, err
	}
	takes, err := g.takes(order)
	if err != nil {
		return Odds{}, err
	}
	var odds Odds
	for _, t := range takes[0] {
		odds.add(t)
	}
	return odds, nil
}

// A Field is a table of one strategy, against which others are scored. It
// remembers how its own turns end, and is not safe for concurrent use.
type Field struct {
	rules   threes.Rules
	player  threes.Player
	endings *threesturn.Endings
}

// NewField returns the field in which every seat is that player.
func NewField(rules threes.Rules, player threes.Player) *Field {
	return &Field{rules, player, threesturn.NewEndings(rules, player)}
}

// Against returns a candidate's odds when it alone replaces each seat in turn.
// It costs far less than a Game for each seat, since the roll-offs are shared.
// The candidate and the field must each be a book or the random player.
func (f *Field) Against(ctx context.Context, candidate threes.Player) (Odds, error) {
	if err := checkRules(f.rules); err != nil {
		return Odds{}, err
	}
	if !anonymous([]threes.Player{f.player, candidate}) {
		return Odds{}, fmt.Errorf("%T against %T: only table strategies can be moved from seat to seat", candidate,
			f.player)
	}
	orders := make([][]int, f.rules.Players)
	for seat := range orders {
		orders[seat] = make([]int, f.rules.Players)
		orders[seat][seat] = 1
	}
	endings := []*threesturn.Endings{f.endings, threesturn.NewEndings(f.rules, candidate)}
	takes, err := newGame(ctx, f.rules, endings, true).takes(orders...)
	var odds Odds
	for seat := range takes {
		odds.add(takes[seat][seat])
	}
	return odds, err
}

// A Chance is a way for a turn or a game to end, and how likely it is.
type Chance struct {
	Score threes.Score
	P     float64
}

// chances lists the scores that can happen, lowest first.
func chances(e *threesturn.Ending) []Chance {
	all := []Chance{{threes.InstantWin, e.Instant}}
	for score, p := range e.Total {
		all = append(all, Chance{threes.Score(score), p})
	}
	all = append(all, Chance{threes.Forfeit, e.Forfeit}, Chance{threes.Disqualified, e.Disqualified})
	return slices.DeleteFunc(all, func(c Chance) bool { return c.P == 0 })
}

// FirstTurn returns how seat 0's first turn can end, lowest score first.
func FirstTurn(rules threes.Rules, player threes.Player) ([]Chance, error) {
	if err := checkRules(rules); err != nil {
		return nil, err
	}
	round := threes.Round{Standing: threes.Standing{ToBeat: threes.NoScore, After: rules.Players - 1}}
	for seat := range rules.Players {
		round.Order = append(round.Order, seat)
	}
	ending, err := threesturn.NewEndings(rules, player).Ending(round)
	if err != nil {
		return nil, err
	}
	return chances(ending), nil
}
