package strategy_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

func TestAStrategyThatFlipsACoinIsAnError(t *testing.T) {
	for _, oneIn := range []int{2, 100} {
		coin := rand.New(rand.NewPCG(1, 2))
		plan := strategy.New("coin", threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
			if coin.IntN(oneIn) == 0 {
				return threes.Lowest(turn.Roll.Len())
			}
			return threes.Lowest(1)
		}))
		table := threes.Table{Rules: threes.Classic(2)}
		var err error
		if table.Players, err = new(strategy.Coach).Seat(table.Rules, []strategy.Plan{plan, plan}); err == nil {
			_, err = table.Play(threes.Seeded(1, 0))
		}
		if err == nil || !strings.Contains(err.Error(), "strategy coin: must give the same keep when asked twice") {
			t.Errorf("with a flip of one in %d: %v", oneIn, err)
		}
	}
}
