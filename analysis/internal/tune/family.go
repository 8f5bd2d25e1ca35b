package tune

import (
	"slices"

	"dice.example/pipwise.git/sim/threes"
)

// maxClauses is the most clauses about the score to beat that a rule may have.
const maxClauses = 2

// limits are the points that a die can count.
var limits = []int{0, 1, 2, 4, 5, 6}

// ladders lists every ladder that grows no choosier as the dice run out.
func ladders() (all []Rule) {
	var extend func(l Ladder, rung, from int)
	extend = func(l Ladder, rung, from int) {
		if rung == len(l) {
			all = append(all, Rule{Ladder: l})
			return
		}
		for i := from; i < len(limits); i++ {
			l[rung] = limits[i]
			extend(l, rung+1, i)
		}
	}
	extend(Ladder{}, 0, 0)
	return all
}

// nudged lists the ladders in which some equal rungs side by side have moved by one face.
func (l Ladder) nudged() (near []Ladder) {
	for first := range l {
		at := slices.Index(limits, l[first])
		for _, to := range []int{at - 1, at + 1} {
			moved := l
			for last := first; to >= 0 && to < len(limits) && last < len(l) && l[last] == l[first]; last++ {
				if moved[last] = limits[to]; slices.IsSorted(moved[:]) {
					near = append(near, moved)
				}
			}
		}
	}
	return near
}

// edits lists every way to set one clause, or to leave it out.
func edits(rules threes.Rules) (all []func(*Rule)) {
	for _, last := range []int{0, 1, 2, 3, 4, threes.MaxPlayers} {
		// The first to roll has no score to beat, so this many would mean everyone.
		if last <= 1 || last < rules.Players-1 || last == threes.MaxPlayers && rules.Players > 2 {
			all = append(all, func(r *Rule) { r.Stand = Stand{last} })
		}
	}
	for limit := range 3 {
		all = append(all, func(r *Rule) { r.Sweep = Sweep{limit} })
	}
	for room := range 6 {
		all = append(all, func(r *Rule) { r.Tight = Tight{room} })
	}
	for _, loose := range []Loose{{}, {2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}, {4, 2}, {5, 2}, {6, 2}, {7, 2}, {8, 2}} {
		all = append(all, func(r *Rule) { r.Loose = loose })
	}
	for _, brake := range []Brake{"", StayUnder, StayLevel} {
		all = append(all, func(r *Rule) { r.Brake = brake })
	}
	if rules.Reroll {
		for _, reroll := range []Reroll{{}, {2, 1}, {2, 2}, {2, 4}, {2, 5}, {3, 2}, {3, 4}, {3, 5}, {4, 2}, {4, 4}} {
			all = append(all, func(r *Rule) { r.Reroll = reroll })
		}
	}
	return all
}

// neighbours lists the rules that are one small change away.
func (r Rule) neighbours(rules threes.Rules) (near []Rule) {
	for _, ladder := range r.Ladder.nudged() {
		other := r
		other.Ladder = ladder
		near = append(near, other)
	}
	for _, edit := range edits(rules) {
		other := r
		if edit(&other); other.Clauses() <= maxClauses {
			near = append(near, other)
		}
	}
	return near
}
