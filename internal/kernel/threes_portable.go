package kernel

import (
	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/threes"
)

// rollHands draws every roll of one turn in each lane.
func rollHands(h *hands, counters *[Batch]uint64, key uint64, lanes int) {
	class, key := classes, stream.Fold(key)
	_, _ = h[0], class[0] // one check for nil, and not one a lane
	for lane, counter := range counters[:lanes] {
		five, four, three, two, one, ok := stream.SplitHands(stream.Finish(key ^ counter))
		if !ok {
			h[4][lane] = doubtful
			continue
		}
		h[0][lane], h[1][lane], h[2][lane] = class[0][one], class[1][two], class[2][three]
		h[3][lane], h[4][lane] = class[3][four], class[4][five]
	}
}

// walk takes each lane through its page to the end of the turn: the shared one,
// or else its own. Every kernel uses it, since on many processors a vector
// gather is no faster than this.
func (r *round) walk(shared *moves, states *column, rerolls bool) {
	r.lookUp(shared, states, states, 0, threes.Hand)
	clear(r.laterRolls[:r.lanes])
	for dice := threes.Hand; dice > 1; dice-- {
		if dice < threes.Hand {
			r.lookUp(shared, &r.next, states, 0, dice)
			r.advance(states, dice)
		}
		if rerolls {
			r.lookUp(shared, &r.next, states, 1, dice)
			r.advance(states, dice)
		}
	}
	for lane := 0; lane < r.lanes && lane <= Batch-8; lane += 8 {
		store(r.next[lane:], load(states[lane:])&(pointsMask*ones)+load(r.hands[0][0][lane:])&(7*ones))
	}
	r.advance(states, 1)
}

// lookUp finds where a roll of that many dice would take each lane.
func (r *round) lookUp(shared *moves, next, states *column, again, dice int) {
	start, stride := stage(again, dice)
	classes := &r.hands[again][dice-1]
	_, _ = next[0], states[0] // one check for nil, and not one a lane
	if shared != nil {
		table := (*[stageSize]uint8)(shared.next[start:])
		for lane, class := range classes[:r.lanes] {
			next[lane] = table[(uint(states[lane])*stride+uint(class))%stageSize]
		}
		return
	}
	start &= 7 * stageSize
	look := func(lane uint) {
		next[lane] = r.pages[lane].next[(uint(states[lane])*stride+uint(classes[lane]))%stageSize+start]
	}
	lane, lanes := uint(0), min(uint(r.lanes), Batch)
	for ; lane+4 <= lanes; lane += 4 {
		four := lane & (Batch - 4)
		look(four)
		look(four + 1)
		look(four + 2)
		look(four + 3)
	}
	for ; lane < lanes; lane++ {
		look(lane)
	}
}

// advance moves on the lanes that have that many dice in hand.
func (r *round) advance(states *column, dice int) {
	for lane := 0; lane < r.lanes && lane <= Batch-8; lane += 8 {
		state := load(states[lane:])
		rolls := holding(state, dice)
		store(states[lane:], choose(fill(rolls), load(r.next[lane:]), state))
		store(r.laterRolls[lane:], load(r.laterRolls[lane:])+rolls>>7)
	}
}

// walkFlat is walk for one flat page, where a roll's step needs only its class.
func walkFlat(r *round, flat *flatMoves, states *column, lanes int) {
	layers := 1
	if flat.rerolls {
		layers = 2
	}
	for lane := 0; lane < lanes && lane <= Batch-8; lane += 8 {
		state := flat.stepsOf(r, 0, threes.Hand, lane)
		for n := 1; n < layers*(threes.Hand-1); n++ {
			again, dice := n&(layers-1), threes.Hand-n>>(layers-1)
			state = step(state, dice, flat.stepsOf(r, again, dice, lane))
		}
		store(states[lane:], step(state, 1, load(r.hands[0][0][lane:])&(7*ones)))
	}
}

// stepsOf looks up eight lanes.
func (f *flatMoves) stepsOf(r *round, again, dice, lane int) uint64 {
	row, c := &f.steps[again][dice-1], (*[8]uint8)(r.hands[again][dice-1][lane:])
	return uint64(row[c[0]]) | uint64(row[c[1]])<<8 | uint64(row[c[2]])<<16 | uint64(row[c[3]])<<24 |
		uint64(row[c[4]])<<32 | uint64(row[c[5]])<<40 | uint64(row[c[6]])<<48 | uint64(row[c[7]])<<56
}

// step moves on the lanes that have that many dice in hand.
func step(state uint64, dice int, steps uint64) uint64 {
	return choose(fill(holding(state, dice)), state&(pointsMask*ones)+steps, state)
}

func holding(state uint64, dice int) uint64 { return above(state>>handShift&(7*ones), uint64(dice-1)) }

// settleTurns turns final states into ranks, and sets them against the leaders.
func settleTurns(r *round, ranks *column, position, lanes int) {
	kept := uint64(r.instantKept) * ones
	for lane := 0; lane < lanes && lane <= Batch-8; lane += 8 {
		states := load(ranks[lane:]) & (pointsMask * ones)
		rank := (states + ones) & (pointsMask * ones) & fill(above(states^kept, 0))
		best := load(r.best[lane:]) &^ tops
		level, ahead := atLeast(best, rank), fill(atLeast(rank, best)^tops)
		store(ranks[lane:], rank)
		store(r.best[lane:], choose(ahead, rank, best))
		store(r.tied[lane:], load(r.tied[lane:])&^(ahead|tops)+level>>7)
		store(r.leader[lane:], choose(ahead, uint64(position)*ones, load(r.leader[lane:])))
	}
}
