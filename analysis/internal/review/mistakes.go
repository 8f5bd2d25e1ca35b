// Package review finds where a strategy of Threes falls short of the best
// response to a field.
//
// A mistake costs the chance to win that it gives up, if the best keeps follow
// it. Weighed by how often the strategy's own play meets them, those costs
// telescope: their sum is the whole gap between the two win rates.
package review

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"dice.example/pipwise.git/internal/exact/threesbest"
	"dice.example/pipwise.git/internal/exact/threesodds"
	"dice.example/pipwise.git/internal/exact/threesturn"
	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// Find returns all the lessons for a player who takes each seat equally often at
// a table of field, the greatest loss first. Each must be a book or the random
// player, and the rules must have no throws off the table and no Sadness Rule.
func Find(ctx context.Context, rules threes.Rules, player, field threes.Player, progress func(float64)) ([]Lesson, error) {
	if rules.OffTable > 0 || rules.Sadness > 0 {
		return nil, errors.New("the best keeps are not known with throws off the table or the Sadness Rule")
	}
	visits, err := visitsBySeat(ctx, rules, player, field, func(done float64) { progress(done / 2) })
	if err != nil {
		return nil, err
	}
	r, response := reviewer{rules: rules, index: map[Habit]int{}}, threesbest.Against(ctx, rules, field)
	for i, visit := range visits {
		payoff, err := response.Payoff(visit.Standing)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		var keeps threesturn.Keeps
		if book, ok := player.(*playbook.Book); ok {
			if keeps, err = book.Page(visit.Standing); err != nil {
				return nil, err
			}
		}
		r.best.Solve(rules, payoff)
		r.review(visit, keeps)
		progress(0.5 + float64(i+1)/float64(2*len(visits)))
	}
	slices.SortStableFunc(r.lessons, func(a, b Lesson) int { return cmp.Compare(b.Loss, a.Loss) })
	return r.lessons, nil
}

// visitsBySeat lists the standings that the player meets, averaged over the seats.
func visitsBySeat(ctx context.Context, rules threes.Rules, player, field threes.Player, progress func(float64)) (all []threesodds.Visit, err error) {
	index := map[threes.Standing]int{}
	for seat := range rules.Players {
		players := slices.Repeat([]threes.Player{field}, rules.Players)
		players[seat] = player
		visits, err := threesodds.Visits(ctx, rules, players, seat)
		if err != nil {
			return nil, err
		}
		for _, visit := range visits {
			if _, met := index[visit.Standing]; !met {
				index[visit.Standing] = len(all)
				all = append(all, threesodds.Visit{Standing: visit.Standing})
			}
			all[index[visit.Standing]].Turns += visit.Turns / float64(rules.Players)
		}
		progress(float64(seat+1) / float64(rules.Players))
	}
	return all, nil
}

// A reviewer gathers lessons, one standing at a time.
type reviewer struct {
	rules   threes.Rules
	best    threesturn.Solution // for the standing in hand
	lessons []Lesson
	index   map[Habit]int
}

// review goes through every roll of a turn. keeps is nil for the random player.
func (r *reviewer) review(visit threesodds.Visit, keeps threesturn.Keeps) {
	for _, stop := range threesturn.Stops(r.rules, keeps, false) {
		spot := stop.Spot
		for rank, o := range playbook.Outcomes(spot.Dice) {
			if r.rules.WinsAtOnce(o.Roll, spot.Rerolled) {
				continue
			}
			m := Mistake{Roll: o.Roll, Points: spot.Points, Rerolled: spot.Rerolled, ToBeat: visit.ToBeat, Tied: visit.Tied, After: visit.After}
			m.Better, _ = r.best.At(spot, rank)
			rolled := visit.Turns * stop.Chance * o.Chance
			if keeps != nil {
				m.Keep, _ = keeps.At(spot, rank)
				m.PerGame = rolled
				r.judge(spot, m)
				continue
			}
			for keep, share := range randomKeeps(o.Roll) {
				if share > 0 {
					m.Keep, m.PerGame = threes.Keep(keep), rolled*share
					r.judge(spot, m)
				}
			}
		}
	}
}

// randomKeeps returns the random player's chance of each keep. Sets with the same
// faces count as the one that a page would hold.
func randomKeeps(roll threes.Roll) (shares [1 << threes.Hand]float64) {
	all := threes.Lowest(roll.Len())
	for keep := threes.Keep(1); keep <= all; keep++ {
		shares[playbook.Canonical(roll, keep)] += 1 / float64(all)
	}
	return shares
}

// judge files a keep under its lesson, unless it is as good as the best.
func (r *reviewer) judge(spot playbook.Spot, m Mistake) {
	made, better := spot.After(m.Roll, m.Keep), spot.After(m.Roll, m.Better)
	best := r.best.Worth(better).Value
	if m.Cost = best - r.best.Worth(made).Value; m.Cost <= threesturn.Tolerance*best {
		return
	}
	means := threesturn.MinScore(r.rules)
	habit := m.habit(means.Worth(made).Mean <= means.Worth(better).Mean*(1+threesturn.Tolerance))
	i, known := r.index[habit]
	if !known {
		i, r.index[habit] = len(r.lessons), len(r.lessons)
		r.lessons = append(r.lessons, Lesson{Habit: habit, Worst: m})
	}
	lesson := &r.lessons[i]
	lesson.PerGame += m.PerGame
	lesson.Loss += m.Loss()
	// Rounding must not choose between mistakes that are equally bad.
	if m.Loss() > lesson.Worst.Loss()*(1+1e-9) {
		lesson.Worst = m
	}
}
