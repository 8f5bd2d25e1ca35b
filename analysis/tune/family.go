package tune

import (
	"slices"

	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy/keeprule"
)

// mostScoreClauses is how many clauses about the score to beat a rule may have.
const mostScoreClauses = 2

// ladders lists every ladder that grows no choosier as the dice run out.
func ladders() (all []keeprule.Rule) {
	limits := keeprule.Limits()
	var extend func(l keeprule.Ladder, rung, from int)
	extend = func(l keeprule.Ladder, rung, from int) {
		if rung == len(l) {
			all = append(all, keeprule.Rule{Ladder: l})
			return
		}
		for i := from; i < len(limits); i++ {
			l[rung] = limits[i]
			extend(l, rung+1, i)
		}
	}
	extend(keeprule.Ladder{}, 0, 0)
	return all
}

// nudged lists the ladders in which some equal rungs side by side have moved by one face.
func nudged(l keeprule.Ladder) (near []keeprule.Ladder) {
	limits := keeprule.Limits()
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

// neighbours lists the rules that are one small change away.
func neighbours(r keeprule.Rule, rules threes.Rules) (near []keeprule.Rule) {
	for _, ladder := range nudged(r.Ladder) {
		other := r
		other.Ladder = ladder
		near = append(near, other)
	}
	for _, clause := range keeprule.Clauses() {
		for _, form := range clause.Forms {
			other := r
			if form.Set(&other); worthTrying(other, rules) {
				near = append(near, other)
			}
		}
	}
	return near
}

func worthTrying(r keeprule.Rule, rules threes.Rules) bool {
	// The first to roll has no score to beat, so the last Players-1 are everyone.
	last := r.Stand.Last
	standFits := last <= 1 || last < rules.Players-1 || last == threes.MaxPlayers && rules.Players > 2
	return standFits && r.ScoreClauses() <= mostScoreClauses && (rules.Reroll || r.Reroll == keeprule.Reroll{})
}
