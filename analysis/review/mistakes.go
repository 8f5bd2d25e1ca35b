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
	"slices"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// Find returns all the lessons for a player who takes each seat equally often,
// the greatest loss first. lineups has the whole table for each of those seats.
// Every player must be a book or the random player.
func Find(ctx context.Context, rules threes.Rules, lineups [][]threes.Player, progress func(float64)) ([]Lesson, error) {
	err := rules.CheckSolvable("a review")
	if err != nil {
		return nil, err
	}
	visits, err := allVisits(ctx, rules, lineups, func(done float64) { progress(done / 2) })
	if err != nil {
		return nil, err
	}
	r := reviewer{rules: rules, index: map[Fault]int{}}
	for i, v := range visits {
		payoff, err := v.payoffs(v.Round)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, err
		}
		var keeps threesturn.Keeps
		if book, ok := lineups[0][0].(*playbook.Book); ok {
			if keeps, err = book.Page(v.Standing); err != nil {
				return nil, err
			}
		}
		r.best.Solve(rules, payoff)
		r.review(v, keeps)
		progress(0.5 + float64(i+1)/float64(2*len(visits)))
	}
	slices.SortStableFunc(r.lessons, func(a, b Lesson) int { return cmp.Compare(b.Loss, a.Loss) })
	return r.lessons, nil
}

// A reviewer gathers lessons, one visit at a time.
type reviewer struct {
	rules   threes.Rules
	best    threesturn.Solution // for the visit in hand
	lessons []Lesson
	index   map[Fault]int
}

// review goes through every roll of a turn. keeps is nil for the random player.
func (r *reviewer) review(v visit, keeps threesturn.Keeps) {
	for _, stop := range threesturn.Stops(r.rules, keeps, v.First()) {
		spot := stop.Spot
		for rank, o := range playbook.Outcomes(spot.Dice) {
			if r.rules.WinsAtOnce(o.Roll, spot.Rerolled) {
				continue
			}
			m := Mistake{
				Roll: o.Roll, Points: spot.Points, Rerolled: spot.Rerolled, ThrownOff: spot.ThrownOff,
				ToBeat: v.ToBeat, Tied: v.Tied, After: v.After, Unscored: v.Unscored,
			}
			m.Better, _ = r.best.At(spot, rank)
			rolled := v.turns * stop.Chance * o.Chance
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
	m.Cost = best - r.best.Worth(made).Value
	if m.Cost <= threesturn.Tolerance*best {
		return
	}
	means := threesturn.MinScore(r.rules)
	fault := m.fault(means.Worth(made).Mean <= means.Worth(better).Mean*(1+threesturn.Tolerance))
	i, known := r.index[fault]
	if !known {
		i, r.index[fault] = len(r.lessons), len(r.lessons)
		r.lessons = append(r.lessons, Lesson{Fault: fault, Worst: m})
	}
	lesson := &r.lessons[i]
	lesson.PerGame += m.PerGame
	lesson.Loss += m.Loss()
	// Rounding must not choose between mistakes that are equally bad.
	if m.Loss() > lesson.Worst.Loss()*(1+1e-9) {
		lesson.Worst = m
	}
}
