package kernel

import (
	"math"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/lcr"
)

// An lcrBlock is a vector of games in lock-step: the same seat is to roll in
// all of them. A game that is over needs no flag, because its winner holds all
// the chips in play and a seat that does is given no dice.
type lcrBlock struct {
	seats  [lcr.MaxPlayers]lcrSeat
	inPlay vector // chips not in the pot
	// A stretch is the turns from turn up to pause, at most 255 so that these fit.
	rolls    vector // in this stretch
	lastRoll vector // the last turn of this stretch with a roll, from 1

	counters [maxWidth / stream.GamesPerWord]uint64
	first    uint64 // the number of the game in lane 0
	key      stream.Key
	keys     []turnKeys // by turn. An engine has one seed, so they stay good
	players  int
	seat     int
	turn     int
	pause    int
	maxDice  int
	counting bool // rolls, lastRoll and wasBroke are wanted

	start      []lcrSeat
	startChips int
	die        lcr.Faces
	faceMoves  [16]uint8 // by face less one, for the vector loops
	portable   lcrTables
}

// turnKeys are the folded keys of a turn's first three dice.
type turnKeys struct{ first, retry uint64 }

type vector [maxWidth]uint8

type lcrSeat struct {
	chips    vector
	wasBroke vector // not zero if so
}

// A face's move has room to be summed over three dice: chips to the left in
// bits 0-1, to the right in bits 2-3, and given up in bits 4-5.
var faceMoves = [...]uint8{lcr.Dot: 0, lcr.Left: 0x11, lcr.Right: 0x14, lcr.Center: 0x10}

func (b *lcrBlock) setRules(rules lcr.Rules, seed uint64) {
	b.key, b.players, b.startChips = stream.Root(seed, stream.LCRRolls), rules.Players(), rules.TotalChips()
	b.start = b.start[:0]
	for _, chips := range rules.Chips {
		b.start = append(b.start, lcrSeat{vectorOf(chips), vectorOf(1 - min(chips, 1))})
	}
	b.die = rules.Faces.Sorted()
	for i, mark := range b.die {
		b.faceMoves[i] = faceMoves[mark]
	}
}

// deal starts the games numbered from first.
func (b *lcrBlock) deal(first uint64, width int) {
	b.first = first
	for i := range width / stream.GamesPerWord {
		b.counters[i] = stream.Counter(first/stream.GamesPerWord + uint64(i))
	}
	copy(b.seats[:], b.start)
	b.inPlay = vectorOf(b.startChips)
}

func vectorOf(n int) (v vector) {
	for lane := 0; lane < len(v); lane += 8 {
		store(v[lane:], uint64(n)*ones)
	}
	return v
}

// turnTable gives seat 0 of each game the chips of the chair that rolls first.
func (b *lcrBlock) turnTable(rules lcr.Rules, firsts []uint8) {
	for seat := range b.players {
		for lane, first := range firsts {
			chips := rules.Chips[(seat+int(first))%b.players]
			b.seats[seat].chips[lane], b.seats[seat].wasBroke[lane] = uint8(chips), uint8(1-min(chips, 1))
		}
	}
}

// play plays every game to its end, and counts rolls and turns in outcomes.
func (b *lcrBlock) play(k *loops, maxDice lcr.Cap, outcomes []lcr.Outcome) {
	clear(outcomes)
	b.turn, b.counting = 0, outcomes != nil
	for over := false; !over; b.turn = b.pause {
		b.seat, b.pause = b.turn%b.players, b.turn+math.MaxUint8
		if b.turn == 0 && maxDice == lcr.FirstLap {
			b.pause = b.players
		}
		b.maxDice = maxDice.Dice(b.startChips, b.turn == 0)
		for len(b.keys) < b.pause+2 { // the vector loops hash two turns ahead
			key := b.key.At(stream.LCRPlace(len(b.keys), 0))
			b.keys = append(b.keys, turnKeys{stream.Fold(uint64(key)), stream.Fold(uint64(key.Retry()))})
		}
		over = k.lcrTurns(b)
		for lane := range outcomes {
			outcomes[lane].Rolls += int(b.rolls[lane])
			if b.lastRoll[lane] > 0 {
				outcomes[lane].Turns = b.turn + int(b.lastRoll[lane])
			}
		}
	}
}

func (b *lcrBlock) findWinners(winners []uint8) {
	for lane := 0; lane < len(winners); lane += 8 {
		var found uint64
		for seat := 1; seat < b.players; seat++ {
			chips := load(b.seats[seat].chips[lane:])
			found |= (above(chips&^tops, 0) | chips&tops) >> 7 * uint64(seat)
		}
		store(winners[lane:], found)
	}
}

func (b *lcrBlock) finish(winners []uint8, outcomes []lcr.Outcome) {
	for lane := range outcomes {
		o := &outcomes[lane]
		o.Winner = int(winners[lane])
		o.Pot = b.startChips - int(b.inPlay[lane])
		o.Comeback = b.seats[o.Winner].wasBroke[lane] != 0
	}
}
