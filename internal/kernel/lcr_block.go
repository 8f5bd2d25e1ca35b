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
	players  int
	seat     int
	turn     int
	pause    int
	maxDice  int

	startChips int
	faceMoves  [16]uint8  // by face less one, for the vector loops
	rollMoves  [256]uint8 // by triple, two bits a die, for the portable loop
}

type vector [maxWidth]uint8

type lcrSeat struct {
	chips    vector
	wasBroke vector // not zero if so
}

// A face's move has room to be summed over three dice: chips to the left in
// bits 0-1, to the right in bits 2-3, and given up in bits 4-5.
var faceMoves = [...]uint8{lcr.Dot: 0, lcr.Left: 0x11, lcr.Right: 0x14, lcr.Center: 0x10}

// In a roll's moves the centre is left and right at once.
var dieMoves = [...]uint8{lcr.Dot: 0, lcr.Left: 1, lcr.Right: 2, lcr.Center: 3}

func (b *lcrBlock) setRules(rules lcr.Rules, seed uint64) {
	b.key, b.players, b.startChips = stream.Root(seed, stream.LCRRolls), rules.Players(), rules.TotalChips()
	die := rules.Faces.Sorted()
	for i, mark := range die {
		b.faceMoves[i] = faceMoves[mark]
	}
	for triple := range 216 {
		b.rollMoves[triple] = dieMoves[die[triple/36]] | dieMoves[die[triple/6%6]]<<2 | dieMoves[die[triple%6]]<<4
	}
}

// deal starts the games numbered from first.
func (b *lcrBlock) deal(rules lcr.Rules, first uint64, width int) {
	b.first = first
	for i := range width / stream.GamesPerWord {
		b.counters[i] = stream.Counter(first/stream.GamesPerWord + uint64(i))
	}
	for seat, chips := range rules.Chips {
		b.seats[seat].chips.fill(chips, width)
		b.seats[seat].wasBroke.fill(1-min(chips, 1), width)
	}
	b.inPlay.fill(b.startChips, width)
}

func (v *vector) fill(n, width int) {
	for lane := 0; lane < width; lane += 8 {
		store(v[lane:], uint64(n)*ones)
	}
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
	b.turn = 0
	for over := false; !over; b.turn = b.pause {
		b.seat, b.pause = b.turn%b.players, b.turn+math.MaxUint8
		if b.turn == 0 && maxDice == lcr.FirstLap {
			b.pause = b.players
		}
		b.maxDice = maxDice.Dice(b.startChips, b.turn == 0)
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
