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

// Options lists every distinct keep of a turn that has passed checkTurn, the best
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
		options = append(options, Option{turn.Roll.Kept(o.Keep), certain(o.Value), o.Mean})
	}
	return options, nil
}

// certain mends the rounding in a sum of chances that should be one.
func certain(chance float64) float64 {
	if chance > 1-threesturn.Tolerance {
		return 1
	}
	return chance
}

// asGood reports whether o wins as often as a better option, but for rounding.
func (o Option) asGood(better Option) bool { return o.Win >= better.Win*(1-threesturn.Tolerance) }

// beaten reports whether a turn is sure to end above the score to beat.
func beaten(rules threes.Rules, turn threes.Turn) bool {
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

// holdsByAfter returns the Holds for each number of players still to roll, from none.
func holdsByAfter(rules threes.Rules, best *threesbest.Solver) ([]Holds, error) {
	all := make([]Holds, rules.Players)
	for after := range all {
		payoff, err := best.Payoff(noScoreYet(rules, after))
		if err != nil {
			return nil, err
		}
		for score, chance := range payoff.Total {
			if rules.Final(score) == threes.InstantWin {
				chance = payoff.Instant
			}
			all[after][score] = certain(chance)
		}
	}
	return all, nil
}
