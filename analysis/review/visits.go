package review

import (
	"context"
	"slices"

	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// A visit is a state of the table in which the player's turn can begin.
type visit struct {
	threes.Round
	turns   float64 // in a mean game
	payoffs threesbest.Payoffs
}

// A visitKey is all that the best keeps depend on. At a mixed table with roll-offs
// that includes who leads and who is still to roll, counted from the player.
type visitKey struct {
	threes.Standing
	leaders, after threes.Seats
}

func keyOf(round threes.Round, players int) visitKey {
	leaders, after := threesbest.Rivals(round, players)
	return visitKey{round.Standing, leaders, after}
}

// A visitList merges the visits from all the seats.
type visitList struct {
	visits []visit
	index  map[visitKey]int
}

func (l *visitList) add(key visitKey, v visit) {
	if i, met := l.index[key]; met {
		l.visits[i].turns += v.turns
		return
	}
	l.index[key], l.visits = len(l.visits), append(l.visits, v)
}

// allVisits lists what the player meets, averaged over the seats.
func allVisits(ctx context.Context, rules threes.Rules, lineups [][]threes.Player, progress func(float64)) ([]visit, error) {
	all, seats := visitList{index: map[visitKey]int{}}, float64(len(lineups))
	var payoffs threesbest.Payoffs
	opponents := slices.Compact(slices.Clone(lineups[0][1:]))
	mixed := len(opponents) > 1
	if !mixed {
		response := threesbest.Against(ctx, rules, opponents[0])
		payoffs = func(round threes.Round) (threesturn.Payoff, error) { return response.Payoff(round.Standing) }
	}
	for seat, players := range lineups {
		var err error
		// With roll-offs, the first seat's payoffs serve the whole ring.
		if mixed && (seat == 0 || rules.Tie == threes.Push) {
			if payoffs, err = threesbest.PayoffsInSeat(ctx, "a review", rules, players, seat); err != nil {
				return nil, err
			}
		}
		if mixed && rules.Tie == threes.RollOff {
			err = threesodds.Turns(ctx, rules, players, seat, func(round threes.Round, turns float64) {
				all.add(keyOf(round, len(players)), visit{Round: round, turns: turns / seats, payoffs: payoffs})
			})
		} else {
			var standings []threesodds.Visit
			standings, err = threesodds.Visits(ctx, rules, players, seat)
			for _, s := range standings {
				all.add(visitKey{Standing: s.Standing}, visit{
					Round: threes.Round{Standing: s.Standing}, turns: s.Turns / seats, payoffs: payoffs,
				})
			}
		}
		if err != nil {
			return nil, err
		}
		progress(float64(seat+1) / seats)
	}
	return all.visits, nil
}
