package threesbest

import (
	"iter"
	"math/bits"

	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/threes"
)

// negligible is the chance below which a standing is left out of a mean.
const negligible = 1e-18

// byScore holds a chance for each score to beat.
type byScore [threes.NoScore + 1]float64

// arrivals are the ways in which a round can stand when it gets to a player.
type arrivals []arrival

type arrival struct {
	leaders threes.Seats
	chance  byScore
}

// A stand is a score to beat and who holds it. NoScore is held by all who have
// rolled, since they are still in the game if nobody scores.
type stand struct {
	toBeat  threes.Score
	leaders threes.Seats
}

func (s stand) standing(after int) threes.Standing {
	if s.toBeat == threes.NoScore {
		return threes.Standing{ToBeat: threes.NoScore, Unscored: count(s.leaders), After: after}
	}
	return threes.Standing{ToBeat: s.toBeat, Tied: count(s.leaders), After: after}
}

func count(seats threes.Seats) int { return bits.OnesCount64(uint64(seats)) }

// anyOf stands for any n players, where only their number matters.
func anyOf(n int) threes.Seats { return 1<<n - 1 }

func oneMore(leaders threes.Seats) threes.Seats { return leaders<<1 | 1 }

var opening = arrivals{{chance: byScore{threes.NoScore: 1}}}

// all yields each stand that is not negligible, with its chance.
func (a arrivals) all() iter.Seq2[stand, float64] {
	return func(yield func(stand, float64) bool) {
		for i := range a {
			for score, chance := range &a[i].chance {
				if chance >= negligible && !yield(stand{threes.Score(score), a[i].leaders}, chance) {
					return
				}
			}
		}
	}
}

// next returns the arrivals after a player's turn, unless that wins at once.
// join adds the player to some leaders.
func (a arrivals) next(others field, player, after int, join func(threes.Seats) threes.Seats) arrivals {
	var next arrivals
	index := map[threes.Seats]int{}
	of := func(leaders threes.Seats) *byScore {
		if _, ok := index[leaders]; !ok {
			index[leaders] = len(next)
			next = append(next, arrival{leaders: leaders})
		}
		return &next[index[leaders]].chance
	}
	for s, chance := range a.all() {
		ending := others(player, s.standing(after))
		addBelow(of(join(0)), ending, s.toBeat, chance)
		if s.toBeat == threes.NoScore {
			of(join(s.leaders))[s.toBeat] += float64(chance * ending.Above[s.toBeat])
		} else {
			of(s.leaders)[s.toBeat] += float64(chance * ending.Above[s.toBeat])
			of(join(s.leaders))[s.toBeat] += float64(chance * ending.Total[s.toBeat])
		}
	}
	return next
}

func addBelow(sum *byScore, ending *threesturn.Ending, toBeat threes.Score, chance float64) {
	for score, total := range ending.Total[:toBeat] {
		sum[score] += float64(chance * total)
	}
}

// meanBelow returns the mean of values over the totals that beat a score, with
// nothing for the rest.
func meanBelow(values *byScore, ending *threesturn.Ending, toBeat threes.Score) (sum float64) {
	for score, total := range ending.Total[:toBeat] {
		sum += float64(total * values[score])
	}
	return sum
}
