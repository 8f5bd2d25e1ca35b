package threesodds

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// Lengths are means per game, counted as threes.Outcome counts them.
type Lengths struct {
	Rolls, Rounds, Ties float64
	Pot                 float64  // in antes
	Instant             float64  // the chance that the game ends by an instant win
	Scores              []Chance // the winning score, lowest first, threes.InstantWin included
	// Pots is the chance of each pot from zero. It is nil if ties are so common
	// that a pot may pass 16,384 antes.
	Pots []float64
}

// Length returns how long a game lasts and how it ends.
func Length(ctx context.Context, rules threes.Rules, players []threes.Player) (Lengths, error) {
	g, order, err := seat(ctx, rules, players, nobody)
	if err != nil {
		return Lengths{}, err
	}
	if err := g.flow(order); err != nil {
		return Lengths{}, err
	}
	l, won := Lengths{Pot: float64(rules.Players)}, new(threesturn.Ending)
	for _, t := range g.tables {
		l.Rounds += t.rounds
		l.Rolls += t.rounds * t.rolls
		won.Instant += t.rounds * t.instant
		for score, chance := range t.sole {
			won.Total[score] += t.rounds * chance
		}
		l.Ties += t.rounds * t.again
		l.Pot += t.rounds * t.again * float64(len(t.order))
		for _, tie := range t.ties {
			l.Ties += t.rounds * tie.chance
			l.Pot += t.rounds * tie.chance * float64(len(tie.among.order))
		}
	}
	l.Instant, l.Scores, l.Pots = won.Instant, chances(won), g.pots(order)
	return l, nil
}

// A Visit is a standing, and how many of a seat's turns begin under it in a mean game.
type Visit struct {
	threes.Standing
	Turns float64
}

// Visits lists the standings that a seat meets, roll-offs included: the most
// players still to roll first, then by the score to beat and by how many hold it.
func Visits(ctx context.Context, rules threes.Rules, players []threes.Player, of int) ([]Visit, error) {
	turns := map[threes.Standing]float64{}
	if err := eachTurn(ctx, rules, players, of, of,
		func(round threes.Round, n float64) { turns[round.Standing] += n }); err != nil {
		return nil, err
	}
	var visits []Visit
	for _, standing := range slices.SortedFunc(maps.Keys(turns), func(a, b threes.Standing) int {
		return cmp.Or(b.After-a.After, int(a.ToBeat-b.ToBeat), a.Tied-b.Tied, a.Unscored-b.Unscored)
	}) {
		visits = append(visits, Visit{standing, turns[standing]})
	}
	return visits, nil
}

// Turns shows visit each round in which a turn of a seat begins, and how many do
// in a mean game. A round may come more than once. Its Leaders mean nothing when
// ties are pushed, since only their number matters then.
func Turns(ctx context.Context, rules threes.Rules, players []threes.Player, of int, visit func(round threes.Round, turns float64)) error {
	return eachTurn(ctx, rules, players, of, everybody, visit)
}

func eachTurn(ctx context.Context, rules threes.Rules, players []threes.Player, of, apart int, visit func(threes.Round, float64)) error {
	if of < 0 || of >= len(players) {
		return fmt.Errorf("a table of %d has no seat %d", len(players), of+1)
	}
	g, order, err := seat(ctx, rules, players, apart)
	if err != nil {
		return err
	}
	if err := g.flow(order); err != nil {
		return err
	}
	for _, t := range g.tables {
		position := slices.Index(t.order, of)
		if position < 0 {
			continue
		}
		if _, err := g.play(t); err != nil {
			return err
		}
		for _, s := range g.layers[position] {
			if s.ending != nil {
				visit(s.round(t, position), t.rounds*s.chance)
			}
		}
	}
	return nil
}
