package tune

import (
	"cmp"
	"slices"

	"dice.example/pipwise.git/analysis/answer"
	"dice.example/pipwise.git/internal/parallel"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy/keeprule"
)

// A scoredRule is a rule with its exact odds, averaged over the seats.
type scoredRule struct {
	Rule    keeprule.Rule `json:"rule"`
	WinRate float64       `json:"win_rate"`
	Net     float64       `json:"net"`
}

// beats leaves a rule that was found first ahead of one that only rounds better.
func (s scoredRule) beats(other scoredRule) bool { return s.WinRate > other.WinRate+answer.Tolerance }

// A scorer is called by so many workers at once. Their number never changes the result.
type scorer func(worker int, rule keeprule.Rule) (scoredRule, error)

// search returns every rule that it scored. It scores the first ones, and then the
// neighbours of the best rule of each shape, until none has a neighbour left. So
// no small change improves those rules, though a large one might.
func search(
	rules threes.Rules, first []keeprule.Rule, workers int, progress func(done float64), score scorer,
) (all []scoredRule, err error) {
	// The number of passes is not known, so each takes a share of what is left.
	const firstShare, laterShare = 0.03, 0.25
	done, share, seen := 0.0, firstShare, map[keeprule.Rule]bool{}
	for next := unseen(first, seen); len(next) > 0; {
		scored, err := parallel.Map(workers, len(next), func(part float64) { progress(done + part*share) },
			func(worker, i int) (scoredRule, error) { return score(worker, next[i]) })
		if err != nil {
			return nil, err
		}
		all, next = append(all, scored...), nil
		for _, leader := range bestOfEachShape(all) {
			next = append(next, unseen(neighbours(leader.Rule, rules), seen)...)
		}
		done += share
		share = (1 - done) * laterShare
	}
	return all, nil
}

// unseen returns the rules that are new, and marks them.
func unseen(rules []keeprule.Rule, seen map[keeprule.Rule]bool) (fresh []keeprule.Rule) {
	for _, rule := range rules {
		if !seen[rule] {
			fresh, seen[rule] = append(fresh, rule), true
		}
	}
	return fresh
}

// bestOfEachShape returns the best rule of each shape: so many steps, and so many
// clauses of each sort.
func bestOfEachShape(all []scoredRule) (best []scoredRule) {
	type shape struct {
		length, scoreClauses int
		sweeps, rerolls      bool
	}
	index := map[shape]int{}
	for _, s := range all {
		its := shape{s.Rule.Length(), s.Rule.ScoreClauses(), s.Rule.Sweep != keeprule.Sweep{}, s.Rule.Reroll != keeprule.Reroll{}}
		if i, known := index[its]; !known {
			index[its], best = len(best), append(best, s)
		} else if s.beats(best[i]) {
			best[i] = s
		}
	}
	return best
}

// frontier returns the best rule of each length, shortest first, leaving out
// those that win no more than a shorter one.
func frontier(all []scoredRule) (front []scoredRule) {
	for _, s := range slices.SortedStableFunc(slices.Values(all),
		func(a, b scoredRule) int { return cmp.Compare(a.Rule.Length(), b.Rule.Length()) }) {
		switch last := len(front) - 1; {
		case last >= 0 && !s.beats(front[last]):
		case last >= 0 && s.Rule.Length() == front[last].Rule.Length():
			front[last] = s
		default:
			front = append(front, s)
		}
	}
	return front
}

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
				moved[last] = limits[to]
				if slices.IsSorted(moved[:]) {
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
			form.Set(&other)
			if worthTrying(other, rules) {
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
