package tune

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/analysis/run"
	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy/keeprule"
)

// These limits only steer the choice of a rule. A card is scored without them.
const (
	mostSeats     = 6      // whose turns are sampled
	rareVisit     = 1e-5   // turns per game
	mostDecisions = 20_000 // the weightiest
	// straying is the price of any keep but the strategy's own, so that a card is
	// faithful even where no chance to win rides on it.
	straying = 1e-3
)

// A decision is a turn as far as a rule can tell, and what each keep makes of it.
type decision struct {
	turn   threes.Turn
	weight float64
	loss   [threes.Hand + 1]float64 // by how many of the lowest dice are kept; none is the re-roll
}

// A madeKeep is a turn, the keep made on it, and the chance that it comes up.
type madeKeep struct {
	spot   playbook.Spot
	turn   threes.Turn // as far as a rule can tell
	keep   threes.Keep
	chance float64
}

// asked yields the turns with a choice to make that a page comes to.
func asked(rules threes.Rules, page playbook.Page, table threes.Standing) iter.Seq[madeKeep] {
	return func(yield func(madeKeep) bool) {
		for _, stop := range threesturn.Stops(rules, page, table.First()) {
			for rank, outcome := range playbook.Outcomes(stop.Spot.Dice) {
				keep, isAsked := page.At(stop.Spot, rank)
				turn := rules.Turn(visible(table), outcome.Roll, stop.Spot.Points, stop.Spot.Rerolled)
				if isAsked && stop.Spot.Dice > 1 && !yield(madeKeep{stop.Spot, turn, keep, stop.Chance * outcome.Chance}) {
					return
				}
			}
		}
	}
}

// visible drops what no clause can speak of.
func visible(table threes.Standing) threes.Standing {
	const lastToRoll = 4 // the most that a clause counts
	return threes.Standing{ToBeat: table.ToBeat, After: min(table.After, lastToRoll)}
}

// visits returns the standings that the strategy meets, averaged over the seats.
func visits(ctx context.Context, rules threes.Rules, book *playbook.Book, field threes.Player) (all []threesodds.Visit, err error) {
	seats, index := min(rules.Players, mostSeats), map[threes.Standing]int{}
	for i := range seats {
		seat, players := i*(rules.Players-1)/(seats-1), slices.Repeat([]threes.Player{field}, rules.Players)
		players[seat] = book
		met, err := threesodds.Visits(ctx, rules, players, seat)
		if err != nil {
			return nil, err
		}
		for _, visit := range met {
			if _, ok := index[visit.Standing]; !ok {
				index[visit.Standing] = len(all)
				all = append(all, threesodds.Visit{Standing: visit.Standing})
			}
			all[index[visit.Standing]].Turns += visit.Turns / float64(seats)
		}
	}
	return slices.DeleteFunc(all, func(v threesodds.Visit) bool { return v.Turns < rareVisit }), nil
}

// decisions lists the strategy's decisions. A keep loses by how far its chance
// to win is from that of the strategy's own, above or below: a card is to copy
// its strategy, not to mend it.
func decisions(ctx context.Context, rules threes.Rules, book *playbook.Book, field threes.Player) ([]*decision, error) {
	met, err := visits(ctx, rules, book, field)
	if err != nil {
		return nil, err
	}
	var all []*decision
	best, known := threesbest.Against(ctx, rules, field), map[threes.Turn]*decision{}
	for _, visit := range met {
		page, err := book.Page(visit.Standing)
		if err != nil {
			return nil, err
		}
		payoff, err := best.Payoff(visit.Standing)
		if err != nil {
			return nil, err
		}
		solution := threesturn.Solve(rules, payoff)
		for made := range asked(rules, page, visit.Standing) {
			if known[made.turn] == nil {
				known[made.turn] = &decision{turn: made.turn}
				all = append(all, known[made.turn])
			}
			known[made.turn].weigh(made, visit.Turns*made.chance, solution)
		}
	}
	slices.SortStableFunc(all, func(a, b *decision) int { return cmp.Compare(b.weight, a.weight) })
	return all[:min(len(all), mostDecisions)], nil
}

// weigh adds one more way to come to the decision. Products are wrapped in
// float64(), as in the solvers, so that a fused multiply-add changes no card.
func (d *decision) weigh(own madeKeep, chance float64, solution *threesturn.Solution) {
	worth := func(keep threes.Keep) float64 { return solution.Worth(own.spot.After(d.turn.Roll, keep)).Value }
	d.weight += chance
	for n := range d.turn.Roll.Len() + 1 {
		if keep := threes.Lowest(n); keep != own.keep && (n > 0 || d.turn.MayReroll) {
			d.loss[n] += float64(chance * (math.Abs(worth(keep)-worth(own.keep)) + straying))
		}
	}
}

// mostLines is the length of the longest card.
const mostLines = 6

// fit returns a short rule that plays as much like a strategy as the search can find.
func fit(w *run.Run, rules threes.Rules, all []*decision, progress func(float64)) (keeprule.Rule, error) {
	likeness := func(rule keeprule.Rule) (sum float64) {
		for _, d := range all {
			sum -= d.loss[rule.Keep(d.turn).Len()]
		}
		return sum
	}
	// No good strategy grows choosier as the dice run out, or throws a 3 again, but this one may.
	var closest keeprule.Rule
	for rung := range closest.Ladder {
		for _, limit := range append(keeprule.Limits(), keeprule.Least) {
			other := closest
			other.Ladder[rung] = limit
			if likeness(other) > likeness(closest) {
				closest = other
			}
		}
	}
	scored, err := search(rules, append(ladders(), closest), w.Workers, progress,
		func(_ int, rule keeprule.Rule) (scoredRule, error) {
			return scoredRule{Rule: rule, WinRate: likeness(rule)}, w.Ctx.Err()
		})
	if err != nil {
		return keeprule.Rule{}, err
	}
	// A line must save this much of a fair share, unless it makes the card exact.
	const worthALine = 4e-3
	var best scoredRule
	for i, s := range frontier(scored) {
		lines := float64(s.Rule.Length() - best.Rule.Length())
		worthIt := s.WinRate == 0 || s.WinRate-best.WinRate >= lines*worthALine/float64(rules.Players)
		if i == 0 || worthIt && s.Rule.Length() <= mostLines {
			best = s
		}
	}
	return best.Rule, nil
}

// matches reports whether a rule makes the strategy's own keep on every turn
// that the strategy can come to.
func matches(ctx context.Context, rule keeprule.Rule, rules threes.Rules, book *playbook.Book) (bool, error) {
	type situation struct {
		page  playbook.Page
		table threes.Standing
		first bool
	}
	checked := map[situation]bool{}
	for _, table := range advice.Standings(rules) {
		page, err := book.Page(table)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return false, err
		}
		at := situation{page, visible(table), table.First()}
		if checked[at] {
			continue
		}
		checked[at] = true
		for made := range asked(rules, page, table) {
			if rule.Keep(made.turn) != made.keep {
				return false, nil
			}
		}
	}
	return true, nil
}
