package kernel

import (
	"encoding/binary"
	"slices"

	"dice.example/pipwise.git/internal/stream"
)

// houseDice hold the draws of the four games that share words.
type houseDice struct {
	key   stream.Key
	keys  []uint64 // folded, by turn
	group uint64
	draws []uint8 // eight bytes a turn, two to a game
}

func (d *houseDice) open(group uint64) {
	if group != d.group || len(d.draws) == 0 {
		d.group, d.draws = group, d.draws[:0]
		d.extend()
	}
}

// extend draws for some more turns.
func (d *houseDice) extend() {
	const (
		turns = 24
		even  = 0x0000ffff_0000ffff
		each  = 0x00000001_00000001
		// Adding this to a remainder carries into bit 16 unless it is rejected.
		accept  = (1<<16 - stream.TripleReject) * each
		carries = each << 16
	)
	first, counter := len(d.draws)/8, stream.Counter(d.group)
	for len(d.keys) < first+turns {
		d.keys = append(d.keys, stream.Fold(uint64(d.key.At(stream.LCRPlace(len(d.keys), 0)))))
	}
	d.draws = slices.Grow(d.draws, 8*turns)[:8*(first+turns)]
	draws := (*[8 * turns]uint8)(d.draws[8*first:])
	for i, key := range (*[turns]uint64)(d.keys[first:]) {
		word := stream.Finish(key ^ counter)
		a, b := word&even*216, word>>16&even*216
		binary.LittleEndian.PutUint64(draws[8*i:], a>>16&even|b&^even)
		if (a&even+accept)&(b&even+accept)&carries != carries {
			d.redraw(first + i)
		}
	}
}

// redraw is for a turn in which some game's draw is rejected.
func (d *houseDice) redraw(turn int) {
	key := d.key.At(stream.LCRPlace(turn, 0))
	for game := range stream.GamesPerWord {
		d.draws[8*turn+2*game] = key.Triple(d.group*stream.GamesPerWord + uint64(game))
	}
}
