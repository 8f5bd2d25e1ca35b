package kernel

import "dice.example/pipwise.git/internal/stream"

// rollHands draws every roll of one turn in each lane.
func rollHands(h *hands, counters *[Batch]uint64, key uint64, lanes int) {
	const mask = uint64(len(classes[0]) - 1)
	for lane, counter := range counters[:lanes] {
		five, four, three, two, one, ok := stream.SplitHands(stream.Key(key).Word(counter))
		h[0][lane] = classes[0][one&mask]
		h[1][lane] = classes[1][two&mask]
		h[2][lane] = classes[2][three&mask]
		h[3][lane] = classes[3][four&mask]
		h[4][lane] = classes[4][five&mask]
		if !ok {
			h[4][lane] = doubtful
		}
	}
}

// walk takes each lane through its own page to the end of the turn. Every
// kernel uses it: on many processors a vector gather is no faster than this.
func (r *round) walk(states *column, rerolls bool) {
	first, again := &r.hands[0], &r.hands[1]
	for lane, m := range r.pages[:r.lanes] {
		t := walker{state: uint(m.layers[0].five[first[4][lane]]), rolls: 1}
		if rerolls {
			t = t.stage(5, m.layers[1].five[again[4][lane]])
			t = t.stage(4, m.layers[0].four[t.state&7][first[3][lane]&127])
			t = t.stage(4, m.layers[1].four[t.state&7][again[3][lane]&127])
			t = t.stage(3, m.layers[0].three[t.state&15][first[2][lane]&63])
			t = t.stage(3, m.layers[1].three[t.state&15][again[2][lane]&63])
			t = t.stage(2, m.layers[0].two[t.state&31][first[1][lane]&31])
			t = t.stage(2, m.layers[1].two[t.state&31][again[1][lane]&31])
		} else {
			t = t.stage(4, m.layers[0].four[t.state&7][first[3][lane]&127])
			t = t.stage(3, m.layers[0].three[t.state&15][first[2][lane]&63])
			t = t.stage(2, m.layers[0].two[t.state&31][first[1][lane]&31])
		}
		t = t.stage(1, uint8(t.state)&pointsMask+first[0][lane])
		states[lane], r.turnRolls[lane] = uint8(t.state), uint8(t.rolls)
	}
}

type walker struct{ state, rolls uint }

// stage moves to next if the turn has that many dice in hand. A branch here
// would be mispredicted about half the time.
func (t walker) stage(dice int, next uint8) walker {
	rolls := uint((dice<<handShift - 1 - int(t.state)) >> 31)
	return walker{t.state ^ (t.state^uint(next))&rolls, t.rolls - rolls}
}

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
