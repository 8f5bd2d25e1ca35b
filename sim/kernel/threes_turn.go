package kernel

import (
	"bytes"
	"iter"

	"dice.example/pipwise.git/internal/stream"
	"dice.example/pipwise.git/sim/threes"
)

// playTurns plays the turn at one position of the order, in every lane.
func (r *round) playTurns(position int) error {
	shared, err := r.choosePages(position)
	if err != nil {
		return err
	}
	r.rerolling = r.rules.Reroll && (shared == nil || shared.rerolls)
	r.roll(&r.hands[0], stream.ThreesPlace(r.number, position, false))
	if r.rerolling {
		r.roll(&r.hands[1], stream.ThreesPlace(r.number, position, true))
	}
	if shared != nil && shared.flat != nil && r.lineup.counting == nil {
		r.loops.walkFlat(r, shared.flat, r.lanes)
	} else {
		r.walk(shared)
	}
	if r.lineup.counting != nil {
		r.countTurns(r.lineup.counting, position)
	}
	r.loops.settleTurns(r, &r.inLead[position/8], position, r.lanes)
	return nil
}

// roll fills in every lane's hands, and draws again for the few that the loop
// could not accept.
func (r *round) roll(h *hands, place uint64) {
	key := r.key.At(place)
	r.loops.rollHands(h, &r.counters, uint64(key), r.lanes)
	for lane := range doubts(h[threes.Hand-1][:r.lanes]) {
		for i, draw := range key.Hands(stream.Counter(r.games[lane])) {
			h[i][lane] = classes[i][draw]
		}
	}
}

// doubts yields the lanes that are doubtful.
func doubts(lanes []uint8) iter.Seq[int] {
	return func(yield func(int) bool) {
		for lane := 0; ; lane++ {
			next := bytes.IndexByte(lanes[lane:], doubtful)
			lane += next
			if next < 0 || !yield(lane) {
				return
			}
		}
	}
}

var startStates = columnOf(startState)

// walk takes each lane through its page in steps, from five dice in hand down
// to one. A lane sits out the steps that it has passed. A re-roll must keep two
// dice, so it needs no step of its own: it shares that of one die fewer.
func (r *round) walk(shared *moves) {
	copy(r.states[:r.span()], startStates[:])
	rerolls, last := &r.noRolls, 1
	if !r.rerolling {
		last = 2 // settleTurns adds a single die faster
	}
	for dice := threes.Hand; dice >= last; dice-- {
		r.loops.findMoves(r, &r.hands[0][dice-1], rerolls, dice, r.lanes)
		r.loops.makeMoves(r, shared, r.lanes)
		if r.rerolling {
			rerolls = &r.hands[1][dice-1]
		}
	}
}
