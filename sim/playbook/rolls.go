package playbook

import (
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
)

// An Outcome is one distinct roll, and its chance.
type Outcome struct {
	Roll   threes.Roll
	Chance float64
}

// Outcomes lists the distinct rolls of one to five dice, in order of Rank. The
// list is shared: do not change it.
func Outcomes(inHand int) []Outcome { return outcomes[inHand] }

// distinct[n] is the number of distinct rolls of n dice: n+5 choose 5.
var distinct = [threes.Hand + 1]int{1, 6, 21, 56, 126, 252}

// Rank numbers the distinct rolls of as many dice from zero.
func Rank(roll threes.Roll) int {
	rank := 0
	for i := range roll.Len() {
		rank += int(RankTerms[i][lowestFirst[roll.Face(i)]])
	}
	return rank
}

var lowestFirst = [7]uint8{3: 0, 1: 1, 2: 2, 4: 3, 5: 4, 6: 5}

// RankTerms holds d+i choose i+1 at [i][d]. Summed over sorted digits from 0 to 5
// it numbers their multisets without a gap: the combinatorial number system.
var RankTerms = [threes.Hand][6]uint8{
	{0, 1, 2, 3, 4, 5},
	{0, 1, 3, 6, 10, 15},
	{0, 1, 4, 10, 20, 35},
	{0, 1, 5, 15, 35, 70},
	{0, 1, 6, 21, 56, 126},
}

var outcomes = func() (all [threes.Hand + 1][]Outcome) {
	all[0] = []Outcome{{Chance: 1}}
	throws := 1.0
	for n := 1; n <= threes.Hand; n++ {
		all[n] = make([]Outcome, distinct[n])
		for _, fewer := range all[n-1] {
			for face := dice.Face(1); face <= 6; face++ {
				roll := threes.NewRoll(append(fewer.Roll.Faces(), face)...)
				outcome := &all[n][Rank(roll)]
				outcome.Roll = roll
				outcome.Chance += fewer.Chance
			}
		}
	}
	// So far each Chance is a whole number of throws, so this is the only rounding.
	for _, rolls := range all {
		for i := range rolls {
			rolls[i].Chance /= throws
		}
		throws *= 6
	}
	return all
}()
