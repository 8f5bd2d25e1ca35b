// Package threesturn works out one turn of Threes exactly: the best keeps for
// given stakes on each final score, and how a strategy's turn ends.
//
// Every product that is added to something is wrapped in float64(), which
// forbids a fused multiply-add, and sums run in a fixed order. So every
// processor chooses the same keeps.
package threesturn

import (
	"crypto/sha256"
	"math"
	"slices"
	"sync"

	"dice.example/pipwise.git/internal/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// Tolerance is the relative difference within which two keeps are equally good.
const Tolerance = 1e-12

// A Payoff is the value to a player of each way to finish a turn.
type Payoff struct {
	Total   [threes.WorstScore + 1]float64
	Instant float64
}

// Worth is what a player can expect from some point of a turn.
type Worth struct {
	Value float64 // the mean payoff
	Mean  float64 // the mean final score; an instant win counts what its dice show
}

// A Solution is the best play for one payoff, ignoring throws off the table and
// the Sadness Rule. It is a threes.Strategy.
type Solution struct {
	rules threes.Rules
	worth [cells]Worth
	keeps []byte
}

// Solve finds the keeps with the highest mean payoff. Among equally good keeps
// it takes the lowest mean final score, then the fewest points, then the most dice.
func Solve(rules threes.Rules, payoff Payoff) *Solution {
	s := new(Solution)
	s.Solve(rules, payoff)
	return s
}

// Solve replaces s with the solution for another payoff, in the same memory.
func (s *Solution) Solve(rules threes.Rules, payoff Payoff) {
	s.solve(rules, payoff, MinScore(rules))
}

// MinScore returns the play with the lowest mean score, ignoring instant wins.
// It is shared: do not call its Solve.
func MinScore(rules threes.Rules) *Solution {
	if rules.Reroll {
		return minScoreWithReroll()
	}
	return minScore()
}

var minScore, minScoreWithReroll = indifferent(false), indifferent(true)

// indifferent solves for a player with nothing at stake, whom the tie-break
// alone leads to the lowest mean score.
func indifferent(reroll bool) func() *Solution {
	return sync.OnceValue(func() *Solution {
		s := new(Solution)
		s.solve(threes.Rules{InstantWin: threes.NoInstantWin, Reroll: reroll}, Payoff{}, nil)
		return s
	})
}

// solve works back from the end of the turn. Where the payoff can no longer
// change it copies the play of settled, if there is one.
func (s *Solution) solve(rules threes.Rules, payoff Payoff, settled *Solution) {
	s.rules = rules
	if s.keeps == nil {
		s.keeps = make([]byte, tableSize)
	}
	if rules.Final(int(threes.WorstScore)) == threes.InstantWin {
		payoff.Total[threes.WorstScore] = payoff.Instant
	}
	for points, value := range payoff.Total {
		s.worth[points] = Worth{value, float64(points)}
	}
	solved, orderly := 0, true
	for _, spot := range slices.Backward(playbook.Spots()) {
		if spot.Dice > solved {
			orderly = orderly && s.orderly(solved)
			solved++
		}
		at := cellOf(spot)
		keeps := s.keeps[offsets[at]:][:len(playbook.Outcomes(spot.Dice))]
		inReach := payoff.Total[spot.Points : spot.Points+6*spot.Dice+1]
		switch {
		case spot.Rerolled && !rules.Reroll:
		case settled != nil && spot.Dice < threes.Hand && allEqual(inReach):
			copy(keeps, settled.keeps[offsets[at]:])
			s.worth[at] = Worth{inReach[0], settled.worth[at].Mean}
		default:
			s.worth[at] = s.solveSpot(spot, payoff.Instant, orderly, keeps)
		}
	}
}

// orderly reports whether, with that many dice left, more points can never be
// chosen over fewer. While that holds, only the lowest dice need be tried.
func (s *Solution) orderly(dice int) bool {
	worth := s.worth[dice*row:][:6*(threes.Hand-dice)+1]
	for i, more := range worth[1:] {
		fewer := worth[i]
		if more.Value > fewer.Value || more.Value >= justBelow(fewer.Value) && more.Mean < fewer.Mean {
			return false
		}
	}
	return true
}

func allEqual(values []float64) bool {
	return !slices.ContainsFunc(values, func(v float64) bool { return v != values[0] })
}

func (s *Solution) solveSpot(spot playbook.Spot, instant float64, orderly bool, keeps []byte) (sum Worth) {
	ahead, d, rolls := s.worth[spot.Points:], dutyAt(s.rules, spot), throws()[spot.Dice]
	for rank := range rolls {
		t := &rolls[rank]
		moves := t.moves[d]
		if orderly {
			moves = t.lowest[d]
		}
		m := choose(moves, ahead)
		keeps[rank] = byte(m.keep)
		worth := ahead[m.to]
		if spot.Dice == threes.Hand && s.rules.WinsAtOnce(t.Roll, spot.Rerolled) {
			worth = Worth{instant, float64(t.Roll.Points())}
		}
		sum.Value += float64(t.Chance * worth.Value)
		sum.Mean += float64(t.Chance * worth.Mean)
	}
	return sum
}

// choose returns the best of moves, which are in the order that settles ties.
func choose(moves []move, ahead []Worth) (chosen move) {
	best := math.Inf(-1)
	for _, m := range moves {
		if v := ahead[m.to].Value; v > best {
			best = v
		}
	}
	good, mean := justBelow(best), math.Inf(1)
	for _, m := range moves {
		if w := ahead[m.to]; w.Value >= good && w.Mean < mean {
			chosen, mean = m, justBelow(w.Mean)
		}
	}
	return chosen
}

func justBelow(x float64) float64 { return x - float64(Tolerance*math.Abs(x)) }

// Worth returns what a spot is worth, before its roll. A spot with no dice is a
// finished turn.
func (s *Solution) Worth(spot playbook.Spot) Worth { return s.worth[cellOf(spot)] }

// At returns the best keep for the roll of that playbook.Rank, at any spot that
// the rules allow.
func (s *Solution) At(spot playbook.Spot, rank int) (threes.Keep, bool) {
	return threes.Keep(s.keeps[offsets[cellOf(spot)]+rank]), true
}

// Keep returns the best keep.
func (s *Solution) Keep(turn threes.Turn) threes.Keep {
	keep, _ := s.At(SpotOf(turn), playbook.Rank(turn.Roll))
	return keep
}

// SpotOf returns the spot at which a turn's roll was made.
func SpotOf(turn threes.Turn) playbook.Spot {
	return playbook.Spot{Dice: turn.Roll.Len(), Points: turn.Points, Rerolled: turn.MustKeep > 1}
}

// An Option is a keep, and its worth if the best keeps follow it.
type Option struct {
	Keep threes.Keep
	Worth
}

// Options lists every legal keep of a roll that differs in its faces, the
// re-roll included, the best first.
func (s *Solution) Options(spot playbook.Spot, roll threes.Roll) []Option {
	var left []move
	for _, keep := range distinctKeeps(roll, dutyAt(s.rules, spot)) {
		left = append(left, move{keep, cellOf(spot.After(roll, keep))})
	}
	options := make([]Option, 0, len(left))
	for len(left) > 0 {
		best := choose(left, s.worth[:])
		options = append(options, Option{best.keep, s.worth[best.to]})
		left = slices.DeleteFunc(left, func(m move) bool { return m == best })
	}
	return options
}

// Digest identifies the keeps: solutions that play alike have the same digest.
func (s *Solution) Digest() [sha256.Size]byte { return sha256.Sum256(s.keeps) }
