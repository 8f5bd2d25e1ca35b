package replay

import (
	"testing"

	"dice.example/pipwise.git/internal/testkit"
	"dice.example/pipwise.git/sim/lcr"
	"dice.example/pipwise.git/sim/threes"
)

func TestASearchWatchesGamesUnderARuleThatItDoesNotKnow(t *testing.T) {
	lcrRules, threesRules := testkit.InventRule(t)
	if outcomesTell(longest, lcrRules) || kernelsTell(threesRules) {
		t.Error("a search takes its short cut under an unknown rule")
	}
	if !outcomesTell(longest, lcr.Wilds(3)) || !kernelsTell(threes.Atlas(3)) {
		t.Error("a search takes no short cut under the presets")
	}
}
