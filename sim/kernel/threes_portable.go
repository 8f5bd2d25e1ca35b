package kernel

import (
	"encoding/binary"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// threesLoops are one kernel's inner loops for Threes. Each may work on past
// its lanes, to the end of their last vector.
type threesLoops struct {
	makeCounters func(counters, games *[Batch]uint64, lanes int)
	rollHands    func(h *hands, counters *[Batch]uint64, key uint64, lanes int)
	rollForOrder func(r *round, key uint64, contenders, lanes int)
	findPages    func(r *round, shelf playbook.Shelf[moves], lanes int) (found int)
	findMoves    func(r *round, rolls, rerolls *column, dice, lanes int)
	makeMoves    func(r *round, shared *moves, lanes int)
	walkFlat     func(r *round, flat *flatMoves, lanes int)
	settleTurns  func(r *round, inLead *column, position, lanes int)
	findTies     func(r *round, size, lanes int)
}

var threesPortable = threesLoops{
	makeCounters, rollHands, rollForOrder, findPages, findMoves, makeMoves, walkFlat, settleTurns, findTies,
}

// makeCounters turns games' numbers into their counters.
func makeCounters(counters, games *[Batch]uint64, lanes int) {
	for lane, game := range games[:lanes] {
		counters[lane] = stream.Counter(game)
	}
}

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

// findPages takes each lane's page from the shelf, until one is not there. It
// returns how many lanes are sure to have theirs.
func findPages(r *round, shelf playbook.Shelf[moves], lanes int) (found int) {
	for lane, best := range r.best[:lanes] {
		page := shelf[r.tied[lane]][shelfScore(best)].Load()
		if page == nil {
			return lane
		}
		r.pages[lane] = page
	}
	return lanes
}

// findMoves works out each lane's place in its page, for the step of the turn
// that has that many dice. It leaves noRoll in place of the rolls that go unused.
// Of every eight lanes, the slots of the even ones come first.
func findMoves(r *round, rolls, rerolls *column, dice, lanes int) {
	const evens = 0x00ff00ff00ff00ff
	hand, rerolling := uint64(dice)*ones, r.rerolling
	_, _ = rolls[0], rerolls[0] // one check for nil, and not one a lane
	for lane := 0; lane < lanes && lane <= Batch-8; lane += 8 {
		states := load(r.states[lane:])
		class := load(rolls[lane:]) &^ fill(above(states>>handShift&(7*ones)^hand, 0))
		store(rolls[lane:], class)
		if rerolling {
			again := load(rerolls[lane:]) & fill(above(states&^tops, startState%128)&states)
			store(rerolls[lane:], again)
			class |= again
		}
		store(r.slots[2*lane:], states&evens*rowSize+class&evens)
		store(r.slots[2*lane+8:], states>>8&evens*rowSize+class>>8&evens)
	}
}

// makeMoves moves each lane on, through the shared page or else its own.
func makeMoves(r *round, shared *moves, lanes int) {
	for lane := 0; lane < lanes && lane <= Batch-8; lane += 8 {
		s, slots := (*[8]uint8)(r.states[lane:]), (*[16]uint8)(r.slots[2*lane:])
		at := func(page *moves, n int) uint8 {
			return page.next[binary.LittleEndian.Uint16(slots[2*n:])%uint16(len(page.next))]
		}
		if m := shared; m != nil {
			s[0], s[2], s[4], s[6] = at(m, 0), at(m, 1), at(m, 2), at(m, 3)
			s[1], s[3], s[5], s[7] = at(m, 4), at(m, 5), at(m, 6), at(m, 7)
			continue
		}
		p := (*[8]*moves)(r.pages[lane:])
		s[0], s[2], s[4], s[6] = at(p[0], 0), at(p[2], 1), at(p[4], 2), at(p[6], 3)
		s[1], s[3], s[5], s[7] = at(p[1], 4), at(p[3], 5), at(p[5], 6), at(p[7], 7)
	}
}

// walkFlat plays every lane's turn from one flat page, but for a last single die.
func walkFlat(r *round, flat *flatMoves, lanes int) {
	layers := 1
	if flat.rerolls {
		layers = 2
	}
	for lane := 0; lane < lanes && lane <= Batch-8; lane += 8 {
		state := flat.stepsOf(r, 0, threes.Hand, lane)
		for n := 1; n < layers*(threes.Hand-1); n++ {
			again, dice := n&(layers-1), threes.Hand-n>>(layers-1)
			state = addStep(state, dice, flat.stepsOf(r, again, dice, lane))
		}
		store(r.states[lane:], state)
	}
}

// stepsOf looks up eight lanes.
func (f *flatMoves) stepsOf(r *round, again, dice, lane int) uint64 {
	row, c := &f.steps[again][dice-1], (*[8]uint8)(r.hands[again][dice-1][lane:])
	return uint64(row[c[0]]) | uint64(row[c[1]])<<8 | uint64(row[c[2]])<<16 | uint64(row[c[3]])<<24 |
		uint64(row[c[4]])<<32 | uint64(row[c[5]])<<40 | uint64(row[c[6]])<<48 | uint64(row[c[7]])<<56
}

// addStep moves on the lanes that have that many dice in hand.
func addStep(state uint64, dice int, steps uint64) uint64 {
	return choose(fill(holding(state, dice)), state&(pointsMask*ones)+steps, state)
}

// holding tests which states have at least that many dice in hand.
func holding(state uint64, dice int) uint64 { return above(state>>handShift&(7*ones), uint64(dice-1)) }

// settleTurns adds the last die in the lanes that still hold one, and sets the
// scores against the leaders. inLead is the column of r.inLead for the position.
func settleTurns(r *round, inLead *column, position, lanes int) {
	kept := uint64(r.instantKept) * ones
	for lane := 0; lane < lanes && lane <= Batch-8; lane += 8 {
		states := load(r.states[lane:])
		last := states >> handShift & ones
		states = (states + load(r.hands[0][0][lane:])&(last*7) - last) & (pointsMask * ones)
		rank := (states + ones) & (pointsMask * ones) & fill(above(states^kept, 0))
		best := load(r.best[lane:])
		leads, ahead := atLeast(best, rank)>>7, fill(atLeast(rank, best)^tops)
		store(r.best[lane:], choose(ahead, rank, best))
		store(r.tied[lane:], load(r.tied[lane:])&^ahead+leads)
		store(r.leader[lane:], choose(ahead, uint64(position)*ones, load(r.leader[lane:])))
		store(inLead[lane:], load(inLead[lane:])&^ahead|leads<<(position&7))
	}
}

// findTies marks the lanes where that many share the lead, and nobody won at once.
func findTies(r *round, size, lanes int) {
	for lane := 0; lane < lanes && lane <= Batch-8; lane += 8 {
		r.ties[lane/8] = uint8(gather(above(load(r.best[lane:]), 0) &^ above(load(r.tied[lane:])^uint64(size)*ones, 0)))
	}
}
