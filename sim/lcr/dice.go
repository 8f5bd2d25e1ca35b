package lcr

import (
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/dice"
)

// Dice are all the chance in one game.
type Dice interface {
	// Roll fills in the dice of a turn. Turns count from zero, empty seats included.
	// After a dead deal the count jumps to the next multiple of the players.
	Roll(turn int, faces []dice.Face)
	// OpeningRoll returns a chair's dice in the nth try to settle who starts.
	OpeningRoll(try, chair int) [3]dice.Face
}

// StealDice are Dice that can also pick a victim, as RobAtRandom needs.
type StealDice interface {
	Dice
	// Choose picks evenly from 0 to n-1 for a theft of a turn. Both count from zero.
	Choose(turn, theft, n int) int
}

// Seeded returns the dice of one game under a seed. They are StealDice.
func Seeded(seed, game uint64) Dice {
	return &seeded{seed, game, stream.Root(seed, stream.LCRRolls), stream.Root(seed, stream.LCROpening)}
}

type seeded struct {
	seed, game     uint64
	rolls, opening stream.Key
}

// triples holds the three dice of every draw.
var triples = func() (all [216][3]dice.Face) {
	for draw := range all {
		stream.Unpack(all[draw][:], uint16(draw))
	}
	return all
}()

func (s *seeded) triple(key stream.Key) [3]dice.Face { return triples[key.Triple(s.game)] }

func (s *seeded) Roll(turn int, faces []dice.Face) {
	for n := 0; len(faces) > 0; n++ {
		three := s.triple(s.rolls.At(stream.LCRPlace(turn, n)))
		// Writing the last die over again costs less than asking how many there are.
		last := min(len(faces), len(three)) - 1
		faces[0], faces[last/2], faces[last] = three[0], three[last/2], three[last]
		faces = faces[last+1:]
	}
}

func (s *seeded) OpeningRoll(try, chair int) [3]dice.Face {
	return s.triple(s.opening.At(stream.OrderPlace(try, chair)))
}

func (s *seeded) Choose(turn, theft, n int) int {
	return int(stream.Root(s.seed, stream.LCRSteal).At(stream.LCRPlace(turn, theft)).Below(s.game, uint64(n)))
}
