package kernel

import (
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/lcr"
)

// lcrTables are what the portable loop looks up rather than works out. A roll's
// moves are one byte: two bits a die, the lower for left, the higher for right
// and both for the centre.
type lcrTables struct {
	held, thrown column // room for a turn's work

	*dieTables
	dice map[lcr.Faces]*dieTables
}

type dieTables struct {
	die      lcr.Faces
	byTriple [256]uint8
	moves    *drawMoves
}

// drawMoves are the moves of every 16-bit draw.
type drawMoves [1 << 16]uint8

// rejected stands in for the moves of a draw that must be made again.
const rejected = 0x80

// lookUp gives the moves of each lane's first draw under a folded key, 16 lanes at a time.
func (t *drawMoves) lookUp(moves []uint8, counters *[2]counterRow, key uint64) {
	group := func(moves []uint8, counter uint64) {
		word := stream.Finish(key ^ counter)
		moves[0], moves[1], moves[2], moves[3] = t[uint16(word)], t[uint32(word)>>16], t[uint16(word>>32)], t[word>>48]
	}
	for i := 0; len(moves) >= 16 && i < len(counters[0])-1; i, moves = i+2, moves[16:] {
		group(moves[0:], counters[0][i])
		group(moves[4:], counters[0][i+1])
		group(moves[8:], counters[1][i])
		group(moves[12:], counters[1][i+1])
	}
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
		t.moves[draw] = t.byTriple[draw*216>>16]
		if uint16(draw*216) < stream.TripleReject {
			t.moves[draw] = rejected
		}
	}
	return t
}
