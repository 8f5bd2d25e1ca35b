package kernel

import (
	"slices"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/endgame"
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
	l := e.lcrEngine(table)
	play := e.endgamePlayer(l)
	for base, span := range lcrBatches(games) {
		l.open(base, span)
		if err := play(base, span); err != nil {
			return err
		}
		for i := span.from; i < span.to; i++ {
			l.positions[i].Starter = l.batch.starters[i]
		}
		tally(l.positions[span.from:span.to])
	}
	return nil
}

// endgamePlayer returns the fastest way to fill in a batch's positions.
func (e *Engine) endgamePlayer(l *lcrEngine) func(base uint64, games span) error {
	b, most := &l.batch, endgame.Chips(l.batch.Rules)
	if k := e.lcrLoopsFor(b.Rules); k != nil {
		b.prepare(fewChips, nil)
		return func(base uint64, games span) error {
			b.play(k, base, games)
			k.locateChips(b)
			b.findPositions(&l.positions)
			return nil
		}
	}
	house := e.houseTableFor(b.Rules)
	return func(base uint64, games span) (err error) {
		for i := games.from; i < games.to && err == nil; i++ {
			if game, seated := base+uint64(i), b.Rules.StartingAt(int(b.starters[i])); house != nil {
				l.positions[i] = house.playToEndgame(game, slices.Clone(seated.Chips), most)
			} else {
				l.positions[i], err = plainEndgame(seated, lcr.Seeded(b.seed, game), most)
			}
		}
		return err
	}
}

// playToEndgame is for a table with too many chips for a lane. It moves the chips given.
func (h *houseTable) playToEndgame(game uint64, chips []int, most int) endgame.Position {
	h.dice.open(game / stream.GamesPerWord)
	inPlay, right, seat := h.total, len(chips)-1, 0
	for draw := int(game%stream.GamesPerWord) * 2; inPlay > most; draw += 8 {
		if chips[seat] == inPlay {
			return endgame.Won(seat)
		}
		if draw >= len(h.dice.draws) {
			h.dice.extend()
		}
		m, left := &h.moves[h.dice.draws[draw]][chips[seat]-positive(chips[seat]-h.maxDice)], seat+1
		if left == len(chips) {
			left = 0
		}
		chips[seat] -= int(m.gone)
		chips[left] += int(m.left)
		chips[right] += int(m.right)
		inPlay, right, seat = inPlay+m.count.inPlay(), seat, left
	}
	return endgame.At(chips, seat)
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

// locateChips finds the seat of each chip in play, round the table from where each
// game stopped. A chip's seat is the number of seats whose running total of chips
// stops short of it.
func locateChips(b *lcrBatch) {
	var totals [lcr.MaxPlayers]uint64
	for i := range (b.lanes + 7) / 8 {
		var total, chip uint64 // chips count from seat 0
		for seat := range b.seats {
			chip = choose(fill(notZero(b.stoppedAt.byEight()[i]^uint64(seat+1)*ones)), chip, total)
			total += b.seats[seat].chips.byEight()[i]
			totals[seat] = total
		}
		for n := range b.endgame {
			chip &= fill(notZero(chip ^ total))
			var seat uint64
			for _, total := range totals[:len(b.seats)] {
				seat += atLeast(chip, total) >> 7
			}
			b.chipSeats[n].byEight()[i], chip = seat, chip+ones
		}
	}
}

// findPositions writes where each game stopped, by its number in the batch.
func (b *lcrBatch) findPositions(positions *[Batch]endgame.Position) {
	s := &b.chipSeats
	for lane, chips := range b.inPlay[:b.lanes] {
		if int(chips) > b.endgame {
			chips = 1 // the game was won before its endgame
		}
		p := &positions[b.game(lane)]
		p.Seats[0], p.Seats[1], p.Seats[2], p.Seats[3] = s[0][lane], s[1][lane], s[2][lane], s[3][lane]
		p.Seats[4], p.Seats[5], p.Seats[6], p.Chips = s[4][lane], s[5][lane], s[6][lane], chips
	}
}
