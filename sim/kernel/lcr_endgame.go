package kernel

import (
	"slices"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/endgame"
	"dice.example/pipwise.git/sim/lcr"
)

// LCRCredits plays the first deal of each game, and adds to sums what credits gives
// each seat whenever it enters the endgame. Both must be for the table's rules.
func (e *Engine) LCRCredits(table LCRTable, credits *endgame.Table, games sim.Range, sums *endgame.Sums) error {
	sum := sumProducts
	if len(e.run.loops) > 0 {
		sum = e.run.loops[0].sumProducts
	}
	players, seats := table.Rules.Players(), sums.Seats()
	stride := (seats + tileColumns - 1) / tileColumns * tileColumns
	rows, t := make([]uint32, tileGames*stride), new(tile)
	for i := 0; seats > players && i < tileGames; i++ {
		rows[i*stride+players] = endgame.One
	}
	return e.lcrEndgames(table, games, func(found *endgames, all span) {
		for from := all.from; from < all.to; from += tileGames {
			some := found.positions[from:min(from+tileGames, all.to)]
			credits.Credit(some, rows, stride)
			large := found.addLater(credits, span{from, from + len(some)}, rows, stride, sums)
			for down := 0; down < seats; down += tileRows {
				for across := 0; across <= down; across += tileColumns {
					sum(t, rows[down:], rows[across:], stride, len(some))
					for row := range min(tileRows, seats-down) {
						sums.Add(down+row, across, t[row][:])
					}
				}
			}
			for _, i := range large {
				rows[i*stride+players] = endgame.One
			}
		}
	})
}

// endgames are the positions in which the deals of a batch entered the endgame, or were won outside it.
type endgames struct {
	positions [Batch]endgame.Position    // the first, by game
	later     map[int][]endgame.Position // any others
}

func (e *endgames) reset() {
	e.later = map[int][]endgame.Position{}
	for game := range e.positions {
		e.positions[game].Dead = true
	}
}

func (e *endgames) enter(game int, p endgame.Position) {
	if e.positions[game].Dead {
		e.positions[game] = p
	} else if !p.Dead {
		e.later[game] = append(e.later[game], p)
	}
}

// addLater adds the later credits of some games to their rows. A row that is then
// too large for a tile goes straight to sums, and is cleared and listed.
func (e *endgames) addLater(credits *endgame.Table, games span, rows []uint32, stride int, sums *endgame.Sums) (large []int) {
	one, whole := make([]uint32, stride), make([]uint64, stride)
	for game := games.from; game < games.to && len(e.later) > 0; game++ {
		later, row := e.later[game], rows[(game-games.from)*stride:][:stride]
		if later == nil {
			continue
		}
		for seat, credit := range row {
			whole[seat] = uint64(credit)
		}
		for _, p := range later {
			p.Starter = e.positions[game].Starter
			credits.Credit([]endgame.Position{p}, one, 0)
			for seat, credit := range one {
				whole[seat] += uint64(credit)
			}
		}
		for seat, credit := range whole {
			row[seat] = uint32(credit)
		}
		if slices.Max(whole) > endgame.One {
			sums.AddDeal(whole)
			clear(row)
			large = append(large, game-games.from)
		}
	}
	return large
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

// lcrEndgames hands the endgames to tally, a batch at a time.
func (e *Engine) lcrEndgames(table LCRTable, games sim.Range, tally func(*endgames, span)) error {
	if err := table.Rules.Validate(); err != nil {
		return err
	}
	l := e.lcrEngine(table)
	b, play := &l.batch, e.endgamePlayer(&l.batch)
	for base, span := range lcrBatches(games) {
		l.open(base, span)
		if err := play(base, span); err != nil {
			return err
		}
		for i := span.from; i < span.to; i++ {
			b.positions[i].Starter = b.starters[i]
		}
		tally(&b.endgames, span)
	}
	return nil
}

// endgamePlayer returns the fastest way to fill in a batch's endgames.
func (e *Engine) endgamePlayer(b *lcrBatch) func(base uint64, games span) error {
	most := endgame.Chips(b.Rules)
	if k := e.lcrLoopsFor(b.LCRTable); k != nil {
		return b.endgamePlayer(k)
	}
	house := e.houseTableFor(b.Rules)
	standard := lcr.Options.Only("", b.Rules, "chips", "max-dice", "faces") == nil
	return func(base uint64, games span) (err error) {
		b.reset()
		for i := games.from; i < games.to && err == nil; i++ {
			game, starter := base+uint64(i), int(b.starters[i])
			enter := func(p endgame.Position) { b.enter(i, p) }
			switch {
			case house == nil:
				err = plainEndgames(b.Rules.StartingAt(starter), lcr.Seeded(b.seed, game), most, enter)
			case standard:
				enter(house.playToEndgame(game, slices.Clone(b.Rules.StartingAt(starter).Chips), most))
			default:
				house.playEndgames(game, starter, most, enter)
			}
		}
		return err
	}
}

func (b *lcrBatch) endgamePlayer(k *loops) func(base uint64, games span) error {
	until, playsOn := fewChips, endgame.Refills(b.Rules)
	if b.Rules.Finish == lcr.AllDots {
		until = fewChipsOrDots
	} else if playsOn {
		until = lastHolder
	}
	b.prepare(until, nil)
	b.playsOn, b.later = playsOn, nil
	return func(base uint64, games span) error {
		if !playsOn {
			b.play(k, base, games)
			k.locateChips(b)
			b.findPositions()
			return nil
		}
		b.reset()
		b.play(k, base, games)
		for lane, stoppedAt := range b.stoppedAt[:b.lanes] {
			if b.enterBelow[lane] > 0 {
				b.enter(b.game(lane), endgame.Won(int(stoppedAt)-1))
			}
		}
		return nil
	}
}

// playEndgames plays the first deal of a game that the chair first starts.
func (h *houseTable) playEndgames(game uint64, first, most int, enter func(endgame.Position)) {
	n := len(h.chairs)
	seat := func(p *housePlayer) int { return (p.chair - first + n) % n }
	h.game, h.endgame, h.stopChips = game, most, most
	h.dice.open(game / stream.GamesPerWord)
	p := h.playDeal(h.buyIn(first, 0))
	for ; h.count.inPlay() <= h.stopChips; p = h.playDeal(p) {
		position := endgame.Position{Dead: h.count.inPlay() == 0}
		for holder := p; int(position.Chips) < h.count.inPlay(); holder = holder.left {
			for range holder.chips {
				position.Seats[position.Chips] = uint8(seat(holder))
				position.Chips++
			}
		}
		enter(position)
		if !endgame.Refills(h.rules) {
			return
		}
		h.stopChips = -1
	}
	if h.stopChips >= 0 {
		enter(endgame.Won(seat(p)))
	}
}

// playToEndgame is for a standard table with too many chips for a lane. It moves the chips given.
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

// plainEndgames watches a game's first deal, by the book, for each turn that is the
// first to begin with at most so many chips in play.
func plainEndgames(rules lcr.Rules, dice lcr.Dice, most int, enter func(endgame.Position)) error {
	players, total, turns, inside, over := rules.Players(), rules.TotalChips(), 0, false, false
	look := func(t lcr.Turn) {
		was := inside
		inside = total-t.Pot <= most && (rules.MaxDice != lcr.FirstLap || turns >= players)
		switch {
		case over || was && (inside || t.End != lcr.PlayGoesOn):
		case t.End > lcr.DeadDeal:
			enter(endgame.Won(t.Winner))
		case inside:
			enter(endgame.At(t.Chips, turns%players))
		}
		turns, over = turns+1, over || t.End != lcr.PlayGoesOn
	}
	look(lcr.Turn{Chips: rules.Chips})
	_, err := lcr.Table{Rules: rules, Watch: look}.Play(dice)
	return err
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
func (b *lcrBatch) findPositions() {
	s := &b.chipSeats
	for lane, chips := range b.inPlay[:b.lanes] {
		p := &b.positions[b.game(lane)]
		p.Dead = chips == 0
		if int(chips) > b.endgame {
			chips = 0 // the game was won before its endgame
		}
		p.Seats[0], p.Seats[1], p.Seats[2], p.Seats[3] = s[0][lane], s[1][lane], s[2][lane], s[3][lane]
		p.Seats[4], p.Seats[5], p.Seats[6], p.Chips = s[4][lane], s[5][lane], s[6][lane], chips
	}
}
