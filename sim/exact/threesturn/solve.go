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

	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// Tolerance is the relative difference within which two keeps are equally good.
const Tolerance = 1e-12

// A Payoff is the value to a player of each way to finish a turn.
type Payoff struct {
	Total   [threes.WorstScore + 1]float64
	Instant float64
	// Unscored is for a forfeit or a disqualification.
	Unscored float64
	// First says that the turn is the round's first, which the Sadness Rule binds.
	First bool
}

// Risky reports whether a turn can end without a score.
func Risky(rules threes.Rules, first bool) bool {
	return rules.OffTable > 0 || first && rules.Sadness > 0
}

// Worth is what a player can expect from some point of a turn.
type Worth struct {
	Value float64 // the mean payoff
	// Mean is the mean final score of the turn played to its end, with no more
	// throws off the table. An instant win counts what its dice show.
	Mean float64
}

// A Solution is the best play for one payoff. It is a threes.Strategy.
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

// MinScore returns the play with the lowest Mean. It disregards instant wins, and
// the risk of ending without a score. It is shared: do not call its Solve.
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
		// Any chance of a throw off the table gives it keeps for every spot.
		rules := threes.Rules{InstantWin: threes.NoInstantWin, Reroll: reroll, OffTable: threes.MaxOffTable}
		s.solve(rules, Payoff{}, nil)
		return s
	})
}

// solve works back from the end of the turn. Where the payoff can no longer
// change it copies the play of settled, if there is one.
func (s *Solution) solve(rules threes.Rules, payoff Payoff, settled *Solution) {
	s.rules = rules
	if size := playbook.TableSize(rules); len(s.keeps) != size {
		s.keeps = make([]byte, size)
	}
	if rules.Final(int(threes.WorstScore)) == threes.InstantWin {
		payoff.Total[threes.WorstScore] = payoff.Instant
	}
	spots := playbook.Spots(rules)
	perLayer := len(spots) / playbook.Layers(rules)
	for end := len(spots); end > 0; end -= perLayer {
		s.solveLayer(spots[end-perLayer:end], &payoff, settled)
	}
}

// solveLayer solves the spots with one number of throws off the table, once
// those with more are solved.
func (s *Solution) solveLayer(spots []playbook.Spot, payoff *Payoff, settled *Solution) {
	worths := s.worth[origin(spots[0]):]
	for points, value := range payoff.Total {
		worths[points] = Worth{value, float64(points)}
	}
	safe := !Risky(s.rules, payoff.First)
	solved, orderly := 0, true
	for _, spot := range slices.Backward(spots) {
		if spot.Dice > solved {
			orderly = orderly && isOrderly(worths, solved)
			solved++
		}
		at := cellOf(spot)
		keeps := s.keeps[spot.Offset():][:len(playbook.Outcomes(spot.Dice))]
		settle := func(value float64) {
			copy(keeps, settled.keeps[spot.Offset():])
			s.worth[at] = Worth{value, settled.worth[at].Mean}
		}
		inReach := payoff.Total[spot.Points : spot.Points+6*spot.Dice+1]
		switch {
		case spot.Rerolled && !s.rules.Reroll:
		case s.rules.Forfeits(payoff.First, spot.Points):
			settle(payoff.Unscored)
		case settled != nil && spot.Dice < threes.Hand && allEqual(inReach) && (safe || inReach[0] == payoff.Unscored):
			settle(inReach[0])
		default:
			landed := s.solveSpot(spot, payoff.Instant, orderly, keeps)
			s.worth[at] = Worth{s.beforeThrow(spot, landed.Value, payoff.Unscored), landed.Mean}
		}
	}
}

// beforeThrow returns the value of a spot, given its value once a roll has landed there.
func (s *Solution) beforeThrow(spot playbook.Spot, landed, disqualified float64) float64 {
	off := disqualified
	if again, allowed := spot.OffTable(); allowed {
		off = s.worth[cellOf(again)].Value
	}
	return float64(landed*(1-s.rules.OffTable)) + float64(off*s.rules.OffTable)
}

// isOrderly reports whether, with that many dice left, more points can never be
// chosen over fewer. While that holds, only the lowest dice need be tried.
func isOrderly(worths []Worth, dice int) bool {
	worth := worths[dice*row:][:6*(threes.Hand-dice)+1]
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
	ahead, d, rolls := s.worth[origin(spot):], dutyAt(s.rules, spot), throws()[spot.Dice]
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

// Worth returns what a spot is worth, before its throw. A spot with no dice is a
// finished turn.
func (s *Solution) Worth(spot playbook.Spot) Worth { return s.worth[cellOf(spot)] }

// At returns the best keep for the roll of that playbook.Rank, at any spot that
// the rules allow.
func (s *Solution) At(spot playbook.Spot, rank int) (threes.Keep, bool) {
	return threes.Keep(s.keeps[spot.Offset()+rank]), true
}

// Keep returns the best keep.
func (s *Solution) Keep(turn threes.Turn) threes.Keep {
	keep, _ := s.At(playbook.SpotOf(turn), playbook.Rank(turn.Roll))
	return keep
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
