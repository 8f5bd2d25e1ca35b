package kernel

import (
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/lcr"
)

// lcrTables are what the portable loop looks up rather than works out. A roll's
// moves are one byte: two bits a die, the lower for left, the higher for right
// and both for the centre.
type lcrTables struct {
	*dieTables
	dice map[lcr.Faces]*dieTables
}

type dieTables struct {
	die      lcr.Faces
	byTriple [256]uint8
	moves    *drawMoves
}

// drawMoves are the moves of every 16-bit draw. The top bit marks one that is rejected.
type drawMoves [1 << 16]uint8

// lookUp returns the moves of the four games that share a word.
func (t *drawMoves) lookUp(word uint64) uint64 {
	return uint64(t[uint16(word)]) | uint64(t[uint16(word>>16)])<<8 | uint64(t[uint16(word>>32)])<<16 | uint64(t[word>>48])<<24
}

var dieMoves = [...]uint8{lcr.Dot: 0, lcr.Left: 1, lcr.Right: 2, lcr.Center: 3}

// prepare makes the tables ready for a die.
func (t *lcrTables) prepare(die lcr.Faces) {
	if t.dieTables != nil && t.die == die {
		return
	}
	if t.dice == nil {
		t.dice = map[lcr.Faces]*dieTables{}
	}
	if t.dice[die] == nil {
		t.dice[die] = newDieTables(die)
	}
	t.dieTables = t.dice[die]
}

func newDieTables(die lcr.Faces) *dieTables {
	t := &dieTables{die: die, moves: new(drawMoves)}
	for triple := range 216 {
		t.byTriple[triple] = dieMoves[die[triple/36]] | dieMoves[die[triple/6%6]]<<2 | dieMoves[die[triple%6]]<<4
	}
	for draw := range t.moves {
		if t.moves[draw] = t.byTriple[draw*216>>16]; uint16(draw*216) < stream.TripleReject {
			t.moves[draw] = 0x80
		}
	}
	return t
}
