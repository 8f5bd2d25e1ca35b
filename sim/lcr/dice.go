package lcr

import (
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/dice"
)

// Dice are all the chance in one game.
type Dice interface {
	// Roll fills in the dice of a turn. Turns count from zero, empty seats included.
	Roll(turn int, faces []dice.Face)
	// OpeningRoll returns a chair's dice in the nth try to settle who starts.
	OpeningRoll(try, chair int) [3]dice.Face
}

// Seeded returns the dice of one game under a seed.
func Seeded(seed, game uint64) Dice {
	return &seeded{game, stream.Root(seed, stream.LCRRolls), stream.Root(seed, stream.LCROpening)}
}

type seeded struct {
	game           uint64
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
