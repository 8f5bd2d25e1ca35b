package card

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"dice.example/pipwise.git/analysis/advice"
	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/exact/threesodds"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// These limits only steer the choice of tips. A card is scored without them.
const (
	mostSeats     = 6      // whose turns are sampled
	rareVisit     = 1e-5   // turns per game
	mostDecisions = 20_000 // the weightiest
	// straying is the price of any keep but the strategy's own, so that a card is
	// faithful even where no chance to win rides on it.
	straying = 1e-3
)

// A decision is a turn as far as a card can tell, and what each choice makes of it.
type decision struct {
	turn     threes.Turn
	weight   float64
	loss     [len(choices)]float64
	legal    [len(choices)]bool
	readings [len(choices)]reading
}

// asked yields the turns with a choice to make that a page comes to.
func asked(rules threes.Rules, page playbook.Page, table threes.Standing) iter.Seq[madeKeep] {
	return func(yield func(madeKeep) bool) {
		for _, stop := range threesturn.Stops(rules, page, table.First()) {
			for rank, outcome := range playbook.Outcomes(stop.Spot.Dice) {
				keep, isAsked := page.At(stop.Spot, rank)
				turn := rules.Turn(visible(table), outcome.Roll, stop.Spot.Points, stop.Spot.Rerolled)
				made := madeKeep{stop.Spot, turn, keep, stop.Chance * outcome.Chance}
				if isAsked && stop.Spot.Dice > 1 && !yield(made) {
					return
				}
			}
		}
	}
}

// A madeKeep is a turn, the keep made on it, and the chance that it comes up.
type madeKeep struct {
	spot   playbook.Spot
	turn   threes.Turn // as far as a card can tell
	keep   threes.Keep
	chance float64
}

// visible drops what no tip can speak of.
func visible(table threes.Standing) threes.Standing {
	return threes.Standing{ToBeat: table.ToBeat, After: min(table.After, rungs-1)}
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

// decisions lists the strategy's decisions. A choice loses by how far its chance
// to win is from that of the strategy's own keep, above or below: a card is to
// copy its strategy, not to mend it.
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
		for o := range asked(rules, page, visit.Standing) {
			d := known[o.turn]
			if d == nil {
				d = &decision{turn: o.turn}
				all, known[o.turn] = append(all, d), d
			}
			d.weigh(o, visit.Turns*o.chance, solution)
		}
	}
	slices.SortStableFunc(all, func(a, b *decision) int { return cmp.Compare(b.weight, a.weight) })
	all = all[:min(len(all), mostDecisions)]
	for _, d := range all {
		for i, choice := range choices {
			keep, legal := choice.keep(&d.turn)
			d.legal[i], d.readings[i] = legal, read(&d.turn, keep)
		}
	}
	return all, nil
}

// weigh adds one more way to come to the decision. Products are wrapped in
// float64(), as in the solvers, so that a fused multiply-add changes no tip.
func (d *decision) weigh(own madeKeep, chance float64, solution *threesturn.Solution) {
	worth := func(keep threes.Keep) float64 {
		return solution.Worth(own.spot.After(d.turn.Roll, keep)).Value
	}
	d.weight += chance
	ownWorth := worth(own.keep)
	for i, choice := range choices {
		if keep, legal := choice.keep(&d.turn); legal && keep != own.keep {
			d.loss[i] += float64(chance * (math.Abs(worth(keep)-ownWorth) + straying))
		}
	}
}

// matches reports whether the card makes the strategy's own keep on every turn
// that the strategy can come to.
func (c Card) matches(ctx context.Context, rules threes.Rules, book *playbook.Book) (bool, error) {
	type situation struct {
		page  playbook.Page
		table threes.Standing
		first bool
	}
	checked := map[situation]bool{}
	for _, table := range advice.Standings(rules) {
		page, err := book.Page(table)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return false, err
		}
		at := situation{page, visible(table), table.First()}
		if checked[at] {
			continue
		}
		checked[at] = true
		for o := range asked(rules, page, table) {
			if c.Keep(o.turn) != o.keep {
				return false, nil
			}
		}
	}
	return true, nil
}
