package kernel

import (
	"encoding/binary"
	"slices"

	"dice.example/pipwise.git/internal/endgame"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// LCRCredits plays games up to their endgames, and adds what credits gives each
// seat there to sums. Both must be for the table's rules.
func (e *Engine) LCRCredits(table LCRTable, credits *endgame.Table, games sim.Range, sums *endgame.Sums) error {
	sum := sumProducts
	if len(e.run.loops) > 0 {
		sum = e.run.loops[0].sumProducts
	}
	players := table.Rules.Players()
	stride := (players + tileColumns - 1) / tileColumns * tileColumns
	rows, t := make([]uint32, tileGames*stride), new(tile)
	return e.lcrEndgames(table, games, func(positions []endgame.Position) {
		for some := range slices.Chunk(positions, tileGames) {
			credits.Credit(some, rows, stride)
			for down := 0; down < players; down += tileRows {
				for across := 0; across <= down; across += tileColumns {
					sum(t, rows[down:], rows[across:], stride, len(some))
					for row := range min(tileRows, players-down) {
						sums.Add(down+row, across, t[row][:])
					}
				}
			}
		}
	})
}

const (
	tileRows, tileColumns = 4, 8
	// tileGames is the most games whose products are sure to fit in 64 bits.
	tileGames = (1<<64 - 1) / (endgame.One * endgame.One)
)

// A tile is a piece of the matrix of sums that is small enough for the registers.
type tile [tileRows][tileColumns]uint64

// sumProducts sets a tile to the products of the first credits of down with the
// first of across, summed over games whose credits lie stride apart.
func sumProducts(t *tile, down, across []uint32, stride, games int) {
	for row := range t {
		var s0, s1, s2, s3, s4, s5, s6, s7 uint64
		for at := 0; at < games*stride; at += stride {
			a, b := uint64(down[at+row]), (*[tileColumns]uint32)(across[at:])
			s0, s1, s2, s3 = s0+a*uint64(b[0]), s1+a*uint64(b[1]), s2+a*uint64(b[2]), s3+a*uint64(b[3])
			s4, s5, s6, s7 = s4+a*uint64(b[4]), s5+a*uint64(b[5]), s6+a*uint64(b[6]), s7+a*uint64(b[7])
		}
		t[row] = [...]uint64{s0, s1, s2, s3, s4, s5, s6, s7}
	}
}

// lcrEndgames hands the position in which each game reaches its endgame to tally,
// a batch at a time.
func (e *Engine) lcrEndgames(table LCRTable, games sim.Range, tally func([]endgame.Position)) error {
	if err := endgame.Check(table.Rules); err != nil {
		return err
	}
	l, k := e.lcrEngine(table), e.lcrLoopsFor(table.Rules)
	chips := endgame.Chips(table.Rules)
	if k != nil {
		l.batch.prepare(fewChips, nil)
	} else {
		e.run.use(sim.Plain)
	}
	for base, span := range lcrBatches(games) {
		l.open(base, span)
		if k != nil {
			l.batch.play(k, base, span)
			l.batch.findPositions(&l.positions)
		}
		for i := span.from; i < span.to; i++ {
			if k == nil {
				position, err := plainEndgame(table.Rules.StartingAt(int(l.batch.starters[i])), lcr.Seeded(l.batch.seed, base+uint64(i)), chips)
				if err != nil {
					return err
				}
				l.positions[i] = position
			}
			l.positions[i].Starter = l.batch.starters[i]
		}
		tally(l.positions[span.from:span.to])
	}
	return nil
}

// plainEndgame watches a game by the book for the first turn that begins with at
// most so many chips in play.
func plainEndgame(rules lcr.Rules, dice lcr.Dice, most int) (position endgame.Position, err error) {
	players, total, turns := rules.Players(), rules.TotalChips(), 0
	look := func(chips []int, inPlay int) {
		if position.Chips == 0 && inPlay <= most && (rules.MaxDice != lcr.FirstLap || turns >= players) {
			position = endgame.At(chips, turns%players)
		}
		turns++
	}
	look(rules.Chips, total)
	outcome, err := lcr.Table{Rules: rules, Watch: func(t lcr.Turn) { look(t.Chips, total-t.Pot) }}.Play(dice)
	if position.Chips == 0 {
		position = endgame.Won(outcome.Winner)
	}
	return position, err
}

// findPositions writes where each game stopped, by its number in the batch.
func (b *lcrBatch) findPositions(positions *[Batch]endgame.Position) {
	var totals [lcr.MaxPlayers]uint64 // of the chips up to each seat
	for lane := 0; lane < b.dealt*groupSize; lane += 8 {
		var total uint64
		for seat := range b.seats {
			total += b.seats[seat].chips.byEight()[lane/8]
			totals[seat] = total &^ tops // only a game that is over has that many
		}
		// A chip's seat is the number of seats whose total stops short of it.
		var seats [endgame.MostChips][8]uint8
		for chip := range b.endgame {
			binary.NativeEndian.PutUint64(seats[chip][:], countAtMost(totals[:len(b.seats)], uint64(chip)))
		}
		for i := lane; i < min(lane+8, b.dealt*groupSize); i++ {
			p := &positions[b.game(i)]
			for chip := range seats {
				p.Seats[chip] = seats[chip][i&7]
			}
			if p.Chips, p.Next = b.inPlay[i], b.stoppedAt[i]-1; int(p.Chips) > b.endgame {
				*p = endgame.Won(int(p.Next))
			}
		}
	}
}

// countAtMost counts, lane by lane, the values that are at most n.
func countAtMost(values []uint64, n uint64) (count uint64) {
	for _, v := range values {
		count += atLeast(n*ones, v) >> 7
	}
	return count
}
