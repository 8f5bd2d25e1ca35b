package lcrodds

import (
	"gonum.org/v1/gonum/floats"

	"dice.example/pipwise.git/sim/lcr"
)

// endings are the distributions that follow from counting turns.
type endings struct {
	wins, turns, pot []float64
	bound            float64 // on the errors of one distribution, summed
}

// byTurns plays every game to its end. The turn's number says who is rolling,
// so the states need not.
func (s *solver) byTurns() endings {
	all := endings{
		wins:  make([]float64, s.players),
		turns: []float64{0},
		pot:   make([]float64, s.rules.TotalChips()),
	}
	games := s.start()
	defer s.release(games)
	for turn := 0; ; turn++ {
		out := s.turn(games, turn < s.players)
		for offset, chance := range out.wins {
			all.wins[(turn+offset)%s.players] += chance
		}
		all.turns = append(all.turns, out.ended)
		floats.Add(all.pot, out.pot)
		all.bound += out.bound
		if out.over {
			return all
		}
	}
}

// openingTurns returns how many turns have a cap of their own.
func openingTurns(rules lcr.Rules) int {
	if rules.MaxDice == lcr.FirstLap {
		return rules.Players()
	}
	return 0
}

// comeback returns the chance that the winner was ever out of chips, and a
// bound on its error.
//
// It finds the opposite, by watching one seat and giving up a game when that
// seat runs out. The seats' games start a turn apart, last seat first, so that
// all the watched seats roll together and one distribution serves for them all.
func (s *solver) comeback() (chance, bound float64) {
	steady := 0.0
	turn := func(games *distribution, watched int, firstLap bool) (over bool) {
		out := s.turn(games, firstLap)
		steady += out.wins[watched]
		bound += out.bound
		if watched == 0 {
			s.dropBrokeRollers(games)
		}
		return out.over
	}

	games := s.empty()
	defer s.release(games)
	for seat := s.players - 1; seat >= 0; seat-- {
		if s.rules.Chips[seat] > 0 {
			opening := s.start()
			for played := range openingTurns(s.rules) {
				turn(opening, (seat-played+s.players)%s.players, true)
			}
			s.merge(games, opening)
		}
		turn(games, seat, false)
	}
	for watched := s.players - 1; !turn(games, watched, false); {
		watched = (watched - 1 + s.players) % s.players
	}
	// Leaning low, like every other figure, keeps an impossible comeback at zero.
	return max(1-steady-bound, 0), 2 * bound
}

// dropBrokeRollers gives up the games in which the roller has no chips left.
func (s *solver) dropBrokeRollers(games *distribution) {
	for _, slabs := range s.slabs[:games.top+1] {
		for _, slab := range slabs {
			clear(games.chance[slab.start:slab.at(1, 0)])
		}
	}
}
