package kernel

import (
	"slices"

	"dice.example/pipwise.git/internal/list"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

// The lanes play only the options that are listed here. Rules that change any
// other go to the plain engine.

func lanesPlayLCR(table LCRTable) bool {
	rules := table.Rules
	if rules.Finish == lcr.AllDots && rules.MaxDice == lcr.FirstLap {
		return false // each deal has a first lap, and lanes share one cap
	}
	builtIn := list.All(rules.Steal, func(s lcr.Steal) bool { return slices.Contains(lcr.BuiltInSteals(), s) })
	if rules.Faces.HasWild() && (!builtIn || table.ByChair && !rules.Steal.Alike()) {
		return false // lanes share the roller's way to rob
	}
	return lcr.Options.Only("a kernel", rules, "rules", "chips", "max-dice", "faces", "finish", "three-wilds", "steal") == nil
}

func lanesPlayThrees(rules threes.Rules) bool {
	return threes.Options.Only("a kernel", rules, "rules", "instant-win", "tie", "reroll", "stakes") == nil
}
