package kernel

import "dice.example/pipwise.git/sim/lcr"

// finish writes each game's winner, and completes its outcome if that is wanted.
func (b *lcrBatch) finish(winners *column) {
	for i, group := range b.groups[:b.lanes/groupSize] {
		winners.byGroup()[group] = b.stoppedAt.byGroup()[i] - 0x01010101
	}
	if !b.counting {
		return
	}
	chips, seats := b.Rules.TotalChips(), b.seats
	for lane, stoppedAt := range b.stoppedAt[:b.lanes] {
		o, winner := b.count(lane), int(stoppedAt)-1
		o.Winner, o.Pot, o.Comeback = winner, chips-int(b.inPlay[lane]), seats[winner].wasBroke[lane] != 0
	}
	for game := 0; b.ending == allDots && game < Batch; game++ {
		o := &b.outcomes[game]
		o.DeadDeals = b.deadDeals[game]
		o.Pot, o.Turns = o.Pot+chips*o.DeadDeals, o.Turns-b.unplayed[game]
	}
}

func (b *lcrBatch) endStretch(lanes int) {
	for lane := 0; b.counting && lane < lanes; lane++ {
		b.count(lane)
	}
	clear(b.rolls[:])
	clear(b.lastRoll[:])
	b.stretch = b.turn
}

// count adds a lane's part of the stretch to its game's outcome.
func (b *lcrBatch) count(lane int) *lcr.Outcome {
	o := &b.outcomes[uint(b.game(lane))%Batch]
	if last := b.lastRoll[lane]; last > 0 {
		o.Rolls, o.Turns = o.Rolls+int(b.rolls[lane]), b.stretch+int(last)
	}
	return o
}

func (b *lcrBatch) countDeadDeal(lane int) {
	o := b.count(lane)
	b.rolls[lane], b.lastRoll[lane] = 0, 0
	b.unplayed[b.game(lane)] += b.turn - o.Turns
}
