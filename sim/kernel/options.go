package kernel

import (
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

// The lanes play only the options that are listed here. Rules that change any
// other go to the plain engine.

func lanesPlayLCR(rules lcr.Rules) bool {
	if rules.Finish == lcr.AllDots && rules.MaxDice == lcr.FirstLap {
		return false // each deal has a first lap, and lanes share one cap
	}
	return lcr.Options.Only("a kernel", rules, "chips", "max-dice", "faces", "finish") == nil
}

func lanesPlayThrees(rules threes.Rules) bool {
	return threes.Options.Only("a kernel", rules, "rules", "instant-win", "tie", "reroll", "stakes") == nil
}
