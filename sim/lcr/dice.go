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

func (s *seeded) triple(key stream.Key) (faces [3]dice.Face) {
	stream.Unpack(faces[:], uint16(key.Triple(s.game)))
	return faces
}

func (s *seeded) Roll(turn int, faces []dice.Face) {
	for n := 0; len(faces) > 0; n++ {
		three := s.triple(s.rolls.At(stream.LCRPlace(turn, n)))
		faces = faces[copy(faces, three[:]):]
	}
}

func (s *seeded) OpeningRoll(try, chair int) [3]dice.Face {
	return s.triple(s.opening.At(stream.OrderPlace(try, chair)))
}

func (s *seeded) Choose(turn, theft, n int) int {
	return int(stream.Root(s.seed, stream.LCRSteal).At(stream.LCRPlace(turn, theft)).Below(s.game, uint64(n)))
}
