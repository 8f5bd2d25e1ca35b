package tune

import (
	"cmp"
	"context"
	"slices"

	"dice.example/pipwise.git/analysis/internal/verdict"
	"dice.example/pipwise.git/internal/parallel"
	"dice.example/pipwise.git/sim/exact/threesodds"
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
func (s scoredRule) beats(other scoredRule) bool { return s.WinRate > other.WinRate+verdict.Tolerance }

// A search looks for the rules that win most at a table of Field.
type search struct {
	Rules    threes.Rules
	Field    threes.Player // a book or the random player
	Workers  int           // never changes the result
	Progress func(done float64)
}

// run returns every rule that it scored. It scores all the ladders, and then the
// neighbours of the best rule of each shape, until none has a neighbour left. So
// no small change improves those rules, though a large one might.
func (s search) run(ctx context.Context) (all []scoredRule, err error) {
	// The number of passes is not known, so each takes a share of what is left.
	const firstShare, laterShare = 0.03, 0.25
	done, share := 0.0, firstShare
	fields, seen := make([]*threesodds.Field, parallel.Workers(s.Workers)), map[keeprule.Rule]bool{}
	for next := unseen(ladders(), seen); len(next) > 0; {
		scored, err := parallel.Map(len(fields), len(next), func(part float64) { s.Progress(done + part*share) }, func(worker, i int) (scoredRule, error) {
			if fields[worker] == nil {
				fields[worker] = threesodds.NewField(s.Rules, s.Field)
			}
			return s.score(ctx, fields[worker], next[i])
		})
		if err != nil {
			return nil, err
		}
		all, next = append(all, scored...), nil
		for _, leader := range bestOfEachShape(all) {
			next = append(next, unseen(neighbours(leader.Rule, s.Rules), seen)...)
		}
		done += share
		share = (1 - done) * laterShare
	}
	return all, nil
}

func (s search) score(ctx context.Context, field *threesodds.Field, rule keeprule.Rule) (scoredRule, error) {
	odds, err := field.Against(ctx, rule.Book(s.Rules))
	scored := scoredRule{Rule: rule}
	for seat := range odds.Wins {
		scored.WinRate += odds.Wins[seat]
		scored.Net += odds.Net[seat]
	}
	scored.WinRate /= float64(s.Rules.Players)
	scored.Net /= float64(s.Rules.Players)
	return scored, err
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
	for _, s := range slices.SortedStableFunc(slices.Values(all), func(a, b scoredRule) int { return cmp.Compare(a.Rule.Length(), b.Rule.Length()) }) {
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
