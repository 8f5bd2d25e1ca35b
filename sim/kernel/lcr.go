package kernel

import (
	"iter"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// lcrLoops are one kernel's inner loops for LCR.
type lcrLoops struct {
	maxChips    int // at the table, so that a lane cannot overflow
	playTurn    func(b *lcrBatch)
	markStopped func(b *lcrBatch)
	locateChips func(b *lcrBatch)
	sumProducts func(t *tile, down, across []uint32, stride, games int)
	// Only the vector kernels have these, and so play wilds in their lanes.
	steal, countVictims func(b *lcrBatch)
}

var lcrPortable = lcrLoops{127, playTurn, markStopped, locateChips, sumProducts, nil, nil}

// An LCRTable is a set of rules, and what to do about the opening roll.
type LCRTable struct {
	Rules lcr.Rules
	// ByChair plays the opening roll. The rules' chips and the winners are then
	// by chair.
	ByChair bool
}

// LCRWinners plays games and hands their winners to tally, a batch at a time.
func (e *Engine) LCRWinners(table LCRTable, games sim.Range, tally func(winners []uint8)) error {
	return e.LCRDeals(table, games, func(winners []uint8, _ []int) { tally(winners) })
}

// LCRDeals is LCRWinners with each game's number of dead deals.
func (e *Engine) LCRDeals(table LCRTable, games sim.Range, tally func(winners []uint8, deadDeals []int)) error {
	return e.playLCR(table, games, false, func(s span) {
		tally(e.lcr.winners[s.from:s.to], e.lcr.batch.deadDeals[s.from:s.to])
	})
}

// LCRGames is LCRWinners with all that is known of each game.
func (e *Engine) LCRGames(table LCRTable, games sim.Range, tally func([]lcr.Outcome)) error {
	return e.playLCR(table, games, true, func(s span) { tally(e.lcr.outcomes[s.from:s.to]) })
}

// An lcrEngine holds a batch of games, which starts at a multiple of Batch.
type lcrEngine struct {
	batch    lcrBatch
	winners  column
	outcomes [Batch]lcr.Outcome
}

// lcrEngine returns the engine for LCR, set to a table.
func (e *Engine) lcrEngine(table LCRTable) *lcrEngine {
	if e.lcr == nil {
		e.lcr = new(lcrEngine)
	}
	e.lcr.batch.LCRTable, e.lcr.batch.seed = table, e.run.seed
	return e.lcr
}

// lcrLoopsFor returns the fastest loops that can play under the rules, if any.
func (e *Engine) lcrLoopsFor(table LCRTable) *loops {
	for i, k := range e.run.loops {
		if table.Rules.TotalChips() <= k.maxChips && lanesPlayLCR(table) && (k.steal != nil || !table.Rules.Faces.HasWild()) {
			e.run.use(k.kernel)
			return &e.run.loops[i]
		}
	}
	return nil
}

// houseTableFor is the next best thing. Without either, the plain engine plays.
func (e *Engine) houseTableFor(rules lcr.Rules) *houseTable {
	if len(e.run.loops) > 0 {
		if house := newHouseTable(rules, e.run.seed); house != nil {
			e.run.use(sim.Portable)
			return house
		}
	}
	e.run.use(sim.Plain)
	return nil
}

// A span is the games of a batch that are wanted: from one, up to another.
type span struct{ from, to int }

// lcrBatches yields the first game of each batch that a range touches, and its span.
func lcrBatches(games sim.Range) iter.Seq2[uint64, span] {
	return func(yield func(uint64, span) bool) {
		for first := games.First; first < games.End; {
			base := first - first%Batch
			end := min(games.End, base+Batch)
			if !yield(base, span{int(first - base), int(end - base)}) {
				return
			}
			first = end
		}
	}
}

func (e *Engine) playLCR(table LCRTable, games sim.Range, whole bool, tally func(span)) error {
	if err := table.Rules.Validate(); err != nil {
		return err
	}
	l := e.lcrEngine(table)
	play := e.lcrPlayer(l, whole)
	for base, span := range lcrBatches(games) {
		l.open(base, span)
		if err := play(base, span); err != nil {
			return err
		}
		for i := span.from; table.ByChair && i < span.to; i++ {
			l.outcomes[i].Winner = (int(l.winners[i]) + int(l.batch.starters[i])) % table.Rules.Players()
			l.winners[i] = uint8(l.outcomes[i].Winner)
		}
		tally(span)
	}
	return nil
}

// lcrPlayer returns the fastest way to fill in a batch's winners by seat, and its
// outcomes if whole games are wanted.
func (e *Engine) lcrPlayer(l *lcrEngine, whole bool) func(base uint64, games span) error {
	b := &l.batch
	if k := e.lcrLoopsFor(b.LCRTable); k != nil {
		until, outcomes := lastHolder, &l.outcomes
		if b.Rules.Finish == lcr.AllDots {
			until = allDots
		}
		if !whole {
			outcomes = nil
		}
		b.prepare(until, outcomes)
		return func(base uint64, games span) error {
			b.play(k, base, games)
			b.finish(&l.winners)
			return nil
		}
	}
	house := e.houseTableFor(b.Rules)
	return func(base uint64, games span) (err error) {
		for i := games.from; i < games.to && err == nil; i++ {
			if game, starter := base+uint64(i), int(b.starters[i]); house != nil {
				l.outcomes[i] = house.play(game, starter)
			} else {
				l.outcomes[i], err = lcr.Table{Rules: b.Rules.StartingAt(starter)}.Play(lcr.Seeded(b.seed, game))
			}
			l.winners[i], b.deadDeals[i] = uint8(l.outcomes[i].Winner), l.outcomes[i].DeadDeals
		}
		return err
	}
}

// open plays the opening rolls, if the table goes by chair.
func (l *lcrEngine) open(base uint64, games span) {
	b := &l.batch
	clear(b.starters[:])
	for i := games.from; b.ByChair && i < games.to; i++ {
		b.starters[i] = uint8(lcr.Table{Rules: b.Rules}.Opening(lcr.Seeded(b.seed, base+uint64(i))))
	}
}
