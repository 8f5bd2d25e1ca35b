package threes

import (
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/dice"
)

// A Place is where in a game a roll is made. Dice belong to places and not to
// a sequence, so two strategies meet the same luck however they have played.
type Place struct {
	Round    int // from zero; ties and replayed rounds count on
	Position int // in the round's order, from zero
	Dice     int // in hand
	Reroll   bool
}

// Dice are all the chance in one game.
type Dice interface {
	// Roll returns the dice that land at a place.
	Roll(Place) Roll
	// OffTable reports whether the nth throw at a place, from zero, leaves the table.
	OffTable(at Place, n int, chance float64) bool
	// Choose picks evenly from 0 to n-1, for the Random player.
	Choose(at Place, n int) int
	// OrderDie returns a contender's die in the nth try to settle who starts a
	// round. Round 0 is the opening roll.
	OrderDie(round, try, contender int) dice.Face
	// CallsLow reports whether the Atlas caller picks low for the opening roll.
	CallsLow() bool
}

// Seeded returns the dice of one game under a seed.
func Seeded(seed, game uint64) Dice {
	return &seeded{seed: seed, game: game, rolls: stream.Root(seed, stream.ThreesRolls)}
}

type seeded struct {
	seed, game uint64
	rolls      stream.Key
}

func (p Place) address() uint64 { return stream.ThreesPlace(p.Round, p.Position, p.Reroll) }

func (s *seeded) key(purpose stream.Purpose, at Place) stream.Key {
	return stream.Root(s.seed, purpose).At(at.address()).At(uint64(at.Dice))
}

// sortedRolls holds the roll of every draw, by dice in hand less one.
var sortedRolls = func() (all [Hand][]Roll) {
	var faces [Hand]dice.Face
	for n, draws := 1, 6; n <= Hand; n, draws = n+1, draws*6 {
		all[n-1] = make([]Roll, draws)
		for draw := range all[n-1] {
			stream.Unpack(faces[:n], uint16(draw))
			all[n-1][draw] = NewRoll(faces[:n]...)
		}
	}
	return all
}()

func (s *seeded) Roll(at Place) Roll {
	if at.Dice < 1 || at.Dice > Hand {
		return Roll{}
	}
	return sortedRolls[at.Dice-1][s.rolls.At(at.address()).Hands(stream.Counter(s.game))[at.Dice-1]]
}

func (s *seeded) OffTable(at Place, n int, chance float64) bool {
	return s.key(stream.ThreesOffTable, at).At(uint64(n)).Chance(s.game, chance)
}

func (s *seeded) Choose(at Place, n int) int {
	return int(s.key(stream.ThreesRandom, at).Below(s.game, uint64(n)))
}

func (s *seeded) OrderDie(round, try, contender int) dice.Face {
	key := stream.Root(s.seed, stream.ThreesOrder).At(uint64(round)).At(stream.OrderPlace(try, contender))
	return dice.Face(key.Below(s.game, 6)) + 1
}

func (s *seeded) CallsLow() bool { return stream.Root(s.seed, stream.ThreesCall).Below(s.game, 2) == 1 }
