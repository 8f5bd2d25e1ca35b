package kernel

import (
	"slices"

	"dice.example/pipwise.git/sim"
	"dice.example/pipwise.git/sim/lcr"
)

// lcrLoops are one kernel's inner loops for LCR.
type lcrLoops struct {
	maxChips int // at the table, so that a lane cannot overflow
	lcrTurns func(b *lcrBlock) (over bool)
}

var lcrPortable = lcrLoops{127, lcrTurns}

// An LCRTable is a set of rules, and what to do about the opening roll.
type LCRTable struct {
	Rules lcr.Rules
	// ByChair plays the opening roll. The rules' chips and the winners are then
	// by chair.
	ByChair bool
}

// LCRWinners plays games and hands their winners to tally, a batch at a time.
func (e *Engine) LCRWinners(table LCRTable, games sim.Range, tally func(winners []uint8)) error {
	return e.playLCR(table, games, false, func(winners []uint8, _ []lcr.Outcome) { tally(winners) })
}

// LCRGames is LCRWinners with all that is known of each game.
func (e *Engine) LCRGames(table LCRTable, games sim.Range, tally func([]lcr.Outcome)) error {
	return e.playLCR(table, games, true, func(_ []uint8, outcomes []lcr.Outcome) { tally(outcomes) })
}

// An lcrEngine holds a batch of games, which starts at a multiple of Batch.
type lcrEngine struct {
	block    lcrBlock
	firsts   [Batch]uint8 // the chair that won the opening roll
	winners  [Batch]uint8
	outcomes [Batch]lcr.Outcome
}

func (e *Engine) playLCR(table LCRTable, games sim.Range, whole bool, tally func([]uint8, []lcr.Outcome)) error {
	if err := table.Rules.Validate(); err != nil {
		return err
	}
	if e.lcr == nil {
		e.lcr = new(lcrEngine)
	}
	l := e.lcr
	fits := slices.IndexFunc(e.run.loops, func(l loops) bool { return table.Rules.TotalChips() <= l.maxChips })
	var house *houseTable
	if !lanesPlayLCR(table.Rules) {
		fits = -1
		if len(e.run.loops) > 0 {
			house = newHouseTable(table.Rules, e.run.seed)
		}
	}
	for first := games.First; first < games.End; {
		base := first - first%Batch
		from, to := int(first-base), int(min(games.End-base, Batch))
		l.open(table, e.run.seed, base, from, to)
		if fits >= 0 {
			e.run.use(e.run.loops[fits].kernel)
			l.playLanes(&e.run.loops[fits], table, e.run.seed, base, from, to, whole)
		} else if house != nil {
			e.run.use(sim.Portable)
			for i := from; i < to; i++ {
				l.outcomes[i] = house.play(base+uint64(i), int(l.firsts[i]))
				l.winners[i] = uint8(l.outcomes[i].Winner)
			}
		} else {
			e.run.use(sim.Plain)
			if err := l.playPlain(table.Rules, e.run.seed, base, from, to); err != nil {
				return err
			}
		}
		for i := from; table.ByChair && i < to; i++ {
			l.outcomes[i].Winner = (int(l.winners[i]) + int(l.firsts[i])) % table.Rules.Players()
			l.winners[i] = uint8(l.outcomes[i].Winner)
		}
		tally(l.winners[from:to], l.outcomes[from:to])
		first = base + uint64(to)
	}
	return nil
}

func (l *lcrEngine) open(table LCRTable, seed, base uint64, from, to int) {
	clear(l.firsts[:])
	for i := from; table.ByChair && i < to; i++ {
		l.firsts[i] = uint8(lcr.Table{Rules: table.Rules}.Opening(lcr.Seeded(seed, base+uint64(i))))
	}
}

func (l *lcrEngine) playPlain(rules lcr.Rules, seed, base uint64, from, to int) error {
	for i := from; i < to; i++ {
		outcome, err := lcr.Table{Rules: rules.StartingAt(int(l.firsts[i]))}.Play(lcr.Seeded(seed, base+uint64(i)))
		if err != nil {
			return err
		}
		l.winners[i], l.outcomes[i] = uint8(outcome.Winner), outcome
	}
	return nil
}

// playLanes plays whole vectors, so also a few games outside from and to.
func (l *lcrEngine) playLanes(k *loops, table LCRTable, seed, base uint64, from, to int, whole bool) {
	b := &l.block
	b.setRules(table.Rules, seed)
	for lane := from - from%k.width; lane < to; lane += k.width {
		b.deal(base+uint64(lane), k.width)
		if table.ByChair {
			b.turnTable(table.Rules, l.firsts[lane:lane+k.width])
		}
		var outcomes []lcr.Outcome
		if whole {
			outcomes = l.outcomes[lane : lane+k.width]
		}
		b.play(k, table.Rules.MaxDice, outcomes)
		b.findWinners(l.winners[lane : lane+k.width])
		b.finish(l.winners[lane:], outcomes)
	}
}
