package analysis_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"dice.example/pipwise.git/analysis"
	"dice.example/pipwise.git/analysis/view"
	"dice.example/pipwise.git/sim/dice"
	"dice.example/pipwise.git/sim/threes"
	"dice.example/pipwise.git/strategy"
)

// Your own strategy, compared with a built-in and charted.
func Example() {
	mine := strategy.New("mine", threes.StrategyFunc(func(turn threes.Turn) threes.Keep {
		if threes.Score(turn.Points+turn.Roll.Points()) < turn.ToBeat && turn.After == 0 {
			return threes.Lowest(turn.Roll.Len()) // last to roll and ahead: stop
		}
		return threes.Lowest(1) | turn.Roll.Where(func(f dice.Face) bool { return f == 3 || f == 1 })
	}))
	result, err := analysis.Ask(context.Background(), analysis.Compare{
		Tables:     []threes.Rules{threes.Classic(4)},
		Candidates: []strategy.Plan{mine, strategy.Optimal()},
		Against:    strategy.MinScore(),
	}, analysis.Options{Games: 400_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	tables, err := result.Comparisons()
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range tables[0].Candidates {
		fmt.Printf("%s wins %.3f to %.3f\n", c.Name, c.WinRate.Low, c.WinRate.High)
	}
	if _, err := (view.Chart{}).Save(filepath.Join(os.TempDir(), "mine.svg"), result); err != nil {
		log.Fatal(err)
	}
	// Output:
	// mine wins 0.226 to 0.228
	// optimal wins 0.266 to 0.267
}
