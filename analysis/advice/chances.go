package advice

import (
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/exact/threesbest"
	"dice.example/pipwise.git/sim/exact/threesturn"
	"dice.example/pipwise.git/sim/playbook"
	"dice.example/pipwise.git/sim/threes"
)

// An Option is one keep, and what follows from it under the best play. It is
// saved with a result.
type Option struct {
	Kept threes.Roll `json:"keep,omitzero"` // no dice for the re-roll
	Win  float64     `json:"win_rate"`
	Mean float64     `json:"mean_score"`
}

// Options lists every distinct keep of a turn that has passed Check, the best
// first. A roll that wins at once has one option: all of it.
func Options(rules threes.Rules, best *threesbest.Solver, turn threes.Turn) ([]Option, error) {
	spot := playbook.SpotOf(turn)
	if rules.WinsAtOnce(turn.Roll, spot.Rerolled) {
		return []Option{{turn.Roll, 1, float64(turn.Roll.Points())}}, nil
	}
	payoff, err := best.Payoff(turn.Standing)
	if err != nil {
		return nil, err
	}
	var options []Option
	for _, o := range threesturn.Solve(rules, payoff).Options(spot, turn.Roll) {
		options = append(options, Option{turn.Roll.Kept(o.Keep), Certain(o.Value), o.Mean})
	}
	return options, nil
}

// Certain mends the rounding in a sum of chances that should be one.
func Certain(chance float64) float64 {
	if chance > 1-threesturn.Tolerance {
		return 1
	}
	return chance
}

// AsGood reports whether o wins as often as a better option, but for rounding.
func (o Option) AsGood(better Option) bool { return o.Win >= better.Win*(1-threesturn.Tolerance) }

// Beaten reports whether a turn is sure to end above the score to beat.
func Beaten(rules threes.Rules, turn threes.Turn) bool {
	least := turn.Points
	if !turn.MayReroll {
		least += turn.Roll.Kept(threes.Lowest(turn.MustKeep)).Points()
	}
	return least > int(turn.ToBeat) && !collectingSixes(rules, turn)
}

// collectingSixes reports whether a turn can still end in five kept sixes that win.
func collectingSixes(rules threes.Rules, turn threes.Turn) bool {
	sixes := turn.Roll.Where(func(face dice.Face) bool { return face == 6 })
	return rules.InstantWin == threes.SixesKept && turn.Points == 6*(threes.Hand-turn.Roll.Len()) &&
		(turn.MayReroll || sixes.Len() >= turn.MustKeep)
}

// Holds is the chance to win the game with each final score that leads alone.
type Holds [threes.WorstScore + 1]float64

// HoldsByAfter returns the Holds for each number of players still to roll, from none.
func HoldsByAfter(rules threes.Rules, best *threesbest.Solver) ([]Holds, error) {
	all := make([]Holds, rules.Players)
	for after := range all {
		payoff, err := best.Payoff(NoScoreYet(rules, after))
		if err != nil {
			return nil, err
		}
		for score, chance := range payoff.Total {
			if rules.Final(score) == threes.InstantWin {
				chance = payoff.Instant
			}
			all[after][score] = Certain(chance)
		}
	}
	return all, nil
}
